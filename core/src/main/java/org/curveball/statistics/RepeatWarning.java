package org.curveball.statistics;

import java.util.Locale;
import java.util.Optional;
import org.curveball.option.Dialect;
import org.curveball.option.Duplicates;
import org.curveball.option.Option;

/** Whether a multigraph's samples repeat pairs about as often as the graph does. If not, that drives every result. */
final class RepeatWarning {
    private static final double LEVEL = 0.05;

    /** For runs with too few samples to reach the level. */
    private static final double EXTREME_Z = 4;

    private RepeatWarning() {}

    static Optional<String> of(String type, Comparison filled, boolean counts, Dialect dialect) {
        if (filled.observed() == null || filled.mean() == null || filled.pTwoSided() == null) {
            return Optional.empty();
        }
        boolean far = filled.z() != null && Math.abs(filled.z()) >= EXTREME_Z;
        if (filled.pTwoSided() > LEVEL && !far) {
            return Optional.empty();
        }
        return Optional.of(String.format(
                Locale.ROOT,
                counts
                        ? "The counts%s fill %,d cells, but those of a sample fill %,.1f on average (filled-cells). That alone moves every"
                                + " statistic that sees only which cells are filled. Test those without %s."
                        : "The edges%s join %,d distinct pairs, but those of a multigraph sample join %,.1f on average (filled-cells)."
                                + " That alone moves every other result. Use %s to keep the edges of a pair together.",
                type.isEmpty() ? "" : " of type '" + type + "'",
                filled.observed().longValue(),
                filled.mean(),
                dialect.spell(counts ? Option.COUNTS.is(true) : Option.DUPLICATES.is(Duplicates.BUNDLE))));
    }
}
