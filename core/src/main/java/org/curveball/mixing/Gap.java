package org.curveball.mixing;

/**
 * The mean score of the longest runs less that of the runs being judged.
 *
 * <p>Finding no difference proves nothing, so there are two tests. Welch's test at level 0.001 looks for a difference.
 * If it finds none, two one-sided tests at level 0.05 must place the gap within the tolerance.
 */
public record Gap(double difference, double standardError, double tolerance, Verdict verdict) {
    private static final double Z_TWO_SIDED_0_001 = 3.2905;
    private static final double Z_ONE_SIDED_0_05 = 1.6449;
    private static final double ROUNDING_ERROR = 1e-12;

    /** The tolerance is the given share of the long runs' mean or, if that is more, half their standard deviation. */
    static Gap between(Estimate judged, Estimate longest, int runs, double toleratedShare) {
        double difference = longest.mean() - judged.mean();
        double error = Math.sqrt(
                judged.standardError() * judged.standardError() + longest.standardError() * longest.standardError());
        double tolerance = Math.max(toleratedShare * longest.mean(), longest.sd() / 2);
        double size = Math.abs(difference) - ROUNDING_ERROR;
        Verdict verdict = Verdict.UNDECIDED;
        // With unequal variances there are at least runs - 1 degrees of freedom.
        if (size > studentQuantile(Z_TWO_SIDED_0_001, runs - 1) * error) {
            verdict = Verdict.STILL_MOVING;
        } else if (size + studentQuantile(Z_ONE_SIDED_0_05, runs - 1) * error <= tolerance) {
            verdict = Verdict.LEVELLED_OFF;
        }
        return new Gap(difference, error, tolerance, verdict);
    }

    /**
     * Judges one of many scores, allowing for their number. Runs enough to place each within its tolerance would take
     * too long, so it passes unless a difference shows: at level 0.001, or at 0.05 if it is beyond the tolerance.
     */
    static Gap amongMany(Estimate judged, Estimate longest, int runs, double toleratedShare, int scores) {
        Gap gap = between(judged, longest, runs, toleratedShare);
        Verdict verdict = Verdict.LEVELLED_OFF;
        if (gap.errors() > studentQuantile(normalQuantile(0.001 / scores), runs - 1)) {
            verdict = Verdict.STILL_MOVING;
        } else if (gap.errors() > studentQuantile(normalQuantile(0.05 / scores), runs - 1)
                && Math.abs(gap.difference) > gap.tolerance) {
            verdict = Verdict.UNDECIDED;
        }
        return new Gap(gap.difference, gap.standardError, gap.tolerance, verdict);
    }

    /** Returns the size of the difference in standard errors. */
    double errors() {
        return Math.abs(difference) <= ROUNDING_ERROR ? 0 : Math.abs(difference) / standardError;
    }

    /** Returns the two-sided quantile by Mills's bound on the tail, which errs upwards. */
    static double normalQuantile(double level) {
        double z = 2;
        for (int i = 0; i < 20; i++) {
            z = Math.sqrt(-2 * StrictMath.log(level * z * Math.sqrt(Math.PI / 2)));
        }
        return z;
    }

    /** Turns a normal quantile into Student's, erring upwards by under 1% from 9 degrees of freedom on. */
    static double studentQuantile(double normalQuantile, int freedom) {
        return Math.sqrt(freedom * StrictMath.expm1(normalQuantile * normalQuantile / (freedom - 0.5)));
    }
}
