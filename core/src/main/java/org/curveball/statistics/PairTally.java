package org.curveball.statistics;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.statistics.view.ComputedList;
import org.curveball.statistics.view.PairList;
import org.curveball.statistics.view.TypeLayer;
import org.curveball.statistics.view.TypeView;
import org.jspecify.annotations.Nullable;

/**
 * What the pairs of one family shared in the samples so far. All threads add to the one set of counters, so memory does
 * not grow with their number, and the counters are integers, so their order does not matter.
 */
final class PairTally {
    /** The heap that a listed pair takes at the peak, which is while they are sorted. */
    static final int BYTES_PER_PAIR = 52;

    private final Object[] locks = Stream.generate(Object::new).limit(64).toArray();
    private final TypeLayer layer;
    private final Side side;
    private final PairList pairs;
    private final int[] observed;
    private final int[] atMost;
    private final int[] atLeast;
    private final long[] sums;

    /** The observed graph counts as one that is as extreme as itself. */
    PairTally(TypeLayer layer, Side side, PairList pairs, TypeView input) {
        this.layer = layer;
        this.side = side;
        this.pairs = pairs;
        observed = new int[pairs.size()];
        atMost = new int[pairs.size()];
        Arrays.fill(atMost, 1);
        atLeast = atMost.clone();
        sums = new long[pairs.size()];
        pairs.countShared(input.cells(side == Side.COLUMNS), (row, start, end, shared) -> {
            for (int pair = start; pair < end; pair++) {
                observed[pair] = shared[pairs.second(pair)];
            }
        });
    }

    void add(TypeView sample) {
        pairs.countShared(sample.cells(side == Side.COLUMNS), (row, start, end, shared) -> {
            synchronized (locks[row % locks.length]) {
                for (int pair = start; pair < end; pair++) {
                    int value = shared[pairs.second(pair)];
                    sums[pair] += value;
                    // Sign bits in place of comparisons, whose outcome no processor could predict.
                    atMost[pair] += (value - observed[pair] - 1) >>> 31;
                    atLeast[pair] += (observed[pair] - value - 1) >>> 31;
                }
            }
        });
    }

    PairFamily family(PairOptions options, @Nullable Comparison filledCells) {
        double samples = options.samples();
        Alternative alternative = options.alternative();
        double alpha = options.alpha();
        IntUnaryOperator extreme = pair -> alternative.extreme(atMost[pair], atLeast[pair]);
        int[] order = IntStream.range(0, pairs.size()).toArray();
        sort(order, pair -> -Float.floatToIntBits((float) Math.abs(observed[pair] - sums[pair] / samples)));
        sort(order, extreme);
        long size = layer.pairCount(side == Side.COLUMNS);
        double[] adjusted =
                options.correction().adjust(order.length, rank -> extreme.applyAsInt(order[rank]), samples + 1, size);
        int significant = (int) Arrays.stream(adjusted).filter(p -> p <= alpha).count();
        int[] nodes = layer.members(side == Side.COLUMNS);
        ComputedList<Pair> listed = new ComputedList<>(order.length, rank -> {
            int pair = order[rank];
            return new Pair(
                    nodes[pairs.first(pair)],
                    nodes[pairs.second(pair)],
                    observed[pair],
                    sums[pair] / samples,
                    atMost[pair] / (samples + 1),
                    atLeast[pair] / (samples + 1),
                    Math.min(1, extreme.applyAsInt(pair) / (samples + 1)),
                    adjusted[rank],
                    rank < significant);
        });
        return new PairFamily(layer.name(), side, size, listed, significant, options, filledCells);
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
