package org.curveball.cli.format;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;

/** A graph's degrees by name and type, which two files can be compared on. */
final class NamedDegrees {
    private NamedDegrees() {}

    static Map<String, Integer> of(IntGraph graph) {
        Map<String, Integer> degrees = new TreeMap<>(Map.of("nodes", graph.nodeCount()));
        Set<List<Integer>> pairs = new HashSet<>();
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            String type = graph.typeNames().get(graph.type(edge));
            boolean undirected = graph.kind(graph.type(edge)) == Kind.UNDIRECTED;
            // An undirected edge that is listed both ways counts once.
            if (undirected
                    && !pairs.add(List.of(
                            graph.type(edge),
                            Math.min(graph.source(edge), graph.target(edge)),
                            Math.max(graph.source(edge), graph.target(edge))))) {
                continue;
            }
            degrees.merge(type + " out " + graph.nodeName(graph.source(edge)), 1, Integer::sum);
            degrees.merge(type + (undirected ? " out " : " in ") + graph.nodeName(graph.target(edge)), 1, Integer::sum);
        }
        return degrees;
    }
}
