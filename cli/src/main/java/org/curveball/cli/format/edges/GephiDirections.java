package org.curveball.cli.format.edges;

import static org.curveball.cli.text.TextFile.quote;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.curveball.cli.format.base.GraphFile;
import org.curveball.graph.IntGraph;

/** Gephi's Type column, which says of each edge whether it is Directed or Undirected. */
final class GephiDirections {
    private static final List<String> WORDS = List.of("Directed", "Undirected");

    private GephiDirections() {}

    /** Returns the graph with its kinds set. If an untyped graph has both, they become its two types. */
    static IntGraph apply(IntGraph graph, IntFunction<String> wordOfEdge, GraphFile from) {
        int[] directions = new int[graph.edgeCount()];
        int[] ofType = new int[graph.typeCount()];
        for (int edge = graph.edgeCount() - 1; edge >= 0; edge--) {
            String word = wordOfEdge.apply(edge);
            directions[edge] = word.equalsIgnoreCase(WORDS.get(0)) ? 0 : 1;
            if (!word.equalsIgnoreCase(WORDS.get(directions[edge]))) {
                throw from.file.error(
                        from.line(edge),
                        "the Type is %s, but above it is Directed or Undirected. Correct it, or give --directed or"
                                + " --undirected for all edges.",
                        quote(word));
            }
            ofType[graph.type(edge)] = directions[edge];
        }
        if (graph.typeCount() == 1 && Arrays.stream(directions).anyMatch(direction -> direction != ofType[0])) {
            return graph.withTypes(directions, WORDS).withUndirected(type -> type == 1);
        }
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            if (directions[edge] != ofType[graph.type(edge)]) {
                throw from.file.error(
                        from.line(edge),
                        "type %s has both Directed and Undirected edges. Give them different types, or give"
                                + " --directed or --undirected for all edges.",
                        quote(graph.typeNames().get(graph.type(edge))));
            }
        }
        return graph.withUndirected(type -> ofType[type] == 1);
    }
}
