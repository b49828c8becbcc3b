package org.curveball.exact;

import java.util.Arrays;
import java.util.List;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.sampling.Sampler;

/** How often a sampler drew each state, with Pearson's test that all are equally likely. */
public record SampleCounts(String method, long steps, List<Long> counts, double chiSquare, double pValue) {
    /** Below this the statistic does not follow the chi-square distribution. */
    private static final int LEAST_EXPECTED = 5;

    /** Refuses a number of samples that is too small for the test. */
    public static void requireEnough(StateSpace space, long samples) {
        long fewest = (long) LEAST_EXPECTED * space.size();
        if (samples < fewest) {
            throw new InputException(
                    "The chi-square test needs %s samples for each state. Give at least %s.",
                    LEAST_EXPECTED, Option.SAMPLES.is(fewest));
        }
    }

    /** Counts the states in a sampler's first samples. */
    public static SampleCounts of(StateSpace space, Sampler sampler, long samples) {
        return of(Option.word(sampler.method()), sampler.steps(), space.count(sampler, samples));
    }

    /** Counts the states on one long walk of a bare chain, with the seed and the steps between samples of a sampler. */
    public static SampleCounts of(Transitions chain, Sampler like, long samples) {
        return of(Option.word(chain.chain()), like.steps(), chain.countVisits(samples, like.steps(), like.seed()));
    }

    static SampleCounts of(String method, long steps, long[] counts) {
        double expected = (double) Arrays.stream(counts).sum() / counts.length;
        double chiSquare = Arrays.stream(counts)
                .mapToDouble(count -> (count - expected) * (count - expected) / expected)
                .sum();
        double pValue = counts.length == 1 ? Double.NaN : upperTail(chiSquare / 2, (counts.length - 1) / 2.0);
        return new SampleCounts(method, steps, Arrays.stream(counts).boxed().toList(), chiSquare, pValue);
    }

    /** The upper tail of a gamma distribution whose shape is a multiple of 1/2: by series near 0, else by continued fraction. */
    private static double upperTail(double x, double shape) {
        double logGamma = shape == Math.rint(shape) ? 0 : StrictMath.log(Math.PI) / 2;
        for (double factor = shape - 1; factor > 0; factor--) {
            logGamma += StrictMath.log(factor);
        }
        double density = StrictMath.exp(shape * StrictMath.log(x) - x - logGamma);
        double rest = 0;
        for (int term = 1000; term >= 1; term--) {
            rest = x < shape + 1
                    ? (1 + rest) * x / (shape + term)
                    : term * (shape - term) / (x + 2 * term + 1 - shape + rest);
        }
        return x < shape + 1 ? 1 - density * (1 + rest) / shape : density / (x + 1 - shape + rest);
    }
}
