package org.curveball.statistics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.curveball.Curveball;
import org.curveball.graph.IntGraph;
import org.curveball.sampling.Sampler;
import org.curveball.testing.Graphs;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Where a mask, strata or an order make nodes of equal degree unlike, finds are made all the same, and no false ones. */
class ConstrainedScoresTest {
    private static final int PLANTED = 15;
    private static final int RUNS = 400;

    /** At most 5% of the runs may find anything, at a family-wise 0.001 over the twelve checks. */
    private static final int MOST_RUNS_WITH_A_FIND =
            BinomialDistribution.of(RUNS, 0.05).inverseSurvivalProbability(0.001 / 12);

    /** Ways to keep the narrow rows within the first columns. */
    enum Rule {
        FORBID,
        WITHIN,
        ORDER
    }

    /**
     * Sources, which come first, and targets. All sources have one degree, but the last few are narrow: they may hold only the
     * first targets, and so share many by chance.
     */
    private record Survey(int rows, int narrowRows, int columns, int narrowColumns, int degree) {
        boolean isNarrow(int node) {
            return node < rows ? node >= rows - narrowRows : node < rows + narrowColumns;
        }

        /** Each of the first pairs of rows shares most of its columns. */
        IntGraph graph(int planted) {
            Random random = new Random(1);
            List<int[]> edges = new ArrayList<>();
            int[] before = {};
            for (int row = 0; row < rows; row++) {
                int shared = row < 2 * planted && row % 2 == 1 ? degree / 2 + 1 : 0;
                before = IntStream.concat(
                                Arrays.stream(before).limit(shared),
                                random.ints(2L * columns, 0, isNarrow(row) ? narrowColumns : columns))
                        .distinct()
                        .limit(degree)
                        .toArray();
                for (int column : before) {
                    edges.add(new int[] {row, rows + column});
                }
            }
            return Graphs.of(rows + columns, edges);
        }

        Curveball.Builder under(Rule rule) {
            Curveball.Builder builder = Curveball.builder().directed().threads(1);
            IntStream nodes = IntStream.range(0, rows + columns);
            return switch (rule) {
                case FORBID ->
                    builder.forbid(Graphs.digraph(
                            rows + columns,
                            (row, column) -> row < rows && isNarrow(row) && column >= rows && !isNarrow(column)));
                case WITHIN ->
                    builder.within(nodes.mapToObj(node -> node < rows ? "row" : "narrow " + isNarrow(node))
                            .toList());
                case ORDER ->
                    builder.order(nodes.mapToObj(node -> (isNarrow(node) ? 0 : 2) + (node < rows ? 1 : 0))
                            .toList());
            };
        }
    }

    private static final Survey LARGE = new Survey(120, 12, 300, 40, 20);
    private static final Survey SMALL = new Survey(12, 4, 30, 10, 6);

    private static final PairOptions PAIRS =
            PairOptions.DEFAULT.withBetween(Side.ROWS).significant();
    private static final TestOptions BY_PAIR =
            TestOptions.DEFAULT.withPatterns("(a)-->()<--(b)").withBy("a", "b");

    private static List<List<Integer>> pairsFound(Sampler sampler, PairOptions options) {
        return PairTest.of(sampler, options).run().get(0).pairs().stream()
                .map(pair -> List.of(pair.first(), pair.second()))
                .toList();
    }

    private static List<List<Integer>> keysFound(Curveball curveball, TestOptions options) {
        return curveball.test(options).stream()
                .skip(1)
                .takeWhile(row -> row.pAdjusted() <= 0.05)
                .map(row -> row.key().nodes())
                .filter(nodes -> nodes.get(0) < nodes.get(1))
                .toList();
    }

    private static Map<List<Integer>, Integer> overlaps(IntGraph graph) {
        Map<Integer, List<Integer>> holders = new HashMap<>();
        Map<List<Integer>, Integer> shared = new HashMap<>();
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            int row = graph.source(edge);
            List<Integer> others = holders.computeIfAbsent(graph.target(edge), unseen -> new ArrayList<>());
            others.forEach(other -> shared.merge(List.of(Math.min(row, other), Math.max(row, other)), 1, Integer::sum));
            others.add(row);
        }
        return shared;
    }

    /** One run in twenty may also find a pair that overlaps by chance, which is what the tests of the level bound. */
    private static void assertArePlanted(List<List<Integer>> found) {
        assertThat(found.stream().limit(PLANTED))
                .containsExactlyInAnyOrderElementsOf(IntStream.range(0, PLANTED)
                        .mapToObj(i -> List.of(2 * i, 2 * i + 1))
                        .toList());
    }

    private static Curveball planted(Rule rule) {
        return LARGE.under(rule).seed(1).build(LARGE.graph(PLANTED));
    }

    @ParameterizedTest
    @EnumSource(Rule.class)
    void pairsFindsEveryPlantedPairFirst(Rule rule) {
        assertArePlanted(pairsFound(planted(rule).sampler(), PAIRS.withSamples(199)));
    }

    @ParameterizedTest
    @EnumSource(Rule.class)
    void theKeysOfAPatternFindEveryPlantedPairFirst(Rule rule) {
        assertArePlanted(keysFound(planted(rule), BY_PAIR.withSamples(199)));
    }

    @ParameterizedTest
    @EnumSource(Rule.class)
    void theKeysOfAFunctionFindEveryPlantedPairFirst(Rule rule) {
        assertArePlanted(planted(rule).testEach(ConstrainedScoresTest::overlaps, 99, Correction.FWER).stream()
                .filter(key -> key.pAdjusted() <= 0.05)
                .map(Keyed::key)
                .toList());
    }

    /** Pools by the pilot's means alone, which are noisy, lose many of these weak pairs. */
    @Test
    void whereDegreesSayAllThePilotCostsNoFinds() {
        // Each two rows have eight columns in common, and then up to 32 more each.
        Random random = new Random(1);
        boolean[][] cells = new boolean[120][300];
        for (int row = 0; row < cells.length; row++) {
            int[] common = new Random(row / 2).ints(0, 300).distinct().limit(8).toArray();
            for (int column : IntStream.concat(Arrays.stream(common), random.ints(random.nextInt(33), 0, 300))
                    .toArray()) {
                cells[row][column] = true;
            }
        }
        Curveball curveball = Curveball.builder().seed(1).build(IntGraph.bipartite(cells));
        int byDegreesAlone =
                pairsFound(curveball.sampler(), PAIRS.withSamples(39)).size();

        assertThat(curveball.sampler().partsEqualDegrees()).isFalse();
        assertThat(byDegreesAlone).isBetween(10, 55);
        assertThat(keysFound(curveball, BY_PAIR.withSamples(39))).hasSizeGreaterThanOrEqualTo(byDegreesAlone * 9 / 10);
    }

    /** Short runs leave the pilot most like the observed graph, which is when it could best give that graph away. */
    private static void assertKeepsTheLevel(Rule rule, Predicate<Curveball> finds) {
        Curveball source = SMALL.under(rule).seed(-1).build(SMALL.graph(0));
        assertThat(IntStream.range(0, RUNS)
                        .filter(run -> finds.test(SMALL.under(rule)
                                .seed(run)
                                .steps(run % 2 == 0 ? 1 : 8)
                                .build(source.sample(run).graph())))
                        .count())
                .isBetween(1L, (long) MOST_RUNS_WITH_A_FIND);
    }

    @ParameterizedTest
    @CsvSource({
        "FORBID, FWER, GREATER",
        "WITHIN, FWER, TWO_SIDED",
        "ORDER, FWER, LESS",
        "FORBID, FDR, TWO_SIDED",
        "ORDER, FDR, GREATER"
    })
    void pairsFindsAnythingInAtMostOneNullGraphInTwenty(Rule rule, Correction correction, Alternative alternative) {
        PairOptions options =
                PAIRS.withCorrection(correction).withAlternative(alternative).withSamples(19);

        assertKeepsTheLevel(
                rule, curveball -> !pairsFound(curveball.sampler(), options).isEmpty());
    }

    @ParameterizedTest
    @CsvSource({"FORBID, FWER", "WITHIN, FWER", "ORDER, FWER", "WITHIN, FDR"})
    @Tag("slow")
    void theKeysOfAPatternFindAnythingInAtMostOneNullGraphInTwenty(Rule rule, Correction correction) {
        TestOptions options = BY_PAIR.withCorrection(correction).withSamples(19);

        assertKeepsTheLevel(rule, curveball -> !keysFound(curveball, options).isEmpty());
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource({"FORBID, FWER", "WITHIN, FDR", "ORDER, FWER"})
    void theKeysOfAFunctionFindAnythingInAtMostOneNullGraphInTwenty(Rule rule, Correction correction) {
        assertKeepsTheLevel(
                rule,
                curveball -> curveball
                                .testEach(ConstrainedScoresTest::overlaps, 19, correction)
                                .get(0)
                                .pAdjusted()
                        <= 0.05);
    }

    @ParameterizedTest
    @EnumSource(Correction.class)
    void pairsComeByTheirScoresWhichHaveTheSignOfTheDifference(Correction correction) {
        Sampler sampler = SMALL.under(Rule.FORBID).seed(1).build(SMALL.graph(2)).sampler();
        for (Alternative alternative : Alternative.values()) {
            List<Pair> pairs = PairTest.of(
                            sampler,
                            PairOptions.DEFAULT.withCorrection(correction).withAlternative(alternative))
                    .run()
                    .get(0)
                    .pairs();
            ToDoubleFunction<Pair> strength = pair -> switch (alternative) {
                case GREATER -> pair.score();
                case LESS -> -pair.score();
                case TWO_SIDED -> Math.abs(pair.score());
            };

            assertThat(pairs)
                    .allMatch(pair -> Double.isFinite(pair.score()))
                    .isSortedAccordingTo(Comparator.comparingDouble(pair -> 0 - strength.applyAsDouble(pair)))
                    .isSortedAccordingTo(Comparator.comparingDouble(Pair::pAdjusted));
            assertThat(pairs.subList(0, 2))
                    .allSatisfy(pair -> assertThat(Math.signum(pair.score()))
                            .isEqualTo(Math.signum(pair.observed() - pair.expected())));
        }
    }
}
