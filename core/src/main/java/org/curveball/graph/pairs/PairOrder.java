package org.curveball.graph.pairs;

import java.util.Arrays;
import org.curveball.graph.Buckets;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.jspecify.annotations.Nullable;

/**
 * A graph's edges in runs of one type and one anchor, each run in input order. The anchor is the source, or the lower
 * node of an undirected edge. Edges of one pair then lie in one run, where an array finds them without hashing.
 */
public final class PairOrder {
    public static final int NONE = -1;

    private final int nodeCount;
    private final int[] edges;
    private final int[] slots;
    private final int[] runStarts;
    private final long[] runKeys;

    public PairOrder(IntGraph graph) {
        this(graph, null);
    }

    /** Orders only the chosen edges, or all for null. */
    PairOrder(IntGraph graph, int @Nullable [] chosen) {
        nodeCount = graph.nodeCount();
        edges = new int[chosen == null ? graph.edgeCount() : chosen.length];
        slots = new int[edges.length];
        int[] ends = sortByAnchor(graph, chosen);
        boolean oneType = graph.typeCount() == 1;
        int mostRuns = (int) Math.min(edges.length, (long) nodeCount * graph.typeCount());
        runStarts = new int[mostRuns + 1];
        long[] keys = new long[mostRuns];
        int runs = 0;
        for (int anchor = 0, i = 0; anchor < nodeCount; anchor++) {
            for (; i < ends[anchor]; i = oneType ? ends[anchor] : i + 1) {
                long key = (long) anchor << 32 | graph.type(edges[i]);
                if (runs == 0 || key != keys[runs - 1]) {
                    runStarts[runs] = i;
                    keys[runs++] = key;
                }
            }
        }
        runStarts[runs] = edges.length;
        runKeys = Arrays.copyOf(keys, runs);
    }

    /** Fills the edges and their slots, each anchor's in order of type, and returns where each anchor's end. */
    private int[] sortByAnchor(IntGraph graph, int @Nullable [] chosen) {
        boolean[] undirected = new boolean[graph.typeCount()];
        for (int type = 0; type < undirected.length; type++) {
            undirected[type] = graph.kind(type) == Kind.UNDIRECTED;
        }
        int[] byType = undirected.length == 1
                ? chosen
                : Buckets.of(chosen == null ? Buckets.range(edges.length) : chosen, undirected.length, graph::type)
                        .items();
        int[] next = new int[nodeCount + 1];
        for (int i = 0; i < edges.length; i++) {
            next[anchor(graph, undirected, chosen == null ? i : chosen[i]) + 1]++;
        }
        for (int node = 0; node < nodeCount; node++) {
            next[node + 1] += next[node];
        }
        for (int i = 0; i < edges.length; i++) {
            int edge = byType == null ? i : byType[i];
            int source = graph.source(edge);
            int anchor = anchor(graph, undirected, edge);
            int place = next[anchor]++;
            edges[place] = edge;
            slots[place] = 2 * (source + graph.target(edge) - anchor) + ((anchor - source) >>> 31);
        }
        return next;
    }

    private static int anchor(IntGraph graph, boolean[] undirected, int edge) {
        return undirected[graph.type(edge)] ? Math.min(graph.source(edge), graph.target(edge)) : graph.source(edge);
    }

    public int runCount() {
        return runKeys.length;
    }

    public int start(int run) {
        return runStarts[run];
    }

    public int end(int run) {
        return runStarts[run + 1];
    }

    public int type(int run) {
        return (int) runKeys[run];
    }

    /** Returns a number that rises from run to run and is the same for the same type and node in any graph. */
    public long key(int run) {
        return runKeys[run];
    }

    public int edge(int index) {
        return edges[index];
    }

    /** Returns the edge's other node. */
    public int partner(int index) {
        return slots[index] >> 1;
    }

    /** Returns twice the partner, plus 1 if that is the source. An opposite undirected edge has {@code slot ^ 1}. */
    public int slot(int index) {
        return slots[index];
    }

    /** Returns an array for all slots, filled with {@link #NONE}. */
    public int[] newSlotArray() {
        int[] array = new int[2 * nodeCount];
        Arrays.fill(array, NONE);
        return array;
    }
}
