package org.curveball.statistics;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.curveball.statistics.view.ComputedList;
import org.jspecify.annotations.Nullable;

/** The values of one number so far. */
final class MeasureTally {
    /** What a finding says of the number. {@link Measure} explains the terms and the key. */
    record Subject(
            @Nullable Statistic statistic,
            String name,
            @Nullable String description,
            String type,
            @Nullable Side between,
            @Nullable Long terms,
            @Nullable List<String> key) {}

    final Subject subject;
    private final @Nullable Number observed;
    private final NullDistribution distribution;
    private final double[] deviations;
    private int kept;

    /** Those of all samples, if they are wanted or the number is corrected along with others. */
    private final double[] values;

    private final boolean showsValues;
    private int drawn;

    MeasureTally(Subject subject, @Nullable Number observed, TestOptions options) {
        this.subject = subject;
        this.observed = observed;
        distribution = new NullDistribution(observed);
        deviations = new double[Math.min(options.samples(), Finding.MAX_DEVIATIONS)];
        showsValues = options.keepsValues();
        values = new double[showsValues || subject.key != null ? options.samples() : 0];
    }

    void addArm(List<? extends @Nullable Number> arm, int near) {
        distribution.addArm(arm, near);
        for (int i = 0; i < arm.size(); i++) {
            Number value = arm.get(i);
            if (drawn < values.length) {
                values[drawn++] = real(value);
            }
            if (i >= near && kept < deviations.length && value != null && observed != null) {
                deviations[kept] = NullDistribution.difference(value, observed);
                kept += Double.isNaN(deviations[kept]) ? 0 : 1;
            }
        }
    }

    private static double real(@Nullable Number value) {
        return value == null ? Double.NaN : value.doubleValue();
    }

    /** Returns a key's values, the observed graph's first. */
    double[] valuesOfAllGraphs() {
        return DoubleStream.concat(DoubleStream.of(real(observed)), Arrays.stream(values))
                .toArray();
    }

    Finding finding() {
        double divisor = subject.terms == null ? 1 : subject.terms;
        Comparison comparison = distribution.comparison();
        return new Finding(
                subject.statistic,
                subject.name,
                subject.description,
                subject.type,
                subject.between,
                subject.terms == null ? comparison : comparison.dividedBy(divisor),
                new ComputedList<>(kept, sample -> deviations[sample] / divisor),
                subject.key == null ? null : new Finding.Key(subject.key, List.of()),
                null,
                new ComputedList<>(showsValues ? drawn : 0, sample -> values[sample] / divisor));
    }
}
