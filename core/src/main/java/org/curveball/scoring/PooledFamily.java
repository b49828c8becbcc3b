package org.curveball.scoring;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A family of counts with too many keys to store, such as all pairs of nodes. Keys that the null model treats about alike
 * form a pool. One pass keeps each pool's histogram over all graphs and each graph's extremes in each pool, and the
 * scores come afterwards. Pools must not depend on which graph is the observed one.
 */
public final class PooledFamily {
    /** The most graphs times pools. */
    public static final int MOST_EXTREMES = 32_000_000;

    private final long[] sizes;
    private int graphs;
    private final long[][] inAll;
    private final long[][] inObserved;

    /** By graph and pool. Empty for a tail that is not tested. */
    private final List<char[]> highest = new ArrayList<>();

    private final List<char[]> lowest = new ArrayList<>();

    /** Starts with the observed graph, in pools of so many keys. */
    public PooledFamily(long[] sizes, PoolRecorder.Recording observed) {
        this.sizes = sizes;
        inAll = PoolRecorder.emptyHistograms(sizes.length);
        inObserved = PoolRecorder.emptyHistograms(sizes.length);
        addTo(inObserved, observed.histograms());
        add(observed);
    }

    /** Takes further graphs. */
    public void add(PoolRecorder.Recording more) {
        graphs += more.graphs();
        highest.addAll(more.highest());
        lowest.addAll(more.lowest());
        addTo(inAll, more.histograms());
    }

    static void addTo(long[][] totals, long[][] histograms) {
        for (int pool = 0; pool < totals.length; pool++) {
            if (totals[pool].length < histograms[pool].length) {
                totals[pool] = Arrays.copyOf(totals[pool], histograms[pool].length);
            }
            for (int level = 0; level < histograms[pool].length; level++) {
                totals[pool][level] += histograms[pool][level];
            }
        }
    }

    /** The score of every count that was recorded, and what the observed graph's scores are worth. */
    public static final class Scored {
        private final float[][] scores;
        private final DoubleUnaryOperator strength;
        private final ScoreThresholds.Adjustment adjustment;

        private Scored(float[][] scores, DoubleUnaryOperator strength, ScoreThresholds.Adjustment adjustment) {
            this.scores = scores;
            this.strength = strength;
            this.adjustment = adjustment;
        }

        /** Returns the logarithm of the pool's lower tail over its upper one, so that a high count has a positive score. */
        public float score(int pool, long count) {
            return scores[pool][CountLevels.of(count)];
        }

        /** Returns how far a score is out in the tails that are tested. */
        public double strength(double score) {
            return strength.applyAsDouble(score);
        }

        public double adjusted(ScoreCorrection correction, double score) {
            return correction.adjust(adjustment, strength(score));
        }
    }

    /** Scores all graphs, once each has been recorded. */
    public Scored score(IntFunction<TailModel> modelOfPool) {
        DoubleUnaryOperator strength =
                lowest.isEmpty() ? score -> score : highest.isEmpty() ? score -> -score : Math::abs;
        float[][] scores = new float[sizes.length][];
        double[] best = new double[graphs];
        Arrays.fill(best, Double.NEGATIVE_INFINITY);
        for (int pool = 0; pool < sizes.length; pool++) {
            inAll[pool] = withZeros(inAll[pool], sizes[pool] * graphs);
            inObserved[pool] = withZeros(Arrays.copyOf(inObserved[pool], inAll[pool].length), sizes[pool]);
            scores[pool] = sizes[pool] > 0 ? scores(pool, modelOfPool.apply(pool)) : new float[0];
            for (List<char[]> extremes : List.of(highest, lowest)) {
                for (int graph = 0; sizes[pool] > 0 && graph < extremes.size(); graph++) {
                    best[graph] =
                            Math.max(best[graph], strength.applyAsDouble(scores[pool][extremes.get(graph)[pool]]));
                }
            }
        }
        ScoreThresholds thresholds = new ScoreThresholds(IntStream.range(0, sizes.length)
                .boxed()
                .flatMapToDouble(pool -> IntStream.range(0, scores[pool].length)
                        .filter(level -> inObserved[pool][level] > 0)
                        .mapToDouble(level -> strength.applyAsDouble(scores[pool][level]))));
        Arrays.stream(best).forEach(thresholds::addGraph);
        for (int pool = 0; pool < sizes.length; pool++) {
            for (int level = 0; level < scores[pool].length; level++) {
                if (inAll[pool][level] > 0) {
                    thresholds.addKeys(
                            strength.applyAsDouble(scores[pool][level]), inAll[pool][level], inObserved[pool][level]);
                }
            }
        }
        return new Scored(scores, strength, thresholds.finish());
    }

    private static long[] withZeros(long[] histogram, long total) {
        long[] whole = histogram.length > 0 ? histogram : new long[1];
        whole[0] += total - Arrays.stream(whole).sum();
        return whole;
    }

    private float[] scores(int pool, TailModel model) {
        double[] upper = tail(pool, true, model);
        double[] lower = tail(pool, false, model);
        float[] scores = new float[upper.length];
        for (int level = 0; level < scores.length; level++) {
            scores[level] = (float) (upper[level] - lower[level]) + 0f;
        }
        return scores;
    }

    private double[] tail(int pool, boolean upper, TailModel model) {
        List<char[]> extremes = upper ? highest : lowest;
        if (extremes.isEmpty()) {
            return PoolScores.ofUntestedTail(inAll[pool], upper);
        }
        int[] graphsAt = new int[inAll[pool].length];
        extremes.forEach(ofGraph -> graphsAt[ofGraph[pool]]++);
        return PoolScores.of(inAll[pool], graphsAt, upper, model);
    }
}
