package org.curveball.mixing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.statistics.distribution.TDistribution;
import org.curveball.option.Method;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;
import org.curveball.testing.Frequencies;
import org.curveball.testing.Regions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Looks for inputs on which the default is too short, by comparing each group of edges with runs 20 times as long. A
 * few long runs pick out suspects, and so do runs of half the length, which show what is still moving. Fresh runs
 * decide. {@code -Dsearch.first} and {@code -Dsearch.count} try other inputs.
 */
class BiasSearchTest {
    private static final int FIRST = Integer.getInteger("search.first", 0);
    private static final int COUNT = Integer.getInteger("search.count", 140);

    /** A constraint suits only some spaces, so it gets fewer inputs. */
    private static final int CONSTRAINED = COUNT / 7;

    private static final int OF_REGIONS = 2 * CONSTRAINED;

    private static final int TIMES = 20;
    private static final int SCREENING_RUNS = 3;
    private static final int DECIDING_RUNS = 40;
    private static final int CHEAP_RUNS = 30;
    private static final int CROSSING_RUNS = 100;
    private static final double SUSPICIOUS = 4.2;

    @ParameterizedTest
    @EnumSource
    @Tag("slow")
    void noComposedInputIsBiasedAtTheDefault(Constraint constraint) {
        assertThat(LongStream.range(FIRST, FIRST + (constraint == Constraint.NONE ? COUNT : CONSTRAINED))
                        .parallel()
                        .mapToObj(seed -> bias(seed, constraint))
                        .flatMap(Optional::stream))
                .isEmpty();
    }

    static Optional<String> bias(long seed, Constraint constraint) {
        RandomInput input = new RandomInput(seed, constraint);
        return bias(input.sampler()).map(bias -> seed + ": " + input + ": " + bias);
    }

    /** Groups of edges go by degrees and cannot see the bridges, so this search counts the edges on those. */
    @Test
    @Tag("slow")
    void noMaskOfRegionsIsBiasedAtTheDefault() {
        assertThat(LongStream.range(FIRST, FIRST + OF_REGIONS)
                        .parallel()
                        .mapToObj(RandomRegions::new)
                        .flatMap(input ->
                                biasOnBridges(input.regions(), input.sampler())
                                        .map(bias -> input + ": " + bias)
                                        .stream()))
                .isEmpty();
    }

    @Test
    void theCountOnBridgesFindsRunsThatAreTooShort() {
        Regions ring = new Regions(6, 12, 0.3, 1).bridgesOf(12, 4).ring();
        assertThat(biasOnBridges(ring, ring.sampler(Regions.Form.MATRIX).withSteps(2)))
                .isPresent();
    }

    /** Runs from where a long one ended have the right mean if the default mixes, and else stay near that end. */
    private static Optional<String> biasOnBridges(Regions regions, Sampler usual) {
        Sampler settled = usual.withSteps(TIMES * usual.steps()).exchangeable().withSteps(usual.steps());
        Function<Sample, double[]> crossings = sample -> new double[] {regions.crossings(sample)};
        Runs judged = Runs.of(usual, crossings, 1, 0, CROSSING_RUNS);
        Runs expected = Runs.of(settled, crossings, 1, CROSSING_RUNS, CROSSING_RUNS);
        double bound =
                TDistribution.of(2 * CROSSING_RUNS - 2).inverseSurvivalProbability(Frequencies.LEVEL / 2 / OF_REGIONS);
        return judged.t(expected, 0) > bound
                ? Optional.of("%.2f edges on bridges, not %.2f".formatted(judged.mean(0), expected.mean(0)))
                : Optional.empty();
    }

    @Test
    void theComparisonFindsRunsThatAreTooShort() {
        assertThat(bias(MixingTest.sampler(MixingTest.HUB, Method.BALANCED)
                        .withoutRelabelling()
                        .withSteps(2)))
                .hasValueSatisfying(bias -> assertThat(bias).contains("the share moved"));
    }

    static Optional<String> bias(Sampler usual) {
        EdgeGroups groups = new EdgeGroups(usual);
        Sampler longer = usual.withSteps(TIMES * usual.steps());
        Runs screened = Runs.of(usual, groups, 0, CHEAP_RUNS);
        Runs halves = Runs.of(usual.withSteps((usual.steps() + 1) / 2), groups, 1_000, CHEAP_RUNS);
        Runs few = Runs.of(longer, groups, 2_000, SCREENING_RUNS);
        List<Integer> suspects = IntStream.range(0, 2 * groups.count())
                .filter(score -> Math.max(screened.t(halves, score), screened.t(few, score)) > SUSPICIOUS)
                .boxed()
                .toList();
        if (suspects.isEmpty()) {
            return Optional.empty();
        }
        Runs judged = Runs.of(usual, groups, 3_000, 4 * DECIDING_RUNS);
        Runs settled = Runs.of(longer, groups, 4_000, DECIDING_RUNS);
        double bound = TDistribution.of(judged.count + settled.count - 2)
                .inverseSurvivalProbability(Frequencies.LEVEL / 2 / (COUNT + 3 * CONSTRAINED) / suspects.size());
        return suspects.stream()
                .max(Comparator.comparingDouble(score -> judged.t(settled, score)))
                .filter(score -> judged.t(settled, score) > bound)
                .map(score -> "%s is %.3f, not %.3f"
                        .formatted(groups.describe(score).scoreInWords(), judged.mean(score), settled.mean(score)));
    }

    private record Runs(Moments moments, int count) {
        static Runs of(Sampler sampler, EdgeGroups groups, int first, int count) {
            return of(sampler, sample -> groups.scores(sample, sample.movedShares()), 2 * groups.count(), first, count);
        }

        static Runs of(Sampler sampler, Function<Sample, double[]> scores, int scoreCount, int first, int count) {
            Moments moments = new Moments(scoreCount);
            sampler.map(first, count, scores).forEachOrdered(moments::add);
            return new Runs(moments, count);
        }

        double mean(int score) {
            return moments.estimate(score).mean();
        }

        private double squares(int score) {
            return (count - 1) * Math.pow(moments.estimate(score).sd(), 2);
        }

        /** Student's t, whose pooled variance suits scores that are mostly 0. */
        double t(Runs other, int score) {
            double variance = (squares(score) + other.squares(score)) / (count + other.count - 2);
            double difference = Math.abs(mean(score) - other.mean(score));
            return difference < 1e-12 ? 0 : difference / Math.sqrt(variance * (1.0 / count + 1.0 / other.count));
        }
    }
}
