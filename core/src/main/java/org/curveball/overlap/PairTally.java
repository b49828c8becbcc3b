package org.curveball.overlap;

import java.util.Arrays;

/** What the listed pairs of one side shared in the arms so far. */
public final class PairTally {
    /** The heap that a listed pair takes at the peak, which is while they are sorted. */
    public static final int BYTES_PER_PAIR = 60;

    /** An arm of a tree has far fewer than 256 samples, so a byte counts those in each tail. */
    private static final int TAIL_BITS = 8;

    private static final int TAIL_MASK = (1 << TAIL_BITS) - 1;

    final PairList pairs;

    // The observed graph counts as one that is as extreme as itself.
    final int[] atMost;
    final int[] atLeast;
    private final long[] sums;
    private int far;

    PairTally(PairList pairs) {
        this.pairs = pairs;
        atMost = new int[pairs.size()];
        Arrays.fill(atMost, 1);
        atLeast = atMost.clone();
        sums = new long[pairs.size()];
    }

    /** Adds one row of a sample to an arm's counts, which hold each pair's sum and its two tails in one long. */
    static void pack(PairList pairs, int row, Overlaps overlaps, boolean near, long[] packed) {
        long weight = near ? 0 : 1L << (2 * TAIL_BITS);
        for (int pair = pairs.start(row), end = pairs.start(row + 1); pair < end; pair++) {
            int value = overlaps.shared(pairs.second(pair));
            int excess = value - pairs.observed(pair);
            // Sign bits in place of comparisons, whose outcome no processor could predict.
            packed[pair] += weight * value + (((excess - 1) >>> 31) << TAIL_BITS) + ((-excess - 1) >>> 31);
        }
    }

    static long sumOf(long packed) {
        return packed >>> (2 * TAIL_BITS);
    }

    static long tailsOf(long packed) {
        return (((packed >>> TAIL_BITS) & TAIL_MASK) << Integer.SIZE) | (packed & TAIL_MASK);
    }

    void add(PairSide.SideArm arm) {
        far += arm.far();
        for (int pair = 0; pair < arm.listed().length; pair++) {
            sums[pair] += arm.sum(pair);
            atMost[pair] += (int) (arm.tails(pair) >>> Integer.SIZE);
            atLeast[pair] += (int) arm.tails(pair);
        }
    }

    /** Samples near the observed graph stay out of it. */
    double mean(int pair) {
        return (double) sums[pair] / far;
    }

    /** Returns about how many standard deviations the observed count is from the mean, were it a count of rare events. */
    float distance(int pair) {
        return (float) (Math.abs(pairs.observed(pair) - mean(pair)) / Math.sqrt(1 + mean(pair)));
    }
}
