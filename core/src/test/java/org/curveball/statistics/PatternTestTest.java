package org.curveball.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.curveball.Curveball;
import org.curveball.graph.IntGraph;
import org.curveball.option.Loops;
import org.curveball.testing.Graphs;
import org.junit.jupiter.api.Test;

class PatternTestTest {
    private static final String METAPATH = "(d)-[:BINDS]->(g)<-[:INVOLVES]-(s)";
    private static final TestOptions BY_PAIR =
            TestOptions.DEFAULT.withPatterns(METAPATH).withBy("d", "s");

    /** Drugs and diseases have about seven genes each. The first pairs share six more. */
    private static IntGraph drugsAndDiseases(int each, int genes, int planted, long seed) {
        Random random = new Random(seed);
        Set<List<Integer>> edges = new LinkedHashSet<>();
        for (int node = 0; node < 2 * each; node++) {
            for (int i = 3 + random.nextInt(9); i > 0; i--) {
                edges.add(List.of(node, 2 * each + random.nextInt(genes)));
            }
        }
        for (int path = 0; path < 6 * planted; path++) {
            edges.add(List.of(path / 6, 2 * each + path));
            edges.add(List.of(each + path / 6, 2 * each + path));
        }
        return Graphs.of(
                        2 * each + genes,
                        edges.stream()
                                .map(edge -> new int[] {edge.get(0), edge.get(1)})
                                .toList())
                .withTypes(edges.stream().mapToInt(edge -> edge.get(0) / each).toArray(), List.of("BINDS", "INVOLVES"));
    }

    @Test
    void aKeyOfAMatrixSaysWhichSideItIsOn() {
        assertThat(Curveball.builder()
                        .seed(1)
                        .build(Graphs.matrix("110/011"))
                        .test(TestOptions.DEFAULT
                                .withPatterns("(a)--(b)")
                                .withBy("a")
                                .withSamples(9)))
                .filteredOn(finding -> finding.key() != null)
                .hasSize(5)
                .allSatisfy(finding -> assertThat(finding.description())
                        .isEqualTo(finding.key().nodes().get(0) < 2 ? "matches by a (row)" : "matches by a (column)"));
    }

    @Test
    void findsThePlantedPairsAndNoOther() {
        List<Finding> findings = Curveball.builder()
                .seed(1)
                .build(drugsAndDiseases(300, 3500, 10, 1))
                .test(BY_PAIR.withSamples(199));
        List<Finding> found = findings.stream()
                .skip(1)
                .takeWhile(finding -> finding.pAdjusted() <= 0.05)
                .toList();

        assertThat(found)
                .extracting(finding -> finding.key().nodes())
                .containsExactlyInAnyOrderElementsOf(IntStream.range(0, 10)
                        .mapToObj(drug -> List.of(drug, 300 + drug))
                        .toList());
        assertThat(found.stream()
                        .mapToDouble(finding -> finding.comparison().mean())
                        .average()
                        .orElseThrow())
                .isBetween(0.03, 0.12);
        assertThat(findings.get(0).key()).isNull();
        assertThat(findings.get(0).comparison().observed())
                .isEqualTo(findings.stream()
                        .skip(1)
                        .mapToLong(finding -> finding.comparison().observed().longValue())
                        .sum());
    }

    @Test
    void rarelyFindsAnyKeyInAGraphFromTheNull() {
        Curveball source = Curveball.builder().seed(1).build(drugsAndDiseases(12, 40, 2, 2));
        long withFind = IntStream.range(0, 300)
                .filter(run -> Curveball.builder()
                                .seed(100 + run)
                                .steps(8)
                                .threads(1)
                                .build(source.sample(run).graph())
                                .test(BY_PAIR.withSamples(19))
                                .get(1)
                                .pAdjusted()
                        <= 0.1)
                .count();

        // 30 are expected, and 47 is passed once in a thousand times.
        assertThat(withFind).isLessThanOrEqualTo(47);
    }

    @Test
    void eachKeyAgreesWithTheSameCountAsAFunctionOnAnyThreads() {
        // The two estimate effectiveSamples in different ways, which agree only as their noise dies down.
        int samples = 4_999;
        IntGraph graph = Graphs.skewed(30, 120, 3);
        TestOptions options = TestOptions.DEFAULT
                .withPatterns("(a)-->(b)-->(a)")
                .withBy("a")
                .withSamples(samples)
                .withValues();
        Curveball curveball = Curveball.builder().seed(1).threads(1).directed().build(graph);
        List<Finding> findings = curveball.test(options);

        assertThat(Curveball.builder()
                        .seed(1)
                        .threads(3)
                        .directed()
                        .build(graph)
                        .test(options))
                .isEqualTo(findings);
        assertThat(findings).hasSizeGreaterThan(4);
        for (Finding finding : findings.subList(1, 4)) {
            int node = finding.key().nodes().get(0);
            Comparison plain = curveball.test(
                    sample -> {
                        boolean[][] cells = sample.toMatrix();
                        return (double) IntStream.range(0, 30)
                                .filter(other -> cells[node][other] && cells[other][node])
                                .count();
                    },
                    samples);
            Comparison keyed = finding.comparison();
            assertThat(List.of(keyed.observed().doubleValue(), keyed.pLess(), keyed.pGreater()))
                    .isEqualTo(List.of(plain.observed(), plain.pLess(), plain.pGreater()));
            assertThat(keyed.mean()).isCloseTo(plain.mean(), within(1e-9));
            assertThat(keyed.z()).isCloseTo(plain.z(), within(1e-9));
            assertThat(keyed.effectiveSamples()).isCloseTo(plain.effectiveSamples(), withinPercentage(50));
            assertThat((1
                                    + finding.values().stream()
                                            .filter(value ->
                                                    value >= keyed.observed().longValue())
                                            .count())
                            / (samples + 1.0))
                    .isEqualTo(keyed.pGreater());
        }
    }

    @Test
    void inATableOfCountsEachFilledCellIsOneEdge() {
        IntGraph table = Graphs.edges("a>b a>c b>c c>a c>d d>b").withCounts(new long[] {3, 1, 2, 2, 1, 4});
        List<Finding> findings = Curveball.builder()
                .seed(1)
                .counts()
                .loops(Loops.ALLOW)
                .build(table)
                .test(TestOptions.DEFAULT
                        .withPatterns("(a)-->(b)", "(a)-->(a)")
                        .withBy("a")
                        .withStatistics(List.of(Statistic.FILLED_CELLS, Statistic.RICH_CLUB))
                        .withSamples(50)
                        .withValues());
        List<Finding> totals =
                findings.stream().filter(finding -> finding.key() == null).toList();

        assertThat(IntStream.range(0, 50)
                        .mapToObj(sample -> totals.get(0).values().get(sample)
                                + totals.get(1).values().get(sample)))
                .containsExactlyElementsOf(totals.get(2).values())
                .anyMatch(cells -> cells != 6);
        // The nodes' totals are 6, 9, 6 and 5.
        assertThat(findings)
                .filteredOn(finding -> finding.statistic() == Statistic.RICH_CLUB)
                .extracting(Finding::title)
                .containsExactly("rich-club [0]", "rich-club [5]");
    }

    @Test
    void aPatternThatNeverOccursIsReported() {
        List<Finding> findings = Curveball.builder()
                .seed(1)
                .build(Graphs.edges("a>b c>d"))
                .test(TestOptions.DEFAULT
                        .withPatterns("(a)-->(b)-->(c)")
                        .withBy("b")
                        .withSamples(9));

        assertThat(findings)
                .singleElement()
                .extracting(Finding::comparison)
                .returns(0L, Comparison::observed)
                .returns(null, Comparison::z)
                .returns(1.0, Comparison::pTwoSided);
    }

    @Test
    void refusesOptionsThatDoNotFit() {
        assertThatThrownBy(TestOptions.DEFAULT.withBy("a")::requireConsistent)
                .hasMessageContaining("nodes of a pattern");
        assertThatThrownBy(BY_PAIR.withBy("x")::requireConsistent).hasMessageContaining("'x', which is no node");
        assertThatThrownBy(() -> BY_PAIR.withCorrection(Correction.HOLM)).hasMessageContaining("only for pairs");
    }
}
