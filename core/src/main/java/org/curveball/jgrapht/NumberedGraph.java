package org.curveball.jgrapht;

import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.curveball.Curveball;
import org.curveball.graph.EdgeProperties;
import org.curveball.graph.IntGraph;
import org.curveball.option.InputException;
import org.curveball.source.Direction;
import org.jgrapht.Graph;
import org.jgrapht.GraphType;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.util.VertexToIntegerMapping;
import org.jspecify.annotations.Nullable;

/** A JGraphT graph at one moment, numbered in the order of its vertex and edge sets. */
final class NumberedGraph<V, E> {
    private static final ClassValue<Boolean> HAS_OWN_FIELDS = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return type != DefaultEdge.class
                    && type != DefaultWeightedEdge.class
                    && (Arrays.stream(type.getDeclaredFields())
                                    .anyMatch(field -> !Modifier.isStatic(field.getModifiers()) && !field.isSynthetic())
                            || get(type.getSuperclass()));
        }
    };

    final GraphType type;
    final List<V> vertices;
    final List<E> edges;
    final double[] weights;
    private final Map<V, Integer> numbers;
    final IntGraph graph;
    final @Nullable Supplier<V> vertexSupplier;
    final @Nullable Supplier<E> edgeSupplier;

    NumberedGraph(Graph<V, E> input, Function<? super E, String> typeOfEdge) {
        type = input.getType();
        if (type.isMixed()) {
            throw new InputException("The graph has both directed and undirected edges. Randomize its two parts apart,"
                    + " or wrap the directed one in AsUndirectedGraph.");
        }
        vertexSupplier = ifSupported(input::getVertexSupplier);
        edgeSupplier = ifSupported(input::getEdgeSupplier);
        vertices = List.copyOf(input.vertexSet());
        edges = List.copyOf(input.edgeSet());
        weights = edges.stream().mapToDouble(input::getEdgeWeight).toArray();
        numbers = new VertexToIntegerMapping<>(vertices).getVertexMap();
        int[] sources = new int[edges.size()];
        int[] targets = new int[edges.size()];
        for (int edge = 0; edge < sources.length; edge++) {
            int source = numberOf(input.getEdgeSource(edges.get(edge)));
            int target = numberOf(input.getEdgeTarget(edges.get(edge)));
            // Opposite undirected edges are parallel here, never one edge listed both ways.
            sources[edge] = type.isDirected() ? source : Math.min(source, target);
            targets[edge] = source + target - sources[edge];
        }
        Map<String, Integer> types = new LinkedHashMap<>();
        int[] typeNumbers = edges.stream()
                .map(typeOfEdge)
                .mapToInt(name -> types.computeIfAbsent(name, unseen -> types.size()))
                .toArray();
        IntGraph plain = IntGraph.of(vertices.size(), sources, targets)
                .withTypes(typeNumbers, List.copyOf(types.keySet()))
                .withNodeNames(node -> String.valueOf(vertices.get(node)))
                .withUndirected(onlyType -> !type.isDirected());
        graph = type.isWeighted() ? plain.withWeights(weights) : plain;
    }

    /** A union, and any view of one, throws where other graphs without a supplier return null. */
    private static <T> @Nullable Supplier<T> ifSupported(Supplier<@Nullable Supplier<T>> getter) {
        try {
            return getter.get();
        } catch (UnsupportedOperationException none) {
            return null;
        }
    }

    int numberOf(V vertex) {
        Integer number = numbers.get(vertex);
        if (number == null) {
            throw new InputException("The graph has no vertex %s. Add it first, or leave its pairs out.", vertex);
        }
        return number;
    }

    /** Returns an object that can stand for the edge between other vertices, with nothing lost. */
    @SuppressWarnings("unchecked") // The new edge is of the old one's class.
    E copyOf(E edge) {
        if (!(edge instanceof DefaultEdge || edge instanceof DefaultWeightedEdge)) {
            return edge;
        }
        if (edge.getClass() == DefaultEdge.class) {
            return (E) new DefaultEdge();
        }
        if (edge.getClass() == DefaultWeightedEdge.class) {
            return (E) new DefaultWeightedEdge();
        }
        if (edgeSupplier == null || HAS_OWN_FIELDS.get(edge.getClass())) {
            throw new InputException(
                    "A %s belongs to its two vertices and cannot be moved. Say how to make a new one from it with"
                            + " copyingEdges(edge -> ...).",
                    edge.getClass().getName());
        }
        return edgeSupplier.get();
    }

    /** Prepares this graph, or the same one with attributes. */
    Curveball prepare(Curveball.Builder options, IntGraph described) {
        return options.build(described, EdgeProperties.of(edge -> weights[edge]), Direction.STATED);
    }
}
