package org.curveball.statistics;

/** How strongly the values at neighbouring places of a tree's arms agree. Values should be of about the size of their spread. */
final class ArmCorrelation {
    private static final int MOST_LAGS = 16;

    private final double[] recent = new double[MOST_LAGS];
    private final double[] products = new double[MOST_LAGS];
    private final double[] sums = new double[MOST_LAGS];
    private final long[] pairs = new long[MOST_LAGS];
    private int inArm;

    void add(double value) {
        recent[inArm % MOST_LAGS] = value;
        for (int lag = 0; lag < MOST_LAGS && lag <= inArm; lag++) {
            double earlier = recent[(inArm - lag) % MOST_LAGS];
            products[lag] += value * earlier;
            sums[lag] += value + earlier;
            pairs[lag]++;
        }
        inArm++;
    }

    void endArm() {
        inArm = 0;
    }

    /** Returns how many samples are worth one independent one. The sum stops where noise takes over (Geyer 1992). */
    double time() {
        double time = -1;
        for (int lag = 0; lag < MOST_LAGS && covariance(lag) + covariance(lag + 1) > 0; lag += 2) {
            time += 2 * (covariance(lag) + covariance(lag + 1)) / covariance(0);
        }
        return time > 1 ? time : 1;
    }

    private double covariance(int lag) {
        double mean = sums[0] / (2.0 * pairs[0]);
        return products[lag] - mean * sums[lag] + (double) pairs[lag] * mean * mean;
    }
}
