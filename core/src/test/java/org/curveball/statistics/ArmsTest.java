package org.curveball.statistics;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.Curveball;
import org.curveball.graph.IntGraph;
import org.curveball.option.Duplicates;
import org.curveball.option.Loops;
import org.curveball.sampling.Centre;
import org.curveball.sampling.Design;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;
import org.curveball.study.Monitor;
import org.curveball.study.Result;
import org.curveball.study.Scheduler;
import org.curveball.study.Study;
import org.curveball.testing.Graphs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** An arm is a unit of work: another process that has the arrays, the settings and the centre computes the same. */
class ArmsTest {
    private static final IntGraph SPARSE = Graphs.skewed(60, 300, 1);
    private static final int SAMPLES = 59;

    /** What crosses to the other process besides the brief and the centre. */
    private record Input(IntGraph graph, UnaryOperator<Curveball.Builder> options) {
        Sampler rebuild(int threads) {
            IntGraph copy = graph.isBipartite()
                    ? IntGraph.bipartite(graph.toMatrix())
                    : IntGraph.of(graph.nodeCount(), graph.sources(), graph.targets())
                            .withTypes(graph.types(), graph.typeNames());
            return options.apply(Curveball.builder().seed(7).threads(threads))
                    .build(copy)
                    .sampler();
        }
    }

    private static Arguments input(String name, IntGraph graph, UnaryOperator<Curveball.Builder> options) {
        return Arguments.of(name, new Input(graph, options));
    }

    static Stream<Arguments> inputs() {
        List<Integer> numbers = IntStream.range(0, SPARSE.nodeCount()).boxed().toList();
        IntGraph typed = SPARSE.withTypes(
                IntStream.range(0, SPARSE.edgeCount()).map(edge -> edge % 2).toArray(), List.of("a", "b"));
        return Stream.of(
                input("lists", Graphs.skewed(200, 400, 1), options -> options),
                input(
                        "bits",
                        Graphs.matrix(20, 30, (row, column) -> (row * row + 3 * column * row + column) % 7 < 3),
                        options -> options),
                input("undirected", SPARSE, Curveball.Builder::undirected),
                input("mutual", SPARSE, Curveball.Builder::keepMutual),
                input("exclusive", typed, options -> options.exclusiveTypes("a", "b")),
                input(
                        "strata",
                        typed,
                        options -> options.exclusiveTypes("none")
                                .within(numbers.stream().map(node -> node % 3).toList())),
                input("order", SPARSE, options -> options.order(numbers)),
                input("forbid", SPARSE, options -> options.forbid(Graphs.skewed(60, 200, 2))),
                input("multigraph", SPARSE, options -> options.duplicates(Duplicates.MULTIGRAPH)),
                input("counts", SPARSE, options -> options.counts().loops(Loops.ALLOW)));
    }

    @SuppressWarnings("unchecked")
    private static <T extends Serializable> T throughBytes(T value) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(value);
            out.flush();
            return (T) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Returns how many passes the study took. */
    private static <T> int assertSameFromRebuiltArms(Input input, Function<Sampler, Study<T>> study) {
        int[] passes = {0};
        Scheduler elsewhere = (driver, brief, fold) -> {
            passes[0]++;
            Design design = driver.pass(brief).design();
            Centre centre = design.centre();
            Deque<Serializable> arms = new ArrayDeque<>();
            // Last first, so that no arm can rely on an earlier one.
            for (int arm = design.armCount() - 1; arm >= 0; arm--) {
                arms.addFirst(throughBytes(
                        study.apply(input.rebuild(1)).pass(throughBytes(brief)).arm(arm, throughBytes(centre))));
            }
            driver.joiner(brief).ifPresent(join -> {
                // Single arms and joined ones meet on either side.
                Serializable last = arms.removeLast();
                Serializable lastTwo = throughBytes(join.apply(arms.removeLast(), last));
                Serializable firstTwo = join.apply(arms.removeFirst(), arms.removeFirst());
                arms.addFirst(join.apply(firstTwo, arms.removeFirst()));
                arms.addLast(join.apply(arms.removeLast(), lastTwo));
            });
            arms.forEach(fold);
        };
        Result<T> single = study.apply(input.rebuild(3)).run(Monitor.NONE);
        Result<T> spread = study.apply(input.rebuild(1)).run(elsewhere, Monitor.NONE);

        assertThat(cells(spread)).isNotEmpty().isEqualTo(cells(single));
        assertThat(spread.facts()).isEqualTo(single.facts());
        return passes[0];
    }

    private static <T> List<List<Object>> cells(Result<T> result) {
        return result.stream()
                .map(row -> result.fields().stream()
                        .map(field -> field.value().apply(row))
                        .toList())
                .toList();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("inputs")
    void aTestOfStatisticsPatternsAndAFunction(String name, Input input) {
        TestOptions options = TestOptions.DEFAULT
                .withSamples(SAMPLES)
                .withStatistics(List.of(Statistic.ASSORTATIVITY, Statistic.MOTIFS4))
                .withPatterns("(a)--()--(b)")
                .withBy("a", "b")
                .withValues();
        UserStatistic firstEdge =
                sample -> Map.of("targets", Map.of(sample.graph().target(0), 1.5));

        assertThat(assertSameFromRebuiltArms(input, sampler -> SignificanceTest.of(sampler, options, firstEdge)))
                .isEqualTo(2);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("inputs")
    void rowsThatAreCorrectedTogether(String name, Input input) {
        TestOptions options = TestOptions.DEFAULT.withSamples(SAMPLES).withPatterns("(a)--()--(b)", "(a)--()--()--(b)");

        assertThat(assertSameFromRebuiltArms(input, sampler -> SignificanceTest.of(sampler, options)))
                .isEqualTo(1);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("inputs")
    void aTestOnIndependentRuns(String name, Input input) {
        UserStatistic costly = new UserStatistic() {
            @Override
            public Map<String, ?> measure(Sample sample) {
                return Map.of("hash", Arrays.hashCode(Graphs.ends(sample.graph())));
            }

            @Override
            public boolean isCostly() {
                return true;
            }
        };
        assertSameFromRebuiltArms(
                input,
                sampler -> SignificanceTest.of(
                        sampler, TestOptions.DEFAULT.withSamples(9).withValues(), costly));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("inputs")
    void edges(String name, Input input) {
        assertSameFromRebuiltArms(input, sampler -> new EdgeStudy(sampler, null, SAMPLES));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("inputsWithPairs")
    void pairs(String name, Input input) {
        PairOptions options = PairOptions.DEFAULT.withSamples(SAMPLES).withAlternative(Alternative.TWO_SIDED);
        assertThat(assertSameFromRebuiltArms(input, sampler -> PairTest.of(sampler, options)))
                .isEqualTo(
                        List.of("mutual", "exclusive", "strata", "order", "forbid")
                                        .contains(name)
                                ? 2
                                : 1);
    }

    static Stream<Arguments> inputsWithPairs() {
        return inputs().filter(arguments -> !arguments.get()[0].equals("counts"));
    }

    @Test
    void pairsThatAreFoundInOnePassAndTalliedInAnother() {
        Input twins =
                new Input(Graphs.matrix(30, 300, (row, column) -> column / 10 == Math.max(1, row)), options -> options);
        PairOptions options = PairOptions.DEFAULT.withSamples(SAMPLES).significant();

        assertThat(assertSameFromRebuiltArms(twins, sampler -> new PairTest(sampler, options, 0)))
                .isEqualTo(2);
    }
}
