package org.curveball.statistics.family;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;

/** A family whose keys are few enough to keep every graph's value of each. A graph is scored against all the others. */
public final class StoredFamily {
    /** The most keys times graphs. */
    public static final int MOST_VALUES = 50_000_000;

    private final double[] observedScores;
    private final ScoreThresholds.Adjustment adjustment;

    /**
     * Scores both tails, and overwrites the values with their scores.
     *
     * @param values by key and graph, the observed graph first; NaN where undefined
     * @param listed how many of the first keys the observed graph has. The others cannot be finds, nor dilute the false ones.
     */
    public StoredFamily(List<double[]> values, int listed) {
        double unit = unit(values, 1);
        // Keys may differ in scale, and a small one must not drown in the unit of the others.
        values.forEach(ofKey -> score(ofKey, Math.min(unit, unit(List.of(ofKey), unit))));
        observedScores =
                values.stream().limit(listed).mapToDouble(ofKey -> ofKey[0]).toArray();
        ScoreThresholds thresholds = new ScoreThresholds(Arrays.stream(observedScores));
        double[] best = new double[values.isEmpty() ? 0 : values.get(0).length];
        for (int key = 0; key < values.size(); key++) {
            double[] scores = values.get(key);
            for (int graph = 0; graph < best.length; graph++) {
                best[graph] = Math.max(best[graph], scores[graph]);
                if (graph > 0 || key < listed) {
                    thresholds.addKeys(scores[graph], 1, graph == 0 ? 1 : 0);
                }
            }
        }
        Arrays.stream(best).forEach(thresholds::addGraph);
        adjustment = thresholds.finish();
    }

    /** Returns what one more occurrence of a key is worth: the geometric mean of the values, unless they are all whole. */
    private static double unit(List<double[]> values, double ifWhole) {
        Supplier<DoubleStream> present = () ->
                values.stream().flatMapToDouble(Arrays::stream).filter(value -> value != 0 && Double.isFinite(value));
        return present.get().allMatch(value -> value == Math.rint(value))
                ? ifWhole
                : StrictMath.exp(present.get()
                        .map(value -> StrictMath.log(Math.abs(value)))
                        .average()
                        .orElse(0));
    }

    /** Without the pseudo-count, a key that one graph alone has would outscore every real finding. */
    private static void score(double[] values, double unit) {
        double[] defined =
                Arrays.stream(values).filter(Double::isFinite).sorted().toArray();
        int count = defined.length;
        double mean = Arrays.stream(defined).sum() / count;
        double squares = Arrays.stream(defined)
                .map(value -> (value - mean) * (value - mean))
                .sum();
        boolean counted = unit == 1 || Arrays.stream(defined).anyMatch(value -> value == 0);
        double tie = 1e-9 * mean;
        double floor = (counted ? unit * unit : tie * tie) + squares / count / count;
        // An infinite value scores as a 1 would among zeros.
        double ofInfinity = Math.sqrt((double) count
                / Arrays.stream(values).filter(Double::isInfinite).count());
        for (int graph = 0; graph < values.length; graph++) {
            double excess = (values[graph] - mean) * count / (count - 1);
            double variance = Math.max(0, squares - excess * (values[graph] - mean)) / (count - 1);
            double score = Math.abs(excess) / Math.sqrt(variance + floor);
            values[graph] = Double.isInfinite(values[graph]) ? ofInfinity : Double.isFinite(score) ? score : 0;
        }
    }

    public double score(int key) {
        return observedScores[key];
    }

    public ScoreThresholds.Adjustment adjustment() {
        return adjustment;
    }
}
