package org.curveball.chain.ruled;

import java.util.Arrays;
import org.curveball.graph.Buckets;

/**
 * How far apart in rank two edges may be for an exchange to succeed and still change something. It follows from the sorted weights and the cells, which
 * all graphs of the space share. A window of scale k reaches 2^k ranks each way.
 */
final class RankWindows {
    /** For each rank, the scale that suits the narrow cells among those that can hold its weight, and then the wide ones. */
    private final byte[] scales;

    private double slowness;

    RankWindows(Lines lines, SortedWeights sorted, StrengthCells cells) {
        scales = new byte[2 * lines.edgeCount()];
        Buckets byBlock = Buckets.ofRange(lines.count(), lines.blocks.size(), lines::block);
        for (int block = 0; block < lines.blocks.size(); block++) {
            long[] widths = Arrays.stream(byBlock.items(block))
                    .mapToLong(cells::width)
                    .sorted()
                    .toArray();
            measure(sorted.units, lines.firstEdges[block], lines.firstEdges[block + 1], widths, cells.relativeWidth());
        }
    }

    private void measure(long[] weights, int from, int to, long[] widths, double relativeWidth) {
        double total = 0;
        double squares = 0;
        for (int rank = from, first = 0; rank < to; rank++) {
            while (first + 1 < widths.length && (double) widths[first] < relativeWidth * (double) weights[rank]) {
                first++;
            }
            int able = widths.length - first;
            scales[2 * rank] = scaleOf(weights, from, to, rank, widths[first + able / 8] / 2);
            scales[2 * rank + 1] = scaleOf(weights, from, to, rank, widths[widths.length - 1 - able / 8]);
            double cells = (double) (weights[rank] - weights[(from + to) >>> 1])
                    / (double) Math.max(1, widths[first + able / 2]);
            total += (double) weights[rank];
            squares += (double) weights[rank] * cells * cells;
        }
        slowness = Math.max(slowness, squares / Math.max(1, total));
    }

    private static byte scaleOf(long[] weights, int from, int to, int rank, long gap) {
        int scale = 1;
        while ((rank + (1 << scale) < to && weights[rank + (1 << scale)] - weights[rank] < gap)
                || (rank - (1 << scale) >= from && weights[rank] - weights[rank - (1 << scale)] < gap)) {
            scale++;
        }
        return (byte) scale;
    }

    int narrowest(int rank) {
        return scales[2 * rank];
    }

    int widest(int rank) {
        return scales[2 * rank + 1];
    }

    /** Returns the mean square, by weight, of how many cells lie between a weight and the median. A random walk needs about so many steps to cross them. */
    double slowness() {
        return slowness;
    }
}
