package org.curveball.measure.view;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.curveball.graph.Buckets;

/** The filled cells of a table of counts or of weights, in order of row. */
public final class CountTable {
    private final int[] sizes;

    /** Each cell's row, and each cell's column. */
    private final int[][] lines;

    private final double[] amounts;

    /** Adds up the amounts of a cell that is given more than once, and leaves out the cells that hold nothing. */
    public CountTable(int height, int width, int[] rows, int[] columns, IntToDoubleFunction amountOf) {
        int[] order = Buckets.of(Buckets.ofKeys(columns, width).items(), height, cell -> rows[cell])
                .items();
        int[] filled = new int[order.length];
        double[] sums = new double[order.length];
        int count = 0;
        for (int i = 0; i < order.length; i++) {
            int cell = order[i];
            filled[count] = cell;
            sums[count] += amountOf.applyAsDouble(cell);
            if (sums[count] > 0
                    && (i + 1 == order.length
                            || rows[order[i + 1]] != rows[cell]
                            || columns[order[i + 1]] != columns[cell])) {
                count++;
            }
        }
        sizes = new int[] {height, width};
        lines = new int[2][count];
        Arrays.setAll(lines[0], cell -> rows[filled[cell]]);
        Arrays.setAll(lines[1], cell -> columns[filled[cell]]);
        amounts = Arrays.copyOf(sums, count);
    }

    /** Returns the number of rows, or of columns. */
    public int size(boolean ofColumns) {
        return sizes[ofColumns ? 1 : 0];
    }

    /** Returns each cell's row, or its column. The array must not be changed. */
    public int[] lines(boolean ofColumns) {
        return lines[ofColumns ? 1 : 0];
    }

    /** Returns what each cell holds. The array must not be changed. */
    public double[] amounts() {
        return amounts;
    }

    /** Returns the same as whole numbers, which counts are. */
    public long[] counts() {
        return Arrays.stream(amounts).mapToLong(Math::round).toArray();
    }

    public long[] totals(boolean ofColumns) {
        long[] totals = new long[size(ofColumns)];
        for (int cell = 0; cell < amounts.length; cell++) {
            totals[lines(ofColumns)[cell]] += Math.round(amounts[cell]);
        }
        return totals;
    }
}
