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
import org.curveball.option.Loops;
import org.curveball.statistics.Correction;
import org.curveball.statistics.PairOptions;
import org.curveball.statistics.Side;
import org.curveball.statistics.TestOptions;
import org.curveball.testing.Estimate;
import org.curveball.testing.Frequencies;
import org.jgrapht.Graph;
import org.jgrapht.GraphTests;
import org.jgrapht.Graphs;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.Multigraph;
import org.jgrapht.graph.SimpleDirectedGraph;
import org.jgrapht.graph.SimpleDirectedWeightedGraph;
import org.jgrapht.graph.SimpleGraph;
import org.junit.jupiter.api.Test;

class GraphRandomizerTest {
    private static final class Labelled extends DefaultEdge {
        final String label;

        Labelled(String label) {
            this.label = label;
        }
    }

    private static Curveball.Builder seeded() {
        return Curveball.builder().seed(1);
    }

    private static <G extends Graph<Integer, E>, E> G ring(G graph, int size) {
        for (int vertex = 0; vertex < size; vertex++) {
            Graphs.addEdgeWithVertices(graph, vertex, (vertex + 1) % size);
        }
        return graph;
    }

    private static <E> Set<List<Integer>> pairs(Graph<Integer, E> graph) {
        return graph.edgeSet().stream()
                .map(edge -> List.of(graph.getEdgeSource(edge), graph.getEdgeTarget(edge)))
                .collect(Collectors.toSet());
    }

    @Test
    void patternsReadTypesAndAttributesAndGiveVerticesBack() {
        Graph<Integer, String> graph = new SimpleDirectedGraph<>(null, null, false);
        IntStream.range(10, 16).forEach(graph::addVertex);
        graph.addEdge(10, 11, "up 1");
        graph.addEdge(11, 12, "down 2");
        graph.addEdge(13, 14, "up 3");
        graph.addEdge(14, 15, "down 4");
        TestOptions options = TestOptions.DEFAULT
                .withPatterns("(a {even: true})-[:up]->()-[:down]->(c)")
                .withBy("a", "c")
                .withSamples(19);

        assertThat(GraphRandomizer.of(graph, Curveball.builder().seed(1), edge -> edge.split(" ", -1)[0])
                        .test(options, Map.of("even", vertex -> vertex % 2 == 0)))
                .extracting(
                        row -> row.vertices() + " " + row.finding().comparison().observed())
                .containsExactly("[] 1", "[10, 12] 1");
    }

    @Test
    void keepsTheKindTheIsolatedVerticesAndEachSourcesWeight() {
        var ring = ring(new SimpleDirectedWeightedGraph<Integer, DefaultWeightedEdge>(DefaultWeightedEdge.class), 10);
        ring.edgeSet().forEach(edge -> ring.setEdgeWeight(edge, ring.getEdgeSource(edge) + 1));
        ring.addVertex(99);
        Set<List<Integer>> before = pairs(ring);

        var sample = GraphRandomizer.of(ring, seeded()).sample(0);

        assertThat(sample).isInstanceOf(SimpleDirectedWeightedGraph.class);
        assertThat(sample.vertexSet()).containsExactlyElementsOf(ring.vertexSet());
        assertThat(sample.edgeSet())
                .hasSize(10)
                .allMatch(edge -> sample.getEdgeWeight(edge) == sample.getEdgeSource(edge) + 1);
        assertThat(ring.vertexSet()).allMatch(vertex -> sample.inDegreeOf(vertex) == ring.inDegreeOf(vertex));
        assertThat(pairs(sample)).isNotEqualTo(before);
        assertThat(pairs(ring)).isEqualTo(before);
    }

    @Test
    void drawsTheNineGraphsOfARingEquallyOften() {
        var randomizer = GraphRandomizer.of(ring(new SimpleDirectedGraph<>(DefaultEdge.class), 4), seeded());
        var states = randomizer.samples(500).map(GraphRandomizerTest::pairs).collect(Collectors.toSet());
        assertThat(states).hasSize(9);
        assertThat(Frequencies.pValue(
                        Frequencies.uniform(states),
                        count -> randomizer.samples(count).map(GraphRandomizerTest::pairs)))
                .isGreaterThan(Frequencies.LEVEL);
    }

    @Test
    void anUndirectedGraphKeepsItsSidesWhenAsked() {
        var randomizer = GraphRandomizer.of(ring(new SimpleGraph<>(DefaultEdge.class), 12), seeded());
        assertThat(randomizer.samples(20))
                .allMatch(SimpleGraph.class::isInstance)
                .anyMatch(g -> !GraphTests.isBipartite(g));
        assertThat(randomizer.within(vertex -> vertex % 2).samples(20))
                .allMatch(sample -> pairs(sample).stream().allMatch(pair -> (pair.get(0) + pair.get(1)) % 2 == 1))
                .allMatch(sample -> sample.vertexSet().stream().allMatch(vertex -> sample.degreeOf(vertex) == 2));
    }

    @Test
    void oppositeUndirectedEdgesAreParallel() {
        var graph = ring(new Multigraph<Integer, DefaultEdge>(DefaultEdge.class), 6);
        graph.addEdge(1, 0);
        assertThatThrownBy(() -> GraphRandomizer.of(graph)).hasMessageContaining("duplicates(Duplicates.MULTIGRAPH)");
        assertThat(GraphRandomizer.of(graph, seeded().duplicates(Duplicates.MULTIGRAPH))
                        .samples(20))
                .allMatch(sample -> graph.vertexSet().stream().allMatch(v -> sample.degreeOf(v) == graph.degreeOf(v)));
        assertThat(GraphRandomizer.of(graph, seeded().duplicates(Duplicates.MERGE))
                        .sample(0)
                        .edgeSet())
                .hasSize(6);
    }

    @Test
    void loopsAppearWhenAllowedThoughTheInputsTypeHasNone() {
        var ring = ring(new SimpleDirectedGraph<Integer, DefaultEdge>(DefaultEdge.class), 4);
        assertThat(GraphRandomizer.of(ring, seeded().loops(Loops.ALLOW)).samples(20))
                .anyMatch(GraphTests::hasSelfLoops);
    }

    @Test
    void edgeObjectsStayWithTheirSourceAndAreNeverSilentlyBlank() {
        Graph<Integer, String> named = new SimpleDirectedGraph<>(null, null, false);
        Graph<Integer, Labelled> labelled = new SimpleDirectedGraph<>(null, () -> new Labelled(""), false);
        for (int vertex = 0; vertex < 6; vertex++) {
            Graphs.addAllVertices(named, List.of(vertex, (vertex + 1) % 6));
            Graphs.addAllVertices(labelled, named.vertexSet());
            named.addEdge(vertex, (vertex + 1) % 6, "from " + vertex);
            labelled.addEdge(vertex, (vertex + 1) % 6, new Labelled("from " + vertex));
        }
        var sample = GraphRandomizer.of(named, seeded()).sample(0);
        assertThat(sample.edgeSet()).hasSize(6).allMatch(edge -> edge.equals("from " + sample.getEdgeSource(edge)));

        var randomizer = GraphRandomizer.of(labelled, seeded());
        assertThatThrownBy(() -> randomizer.sample(0)).hasMessageContaining("copyingEdges");
        var copied = randomizer.copyingEdges(edge -> new Labelled(edge.label)).sample(0);
        assertThat(copied.edgeSet())
                .hasSize(6)
                .allMatch(edge -> edge.label.equals("from " + copied.getEdgeSource(edge)));
    }

    @Test
    void testsAFunctionOfJGraphTGraphs() {
        // Six of the nine graphs with a ring's degrees are rings; the others fall into two mutual pairs.
        var comparison = GraphRandomizer.of(ring(new SimpleDirectedGraph<>(DefaultEdge.class), 4), seeded())
                .test(graph -> GraphTests.isStronglyConnected(graph) ? 1 : 0, 4000);
        assertThat(comparison.observed().doubleValue()).isEqualTo(1);
        new Estimate(comparison.mean(), comparison.sd() / Math.sqrt(4000)).assertIs(6 / 9.0);
    }

    @Test
    void edgesPairsAndKeysComeBackByVertexAndEdge() {
        Graph<String, String> likes = new SimpleDirectedGraph<>(null, null, false);
        for (int i = 0; i < 40; i++) {
            // Ann and Bob like the same eight things, and the others eight of their own.
            String person = List.of("Ann", "Bob", "Cy", "Di", "Ed").get(i / 8);
            String thing = "thing " + (i < 16 ? i % 8 : i);
            likes.addVertex(person);
            likes.addVertex(thing);
            likes.addEdge(person, thing, person + " likes " + thing);
        }
        GraphRandomizer<String, String> randomizer =
                GraphRandomizer.of(likes, Curveball.builder().seed(1));

        assertThat(randomizer.pairs(PairOptions.DEFAULT.withBetween(Side.ROWS).significant()))
                .singleElement()
                .satisfies(
                        pair -> assertThat(List.of(pair.first(), pair.second())).containsExactly("Ann", "Bob"));
        assertThat(randomizer.edges(9))
                .containsOnlyKeys(likes.edgeSet())
                .extractingByKey("Ann likes thing 0")
                .extracting(GraphRandomizer.EdgeChance::probability)
                .isEqualTo(0.4);
        assertThat(randomizer
                        .edges(List.of(Map.entry("Ann", "thing 39"), Map.entry("Ann", "Bob")), 9)
                        .values())
                .extracting(GraphRandomizer.EdgeChance::probability)
                .containsExactly(0.2, 0.0);
        assertThatThrownBy(() -> randomizer.edges(List.of(Map.entry("Ann", "Zed")), 9))
                .hasMessageContaining("no vertex Zed");
        assertThat(randomizer
                        .testEach(
                                graph -> Stream.of("Ann", "Cy")
                                        .collect(Collectors.toMap(
                                                person -> person,
                                                person -> graph.outgoingEdgesOf(person).stream()
                                                        .map(graph::getEdgeTarget)
                                                        .mapToInt(graph::inDegreeOf)
                                                        .sum())),
                                99,
                                Correction.FWER)
                        .get(0)
                        .key())
                .isEqualTo("Ann");
    }

    @Test
    void theGeneratorAddsOneSampleAfterAnother() {
        var randomizer = GraphRandomizer.of(ring(new SimpleDirectedGraph<>(DefaultEdge.class), 10), seeded());
        var generator = randomizer.generator();
        for (int index = 0; index < 2; index++) {
            Graph<Integer, DefaultEdge> target = new SimpleDirectedGraph<>(DefaultEdge.class);
            generator.generateGraph(target);
            assertThat(pairs(target)).isEqualTo(pairs(randomizer.sample(index)));
            assertThatThrownBy(() -> generator.generateGraph(target)).hasMessageContaining("no edges");
        }
        assertThatThrownBy(() -> generator.generateGraph(new SimpleGraph<>(DefaultEdge.class)))
                .hasMessageContaining("directed");
    }

    @Test
    void anOrderAndForbiddenPairsAreGivenByVertex() {
        Graph<Integer, DefaultEdge> graph = new SimpleDirectedGraph<>(DefaultEdge.class);
        IntStream.range(3, 30).forEach(vertex -> org.jgrapht.Graphs.addEdgeWithVertices(graph, vertex, vertex / 3));
        GraphRandomizer<Integer, DefaultEdge> randomizer =
                GraphRandomizer.of(graph, Curveball.builder().seed(1)).order(vertex -> vertex);
        assertThat(randomizer.samples(100)).anyMatch(sample -> sample.containsEdge(29, 2));
        assertThat(randomizer.forbid(List.of(Map.entry(29, 2))).samples(100))
                .allMatch(sample -> !sample.containsEdge(29, 2)
                        && sample.edgeSet().stream()
                                .allMatch(edge -> sample.getEdgeSource(edge) > sample.getEdgeTarget(edge)));
        assertThatThrownBy(() ->
                        GraphRandomizer.of(graph, Curveball.builder().counts().loops(Loops.ALLOW)))
                .hasMessageContaining("withCounts");
    }
}
