package org.curveball.statistics;

import java.math.BigInteger;
import java.util.List;
import org.curveball.statistics.family.TiedValues;
import org.jspecify.annotations.Nullable;

/**
 * Compares an observed value with sample values that are added one at a time, in constant memory. The p-values are
 * exact if the samples come from {@code Sampler.exchangeable()} or {@code Sampler.tree}.
 *
 * <p>Ties count as extreme. Integers of any size compare exactly, and so do whole doubles below 10^12. Other values are
 * tied if they are within a relative 1e-9, or rounding could make a constant significant.
 *
 * <p>Null and NaN mean undefined. Such samples are left out, which keeps the test exact among the graphs on which the
 * value is defined. Instances are not thread-safe.
 */
public final class NullDistribution {

    private final @Nullable Number observed;
    private long samples;
    private long far;
    private @Nullable ArmCorrelation correlation;
    private long atMost;
    private long atLeast;

    // Moments are taken about the first sample, so that a count beyond 2^53 keeps its spread.
    private Number origin = 0;
    private double meanOffset;
    private double squares;
    private boolean spread;

    public NullDistribution(@Nullable Number observed) {
        this.observed = observed == null || Double.isNaN(observed.doubleValue()) ? null : observed;
    }

    /** Adds the value of one sample. */
    public void add(@Nullable Number value) {
        if (value == null || !rank(value)) {
            return;
        }
        if (far++ == 0) {
            origin = value;
        }
        double offset = difference(value, origin);
        spread |= offset != 0;
        double step = offset - meanOffset;
        meanOffset += step / far;
        squares += step * (offset - meanOffset);
        if (correlation != null) {
            correlation.add(offset);
        }
    }

    /** Adds the values of one arm, as {@code SampleTree.map} hands them over. The first {@code near} count only for p-values. */
    public void addArm(List<? extends @Nullable Number> values, int near) {
        ArmCorrelation arms = correlation == null ? new ArmCorrelation() : correlation;
        correlation = arms;
        values.subList(0, near).forEach(this::rank);
        values.subList(near, values.size()).forEach(this::add);
        arms.endArm();
    }

    /** Counts a value for the p-values if it is defined, and returns whether it is. */
    private boolean rank(@Nullable Number value) {
        if (value == null || Double.isNaN(value.doubleValue())) {
            return false;
        }
        samples++;
        if (observed != null) {
            double excess = difference(value, observed);
            atMost += excess <= 0 ? 1 : 0;
            atLeast += excess >= 0 ? 1 : 0;
        }
        return true;
    }

    /** Returns the comparison with the samples added so far. */
    public Comparison comparison() {
        double effective = correlation == null || !spread ? (double) far : (double) far / correlation.time();
        Double mean = far == 0 ? null : finite(origin.doubleValue() + meanOffset);
        Double sd = mean == null || far == 1 ? null : finite(Math.sqrt(squares / (far - 1)));
        if (observed == null) {
            return new Comparison(null, mean, sd, null, null, null, null, samples, effective);
        }
        Double z = sd != null && spread ? finite((difference(observed, origin) - meanOffset) / sd) : null;
        double less = (1.0 + atMost) / (1 + samples);
        double greater = (1.0 + atLeast) / (1 + samples);
        return new Comparison(
                observed, mean, sd, z, less, greater, Math.min(1, 2 * Math.min(less, greater)), samples, effective);
    }

    /** Returns {@code a - b}, which is 0 if they are tied. */
    static double difference(Number a, Number b) {
        if (isInteger(a) && isInteger(b)) {
            return exact(a).subtract(exact(b)).doubleValue();
        }
        double x = a.doubleValue();
        double y = b.doubleValue();
        return TiedValues.areTied(x, y) ? 0 : x - y;
    }

    private static boolean isInteger(Number number) {
        return number instanceof Long || number instanceof Integer || number instanceof BigInteger;
    }

    private static BigInteger exact(Number integer) {
        return integer instanceof BigInteger big ? big : BigInteger.valueOf(integer.longValue());
    }

    private static @Nullable Double finite(double value) {
        return Double.isFinite(value) ? value : null;
    }
}
