package org.curveball.statistics.view;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The pairs of rows that are worth testing, numbered in order. */
public final class PairList {
    /** Chooses pairs. */
    public interface Filter {
        boolean keeps(int first, int second, int shared);
    }

    private final int[] starts;
    private final int[] seconds;

    /** Lists those of all pairs, or of the pairs that share a column, that the filter keeps. */
    public PairList(CellMatrix cells, boolean all, Filter filter, Runnable checkCancelled) {
        starts = new int[cells.height() + 1];
        IntStream.Builder kept = IntStream.builder();
        Overlaps overlaps = new Overlaps(cells);
        for (int row = 0; row < cells.height(); row++) {
            checkCancelled.run();
            int first = row;
            int overlapping = overlaps.moveTo(row);
            int[] ofRow = (all
                            ? IntStream.range(row + 1, cells.height())
                            : IntStream.range(0, overlapping).map(overlaps::other))
                    .filter(second -> filter.keeps(first, second, overlaps.shared(second)))
                    .sorted()
                    .toArray();
            Arrays.stream(ofRow).forEach(kept);
            starts[row + 1] = starts[row] + ofRow.length;
        }
        seconds = kept.build().toArray();
    }

    /** Returns how many pairs there are to choose from or, as soon as that is known, some number above the limit. */
    public static long count(CellMatrix cells, boolean all, long limit, Runnable checkCancelled) {
        if (all) {
            return CellMatrix.pairs(cells.height());
        }
        Overlaps overlaps = new Overlaps(cells);
        long count = 0;
        for (int row = 0; row < cells.height() && count <= limit; row++) {
            checkCancelled.run();
            count += overlaps.moveTo(row);
        }
        return count;
    }

    public int size() {
        return seconds.length;
    }

    /** Returns the first of the pairs of a row. They end where those of the next row start. */
    public int start(int row) {
        return starts[row];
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
}
