package org.curveball.statistics.family;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A family of counts with too many keys to store, such as all pairs of nodes. Keys that the null model treats about alike
 * form a pool. One pass keeps each pool's histogram over all graphs and each graph's extremes in each pool, and the
 * scores come afterwards. Pools must depend only on what the null model keeps.
 */
public final class PooledFamily {
    /** The most graphs times pools. */
    public static final int MOST_EXTREMES = 32_000_000;

    private static final long[] UNSEEN = {};

    private final long[] sizes;
    private final int graphs;
    private final long[][] inAll;
    private final long[][] inObserved;

    /** By graph and pool. Empty for a tail that is not tested. */
    private final char[] highest;

    private final char[] lowest;

    /** Prepares for pools of so many keys, the observed graph and the samples. */
    public PooledFamily(long[] sizes, int samples, boolean upper, boolean lower) {
        this.sizes = sizes;
        graphs = samples + 1;
        inAll = histograms();
        inObserved = histograms();
        highest = new char[upper ? graphs * sizes.length : 0];
        lowest = new char[lower ? graphs * sizes.length : 0];
    }

    private long[][] histograms() {
        long[][] histograms = new long[sizes.length][];
        Arrays.fill(histograms, UNSEEN);
        return histograms;
    }

    /** Takes the counts of one graph after another, on one thread. */
    public final class Recorder {
        private final long[][] histograms = histograms();
        private final char[] high = new char[sizes.length];
        private final char[] low = new char[sizes.length];
        private final long[] recorded = new long[sizes.length];

        /** Takes a key's count. Keys that it is not told of count 0. */
        public void add(int pool, long count) {
            int level = CountLevels.of(count);
            if (level >= histograms[pool].length) {
                histograms[pool] = Arrays.copyOf(histograms[pool], level + 1 + level / 8);
            }
            histograms[pool][level]++;
            high[pool] = (char) Math.max(high[pool], level);
            if (lowest.length > 0) {
                low[pool] = (char) (recorded[pool]++ == 0 ? level : Math.min(low[pool], level));
            }
        }

        /** Ends the sample of this index. */
        public void endSample(int index) {
            int start = (index + 1) * sizes.length;
            if (highest.length > 0) {
                System.arraycopy(high, 0, highest, start, high.length);
            }
            for (int pool = 0; pool < sizes.length && lowest.length > 0; pool++) {
                lowest[start + pool] = recorded[pool] < sizes[pool] ? 0 : low[pool];
            }
            Arrays.fill(high, (char) 0);
            Arrays.fill(recorded, 0);
        }

        /** Ends the observed graph, which must be this recorder's only one. */
        public void endObserved() {
            endSample(-1);
            addTo(inObserved);
            finish();
        }

        /** Hands what it took to the family. One recorder at a time may do so. */
        public void finish() {
            addTo(inAll);
        }

        private void addTo(long[][] totals) {
            for (int pool = 0; pool < totals.length; pool++) {
                if (totals[pool].length < histograms[pool].length) {
                    totals[pool] = Arrays.copyOf(totals[pool], histograms[pool].length);
                }
                for (int level = 0; level < histograms[pool].length; level++) {
                    totals[pool][level] += histograms[pool][level];
                }
            }
        }
    }

    public Recorder newRecorder() {
        return new Recorder();
    }

    /** The score of every count that was recorded, and what the observed graph's scores are worth. */
    public static final class Scored {
        private final double[][] scores;
        private final ScoreThresholds.Adjustment adjustment;

        private Scored(double[][] scores, ScoreThresholds.Adjustment adjustment) {
            this.scores = scores;
            this.adjustment = adjustment;
        }

        public double score(int pool, long count) {
            return scores[pool][CountLevels.of(count)];
        }

        public ScoreThresholds.Adjustment adjustment() {
            return adjustment;
        }
    }

    /**
     * Scores all graphs, once each has been recorded. With both tails, a count has the better of its two scores.
     *
     * @param listsZeros whether a key that counts 0 can be a find. If not, such keys must not dilute the false finds among the others.
     */
    public Scored score(IntFunction<TailModel> modelOfPool, boolean listsZeros) {
        int firstListed = listsZeros ? 0 : 1;
        double[][] scores = new double[sizes.length][];
        double[] best = new double[graphs];
        for (int pool = 0; pool < sizes.length; pool++) {
            inAll[pool] = withZeros(inAll[pool], sizes[pool] * graphs);
            inObserved[pool] = withZeros(Arrays.copyOf(inObserved[pool], inAll[pool].length), sizes[pool]);
            scores[pool] = new double[inAll[pool].length];
            if (sizes[pool] > 0) {
                scoreTail(pool, true, modelOfPool.apply(pool), scores[pool], best);
                scoreTail(pool, false, modelOfPool.apply(pool), scores[pool], best);
            }
        }
        ScoreThresholds thresholds = new ScoreThresholds(IntStream.range(0, sizes.length)
                .boxed()
                .flatMapToDouble(pool -> IntStream.range(firstListed, scores[pool].length)
                        .filter(level -> inObserved[pool][level] > 0)
                        .mapToDouble(level -> scores[pool][level])));
        Arrays.stream(best).forEach(thresholds::addGraph);
        for (int pool = 0; pool < sizes.length; pool++) {
            for (int level = firstListed; level < scores[pool].length; level++) {
                if (inAll[pool][level] > 0) {
                    thresholds.addKeys(scores[pool][level], inAll[pool][level], inObserved[pool][level]);
                }
            }
        }
        return new Scored(scores, thresholds.finish());
    }

    private static long[] withZeros(long[] histogram, long total) {
        long[] whole = histogram.length > 0 ? histogram : new long[1];
        whole[0] += total - Arrays.stream(whole).sum();
        return whole;
    }

    private void scoreTail(int pool, boolean upper, TailModel model, double[] scores, double[] best) {
        char[] extremes = upper ? highest : lowest;
        if (extremes.length == 0) {
            return;
        }
        int[] graphsAt = new int[scores.length];
        for (int graph = 0; graph < graphs; graph++) {
            graphsAt[extremes[graph * sizes.length + pool]]++;
        }
        double[] ofTail = PoolScores.of(inAll[pool], graphsAt, upper, model);
        Arrays.setAll(scores, level -> Math.max(scores[level], ofTail[level]));
        for (int graph = 0; graph < graphs; graph++) {
            best[graph] = Math.max(best[graph], ofTail[extremes[graph * sizes.length + pool]]);
        }
    }
}
