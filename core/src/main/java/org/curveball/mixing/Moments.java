package org.curveball.mixing;

/** The running means and variances of several scores (Welford 1962), so that no run has to be kept. */
final class Moments {
    private final double[] means;
    private final double[] squares;
    private int runs;

    Moments(int scores) {
        means = new double[scores];
        squares = new double[scores];
    }

    void add(double... scores) {
        runs++;
        for (int i = 0; i < means.length; i++) {
            double deviation = scores[i] - means[i];
            means[i] += deviation / runs;
            squares[i] += deviation * (scores[i] - means[i]);
        }
    }

    Estimate estimate(int score) {
        double sd = Math.sqrt(squares[score] / (runs - 1));
        return new Estimate(means[score], sd, sd / Math.sqrt(runs));
    }
}
