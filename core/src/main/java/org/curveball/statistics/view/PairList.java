package org.curveball.statistics.view;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** The pairs of rows that are worth testing, numbered in order, and what they share in any matrix of the same shape. */
public final class PairList {
    /** Is told what each pair from {@code start} on, all with one first row, shares: {@code shared[second(pair)]}. */
    public interface RowVisitor {
        void visit(int row, int start, int end, int[] shared);
    }

    private final int[] starts;
    private final int[] seconds;
    private final Runnable checkCancelled;

    /** Lists all pairs, or those that share a column. Their number comes from {@link #count}. */
    public PairList(CellMatrix cells, boolean all, int size, Runnable checkCancelled) {
        this.starts = new int[cells.height() + 1];
        this.seconds = new int[size];
        this.checkCancelled = checkCancelled;
        int[] metBy = new int[cells.height()];
        for (int row = 0; row < cells.height(); row++) {
            checkCancelled.run();
            int next = row + 1;
            starts[next] = starts[row];
            IntConsumer append = second -> seconds[starts[next]++] = second;
            if (all) {
                IntStream.range(next, cells.height()).forEach(append);
            } else {
                overlapping(cells, row, metBy, append);
                Arrays.sort(seconds, starts[row], starts[next]);
            }
        }
    }

    /** Returns how many pairs there are to list or, as soon as that is known, some number above the limit. */
    public static long count(CellMatrix cells, boolean all, long limit, Runnable checkCancelled) {
        if (all) {
            return CellMatrix.pairs(cells.height());
        }
        int[] metBy = new int[cells.height()];
        long count = 0;
        for (int row = 0; row < cells.height() && count <= limit; row++) {
            checkCancelled.run();
            count += overlapping(cells, row, metBy, second -> {});
        }
        return count;
    }

    /** Visits once each later row that shares a column with this one, and returns their number. */
    private static int overlapping(CellMatrix cells, int row, int[] metBy, IntConsumer visitor) {
        int later = cells.height() - row - 1;
        int count = 0;
        int[] columns = cells.row(row);
        for (int i = 0; i < columns.length && count < later; i++) {
            for (int other : cells.column(columns[i])) {
                if (other > row && metBy[other] != row + 1) {
                    metBy[other] = row + 1;
                    visitor.accept(other);
                    count++;
                }
            }
        }
        return count;
    }

    public int size() {
        return seconds.length;
    }

    public int first(int pair) {
        int low = 0;
        int high = starts.length - 1;
        while (high - low > 1) {
            int middle = (low + high) >>> 1;
            if (starts[middle] <= pair) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    public int second(int pair) {
        return seconds[pair];
    }

    /** Counts what the listed pairs share, by bits or by walking the columns, whichever takes fewer steps. */
    public void countShared(CellMatrix cells, RowVisitor visitor) {
        BitRows bits = BitRows.cost(cells, size()) < cells.sharedSum() ? new BitRows(cells) : null;
        int[] shared = new int[cells.height()];
        for (int row = 0; row < cells.height(); row++) {
            if (starts[row] < starts[row + 1]) {
                checkCancelled.run();
                for (int pair = starts[row]; pair < starts[row + 1]; pair++) {
                    shared[seconds[pair]] = bits == null ? 0 : bits.shared(row, seconds[pair]);
                }
                if (bits == null) {
                    walk(cells, row, shared);
                }
                visitor.visit(row, starts[row], starts[row + 1], shared);
            }
        }
    }

    /** Rows that are not listed with this one are counted too, but never read. */
    private static void walk(CellMatrix cells, int row, int[] shared) {
        for (int column : cells.row(row)) {
            int[] others = cells.column(column);
            for (int i = others.length - 1; others[i] > row; i--) {
                shared[others[i]]++;
            }
        }
    }
}
