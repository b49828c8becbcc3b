package org.curveball.measure.view;

import java.util.Arrays;

/**
 * A binary matrix, listed by row and by column, each in rising order. Sums over pairs of rows take linear time, since what two rows share can
 * be added up column by column.
 */
public final class CellMatrix {
    private final int[][] rows;
    private final int[][] columns;

    private CellMatrix(int[][] rows, int[][] columns) {
        this.rows = rows;
        this.columns = columns;
    }

    /** Returns the matrix with these cells set. A cell may be repeated; one with a negative row is left out. */
    public static CellMatrix of(int height, int width, int[] cellRows, int[] cellColumns) {
        int[][] rows = IntLists.group(height, cellRows, cellColumns);
        int[] lastSeenIn = new int[width];
        Arrays.fill(lastSeenIn, -1);
        for (int row = 0; row < height; row++) {
            int distinct = 0;
            for (int column : rows[row]) {
                if (lastSeenIn[column] != row) {
                    lastSeenIn[column] = row;
                    rows[row][distinct++] = column;
                }
            }
            if (distinct < rows[row].length) {
                rows[row] = Arrays.copyOf(rows[row], distinct);
            }
        }
        int[][] columns = IntLists.transpose(rows, width);
        return new CellMatrix(IntLists.transpose(columns, height), columns);
    }

    public static long pairs(long count) {
        return count * (count - 1) / 2;
    }

    /** Returns the matrix of these rows, which are in rising order. */
    public CellMatrix selectRows(int[] chosen) {
        int[][] some = Arrays.stream(chosen).mapToObj(row -> rows[row]).toArray(int[][]::new);
        return chosen.length == rows.length ? this : new CellMatrix(some, IntLists.transpose(some, width()));
    }

    public CellMatrix transposed() {
        return new CellMatrix(/* rows= */ columns, /* columns= */ rows);
    }

    public int height() {
        return rows.length;
    }

    public int width() {
        return columns.length;
    }

    public int[] row(int row) {
        return rows[row];
    }

    public int[] column(int column) {
        return columns[column];
    }

    /** Returns the sum over row pairs of the number of columns that they share. */
    public long sharedSum() {
        long sum = 0;
        for (int[] column : columns) {
            sum += pairs(column.length);
        }
        return sum;
    }
}
