package org.curveball.measure;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.curveball.graph.Buckets;
import org.curveball.measure.view.CountTable;
import org.curveball.measure.view.TypeLayer;

/**
 * Weighted NODF (Almeida-Neto and Ulrich 2011): 100 times the mean, over row and column pairs, of the share of the emptier one's
 * filled cells that hold less than the fuller one's; 0 if both fill as many.
 */
public final class WeightedNestedness extends StatisticDefinition {
    public WeightedNestedness() {
        super("weighted-nodf", ALL);
    }

    @Override
    public boolean readsWeights() {
        return true;
    }

    @Override
    public List<Measure> measures(TypeLayer layer, boolean ofColumns) {
        long pairs = layer.pairCount(false) + layer.pairCount(true);
        return single(layer.observed().hasWeights() ? "nestedness of weights" : "nestedness of counts", view -> {
            CountTable table = view.table(true);
            return 100 * (sum(table, false) + sum(table, true)) / pairs;
        });
    }

    /** Goes down each crossing line by falling count, with a Fenwick tree over the fills of the lines passed. */
    private static double sum(CountTable table, boolean ofColumns) {
        int[] lines = table.lines(ofColumns);
        double[] counts = table.amounts();
        int[] fills = new int[table.size(ofColumns)];
        Arrays.stream(lines).forEach(line -> fills[line]++);
        int most = table.size(!ofColumns);
        double[] rising = counts.clone();
        Arrays.sort(rising);
        int[] falling = Buckets.ofRange(
                        counts.length,
                        counts.length,
                        cell -> counts.length - 1 - Arrays.binarySearch(rising, counts[cell]))
                .items();
        Buckets crossings = Buckets.of(falling, most, cell -> table.lines(!ofColumns)[cell]);
        int[] tree = new int[most + 1];
        long[] exceeded = new long[fills.length];
        for (int crossing = 0; crossing < most; crossing++) {
            int[] cells = crossings.items(crossing);
            int passed = 0;
            for (int cell : cells) {
                for (; counts[cells[passed]] > counts[cell]; passed++) {
                    add(tree, fills[lines[cells[passed]]], 1);
                }
                exceeded[lines[cell]] += passed - upTo(tree, fills[lines[cell]]);
            }
            while (passed > 0) {
                add(tree, fills[lines[cells[--passed]]], -1);
            }
        }
        return IntStream.range(0, fills.length)
                .mapToDouble(line -> (double) exceeded[line] / Math.max(1, fills[line]))
                .sum();
    }

    private static void add(int[] tree, int fill, int amount) {
        for (int at = fill; at < tree.length; at += at & -at) {
            tree[at] += amount;
        }
    }

    private static int upTo(int[] tree, int fill) {
        int sum = 0;
        for (int at = fill; at > 0; at -= at & -at) {
            sum += tree[at];
        }
        return sum;
    }
}
