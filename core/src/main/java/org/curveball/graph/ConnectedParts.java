package org.curveball.graph;

import java.util.function.IntPredicate;

/** The components that some edges of a graph form, directions aside. One instance serves a graph's types in turn, each in time nearly linear in its edges. */
public final class ConnectedParts {
    private static final int UNSEEN = -1;

    private final int[] parents;

    /** At first each node is a component by itself. */
    public ConnectedParts(int nodeCount) {
        parents = Buckets.range(nodeCount);
    }

    /** Makes each end of these edges a component by itself, and then joins those of the chosen ones. Returns how many are left. Loops do not count. */
    public int find(IntGraph graph, int[] edges, IntPredicate chosen) {
        for (int edge : edges) {
            parents[graph.source(edge)] = UNSEEN;
            parents[graph.target(edge)] = UNSEEN;
        }
        int count = 0;
        for (int edge : edges) {
            if (graph.source(edge) != graph.target(edge)) {
                count += see(graph.source(edge)) + see(graph.target(edge));
                count -= chosen.test(edge) && join(graph.source(edge), graph.target(edge)) ? 1 : 0;
            }
        }
        return count;
    }

    /** Joins the components of two nodes, and returns whether they were two. */
    public boolean join(int node, int other) {
        int first = of(node);
        int second = of(other);
        parents[Math.max(first, second)] = Math.min(first, second);
        return first != second;
    }

    private int see(int node) {
        if (parents[node] != UNSEEN) {
            return 0;
        }
        parents[node] = node;
        return 1;
    }

    /** Returns the lowest node of a node's component. */
    public int of(int node) {
        int at = node;
        for (; parents[at] != at; at = parents[at]) {
            parents[at] = parents[parents[at]];
        }
        return at;
    }
}
