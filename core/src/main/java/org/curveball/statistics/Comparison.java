package org.curveball.statistics;

import org.jspecify.annotations.Nullable;

/**
 * An observed value beside its null distribution. What is undefined is null, never NaN.
 *
 * @param observed a {@code Long} or {@code BigInteger} for a count, otherwise a {@code Double}
 * @param sd the standard deviation of the samples, with n - 1 in the denominator
 * @param z (observed - mean) / sd; null if the samples have no spread
 * @param pLess (1 + samples at most the observed value) / (1 + samples)
 * @param pGreater (1 + samples at least the observed value) / (1 + samples)
 * @param pTwoSided twice the smaller tail, at most 1
 * @param samples the number of samples on which the value was defined; the others count nowhere
 * @param effectiveSamples how many independent samples would give as precise a mean
 */
public record Comparison(
        @Nullable Number observed,
        @Nullable Double mean,
        @Nullable Double sd,
        @Nullable Double z,
        @Nullable Double pLess,
        @Nullable Double pGreater,
        @Nullable Double pTwoSided,
        long samples,
        double effectiveSamples) {

    /** Turns the comparison of a sum into that of a mean. */
    Comparison dividedBy(double terms) {
        return new Comparison(
                divide(observed, terms),
                divide(mean, terms),
                divide(sd, terms),
                z,
                pLess,
                pGreater,
                pTwoSided,
                samples,
                effectiveSamples);
    }

    private static @Nullable Double divide(@Nullable Number sum, double terms) {
        return sum == null ? null : sum.doubleValue() / terms;
    }
}
