package org.curveball.chain;

import org.curveball.option.Method;

/** The chain for each space of graphs. Every node must have an edge. */
public final class Chains {
    private Chains() {}

    /** Returns a chain on simple directed graphs; bipartite ones are those in which no node is source and target. */
    public static Chain directed(Edges edges, boolean loops, Method method) {
        return method == Method.BALANCED
                ? new BalancedChain(edges, loops, BandFinder::find)
                : new ClassicalChain(edges, loops, method);
    }

    /** Returns a chain on simple undirected graphs without loops. */
    public static Chain undirected(Edges edges) {
        return LinkedChain.undirected(edges, BandFinder::find);
    }

    /** Returns a chain on simple directed graphs that keeps mutual pairs. If any side is 1, all edges join 0 and 1. */
    public static Chain keepingMutual(Edges edges, int[] sideOfNode) {
        return LinkedChain.keepingMutual(edges, sideOfNode, BandFinder::find);
    }

    /** Returns a chain on multigraphs. */
    public static Chain multigraph(Edges edges, boolean undirected, boolean loops) {
        return new MultigraphChain(edges, undirected, loops);
    }
}
