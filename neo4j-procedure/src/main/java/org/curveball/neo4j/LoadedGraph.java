package org.curveball.neo4j;

import org.curveball.frontend.selection.SelectedGraph;
import org.curveball.sampling.Sampler;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;

/** A selected graph with its sampler: it turns the numbers in samples back into entities. */
record LoadedGraph(SelectedGraph<Node, Relationship> selected, Sampler sampler) {

    Node node(int number) {
        return selected.nodes().get(number);
    }

    /** Returns the relationship that this edge of a sample replaces. */
    Relationship original(int edge) {
        return selected.relationships().get(sampler.inputEdge(edge));
    }

    String typeName(int edge) {
        return sampler.observed().typeNames().get(sampler.observed().type(edge));
    }
}
