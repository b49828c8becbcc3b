package org.curveball.overlap;

import org.curveball.scoring.RankCorrection;
import org.curveball.scoring.ScoreCorrection;
import org.jspecify.annotations.Nullable;

/**
 * What a test of pairs asks.
 *
 * @param upper whether more shared neighbours than chance are looked for, and {@code lower} fewer
 * @param listsAll whether pairs with no neighbour in common are listed too
 * @param byScores the correction, if it is by scores; otherwise {@code byRanks} holds
 */
public record OverlapQuery(
        int samples,
        boolean upper,
        boolean lower,
        boolean listsAll,
        @Nullable ScoreCorrection byScores,
        RankCorrection byRanks,
        double alpha) {

    /** Returns the numerator of the p-value, given those of the two tails. It may exceed the denominator. */
    public int extreme(int atMost, int atLeast) {
        return upper && lower ? 2 * Math.min(atMost, atLeast) : upper ? atLeast : atMost;
    }
}
