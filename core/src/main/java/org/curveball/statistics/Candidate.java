package org.curveball.statistics;

import java.util.List;
import org.curveball.graph.IntGraph;

/** A pair of nodes that may or may not have an edge of a type. In a bipartite graph, columns are numbered after the rows. */
public record Candidate(int type, int source, int target) {

    /** Returns the graph of some pairs, with the nodes and types of another. */
    public static IntGraph asEdgesOf(IntGraph graph, List<Candidate> pairs) {
        return graph.withEdges(
                pairs.stream().mapToInt(Candidate::source).toArray(),
                pairs.stream().mapToInt(Candidate::target).toArray(),
                pairs.stream().mapToInt(Candidate::type).toArray());
    }
}
