package org.curveball.statistics;

import org.jspecify.annotations.Nullable;

/** Does what {@link NullDistribution} does for very many counts at once, in a few numbers for each. */
final class CountTally {
    static final int BYTES_PER_COUNT = 32;

    private final long[] observed;
    private final int[] atMost;
    private final int[] atLeast;

    // Of the samples' differences from the observed count.
    private final double[] sums;
    private final double[] squares;

    /** Of the changes from one place of an arm to the next. */
    private final double[] squaredChanges;

    private long @Nullable [] previous;
    private int samples;
    private int far;
    private int changes;

    CountTally(long[] observed) {
        this.observed = observed;
        atMost = new int[observed.length];
        atLeast = new int[observed.length];
        sums = new double[observed.length];
        squares = new double[observed.length];
        squaredChanges = new double[observed.length];
    }

    /** Takes the counts at the next place of one arm, and keeps the array. */
    void add(long[] counts, boolean near) {
        samples++;
        for (int i = 0; i < counts.length; i++) {
            atMost[i] += counts[i] <= observed[i] ? 1 : 0;
            atLeast[i] += counts[i] >= observed[i] ? 1 : 0;
        }
        if (near) {
            return;
        }
        long[] before = previous == null ? counts : previous;
        for (int i = 0; i < counts.length; i++) {
            double excess = (double) (counts[i] - observed[i]);
            double change = (double) (counts[i] - before[i]);
            sums[i] += excess;
            squares[i] += excess * excess;
            squaredChanges[i] += change * change;
        }
        far++;
        changes += previous == null ? 0 : 1;
        previous = counts;
    }

    void addAll(CountTally arm) {
        samples += arm.samples;
        far += arm.far;
        changes += arm.changes;
        for (int i = 0; i < observed.length; i++) {
            atMost[i] += arm.atMost[i];
            atLeast[i] += arm.atLeast[i];
            sums[i] += arm.sums[i];
            squares[i] += arm.squares[i];
            squaredChanges[i] += arm.squaredChanges[i];
        }
    }

    Comparison comparison(int i) {
        double variance = far < 2 ? 0 : Math.max(0, squares[i] - sums[i] * sums[i] / far) / (far - 1);
        double correlation =
                variance == 0 || changes == 0 ? 0 : Math.max(0, 1 - squaredChanges[i] / changes / (2 * variance));
        double less = (1.0 + atMost[i]) / (1 + samples);
        double greater = (1.0 + atLeast[i]) / (1 + samples);
        return new Comparison(
                observed[i],
                far == 0 ? null : ((double) observed[i] * far + sums[i]) / far,
                far < 2 ? null : Math.sqrt(variance),
                variance == 0 ? null : 0 - sums[i] / far / Math.sqrt(variance),
                less,
                greater,
                Math.min(1, 2 * Math.min(less, greater)),
                samples,
                Math.max(far - changes, far * (1 - correlation) / (1 + correlation)));
    }
}
