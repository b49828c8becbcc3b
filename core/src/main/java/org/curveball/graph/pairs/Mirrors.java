package org.curveball.graph.pairs;

import static org.curveball.graph.pairs.PairOrder.NONE;

import java.util.BitSet;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.curveball.graph.IntGraph;

/** The undirected edges that are listed both ways. The later listing is the mirror, and follows the earlier. */
public final class Mirrors {
    private final BitSet mirrors = new BitSet();

    /** For a mirror, the edge that it follows. */
    private final int[] originals;

    /** Pairs opposite edges within the chosen types, which must be undirected. */
    public Mirrors(IntGraph graph, IntPredicate chosenTypes) {
        this(graph, chosenTypes, new PairSieve(graph));
    }

    /** Does the same with a sieve of these edges that others use too. */
    public Mirrors(IntGraph graph, IntPredicate chosenTypes, PairSieve sieve) {
        boolean any = IntStream.range(0, graph.typeCount()).anyMatch(chosenTypes);
        int[] found = new int[any ? graph.edgeCount() : 0];
        if (any) {
            pair(sieve.suspectsIn(graph), chosenTypes, found);
        }
        originals = mirrors.isEmpty() ? new int[0] : found;
    }

    private void pair(PairOrder order, IntPredicate chosenTypes, int[] originals) {
        // The unpaired edges of a slot form a stack, linked through the entries of originals that they do not need.
        int[] unpaired = order.newSlotArray();
        for (int run = 0; run < order.runCount(); run++) {
            if (!chosenTypes.test(order.type(run))) {
                continue;
            }
            for (int i = order.start(run); i < order.end(run); i++) {
                int edge = order.edge(i);
                int slot = order.slot(i);
                int opposite = unpaired[slot ^ 1];
                if (opposite == NONE) {
                    originals[edge] = unpaired[slot];
                    unpaired[slot] = edge;
                } else {
                    unpaired[slot ^ 1] = originals[opposite];
                    originals[edge] = opposite;
                    mirrors.set(edge);
                }
            }
            for (int i = order.start(run); i < order.end(run); i++) {
                unpaired[order.slot(i)] = NONE;
            }
        }
    }

    public boolean isMirror(int edge) {
        return mirrors.get(edge);
    }

    /** Returns the edge that a mirror follows, and any other edge itself. */
    public int original(int edge) {
        return isMirror(edge) ? originals[edge] : edge;
    }

    public void forEach(IntConsumer action) {
        mirrors.stream().forEach(action);
    }

    public int count() {
        return mirrors.cardinality();
    }

    /** Turns each mirror to face its original again. */
    public void follow(int[] sources, int[] targets) {
        forEach(mirror -> {
            sources[mirror] = targets[originals[mirror]];
            targets[mirror] = sources[originals[mirror]];
        });
    }

    /** Adds the mirrors of the edges in the set. */
    public void follow(BitSet edges) {
        mirrors.stream().filter(mirror -> edges.get(originals[mirror])).forEach(edges::set);
    }
}
