package org.curveball.jgrapht;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.Curveball;
import org.curveball.option.Duplicates;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.graph.AsGraphUnion;
import org.jgrapht.graph.AsSubgraph;
import org.jgrapht.graph.AsUndirectedGraph;
import org.jgrapht.graph.AsUnmodifiableGraph;
import org.jgrapht.graph.AsUnweightedGraph;
import org.jgrapht.graph.AsWeightedGraph;
import org.jgrapht.graph.DefaultDirectedGraph;
import org.jgrapht.graph.DefaultDirectedWeightedGraph;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.DefaultListenableGraph;
import org.jgrapht.graph.DefaultUndirectedGraph;
import org.jgrapht.graph.DefaultUndirectedWeightedGraph;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.DirectedAcyclicGraph;
import org.jgrapht.graph.DirectedMultigraph;
import org.jgrapht.graph.DirectedPseudograph;
import org.jgrapht.graph.DirectedWeightedMultigraph;
import org.jgrapht.graph.DirectedWeightedPseudograph;
import org.jgrapht.graph.EdgeReversedGraph;
import org.jgrapht.graph.GraphDelegator;
import org.jgrapht.graph.MaskSubgraph;
import org.jgrapht.graph.Multigraph;
import org.jgrapht.graph.ParanoidGraph;
import org.jgrapht.graph.Pseudograph;
import org.jgrapht.graph.SimpleDirectedGraph;
import org.jgrapht.graph.SimpleDirectedWeightedGraph;
import org.jgrapht.graph.SimpleGraph;
import org.jgrapht.graph.SimpleWeightedGraph;
import org.jgrapht.graph.WeightedMultigraph;
import org.jgrapht.graph.WeightedPseudograph;
import org.jgrapht.graph.concurrent.AsSynchronizedGraph;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every graph class and view of jgrapht-core. */
class GraphClassesTest {
    private static final Class<DefaultEdge> PLAIN = DefaultEdge.class;
    private static final Class<DefaultWeightedEdge> WEIGHTED = DefaultWeightedEdge.class;

    /** Joins each of ten vertices to the one so far after it. */
    private static <E> Graph<Integer, E> filled(Graph<Integer, E> graph, int hop) {
        for (int vertex = 0; vertex < 10; vertex++) {
            E edge = Graphs.addEdgeWithVertices(graph, vertex, vertex + hop);
            if (graph.getType().isWeighted()) {
                graph.setEdgeWeight(edge, vertex + 0.5);
            }
        }
        return graph;
    }

    private static Graph<Integer, DefaultWeightedEdge> directed(int hop) {
        return filled(new SimpleDirectedWeightedGraph<>(WEIGHTED), hop);
    }

    private static Graph<Integer, DefaultEdge> undirected(int hop) {
        return filled(new SimpleGraph<>(PLAIN), hop);
    }

    static Stream<Named<Graph<Integer, ?>>> graphs() {
        Stream<Graph<Integer, ?>> classes = Stream.<Graph<Integer, ?>>of(
                        new SimpleGraph<>(PLAIN),
                        new SimpleDirectedGraph<>(PLAIN),
                        new DefaultUndirectedGraph<>(PLAIN),
                        new DefaultDirectedGraph<>(PLAIN),
                        new Multigraph<>(PLAIN),
                        new DirectedMultigraph<>(PLAIN),
                        new Pseudograph<>(PLAIN),
                        new DirectedPseudograph<>(PLAIN),
                        new DirectedAcyclicGraph<>(PLAIN),
                        new SimpleWeightedGraph<>(WEIGHTED),
                        new SimpleDirectedWeightedGraph<>(WEIGHTED),
                        new DefaultUndirectedWeightedGraph<>(WEIGHTED),
                        new DefaultDirectedWeightedGraph<>(WEIGHTED),
                        new WeightedMultigraph<>(WEIGHTED),
                        new DirectedWeightedMultigraph<>(WEIGHTED),
                        new WeightedPseudograph<>(WEIGHTED),
                        new DirectedWeightedPseudograph<>(WEIGHTED))
                .map(graph -> filled(graph, 1));
        var union = new AsGraphUnion<>(directed(1), directed(2));
        var plain = undirected(1);
        Stream<Graph<Integer, ?>> views = Stream.of(
                union,
                new AsGraphUnion<>(undirected(1), undirected(2)),
                new AsGraphUnion<>(union, directed(3)),
                new AsUnmodifiableGraph<>(union),
                new AsSubgraph<>(union, IntStream.range(0, 9).boxed().collect(Collectors.toSet())),
                new MaskSubgraph<>(union, vertex -> vertex == 4, edge -> false),
                new AsUndirectedGraph<>(directed(1)),
                new AsUnweightedGraph<>(directed(1)),
                new AsWeightedGraph<>(plain, Map.of(plain.getEdge(0, 1), 7.0)),
                new AsWeightedGraph<>(plain, edge -> 2.0 * plain.getEdgeSource(edge), false, false),
                new EdgeReversedGraph<>(directed(1)),
                new GraphDelegator<>(directed(1)),
                new DefaultListenableGraph<>(directed(1)),
                new ParanoidGraph<>(directed(1)),
                new AsSynchronizedGraph<>(directed(1)));
        return Stream.concat(classes, views)
                .map(graph -> Named.of(graph.getClass().getSimpleName(), graph));
    }

    private static <E> List<Object> kept(Graph<Integer, E> graph) {
        return List.of(
                graph.getType().isDirected(),
                graph.vertexSet().stream()
                        .map(vertex -> List.of(vertex, graph.inDegreeOf(vertex), graph.outDegreeOf(vertex)))
                        .toList(),
                graph.edgeSet().stream().map(graph::getEdgeWeight).sorted().toList());
    }

    private static <E> Set<Set<Integer>> pairs(Graph<Integer, E> graph) {
        return graph.edgeSet().stream()
                .map(edge -> Set.of(graph.getEdgeSource(edge), graph.getEdgeTarget(edge)))
                .collect(Collectors.toSet());
    }

    @ParameterizedTest
    @MethodSource("graphs")
    <E> void samplesKeepDirectionDegreesAndWeightsAndLeaveTheInput(Graph<Integer, E> graph) {
        Set<Set<Integer>> before = pairs(graph);

        List<Graph<Integer, E>> samples = GraphRandomizer.of(
                        graph, Curveball.builder().seed(1))
                .samples(5)
                .toList();

        assertThat(samples)
                .allSatisfy(sample -> assertThat(kept(sample)).isEqualTo(kept(graph)))
                .anyMatch(sample -> !pairs(sample).equals(before));
        assertThat(pairs(graph)).isEqualTo(before);
    }

    @Test
    void aMutualPairSeenAsUndirectedIsABundle() {
        var mutual = directed(1);
        mutual.addEdge(1, 0);
        var view = new AsUndirectedGraph<>(mutual);

        assertThatThrownBy(() -> GraphRandomizer.of(view)).hasMessageContaining("Duplicates.BUNDLE");
        assertThat(GraphRandomizer.of(view, Curveball.builder().duplicates(Duplicates.BUNDLE))
                        .sample(0)
                        .edgeSet())
                .hasSize(11);
    }

    @Test
    void aUnionOfADirectedAndAnUndirectedGraphIsRefused() {
        var mixed = new AsGraphUnion<>(filled(new SimpleDirectedGraph<>(PLAIN), 2), undirected(1));

        assertThatThrownBy(() -> GraphRandomizer.of(mixed)).hasMessageContaining("both directed and undirected");
    }
}
