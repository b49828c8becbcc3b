package org.curveball.chain.ruled;

import java.util.Arrays;
import org.curveball.chain.Rng;
import org.curveball.graph.Buckets;

/** The weights of each block in rising order and in fixed point, so that sums are exact and a move can be undone. */
final class SortedWeights {
    private static final double TOTAL_OF_BLOCK = 0x1p61;

    private final Lines lines;
    private final int[] edges;

    /** By rank. A weight above 0 stays so. */
    final long[] units;

    /** Ranks, each about as often as its share of its block's weight. Each block has the places of its own edges. */
    final int[] byShare;

    SortedWeights(Lines lines) {
        this.lines = lines;
        edges = new int[lines.edgeCount()];
        units = new long[edges.length];
        byShare = new int[edges.length];
        for (int block = 0; block < lines.blocks.size(); block++) {
            sort(lines.blocks.get(block).weights(), lines.firstEdges[block]);
        }
    }

    private void sort(double[] weights, int first) {
        double heaviest =
                Math.max(Double.MIN_VALUE, Arrays.stream(weights).max().orElseThrow());
        double total = Math.max(
                1, Arrays.stream(weights).map(weight -> weight / heaviest).sum());
        long[] own = Arrays.stream(weights)
                .mapToLong(
                        weight -> Math.max(weight > 0 ? 1 : 0, Math.round(weight / heaviest / total * TOTAL_OF_BLOCK)))
                .toArray();
        long[] rising = own.clone();
        Arrays.sort(rising);
        int[] order = Buckets.ofRange(own.length, own.length, edge -> Arrays.binarySearch(rising, own[edge]))
                .items();
        double sum = 0;
        for (int i = 0, rank = 0; i < own.length; i++) {
            edges[first + i] = first + order[i];
            units[first + i] = rising[i];
            for (;
                    rank + 1 < own.length && sum + (double) rising[rank] < (i + 0.5) / own.length * TOTAL_OF_BLOCK;
                    rank++) {
                sum += (double) rising[rank];
            }
            byShare[first + i] = first + rank;
        }
    }

    /** Returns the edge at each rank. Ties go by lot, since the input's order can give the observed graph away. */
    int[] edgesByRank(Rng rng) {
        int[] order = edges.clone();
        for (int block = 0; block < lines.blocks.size(); block++) {
            for (int from = lines.firstEdges[block], to = from; from < lines.firstEdges[block + 1]; from = to) {
                while (to < lines.firstEdges[block + 1] && units[to] == units[from]) {
                    to++;
                }
                rng.shuffle(order, from, to);
            }
        }
        return order;
    }
}
