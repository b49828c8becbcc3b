package org.curveball.pattern.join;

import org.curveball.graph.IntGraph;

/**
 * Some edges of a graph as seen from each end, in rising order of the other end. An edge seen from one end is an
 * <em>arc</em>. Its <em>code</em> gives its type and direction: twice the type, plus one if it is seen from the target.
 * A loop is listed once.
 */
final class ArcLists {
    final int[] starts;
    final int[] partners;
    final int[] codes;

    /** The edge of each arc, if that was asked for. */
    final int[] edges;

    ArcLists(IntGraph graph, int[] chosen, boolean withEdges) {
        int nodes = graph.nodeCount();
        starts = new int[nodes + 1];
        for (int edge : chosen) {
            starts[graph.source(edge) + 1]++;
            starts[graph.target(edge) + 1] += graph.source(edge) == graph.target(edge) ? 0 : 1;
        }
        for (int node = 0; node < nodes; node++) {
            starts[node + 1] += starts[node];
        }
        int[] loosePartners = new int[starts[nodes]];
        int[] looseCodes = new int[starts[nodes]];
        int[] looseEdges = new int[withEdges ? starts[nodes] : 0];
        int[] next = starts.clone();
        for (int edge : chosen) {
            int source = graph.source(edge);
            int target = graph.target(edge);
            if (withEdges) {
                looseEdges[next[source]] = edge;
                looseEdges[next[target]] = edge;
            }
            loosePartners[next[source]] = target;
            looseCodes[next[source]++] = 2 * graph.type(edge);
            if (source != target) {
                loosePartners[next[target]] = source;
                looseCodes[next[target]++] = 2 * graph.type(edge) + 1;
            }
        }
        // The lists are symmetric, so transposing them sorts them.
        partners = new int[starts[nodes]];
        codes = new int[starts[nodes]];
        edges = new int[looseEdges.length];
        System.arraycopy(starts, 0, next, 0, nodes);
        for (int node = 0; node < nodes; node++) {
            for (int at = starts[node]; at < starts[node + 1]; at++) {
                int place = next[loosePartners[at]]++;
                partners[place] = node;
                codes[place] = looseCodes[at] ^ 1;
                if (withEdges) {
                    edges[place] = looseEdges[at];
                }
            }
        }
    }
}
