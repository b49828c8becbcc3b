package org.curveball.statistics;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.statistics.view.CellMatrix;
import org.curveball.statistics.view.ComputedList;
import org.curveball.statistics.view.Overlaps;
import org.curveball.statistics.view.PairList;
import org.jspecify.annotations.Nullable;

/**
 * What the listed pairs of one family shared in the samples so far. All threads add to the one set of counters, so memory
 * does not grow with their number, and the counters are integers, so their order does not matter.
 */
final class PairTally {
    /** The heap that a listed pair takes at the peak, which is while they are sorted. */
    static final int BYTES_PER_PAIR = 56;

    final PairList pairs;
    final int[] observed;
    private final Object[] locks = Stream.generate(Object::new).limit(64).toArray();
    private final int[] atMost;
    private final int[] atLeast;
    private final long[] sums;

    /** The observed graph counts as one that is as extreme as itself. */
    PairTally(PairList pairs, CellMatrix input) {
        this.pairs = pairs;
        observed = new int[pairs.size()];
        atMost = new int[pairs.size()];
        Arrays.fill(atMost, 1);
        atLeast = atMost.clone();
        sums = new long[pairs.size()];
        Overlaps overlaps = new Overlaps(input);
        for (int row = 0; row < input.height(); row++) {
            if (lists(row)) {
                overlaps.moveTo(row);
                for (int pair = pairs.start(row); pair < pairs.start(row + 1); pair++) {
                    observed[pair] = overlaps.shared(pairs.second(pair));
                }
            }
        }
    }

    boolean lists(int row) {
        return pairs.start(row) < pairs.start(row + 1);
    }

    /** Adds one row of a sample. One that is near the observed graph stays out of the means. */
    void add(int row, Overlaps overlaps, boolean near) {
        int weight = near ? 0 : 1;
        synchronized (locks[row % locks.length]) {
            for (int pair = pairs.start(row), end = pairs.start(row + 1); pair < end; pair++) {
                int value = overlaps.shared(pairs.second(pair));
                sums[pair] += (long) weight * value;
                // Sign bits in place of comparisons, whose outcome no processor could predict.
                atMost[pair] += (value - observed[pair] - 1) >>> 31;
                atLeast[pair] += (observed[pair] - value - 1) >>> 31;
            }
        }
    }

    /** The pairs in order, how many are significant, and how many no sample matched. */
    record Ranked(List<Pair> pairs, int significant, int unmatched) {}

    /**
     * Orders the pairs and adjusts their p-values.
     *
     * @param far the number of samples in the means
     * @param byScore each pair's adjusted p-value, if the correction takes it from a score
     */
    Ranked rank(PairOptions options, long familySize, int[] nodes, double far, @Nullable IntToDoubleFunction byScore) {
        double graphs = options.samples() + 1.0;
        double alpha = options.alpha();
        Alternative alternative = options.alternative();
        IntUnaryOperator extreme = pair -> alternative.extreme(atMost[pair], atLeast[pair]);
        int[] order = IntStream.range(0, pairs.size()).toArray();
        sort(order, pair -> -Float.floatToIntBits((float) Math.abs(observed[pair] - sums[pair] / far)));
        sort(order, extreme);
        if (byScore != null) {
            sort(order, pair -> {
                double p = byScore.applyAsDouble(pair);
                // Rounding must not put a significant pair behind one that is not.
                return Float.floatToIntBits((float) p) + (p <= alpha ? 0 : 1);
            });
        }
        double[] adjusted = byScore != null
                ? Arrays.stream(order).mapToDouble(byScore).toArray()
                : options.correction()
                        .adjust(order.length, rank -> extreme.applyAsInt(order[rank]), graphs, familySize);
        int significant = (int) Arrays.stream(adjusted).filter(p -> p <= alpha).count();
        int unmatched = (int) Arrays.stream(order)
                .filter(pair -> extreme.applyAsInt(pair) == alternative.extreme(1, 1))
                .count();
        List<Pair> listed = new ComputedList<>(options.onlySignificant() ? significant : order.length, rank -> {
            int pair = order[rank];
            return new Pair(
                    nodes[pairs.first(pair)],
                    nodes[pairs.second(pair)],
                    observed[pair],
                    sums[pair] / far,
                    atMost[pair] / graphs,
                    atLeast[pair] / graphs,
                    Math.min(1, extreme.applyAsInt(pair) / graphs),
                    adjusted[rank],
                    rank < significant);
        });
        return new Ranked(listed, significant, unmatched);
    }

    /** Sorts by a key without boxing. Items of equal key keep their order. */
    private static void sort(int[] items, IntUnaryOperator key) {
        int[] before = items.clone();
        long[] keyed = new long[items.length];
        Arrays.setAll(keyed, at -> (long) key.applyAsInt(before[at]) << 32 | at);
        Arrays.sort(keyed);
        Arrays.setAll(items, at -> before[(int) keyed[at]]);
    }
}
