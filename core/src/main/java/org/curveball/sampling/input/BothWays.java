package org.curveball.sampling.input;

import static org.curveball.option.Option.DIRECTED;
import static org.curveball.option.Option.UNDIRECTED;
import static org.curveball.option.Option.UNDIRECTED_TYPES;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.curveball.graph.IntGraph;
import org.curveball.option.Option;
import org.curveball.space.EdgeException;

/** Finds the types that have nearly all their edges listed in both directions. Loops do not count. */
final class BothWays {
    /** From this share on, a type may be undirected with some rows missing. */
    static final double WORTH_ASKING = 0.9;

    /** Many messages among few people pair up by chance, so only this share shows that each is listed twice. */
    static final double WHOLE_TYPE = 0.99;

    /** Below this, a directed graph is all mutual by chance too often to ask about. */
    private static final int FEWEST_EDGES = 20;

    private final IntGraph graph;
    private final double share;
    private final int[] edges;
    private final int[] mirrored;
    private final int[] firstMirror;

    /** Looks at the chosen types only. */
    BothWays(IntGraph graph, IntPredicate chosenTypes, double share) {
        this.graph = graph;
        this.share = share;
        edges = new int[graph.typeCount()];
        mirrored = new int[graph.typeCount()];
        firstMirror = new int[graph.typeCount()];
        BitSet suspects = IntStream.range(0, edges.length).anyMatch(chosenTypes) ? suspects(chosenTypes) : new BitSet();
        new Mirrors(graph.withUndirected(suspects::get), suspects::get).forEach(mirror -> {
            int type = graph.type(mirror);
            firstMirror[type] = mirrored[type] == 0 ? mirror : firstMirror[type];
            mirrored[type] += 2;
        });
    }

    /**
     * Pairing edges is costly, and degrees rule out most directed graphs: a node's surplus of outgoing edges has no
     * mirrors. With many types, nodes share counters, which can only hide a surplus.
     */
    private BitSet suspects(IntPredicate chosenTypes) {
        int counters = Math.max(1, Math.min(graph.nodeCount(), graph.edgeCount() / edges.length));
        int[] balance = new int[counters * edges.length];
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            int type = graph.type(edge);
            balance[type * counters + counter(graph.source(edge), counters)]++;
            balance[type * counters + counter(graph.target(edge), counters)]--;
            edges[type] += graph.source(edge) == graph.target(edge) ? 0 : 1;
        }
        BitSet suspects = new BitSet();
        for (int type = 0; type < edges.length; type++) {
            int surplus = 0;
            for (int i = type * counters; i < (type + 1) * counters; i++) {
                surplus += Math.max(0, balance[i]);
            }
            suspects.set(type, chosenTypes.test(type) && isNearlyAll(edges[type] - surplus, type));
        }
        return suspects;
    }

    private static int counter(int node, int counters) {
        return node < counters ? node : node % counters;
    }

    private boolean isNearlyAll(int count, int type) {
        return edges[type] >= FEWEST_EDGES && count >= share * edges[type];
    }

    boolean holdsFor(int type) {
        return isNearlyAll(mirrored[type], type);
    }

    /** Returns the error for the given types, naming {@code undirectedTypes} in the remedy. */
    EdgeException error(int[] types, List<String> undirectedTypes, IntUnaryOperator inputEdge, boolean canKeepMutual) {
        int first = firstMirror[types[0]];
        return new EdgeException(
                inputEdge.applyAsInt(first),
                "%,d of the %,d edges%s are listed in both directions, such as %s%s. If direction means"
                        + " nothing, use %s. If it does, use "
                        + (!canKeepMutual ? "%8$s." : "%s to take the mutual pairs as given, or %s to test them too."),
                mirrored[types[0]],
                edges[types[0]],
                EdgeException.typeOf(graph, first),
                EdgeException.pairOf(graph, first),
                types.length == 1 ? "" : ", and the same holds for " + (types.length - 1) + " more of the types",
                undirectedTypes.size() == graph.typeCount()
                        ? UNDIRECTED.is(true)
                        : UNDIRECTED_TYPES.is(undirectedTypes),
                Option.KEEP_MUTUAL.is(true),
                DIRECTED.is(true));
    }
}
