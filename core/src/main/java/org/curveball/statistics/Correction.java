package org.curveball.statistics;

import java.util.List;
import java.util.function.IntUnaryOperator;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.statistics.family.ScoreThresholds;

/** How p-values are adjusted for the number of pairs, or of other keys. */
public enum Correction {
    /** Bounds the chance of any find when the whole graph follows the null, by the samples' own extremes. */
    FWER,

    /** Estimates the share of false finds, from how many keys of the samples score as high. */
    FDR,

    /** Holm (1979): bounds the chance of any false discovery, however the pairs depend on each other. */
    HOLM,
    /** Benjamini and Hochberg (1995): bounds the expected share of false discoveries. */
    BH,
    /** Leaves the p-values as they are. */
    NONE;

    /** Returns the corrections that apply to keys other than pairs. */
    public static List<Correction> forKeys() {
        return List.of(FWER, FDR, NONE);
    }

    boolean usesScores() {
        return this == FWER || this == FDR;
    }

    /** Refuses the corrections of single p-values, which need far more samples than a test draws. */
    void requireForKeys() {
        if (!forKeys().contains(this)) {
            throw new InputException(
                    "%s is only for pairs. Use %s or %s.",
                    Option.CORRECTION.is(this), Option.CORRECTION.is(FWER), Option.CORRECTION.is(FDR));
        }
    }

    double adjust(ScoreThresholds.Adjustment adjustment, double score) {
        return (this == FDR ? adjustment.falseDiscovery() : adjustment.familyWise()).applyAsDouble(score);
    }

    /**
     * Adjusts the {@code listed} smallest p-values of a family whose others are 1. They are given as fractions and
     * divided last, so that one which meets the level exactly is not lost to rounding.
     *
     * @param numerator for each rank from 0, in rising order
     */
    double[] adjust(int listed, IntUnaryOperator numerator, double denominator, long family) {
        double[] adjusted = new double[listed];
        for (int rank = 0; rank < listed; rank++) {
            double extreme = numerator.applyAsInt(rank);
            double value = switch (this) {
                case HOLM -> Math.max(extreme * (family - rank) / denominator, rank == 0 ? 0 : adjusted[rank - 1]);
                case BH -> extreme * family / (denominator * (rank + 1));
                default -> extreme / denominator;
            };
            adjusted[rank] = Math.min(1, value);
        }
        if (this == BH) {
            for (int rank = listed - 2; rank >= 0; rank--) {
                adjusted[rank] = Math.min(adjusted[rank], adjusted[rank + 1]);
            }
        }
        return adjusted;
    }
}
