package org.curveball.chain.ruled;

import java.util.Arrays;
import org.curveball.chain.BlockEdges;
import org.curveball.chain.DegreeBounds;
import org.curveball.chain.PairMask;
import org.curveball.chain.Ranking;

/**
 * The edges of one type between two groups, or within one.
 *
 * @param nodes the graph's node for each of the block's own
 * @param twoWay whether the ends of an edge are alike. If not, sources are the rows of a matrix and targets its columns.
 * @param weights of the edges, if strengths are kept, and else none
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record RuledBlock(BlockEdges edges, int[] nodes, boolean twoWay, PairMask mask, double[] weights) {
    private int[] rowSums() {
        return twoWay ? edges.degrees() : edges.outDegrees;
    }

    private int[] columnSums() {
        return twoWay ? edges.degrees() : edges.inDegrees;
    }

    boolean hasOneGraph() {
        return Arrays.stream(weights).allMatch(weight -> weight == weights[0])
                && DegreeBounds.haveOneGraph(new Ranking(rowSums(), columnSums()), rowSums(), columnSums(), false);
    }

    /** Returns how much more rarely a switch succeeds than among rows that share nothing. */
    double rarity() {
        return hasOneGraph()
                ? 1
                : Math.max(
                        1,
                        Math.max(
                                DegreeBounds.Freedom.of(rowSums(), columnSums(), false)
                                        .rarity(),
                                DegreeBounds.Freedom.of(columnSums(), rowSums(), false)
                                        .rarity()));
    }

    /** Returns whether most of its pairs have an edge. */
    boolean isDense() {
        return (twoWay ? 4L : 2L) * edges.count() > lineCount(rowSums()) * lineCount(columnSums());
    }

    private static long lineCount(int[] sums) {
        return Arrays.stream(sums).filter(sum -> sum > 0).count();
    }
}
