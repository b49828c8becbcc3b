package org.curveball.sampling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.BitSet;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.Curveball;
import org.curveball.graph.ConnectedParts;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.mixing.Mixing;
import org.curveball.mixing.Verdict;
import org.curveball.option.Duplicates;
import org.curveball.option.Loops;
import org.curveball.option.Method;
import org.curveball.option.Option;
import org.curveball.statistics.EdgeProbabilities;
import org.curveball.statistics.Finding;
import org.curveball.statistics.SingleResult;
import org.curveball.statistics.TestOptions;
import org.curveball.testing.Frequencies;
import org.curveball.testing.Graphs;
import org.curveball.testing.WeightedInputs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RuledModelsTest {
    private static final int NODES = 40;

    private static IntGraph graph(String words) {
        IntGraph plain = Graphs.skewed(NODES, 420, 3);
        if (words.contains("bipartite")) {
            plain = IntGraph.bipartite(NODES, NODES, plain.sources(), plain.targets());
        }
        if (words.contains("bundle")) {
            plain = plain.select(IntStream.range(0, 500).map(row -> row % 420).toArray());
        }
        if (words.contains("typed")) {
            plain = plain.withTypes(
                    IntStream.range(0, plain.edgeCount()).map(edge -> edge % 2).toArray(), List.of("x", "y"));
        }
        return WeightedInputs.weighted(
                plain, (from, to) -> (from + to) % 7 == 0 ? 0 : 1.5 + from * to % 5 + (from + to) / 256.0);
    }

    private static Curveball.Builder options(String words, IntGraph graph) {
        Curveball.Builder options = Curveball.builder()
                .seed(1)
                .steps(40)
                .keepStrengths(words.contains("strengths"))
                .connected(words.contains("connected"));
        List<Integer> nodes = IntStream.range(0, graph.nodeCount()).boxed().toList();
        options.set(Option.UNDIRECTED, words.contains("undirected") ? true : null);
        options.set(Option.DUPLICATES, words.contains("bundle") ? Duplicates.BUNDLE : null);
        options.set(
                Option.WITHIN,
                words.contains("strata") ? nodes.stream().map(node -> node % 3).toList() : null);
        options.set(Option.ORDER, words.contains("order") ? nodes : null);
        options.set(Option.EXCLUSIVE_TYPES, "none");
        return words.contains("forbid")
                ? options.forbid(Graphs.digraph(NODES, (from, to) -> (from + to) % 5 == 0))
                : options;
    }

    /** By type, node, end and the group at the other end: the number of distinct pairs, or their weight. */
    private static Map<List<Integer>, Double> totals(Sampler sampler, IntGraph graph, boolean ofWeights) {
        Map<List<Integer>, Double> totals = new HashMap<>();
        int[] edges = ofWeights ? IntStream.range(0, graph.edgeCount()).toArray() : sampler.distinctEdges();
        for (int edge : edges) {
            double amount = ofWeights ? sampler.weightAdded(edge) : 1;
            int type = graph.type(edge);
            totals.merge(
                    List.of(type, graph.source(edge), 0, sampler.groupOf(graph.target(edge))), amount, Double::sum);
            totals.merge(
                    List.of(
                            type,
                            graph.target(edge),
                            graph.kind(type) == Kind.UNDIRECTED ? 0 : 1,
                            sampler.groupOf(graph.source(edge))),
                    amount,
                    Double::sum);
        }
        return totals;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "strengths", "strengths undirected", "strengths bipartite", "strengths typed strata",
                        "strengths undirected strata bundle", "strengths forbid", "strengths undirected forbid",
                "strengths order bundle", "strengths connected strata", "connected", "connected bipartite",
                        "connected typed undirected", "connected undirected strata forbid", "connected order bundle"
            })
    void samplesKeepWhatTheModelNames(String words) {
        IntGraph graph = graph(words);
        Sampler sampler = options(words, graph).build(Graphs.stated(graph)).sampler();
        for (Sample sample : sampler.map(0, 5, drawn -> drawn).toList()) {
            IntGraph random = sample.graph();
            assertThat(sample.perturbationScore()).isGreaterThan(0.1);
            assertThat(totals(sampler, random, false))
                    .isEqualTo(totals(sampler, graph.withUndirected(type -> words.contains("undirected")), false));
            assertThat(Graphs.state(random.select(sampler.distinctEdges()))).doesNotHaveDuplicates();
            BitSet retained = sample.retained();
            for (int edge = 0; edge < graph.edgeCount(); edge++) {
                assertThat(random.weight(edge)).isEqualTo(graph.weight(edge));
                assertThat(random.source(edge)).isNotEqualTo(random.target(edge));
                boolean blocked = (words.contains("forbid") && (random.source(edge) + random.target(edge)) % 5 == 0);
                assertThat(!blocked || (retained.get(edge) && random.target(edge) == graph.target(edge)))
                        .isTrue();
            }
            if (words.contains("strengths")) {
                Map<List<Integer>, Double> after = totals(sampler, random, true);
                totals(sampler, sampler.observed(), true)
                        .forEach((line, before) -> assertThat(after.get(line)).isBetween(before / 1.02, before * 1.02));
                assertThat(sample.departure().strengthError()).isBetween(1e-4, 0.02);
                assertThat(sample.departure().weightMoved()).isBetween(0.1, 1.0);
            }
        }
        IntFunction<List<Finding>> onThreads = threads -> options(words, graph)
                .threads(threads)
                .build(Graphs.stated(graph))
                .test(TestOptions.DEFAULT.withSamples(9));
        assertThat(onThreads.apply(1)).isEqualTo(onThreads.apply(2));
        assertThat(EdgeProbabilities.of(sampler, 9)).allMatch(row -> row.probability() > 0);
    }

    private static int components(IntGraph graph) {
        return new ConnectedParts(graph.nodeCount())
                .find(graph, IntStream.range(0, graph.edgeCount()).toArray(), edge -> true);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "strengths", "strata", "forbid", "strengths strata forbid"})
    void samplesOfANearTreeStayConnected(String words) {
        IntGraph graph = WeightedInputs.nearTree(NODES, 3);
        Function<String, Stream<Sample>> samples = rule -> options(words + rule, graph)
                .set(Option.STRENGTH_TOLERANCE, words.contains("strengths") ? 0.5 : null)
                .build(graph)
                .samples(200);
        assertThat(samples.apply(" connected"))
                .allMatch(sample -> components(sample.graph()) == 1)
                .anyMatch(sample -> sample.perturbationScore() > 0);
        assertThat(samples.apply("")).anyMatch(sample -> components(sample.graph()) > 1);
    }

    @Test
    void runsOfTradesThatFallApartAreUndone() {
        IntGraph graph = IntGraph.ofDegrees(IntStream.range(0, 170)
                .map(node -> node < 2 ? 1 : node < 52 ? 2 : 4)
                .toArray());
        IntGraph whole = Curveball.builder()
                .seed(1)
                .build(graph)
                .samples(9)
                .map(Sample::graph)
                .filter(sample -> components(sample) == 1)
                .findFirst()
                .orElseThrow();
        assertThat(Curveball.builder()
                        .seed(1)
                        .steps(16)
                        .connected()
                        .build(whole)
                        .samples(3000))
                .allMatch(sample -> components(sample.graph()) == 1);
        assertThat(Curveball.builder().seed(1).build(whole).samples(3000))
                .anyMatch(sample -> components(sample.graph()) > 1);
    }

    /** The file is sorted, the weights tie, and the statistic follows the nodes' order. */
    @ParameterizedTest
    @ValueSource(
            strings = {"strengths", "strengths undirected", "strengths connected undirected", "connected undirected"})
    void theObservedRankIsUniformAtOneStep(String words) {
        assertThat(pValueOfRanks(words, false)).isGreaterThan(Frequencies.LEVEL / 4);
    }

    @Test
    void ranksAreNotUniformIfTheWeightsFollowTheFile() {
        assertThat(pValueOfRanks("strengths undirected", true)).isLessThan(Frequencies.LEVEL);
    }

    private static double pValueOfRanks(String words, boolean planted) {
        int[] degrees = IntStream.range(0, 24).map(node -> 2 + node % 4).toArray();
        Curveball plain = Curveball.builder()
                .seed(2)
                .threads(1)
                .build(Graphs.stated(
                        words.contains("undirected")
                                ? IntGraph.ofDegrees(degrees)
                                : IntGraph.ofDegrees(degrees, degrees)));
        Random random = new Random(1);
        ToDoubleFunction<IntGraph> span = graph -> IntStream.range(0, graph.edgeCount())
                .mapToDouble(edge -> graph.weight(edge) * Math.abs(graph.source(edge) - graph.target(edge)))
                .sum();
        return Frequencies.pValue(
                Frequencies.uniform(IntStream.range(0, 10).boxed().toList()),
                count -> plain.samples(2 * count)
                        .map(Sample::graph)
                        .filter(graph -> components(graph) == 1)
                        .limit(count)
                        .map(drawn -> {
                            IntGraph sorted = drawn.select(IntStream.range(0, drawn.edgeCount())
                                    .boxed()
                                    .sorted(Comparator.comparing(drawn::pairKey))
                                    .mapToInt(edge -> edge)
                                    .toArray());
                            IntGraph graph = WeightedInputs.weighted(
                                    sorted,
                                    (from, to) -> (planted ? Math.abs(from - to) > 8 : random.nextBoolean()) ? 11 : 10);
                            SingleResult result = options(words, graph)
                                    .seed(random.nextLong())
                                    .steps(planted ? 8 : 1)
                                    .threads(1)
                                    .build(Graphs.stated(graph))
                                    .test(span, 9);
                            int below = 10 - (int) Math.round(10 * result.pGreater());
                            return below + random.nextInt((int) Math.round(10 * result.pLess()) - below);
                        }));
    }

    @Test
    void theSamplesOfAStudyShareTheirCellsAndThoseOfRandomizeDoNot() {
        IntGraph graph = WeightedInputs.distances(30, distance -> 1 + distance);
        Sampler sampler = Curveball.builder()
                .seed(1)
                .steps(50)
                .keepStrengths()
                .build(graph)
                .sampler();
        ToDoubleFunction<Sampler> spread = from -> {
            DoubleSummaryStatistics strengths = from.map(
                            0,
                            300,
                            sample -> totals(sampler, sample.graph(), true).get(List.of(0, 0, 0, 0)))
                    .mapToDouble(strength -> strength)
                    .summaryStatistics();
            return strengths.getMax() / strengths.getMin();
        };
        assertThat(spread.applyAsDouble(sampler.exchangeable())).isLessThan(1.02);
        assertThat(spread.applyAsDouble(sampler)).isGreaterThan(1.02);
    }

    @Test
    void mixingSeesWeightsMoveWhereNoEdgeCan() {
        Sampler sampler = Curveball.builder()
                .seed(1)
                .keepStrengths()
                .build(WeightedInputs.distances(20, distance -> 1 + distance))
                .sampler();
        assertThat(Mixing.measure(sampler.withSteps(1), 20).verdict()).isEqualTo(Verdict.STILL_MOVING);
        assertThat(Mixing.measure(sampler.withSteps(256), 20).verdict()).isLessThan(Verdict.STILL_MOVING);
    }

    @Test
    void refusesWhatItCannotKeep() {
        IntGraph graph = graph("");
        BiConsumer<Curveball.Builder, String> refuses = (options, words) ->
                assertThatThrownBy(() -> options.keepStrengths().build(graph)).hasMessageContaining(words);
        refuses.accept(Curveball.builder().keepMutual(), "keepMutual cannot be combined with keepStrengths");
        refuses.accept(Curveball.builder().duplicates(Duplicates.MERGE), "merging drops weights");
        refuses.accept(Curveball.builder().duplicates(Duplicates.MULTIGRAPH), "simple graph");
        refuses.accept(Curveball.builder().loops(Loops.ALLOW), "no loops");
        refuses.accept(Curveball.builder().method(Method.SWITCH), "only for simple");
        refuses.accept(Curveball.builder().strengthTolerance(2), "such as 0.02");
        IntGraph path = Graphs.edges("a>b b>a c>d");
        Curveball.Builder strengths = Curveball.builder().keepStrengths();
        assertThatThrownBy(() -> strengths.build(path)).hasMessageContaining("IntGraph.withWeights");
        assertThatThrownBy(() -> strengths.build(path.withWeights(new double[] {1, 1, -2})))
                .hasMessageContainingAll("c -> d", "absolute values");
        assertThatThrownBy(() -> strengths.build(path.withWeights(new double[] {1, Double.NaN, 2})))
                .hasMessageContainingAll("b -> a", "finite");
        assertThatThrownBy(() -> strengths.build(path.withWeights(new double[] {1, 1, 1e-20})))
                .hasMessageContainingAll("'c'", "too small");
        assertThatThrownBy(() -> strengths.copy().undirected().build(path.withWeights(new double[] {1, 2, 1})))
                .hasMessageContaining("one weight");
        assertThatThrownBy(() -> Curveball.builder().connected().build(path)).hasMessageContaining("2 components");
    }
}
