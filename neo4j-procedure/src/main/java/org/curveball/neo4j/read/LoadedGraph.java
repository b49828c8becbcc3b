package org.curveball.neo4j.read;

import org.curveball.frontend.selection.SelectedGraph;
import org.curveball.sampling.Sampler;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;

/** A selected graph with its sampler: it turns the numbers in samples back into entities. */
public record LoadedGraph(SelectedGraph<Node, Relationship> selected, Sampler sampler) {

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
