package org.curveball.measure;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.LongStream;
import org.curveball.measure.view.CountTable;
import org.curveball.measure.view.TypeLayer;

/**
 * H2' (Bluethgen, Menzel and Bluethgen 2006): the entropy of the cells, scaled from 0 for the most even table with these totals to
 * 1 for the most uneven. Both are found greedily, so a table may lie beyond one; it then counts as that one.
 */
public final class Specialization extends StatisticDefinition {
    /** A larger table's most even one is not rounded to whole numbers. */
    private static final int MOST_CELLS_ROUNDED = 1_000_000;

    public Specialization() {
        super("h2", ALL);
    }

    @Override
    public boolean readsCounts() {
        return true;
    }

    @Override
    public String whyUndefined() {
        return "the totals leave no table more even than another";
    }

    @Override
    public List<Measure> measures(TypeLayer layer, boolean ofColumns) {
        CountTable observed = layer.observedTable();
        long[] rows = observed.totals(false);
        long[] columns = observed.totals(true);
        double most = (long) rows.length * columns.length > MOST_CELLS_ROUNDED
                ? entropy(rows) + entropy(columns)
                : entropy(mostEven(rows, columns));
        double range = most - entropy(mostUneven(rows, columns));
        return single(
                "specialization, H2'",
                view -> range < 1e-12
                        ? Double.NaN
                        : Math.max(
                                0, Math.min(1, (most - entropy(view.table(false).counts())) / range)));
    }

    private static double entropy(long[] counts) {
        double total = (double) Arrays.stream(counts).sum();
        return -Arrays.stream(counts)
                .filter(count -> count > 0)
                .mapToDouble(count -> count / total * StrictMath.log(count / total))
                .sum();
    }

    /** Rounds the expected counts down, and gives each event left over to the lowest cell with room; of equals, to the one that expects most. */
    private static long[] mostEven(long[] rows, long[] columns) {
        int width = columns.length;
        double total = (double) Arrays.stream(rows).sum();
        double[] expected = new double[rows.length * width];
        Arrays.setAll(expected, cell -> rows[cell / width] * (columns[cell % width] / total));
        long[] counts = Arrays.stream(expected).mapToLong(count -> (long) count).toArray();
        long[] rowRoom = rows.clone();
        long[] columnRoom = columns.clone();
        PriorityQueue<Integer> open = new PriorityQueue<>(Comparator.<Integer>comparingLong(cell -> counts[cell])
                .thenComparingDouble(cell -> -expected[cell])
                .thenComparing(cell -> cell));
        for (int cell = 0; cell < counts.length; cell++) {
            rowRoom[cell / width] -= counts[cell];
            columnRoom[cell % width] -= counts[cell];
            open.add(cell);
        }
        while (!open.isEmpty()) {
            int cell = open.remove();
            if (rowRoom[cell / width] > 0 && columnRoom[cell % width] > 0) {
                rowRoom[cell / width]--;
                columnRoom[cell % width]--;
                counts[cell]++;
                open.add(cell);
            }
        }
        return counts;
    }

    /** Joins the row and the column with the most events left, again and again. */
    private static long[] mostUneven(long[] rows, long[] columns) {
        PriorityQueue<Long> inRows = largestFirst(rows);
        PriorityQueue<Long> inColumns = largestFirst(columns);
        LongStream.Builder counts = LongStream.builder();
        while (inRows.element() > 0) {
            long count = Math.min(inRows.element(), inColumns.element());
            counts.add(count);
            inRows.add(inRows.remove() - count);
            inColumns.add(inColumns.remove() - count);
        }
        return counts.build().toArray();
    }

    private static PriorityQueue<Long> largestFirst(long[] totals) {
        PriorityQueue<Long> queue = new PriorityQueue<>(Comparator.reverseOrder());
        Arrays.stream(totals).forEach(queue::add);
        return queue;
    }
}
