package org.curveball.exact;

import static org.curveball.option.Option.COLUMN_SUMS;
import static org.curveball.option.Option.ROW_SUMS;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.option.InputException;
import org.curveball.option.Option;

/** Builds a small graph from its degrees, or says why none has them. */
public final class Margins {

    private Margins() {}

    /** Returns a bipartite graph whose matrix has these sums. */
    public static IntGraph matrix(int[] rowSums, int[] columnSums) {
        return IntGraph.bipartite(cells(rowSums, columnSums, false));
    }

    /** Returns a directed graph with these degrees, in which there are loops only if they are allowed. */
    public static IntGraph directed(int[] outDegrees, int[] inDegrees, boolean loopsAllowed) {
        if (outDegrees.length != inDegrees.length) {
            throw new InputException(
                    "A directed graph has a row and a column for each node, but %s has %s numbers and %s has %s.",
                    ROW_SUMS, outDegrees.length, COLUMN_SUMS, inDegrees.length);
        }
        IntGraph matrix = IntGraph.bipartite(cells(outDegrees, inDegrees, !loopsAllowed));
        return IntGraph.of(
                outDegrees.length,
                IntStream.range(0, matrix.edgeCount()).map(matrix::source).toArray(),
                IntStream.range(0, matrix.edgeCount()).map(matrix::column).toArray());
    }

    private static boolean[][] cells(int[] rowSums, int[] columnSums, boolean emptyDiagonal) {
        StateSpace.requireSmall(rowSums.length, columnSums.length);
        int rowTotal = total(ROW_SUMS, rowSums, columnSums.length - (emptyDiagonal ? 1 : 0));
        int columnTotal = total(COLUMN_SUMS, columnSums, rowSums.length - (emptyDiagonal ? 1 : 0));
        if (rowTotal != columnTotal) {
            throw new InputException(
                    "%s add up to %s but %s to %s. Both count the same ones, so make the totals equal.",
                    ROW_SUMS, rowTotal, COLUMN_SUMS, columnTotal);
        }
        return IntGraph.ofDegrees(rowSums, columnSums, emptyDiagonal ? Kind.DIRECTED : Kind.BIPARTITE)
                .toMatrix();
    }

    private static int total(Option option, int[] sums, int room) {
        for (int sum : sums) {
            if (sum < 0 || sum > room) {
                throw new InputException(
                        "%s holds %s, but each must be from 0 to %s, the number of cells to fill.", option, sum, room);
            }
        }
        return Arrays.stream(sums).sum();
    }
}
