package org.curveball.graph.pairs;

import java.util.Arrays;
import org.curveball.graph.IntGraph;
import org.jspecify.annotations.Nullable;

/** Finds the edges that may join the same two nodes as another, whatever their direction and type, in a table small enough for the cache. */
public final class PairSieve {
    /** With four to eight slots for each edge, about one in six is suspected by chance. */
    private static final int SPARE_BITS = 2;

    private static final int SLOT_BITS_IN_WORD = 5;

    private final IntGraph sifted;
    private int @Nullable [] suspects;

    /** The edges are sifted once, when they are first asked for. */
    public PairSieve(IntGraph graph) {
        sifted = graph;
    }

    /** Returns the order of those edges, and some others, in a graph that differs from the sifted one at most in its types. */
    public synchronized PairOrder suspectsIn(IntGraph graph) {
        if (suspects == null) {
            suspects = suspects(sifted);
        }
        return new PairOrder(graph, suspects);
    }

    private static int[] suspects(IntGraph graph) {
        int bits = Math.max(
                SLOT_BITS_IN_WORD + 1, Integer.SIZE - Integer.numberOfLeadingZeros(graph.edgeCount()) + SPARE_BITS);
        // A slot has a bit for its first edge and one for any later.
        long[] words = new long[1 << (bits - SLOT_BITS_IN_WORD)];
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            long slot = slot(graph, edge, bits);
            int word = (int) (slot >>> SLOT_BITS_IN_WORD);
            long first = 1L << (2 * slot);
            words[word] |= first | ((words[word] & first) << 1);
        }
        int[] suspects = new int[graph.edgeCount() / 4 + 1];
        int count = 0;
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            long slot = slot(graph, edge, bits);
            suspects = count < suspects.length ? suspects : Arrays.copyOf(suspects, graph.edgeCount());
            suspects[count] = edge;
            count += (int) ((words[(int) (slot >>> SLOT_BITS_IN_WORD)] >>> (2 * slot + 1)) & 1);
        }
        return Arrays.copyOf(suspects, count);
    }

    private static long slot(IntGraph graph, int edge, int bits) {
        int source = graph.source(edge);
        int target = graph.target(edge);
        long pair = (long) Math.min(source, target) << 32 | Math.max(source, target);
        return (pair * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - bits);
    }
}
