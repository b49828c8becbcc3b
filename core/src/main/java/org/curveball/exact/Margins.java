package org.curveball.exact;

import static org.curveball.option.Option.COLUMN_SUMS;
import static org.curveball.option.Option.ROW_SUMS;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.curveball.graph.IntGraph;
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
        long[] rows = Enumeration.any(
                        rowSums, columnSums, StateSpace.openCells(rowSums.length, columnSums.length, emptyDiagonal))
                .orElseThrow(() -> new InputException(
                        "No %s has these sums: the fullest rows need more different columns than %s can supply.",
                        emptyDiagonal ? "directed graph without loops" : "matrix of zeros and ones", COLUMN_SUMS));
        State state = new State(rows, columnSums.length);
        boolean[][] cells = new boolean[rowSums.length][columnSums.length];
        for (int row = 0; row < rowSums.length; row++) {
            for (int column = 0; column < columnSums.length; column++) {
                cells[row][column] = state.has(row, column);
            }
        }
        return cells;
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
