package org.curveball.frontend;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.curveball.option.Dialect;
import org.curveball.option.Option;
import org.curveball.sampling.Sampler;
import org.curveball.statistics.Comparison;
import org.curveball.statistics.Finding;

/** Finds the user's own numbers that no sample changes. Their p-value of 1 would be read as "nothing unusual". */
final class ConstantNumbers {
    /** Fewer samples agree by chance too often. */
    private static final int FEWEST_SAMPLES = 19;

    private ConstantNumbers() {}

    /** Returns a warning for the name of each pattern, column or answer that is constant in all its rows. */
    static Map<String, String> warnings(List<Finding> findings, Sampler sampler, Dialect dialect) {
        boolean labelsKeptUnasked = sampler.isStratified()
                && sampler.observed().nodeLabels().setCount() > 1
                && !sampler.space().settings().has(Option.KEEP_LABELS);
        Map<String, Boolean> constant = new LinkedHashMap<>();
        findings.stream()
                .filter(finding -> finding.statistic() == null)
                .forEach(finding -> constant.merge(
                        finding.name(), isConstant(finding.comparison(), labelsKeptUnasked), Boolean::logicalAnd));
        String advice = labelsKeptUnasked
                ? "Samples keep each edge between the same labels. To test how those link, give "
                        + dialect.spell(Option.KEEP_LABELS.is(false)) + "."
                : "Check that it reads the edges that are randomized, and more of them than the null model keeps.";
        Map<String, String> warnings = new LinkedHashMap<>();
        constant.forEach((name, isSo) -> {
            if (isSo) {
                warnings.put(
                        name, "'" + name + "' is the same on every sample, so its p-value tests nothing. " + advice);
            }
        });
        return warnings;
    }

    /** What is always 0 may just be rare, unless labels can be what rules it out. */
    private static boolean isConstant(Comparison comparison, boolean evenIfZero) {
        Number observed = comparison.observed();
        Double certain = 1.0;
        return observed != null
                && (evenIfZero || observed.doubleValue() != 0)
                && comparison.samples() >= FEWEST_SAMPLES
                && certain.equals(comparison.pLess())
                && certain.equals(comparison.pGreater());
    }
}
