package org.curveball.tally;

import java.io.Serializable;

/** Does what {@link ValueTally} does for very many counts at once, in a few numbers for each. Tallies of arms add up. */
final class CountTally implements Serializable {
    /** While an arm is being added. */
    static final int BYTES_PER_COUNT = 80;

    private static final long serialVersionUID = 1;

    private final int[] atMost;
    private final int[] atLeast;

    /** Of the samples' differences from the observed count. */
    private final BatchMeans excesses;

    private int samples;

    CountTally(int width) {
        atMost = new int[width];
        atLeast = new int[width];
        excesses = new BatchMeans(width);
    }

    /** Takes by how much each count exceeds the observed one, at the next place of an arm. */
    void add(double[] excess, boolean near) {
        samples++;
        for (int i = 0; i < excess.length; i++) {
            atMost[i] += excess[i] <= 0 ? 1 : 0;
            atLeast[i] += excess[i] >= 0 ? 1 : 0;
        }
        if (!near) {
            excesses.add(excess);
        }
    }

    void endArm() {
        excesses.endArm();
    }

    void addAll(CountTally arm) {
        samples += arm.samples;
        excesses.addAll(arm.excesses);
        for (int i = 0; i < atMost.length; i++) {
            atMost[i] += arm.atMost[i];
            atLeast[i] += arm.atLeast[i];
        }
    }

    /** Returns whether more than half of the samples have more than the observed count. */
    boolean isExceededByMost(int i) {
        return 2L * atMost[i] < samples;
    }

    Standing standing(int i, Number observed) {
        double far = (double) excesses.count();
        double sd = Math.sqrt(excesses.variance(i));
        return new Standing(
                observed,
                far == 0 ? null : (observed.doubleValue() * far + excesses.sum(i)) / far,
                far < 2 ? null : sd,
                sd == 0 ? null : 0 - excesses.sum(i) / far / sd,
                Standing.p(atMost[i], samples),
                Standing.p(atLeast[i], samples),
                samples,
                excesses.effectiveSamples(i));
    }
}
