package org.curveball.statistics;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.curveball.option.Dialect;
import org.curveball.option.Option;
import org.curveball.space.Space;
import org.jspecify.annotations.Nullable;

/**
 * The test of one number on one type.
 * @param statistic null for a pattern, and for a number of the user's own, which has no description either
 * @param name the statistic or pattern as users write it, or a triad's code such as {@code 030T}
 * @param description a few plain words, such as "feed-forward loop"
 * @param type the type's name, which is empty in a graph without types, and for a pattern
 * @param between the side that pairs were taken between, or null if the statistic has no side
 * @param deviations for a histogram: sample value minus observed value, for the first {@value #MAX_DEVIATIONS} samples;
 *     empty for the keys of a pattern
 * @param key which of a statistic's many numbers this is, or null
 * @param pAdjusted two-sided, and corrected for the statistic's other keys; null without a key
 * @param values if they were asked for, those of all samples, with NaN where undefined
 */
public record Finding(
        @Nullable Statistic statistic,
        String name,
        @Nullable String description,
        String type,
        @Nullable Side between,
        Comparison comparison,
        List<Double> deviations,
        @Nullable Key key,
        @Nullable Double pAdjusted,
        List<Double> values) {
    public static final int MAX_DEVIATIONS = 10_000;

    /**
     * A tuple of nodes, a pair of groups, a degree or the like.
     *
     * @param nodes the numbers of the named nodes, or none if the names are not of nodes
     */
    public record Key(List<String> names, List<Integer> nodes) {}

    /** Creates a finding without a key. */
    public Finding(
            @Nullable Statistic statistic,
            String name,
            @Nullable String description,
            String type,
            @Nullable Side between,
            Comparison comparison,
            List<Double> deviations) {
        this(statistic, name, description, type, between, comparison, deviations, null, null, List.of());
    }

    Finding withAdjusted(@Nullable Double p) {
        return new Finding(statistic, name, description, type, between, comparison, deviations, key, p, values);
    }

    /** Returns the name, with the key or the side if there is one. */
    public String title() {
        return name
                + (key == null ? "" : " [" + String.join(", ", key.names) + "]")
                + (between == null ? "" : " between " + Option.word(between));
    }

    /** Explains the value if it was undefined on the graph, or on some of the samples drawn. */
    public Optional<String> note(long drawn) {
        String subject = title() + (type.isEmpty() ? "" : " of type '" + type + "'");
        String why = statistic == null ? "it has no value" : statistic.definition.whyUndefined();
        if (comparison.observed() == null) {
            return Optional.of(subject + " is undefined on this graph: " + why);
        }
        long undefined = drawn - comparison.samples();
        return undefined == 0
                ? Optional.empty()
                : Optional.of(String.format(
                        Locale.ROOT, "%s leaves out %,d of the samples, in which %s", subject, undefined, why));
    }

    /** Returns by type what these findings say against their null model. */
    public static Map<String, String> warnings(List<Finding> findings, Space space, Dialect dialect) {
        Map<String, String> warnings = new LinkedHashMap<>();
        // Statistics of the counts themselves are meant to see how they spread.
        if (space.isMultigraph() || (space.isCounts() && findings.stream().anyMatch(Finding::seesOnlyFilledCells))) {
            findings.stream()
                    .filter(finding -> finding.statistic == Statistic.FILLED_CELLS)
                    .forEach(finding -> RepeatWarning.of(finding.type, finding.comparison, space.isCounts(), dialect)
                            .ifPresent(text -> warnings.put(finding.type, text)));
        }
        return warnings;
    }

    private boolean seesOnlyFilledCells() {
        return statistic != Statistic.FILLED_CELLS && (statistic == null || !statistic.definition.readsCounts());
    }
}
