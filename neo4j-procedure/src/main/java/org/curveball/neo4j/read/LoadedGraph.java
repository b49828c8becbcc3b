package org.curveball.neo4j.read;

import java.util.List;
import org.curveball.frontend.selection.SelectedGraph;
import org.curveball.frontend.selection.StoredCounts;
import org.curveball.sampling.Sampler;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;

/**
 * A selected graph with its sampler: it turns the numbers in samples back into entities.
 *
 * @param counts how the graph is stored, if it is a table of counts
 * @param warnings what the user should know about the null model
 */
public record LoadedGraph(
        SelectedGraph<Node, Relationship> selected,
        Sampler sampler,
        @Nullable StoredCounts counts,
        List<String> warnings) {
    public @Nullable String warning() {
        return warnings.isEmpty() ? null : String.join(" ", warnings);
    }

    public Node node(int number) {
        return selected.nodes().get(number);
    }

    /** Returns the relationship that this edge of a sample replaces. */
    public Relationship original(int edge) {
        return selected.relationships().get(sampler.inputEdge(edge));
    }

    public String typeName(int edge) {
        return sampler.observed().typeNames().get(sampler.observed().type(edge));
    }
}
