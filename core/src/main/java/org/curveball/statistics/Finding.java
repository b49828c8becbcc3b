package org.curveball.statistics;

import java.util.List;
import java.util.Optional;
import org.curveball.option.Dialect;
import org.jspecify.annotations.Nullable;

/**
 * The test of one number on one type.
 *
 * @param name the statistic as users write it, or a triad's code such as {@code 030T}
 * @param description a few plain words, such as "feed-forward loop"
 * @param type the type's name, which is empty in a graph without types
 * @param between the side that pairs were taken between, or null if the statistic has no side
 * @param deviations for a histogram: sample value minus observed value, for the first {@value #MAX_DEVIATIONS} samples
 */
public record Finding(
        Statistic statistic,
        String name,
        String description,
        String type,
        @Nullable Side between,
        Comparison comparison,
        List<Double> deviations) {
    public static final int MAX_DEVIATIONS = 10_000;

    /** Says so if this finding means that the null model does not suit the graph. */
    public Optional<String> warning(Dialect dialect) {
        return statistic == Statistic.FILLED_CELLS ? FilledCells.warning(type, comparison, dialect) : Optional.empty();
    }
}
