package org.curveball.scoring;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Takes the counts of one graph after another, on one thread, and keeps what a {@link PooledFamily} needs of them. */
public final class PoolRecorder {
    private static final long[] UNSEEN = {};

    /**
     * What some graphs had.
     *
     * @param histograms by pool and level of count, over all these graphs
     * @param highest by graph and pool; empty if that tail is not tested, and likewise {@code lowest}
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Recording(long[][] histograms, int graphs, List<char[]> highest, List<char[]> lowest)
            implements Serializable {

        /** Returns that of these graphs and then some more. It takes over this one's histograms. */
        public Recording followedBy(Recording more) {
            PooledFamily.addTo(histograms, more.histograms);
            return new Recording(
                    histograms,
                    graphs + more.graphs,
                    Stream.concat(highest.stream(), more.highest.stream()).toList(),
                    Stream.concat(lowest.stream(), more.lowest.stream()).toList());
        }
    }

    private final long[] sizes;
    private final boolean upper;
    private final boolean lower;
    private final long[][] histograms;
    private final List<char[]> highest = new ArrayList<>();
    private final List<char[]> lowest = new ArrayList<>();
    private final char[] high;
    private final char[] low;
    private final long[] recorded;
    private int graphs;

    /** Prepares for pools of so many keys, and for the tails that are tested. */
    public PoolRecorder(long[] sizes, boolean upper, boolean lower) {
        this.sizes = sizes;
        this.upper = upper;
        this.lower = lower;
        histograms = emptyHistograms(sizes.length);
        high = new char[sizes.length];
        low = new char[sizes.length];
        recorded = new long[sizes.length];
    }

    static long[][] emptyHistograms(int pools) {
        long[][] histograms = new long[pools][];
        Arrays.fill(histograms, UNSEEN);
        return histograms;
    }

    /** Takes a key's count. Keys that it is not told of count 0. */
    public void add(int pool, long count) {
        int level = CountLevels.of(count);
        if (level >= histograms[pool].length) {
            histograms[pool] = Arrays.copyOf(histograms[pool], level + 1 + level / 8);
        }
        histograms[pool][level]++;
        high[pool] = (char) Math.max(high[pool], level);
        if (lower) {
            low[pool] = (char) (recorded[pool]++ == 0 ? level : Math.min(low[pool], level));
        }
    }

    public void endGraph() {
        graphs++;
        if (upper) {
            highest.add(high.clone());
        }
        if (lower) {
            for (int pool = 0; pool < sizes.length; pool++) {
                low[pool] = recorded[pool] < sizes[pool] ? 0 : low[pool];
            }
            lowest.add(low.clone());
        }
        Arrays.fill(high, (char) 0);
        Arrays.fill(recorded, 0);
    }

    /** Nothing can be added afterwards. */
    public Recording recording() {
        return new Recording(histograms, graphs, highest, lowest);
    }
}
