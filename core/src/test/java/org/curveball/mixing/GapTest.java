package org.curveball.mixing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.TDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The error rates of the verdict, on scores of known mean. The tolerance comes to half their sd of 0.1. */
class GapTest {
    private static final int TRIALS = 4000;

    private final Random random = new Random(1);

    private Estimate scores(double mean, int runs) {
        Moments moments = new Moments(1);
        DoubleStream.generate(() -> mean + 0.1 * random.nextGaussian())
                .limit(runs)
                .forEach(moments::add);
        return moments.estimate(0);
    }

    private double share(Verdict verdict, double trueGap, int runs) {
        List<Verdict> verdicts = Stream.generate(
                        () -> Gap.between(scores(0.5 - trueGap, runs), scores(0.5, runs), runs, 0.01)
                                .verdict())
                .limit(TRIALS)
                .toList();
        return (double) Collections.frequency(verdicts, verdict) / TRIALS;
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 50, 200})
    void wrongVerdictsAreAsRareAsStated(int runs) {
        // Each bound is the stated rate plus 3.8 standard errors.
        assertThat(share(Verdict.STILL_MOVING, 0, runs)).isLessThan(0.003);
        assertThat(share(Verdict.LEVELLED_OFF, 0.05, runs)).isLessThan(0.063);
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 50})
    void theWorstOfManyLevelScoresSeldomRaisesAnAlarm(int runs) {
        List<Verdict> worst = Stream.generate(() -> Stream.generate(
                                () -> Gap.amongMany(scores(0.5, runs), scores(0.5, runs), runs, 0.01, 40)
                                        .verdict())
                        .limit(40)
                        .max(Comparator.naturalOrder())
                        .orElseThrow())
                .limit(TRIALS)
                .toList();
        assertThat(Collections.frequency(worst, Verdict.STILL_MOVING)).isLessThan((int) (0.003 * TRIALS));
        assertThat(Collections.frequency(worst, Verdict.UNDECIDED)).isLessThan((int) (0.063 * TRIALS));
        assertThat(Gap.amongMany(scores(0, runs), scores(0.5, runs), runs, 0.01, 40)
                        .verdict())
                .isEqualTo(Verdict.STILL_MOVING);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.05, 1e-3, 1e-6, 1e-9})
    void normalQuantilesErrUpwardsByLittle(double level) {
        assertThat(Gap.normalQuantile(level) / NormalDistribution.of(0, 1).inverseSurvivalProbability(level / 2))
                .isBetween(1.0, 1.04);
    }

    @Test
    void enoughRunsDecideAndTooFewDoNot() {
        assertThat(share(Verdict.LEVELLED_OFF, 0, 200)).isGreaterThan(0.99);
        assertThat(share(Verdict.STILL_MOVING, 0.07, 200)).isGreaterThan(0.99);
        assertThat(share(Verdict.UNDECIDED, 0, 10)).isGreaterThan(0.95);
    }

    @ParameterizedTest
    @ValueSource(ints = {9, 20, 199, 100_000})
    void studentQuantilesErrUpwardsByLittle(int freedom) {
        for (double level : new double[] {0.95, 0.9995}) {
            double z = NormalDistribution.of(0, 1).inverseCumulativeProbability(level);
            assertThat(Gap.studentQuantile(z, freedom)
                            / TDistribution.of(freedom).inverseCumulativeProbability(level))
                    .isBetween(1 - 1e-9, 1.01);
        }
    }
}
