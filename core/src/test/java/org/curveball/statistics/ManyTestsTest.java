package org.curveball.statistics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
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
import org.junit.jupiter.params.provider.ValueSource;

/** The corrections that use the samples' own extremes find what is planted, and nothing in graphs drawn from the null. */
class ManyTestsTest {
    private static final PairOptions ROWS = PairOptions.DEFAULT.withBetween(Side.ROWS);
    private static final int RUNS = 400;

    /** At most 5% of the runs may find anything, at a family-wise 0.001 over the eight checks. */
    private static final int MOST_RUNS_WITH_A_FIND =
            BinomialDistribution.of(RUNS, 0.05).inverseSurvivalProbability(0.001 / 8);

    /** Rows hold 8 to 40 columns, the low ones more often. Each of the first pairs of rows shares eight more. */
    static IntGraph planted(int rows, int columns, int pairs, long seed) {
        Random random = new Random(seed);
        List<int[]> cells = new ArrayList<>();
        int[] common = {};
        for (int row = 0; row < rows; row++) {
            common = row >= 2 * pairs
                    ? new int[0]
                    : row % 2 == 1
                            ? common
                            : random.ints(0, columns).distinct().limit(8).toArray();
            int degree = (int) (8 * Math.pow(row < 2 * pairs ? 2 : 5, random.nextDouble()));
            for (int column : IntStream.concat(
                            Arrays.stream(common), Arrays.stream(Inputs.skewed(random, degree, columns)))
                    .distinct()
                    .toArray()) {
                cells.add(new int[] {row, column});
            }
        }
        return Graphs.bipartite(rows, columns, cells);
    }

    private static List<Pair> found(Sampler sampler, PairOptions options) {
        return PairTest.of(sampler, options.significant()).run().get(0).pairs();
    }

    @Test
    @Tag("slow")
    void findsTenPairsPlantedAmongThreeThousandRowsAndNoOther() {
        assertThat(found(Inputs.sampler(planted(3_000, 6_000, 10, 1)), ROWS))
                .extracting(pair -> List.of(pair.first(), pair.second()))
                .containsExactlyInAnyOrderElementsOf(IntStream.range(0, 10)
                        .mapToObj(i -> List.of(2 * i, 2 * i + 1))
                        .toList());
    }

    /** Ten rows that hold the left half of the columns and ten the right, among rows that do not care. */
    private static IntGraph camps() {
        Random random = new Random(1);
        return Graphs.matrix(
                60,
                60,
                (row, column) ->
                        row < 20 ? (row < 10) == (column < 30) && random.nextInt(10) > 0 : random.nextBoolean());
    }

    @ParameterizedTest
    @CsvSource({
        "FWER, GREATER, 90",
        "FWER, LESS, 100",
        "FWER, TWO_SIDED, 190",
        "FDR, GREATER, 90",
        "FDR, LESS, 100",
        "FDR, TWO_SIDED, 190"
    })
    void findsCampsInEitherDirection(Correction correction, Alternative alternative, int planted) {
        List<Pair> found =
                found(Inputs.sampler(camps()), ROWS.withCorrection(correction).withAlternative(alternative));

        assertThat(found).filteredOn(pair -> pair.second() < 20).hasSize(planted);
        assertThat(found)
                .hasSizeLessThanOrEqualTo(correction == Correction.FWER ? planted : planted + planted / 8)
                .isSortedAccordingTo(Comparator.comparing(Pair::pAdjusted));
    }

    private static long runsWithAFind(IntGraph like, Predicate<Sampler> finds) {
        Curveball source = Curveball.builder().seed(-1).threads(1).build(like);
        return IntStream.range(0, RUNS)
                .filter(run -> finds.test(Curveball.builder()
                        .seed(run)
                        .threads(1)
                        .steps(8)
                        .build(source.sample(run).graph())
                        .sampler()))
                .count();
    }

    @ParameterizedTest
    @CsvSource({"FWER, GREATER", "FWER, LESS", "FWER, TWO_SIDED", "FDR, GREATER", "FDR, LESS", "FDR, TWO_SIDED"})
    void findsAnythingInAtMostOneNullGraphInTwenty(Correction correction, Alternative alternative) {
        PairOptions options =
                ROWS.withCorrection(correction).withAlternative(alternative).withSamples(39);

        assertThat(runsWithAFind(
                        planted(20, 60, 0, 1),
                        sampler -> !found(sampler, options).isEmpty()))
                .isBetween(1L, (long) MOST_RUNS_WITH_A_FIND);
    }

    @Test
    void withoutACorrectionThatCheckFails() {
        PairOptions options = ROWS.withCorrection(Correction.NONE).withSamples(39);

        assertThat(runsWithAFind(
                        planted(20, 60, 0, 1),
                        sampler -> !found(sampler, options).isEmpty()))
                .isGreaterThan(MOST_RUNS_WITH_A_FIND);
    }

    @ParameterizedTest
    @EnumSource(Alternative.class)
    void findingFirstAndTallyingAfterwardsChangesNothing(Alternative alternative) {
        Sampler sampler = Inputs.sampler(camps());
        PairOptions options = PairOptions.DEFAULT
                .withAlternative(alternative)
                .withCorrection(Correction.FDR)
                .withSamples(99);

        List<PairFamily> inTwoPasses = new PairTest(sampler, options.significant(), 0).run();

        assertThat(inTwoPasses.get(0).pairs()).isNotEmpty();
        assertThat(inTwoPasses)
                .extracting(PairFamily::pairs)
                .isEqualTo(PairTest.of(sampler, options).run().stream()
                        .map(family -> family.pairs().subList(0, family.significant()))
                        .toList());
    }

    /** What each two rows share, for those that share anything. */
    private static Map<List<Integer>, Double> overlaps(IntGraph graph, double scale) {
        boolean[][] cells = graph.toMatrix();
        Map<List<Integer>, Double> shared = new LinkedHashMap<>();
        for (int second = 0; second < cells.length; second++) {
            for (int first = 0; first < second; first++) {
                shared.put(List.of(first, second), scale * Naive.shared(cells, first, second));
            }
        }
        shared.values().removeIf(value -> value == 0);
        return shared;
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 1e-6})
    void storedKeysAreFoundAmongKeysThatOnlySamplesHave(double scale) {
        List<Keyed<List<Integer>>> keys = Curveball.builder()
                .seed(1)
                .build(planted(24, 1_000, 3, 1))
                .testEach(graph -> overlaps(graph, scale), 199, Correction.FWER);

        assertThat(keys)
                .filteredOn(key -> key.pAdjusted() <= 0.05)
                .extracting(Keyed::key)
                .containsExactlyInAnyOrder(List.of(0, 1), List.of(2, 3), List.of(4, 5));
        assertThat(keys.get(0).comparison().samples()).isEqualTo(199);
    }

    @ParameterizedTest
    @EnumSource(names = {"FWER", "FDR"})
    void storedKeysGiveAFindInAtMostOneNullGraphInTwenty(Correction correction) {
        assertThat(runsWithAFind(
                        planted(8, 200, 0, 1),
                        sampler -> SignificanceTest.of(
                                                sampler,
                                                TestOptions.DEFAULT
                                                        .withSamples(39)
                                                        .withCorrection(correction),
                                                sample -> Map.of("overlap", overlaps(sample.graph(), 1)))
                                        .run()
                                        .get(0)
                                        .pAdjusted()
                                <= 0.05))
                .isBetween(1L, (long) MOST_RUNS_WITH_A_FIND);
    }
}
