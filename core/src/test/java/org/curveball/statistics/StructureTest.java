package org.curveball.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.Curveball;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.measure.structure.Tetrad;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.pattern.PatternCounter;
import org.curveball.sampling.Sampler;
import org.curveball.testing.Graphs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Motifs, rich clubs, homophily, clustering and distances against their definitions. */
class StructureTest {
    static final List<Statistic> STATISTICS = List.of(
            Statistic.MOTIFS4, Statistic.RICH_CLUB, Statistic.HOMOPHILY, Statistic.CLUSTERING, Statistic.PATH_LENGTH);

    private static final TestOptions ALL = TestOptions.DEFAULT
            .withStatistics(STATISTICS)
            .withAttribute("group")
            .withSamples(1);

    /** Every fourth node has none. */
    private static IntGraph grouped(IntGraph graph) {
        return graph.withNodeAttribute(
                "group",
                IntStream.range(0, graph.nodeCount())
                        .mapToObj(node -> node % 4 == 3 ? null : node % 4)
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"directed", "undirected", "multigraph", "undirected multigraph", "loops"})
    void agreeWithTheirDefinitionsOnGraphsAndTheirSamples(String words) {
        Random random = new Random(1);
        for (int trial = 0; trial < 20; trial++) {
            int nodes = 1 + random.nextInt(11);
            int edges = 1 + random.nextInt(nodes * nodes);
            int[] sources = Inputs.skewed(random, edges, nodes);
            sources[0] = 0;
            IntGraph graph = grouped(IntGraph.of(nodes, sources, Inputs.skewed(random, edges, nodes)));
            Sampler sampler =
                    Inputs.space(words, graph).seed(3).steps(4).build(graph).sampler();
            int[] degrees = new int[nodes];
            for (int edge : sampler.distinctEdges()) {
                boolean moves = words.equals("loops")
                        || sampler.observed().source(edge) != sampler.observed().target(edge);
                degrees[sampler.observed().source(edge)] += moves ? 1 : 0;
                degrees[sampler.observed().target(edge)] += moves ? 1 : 0;
            }
            List<Finding> findings = SignificanceTest.of(sampler, ALL).run();
            Map<String, Double> observed = values(sampler.observed(), degrees);
            Map<String, Double> sampled = values(Inputs.onlySample(sampler), degrees);

            assertThat(findings)
                    .extracting(Finding::title)
                    .containsAll(observed.keySet().stream()
                            .filter(title -> !title.startsWith("rich"))
                            .toList());
            for (Finding finding : findings) {
                if (finding.statistic() != Statistic.FILLED_CELLS) {
                    assertValue(finding, finding.comparison().observed(), observed);
                    assertValue(finding, finding.comparison().mean(), sampled);
                }
            }
        }
    }

    private static void assertValue(Finding finding, Number actual, Map<String, Double> all) {
        double expected = all.getOrDefault(finding.title(), finding.key() == null ? Double.NaN : 0);
        assertThat(actual == null ? Double.NaN : actual.doubleValue())
                .as(finding.title())
                .isCloseTo(expected, within(1e-10));
    }

    private static Map<String, Double> values(IntGraph graph, int[] degrees) {
        boolean[][] m = Naive.matrix(graph, 0, false);
        Map<String, Double> values =
                new HashMap<>(Map.of("motifs4", 0.0, "clustering", clustering(m), "path-length", pathLength(m)));
        addMotifs(m, values);
        addHomophily(m, graph.kind(0) == Kind.UNDIRECTED, values);
        for (int degree = 0; degree <= 2 * graph.edgeCount(); degree++) {
            int least = degree + 1;
            int[] club = IntStream.range(0, m.length)
                    .filter(node -> degrees[node] >= least)
                    .toArray();
            values.put("rich-club [" + degree + "]", density(club, (i, j) -> m[i][j]));
        }
        return values;
    }

    private static double density(int[] nodes, BiPredicate<Integer, Integer> linked) {
        return Arrays.stream(nodes)
                        .flatMap(i -> Arrays.stream(nodes).filter(j -> linked.test(i, j)))
                        .count()
                / (nodes.length * (nodes.length - 1.0));
    }

    private static double clustering(boolean[][] m) {
        BiPredicate<Integer, Integer> linked = (i, j) -> m[i][j] || m[j][i];
        return IntStream.range(0, m.length)
                .mapToObj(node -> IntStream.range(0, m.length)
                        .filter(other -> linked.test(node, other))
                        .toArray())
                .mapToDouble(partners -> partners.length < 2 ? 0 : density(partners, linked))
                .average()
                .orElseThrow();
    }

    private static int[] distances(int nodes, int from, BiPredicate<Integer, Integer> linked) {
        int[] distances = new int[nodes];
        Arrays.setAll(distances, node -> node == from ? 0 : nodes);
        for (int pass = 0; pass < nodes * nodes * nodes; pass++) {
            int i = pass / nodes % nodes;
            int j = pass % nodes;
            distances[j] = linked.test(i, j) ? Math.min(distances[j], distances[i] + 1) : distances[j];
        }
        return distances;
    }

    private static double pathLength(boolean[][] m) {
        return IntStream.range(0, m.length)
                .flatMap(from -> Arrays.stream(distances(m.length, from, (i, j) -> m[i][j])))
                .filter(distance -> distance > 0 && distance < m.length)
                .average()
                .orElse(Double.NaN);
    }

    private static void addMotifs(boolean[][] m, Map<String, Double> values) {
        int n = m.length;
        Map<Integer, Integer> ids = new HashMap<>();
        for (int digits = 0; digits < n * n * n * n; digits++) {
            int[] four = {digits % n, digits / n % n, digits / n / n % n, digits / n / n / n};
            int set = Arrays.stream(four).reduce(0, (bits, node) -> bits | 1 << node);
            if (Integer.bitCount(set) == 4
                    && Arrays.stream(distances(4, 0, (i, j) -> m[four[i]][four[j]] || m[four[j]][four[i]]))
                            .allMatch(distance -> distance < 4)) {
                ids.merge(
                        set,
                        IntStream.range(0, 16)
                                .map(bit -> m[four[bit / 4]][four[bit % 4]] ? 1 << bit : 0)
                                .sum(),
                        Math::min);
            }
        }
        ids.values()
                .forEach(id -> Stream.of("motifs4", "motifs4 [" + id + "]")
                        .forEach(title -> values.merge(title, 1.0, Double::sum)));
    }

    private static void addHomophily(boolean[][] m, boolean undirected, Map<String, Double> values) {
        double[][] mixing = new double[3][3];
        for (int cell = 0; cell < m.length * m.length; cell++) {
            int i = cell / m.length;
            int j = cell % m.length;
            if (m[i][j] && i % 4 < 3 && j % 4 < 3) {
                mixing[i % 4][j % 4]++;
                List<Integer> key = undirected && i % 4 > j % 4 ? List.of(j % 4, i % 4) : List.of(i % 4, j % 4);
                values.merge("homophily " + key, undirected ? 0.5 : 1, Double::sum);
            }
        }
        double all = Arrays.stream(mixing).flatMapToDouble(Arrays::stream).sum();
        double byChance = IntStream.range(0, 3)
                        .mapToDouble(g -> Arrays.stream(mixing[g]).sum() * (mixing[0][g] + mixing[1][g] + mixing[2][g]))
                        .sum()
                / all
                / all;
        values.put("homophily", ((mixing[0][0] + mixing[1][1] + mixing[2][2]) / all - byChance) / (1 - byChance));
    }

    @Test
    void thereAre199KindsOfMotifAndSixUndirectedOnes() {
        assertThat(Tetrad.ALL).hasSize(199).filteredOn(Tetrad::isMutual).hasSize(6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"directed", "undirected"})
    void aMotifsDescriptionIsItsPattern(String words) {
        IntGraph graph = Graphs.skewed(14, 50, 1);
        Sampler sampler = Inputs.space(words, graph).seed(1).build(graph).sampler();
        List<Finding> findings = SignificanceTest.of(
                        sampler,
                        TestOptions.DEFAULT
                                .withStatistics(List.of(Statistic.MOTIFS4))
                                .withSamples(1))
                .run();

        assertThat(findings.subList(1, Math.min(25, findings.size())))
                .hasSizeGreaterThan(5)
                .allSatisfy(motif -> {
                    PatternCounter counter = new PatternCounter(motif.description(), Settings.NONE, sampler);
                    assertThat(counter.count(sampler.observedAsSample(), (nodes, count) -> {}))
                            .isEqualTo(counter.symmetries()
                                    * motif.comparison().observed().longValue());
                });
    }

    @Test
    void aMatrixHasMotifsAndHomophily() {
        List<Finding> findings = Curveball.builder()
                .seed(1)
                .build(grouped(Inputs.matrix("110/110/011")))
                .test(ALL.withStatistics(List.of(Statistic.MOTIFS4)));

        assertThat(findings)
                .filteredOn(finding -> finding.title().equals("motifs4 [204]"))
                .extracting(finding -> finding.comparison().observed())
                .containsExactly(1L);
        assertThat(findings).extracting(Finding::title).contains("homophily [2, 1]");
    }

    @Test
    void homophilyNeedsAnAttributeThatSamplesDoNotKeep() {
        assertThatThrownBy(TestOptions.DEFAULT.withStatistics(STATISTICS)::requireConsistent)
                .hasMessageContaining("Name their attribute");
        assertThatThrownBy(new TestOptions(ALL.settings().with(Option.WITHIN, "group"))::requireConsistent)
                .hasMessageContaining("the same in every sample");
    }
}
