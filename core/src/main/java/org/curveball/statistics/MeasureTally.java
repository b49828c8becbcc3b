package org.curveball.statistics;

import java.util.List;
import org.curveball.statistics.builtin.Measure;
import org.curveball.statistics.view.ComputedList;
import org.jspecify.annotations.Nullable;

/** The values of one measure so far. */
final class MeasureTally {
    /** A measure, and what a finding says of it. */
    record Subject(
            Statistic statistic, String type, @Nullable Side between, Measure measure) {}

    private final Subject subject;
    private final Number observed;
    private final NullDistribution distribution;
    private final double[] deviations;
    private int kept;

    MeasureTally(Subject subject, Number observed, int samples) {
        this.subject = subject;
        this.observed = observed;
        this.distribution = new NullDistribution(observed);
        this.deviations = new double[Math.min(samples, Finding.MAX_DEVIATIONS)];
    }

    void addArm(List<Number> values, int near) {
        distribution.addArm(values, near);
        for (int i = near; i < values.size() && kept < deviations.length; i++) {
            deviations[kept] = NullDistribution.difference(values.get(i), observed);
            kept += Double.isNaN(deviations[kept]) ? 0 : 1;
        }
    }

    Finding finding() {
        Measure measure = subject.measure;
        Long terms = measure.terms();
        double divisor = terms == null ? 1 : terms;
        Comparison comparison = distribution.comparison();
        return new Finding(
                subject.statistic,
                measure.name(),
                measure.description(),
                subject.type,
                subject.between,
                terms == null ? comparison : comparison.dividedBy(divisor),
                new ComputedList<>(kept, sample -> deviations[sample] / divisor));
    }
}
