package org.curveball.jgrapht;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.Curveball;
import org.curveball.graph.IntGraph;
import org.curveball.model.NullModel;
import org.curveball.model.Paths;
import org.curveball.model.RepeatRule;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Question;
import org.curveball.sampling.Sampler;
import org.curveball.sampling.input.Sides;
import org.curveball.statistics.Candidate;
import org.curveball.statistics.Correction;
import org.curveball.statistics.EdgeProbabilities;
import org.curveball.statistics.Finding;
import org.curveball.statistics.Keyed;
import org.curveball.statistics.Pair;
import org.curveball.statistics.PairFamily;
import org.curveball.statistics.PairOptions;
import org.curveball.statistics.PairTest;
import org.curveball.statistics.SingleResult;
import org.curveball.statistics.TestOptions;
import org.curveball.study.Monitor;
import org.curveball.study.Result;
import org.jgrapht.Graph;
import org.jgrapht.GraphType;
import org.jgrapht.generate.GraphGenerator;
import org.jgrapht.graph.builder.GraphTypeBuilder;
import org.jspecify.annotations.Nullable;

/**
 * Draws uniformly from the JGraphT graphs that have the degrees of a given one; {@link Curveball} says when that holds
 * and what it costs.
 *
 * <pre>{@code
 * Graph<String, DefaultEdge> random = GraphRandomizer.of(graph, Curveball.builder().seed(42)).sample(0);
 * }</pre>
 *
 * <p>A sample is a new graph of the input's {@link GraphType} with all its vertices. Weights and edge objects stay with
 * their source, or in an undirected graph are dealt among all edges. Under {@code keepStrengths} each object keeps its weight. Instances are immutable, and do not see later
 * changes to the input.
 *
 * @param <V> the vertex type
 * @param <E> the edge type
 */
@SuppressWarnings("exports") // A module that uses this class requires JGraphT itself.
public final class GraphRandomizer<V, E> {
    private final NumberedGraph<V, E> input;
    private final Curveball.Builder options;
    private final Curveball prepared;

    /** The question about sides waits for the first use, since {@link #sides} and {@link #within} can only answer it after {@link #of}. */
    private final @Nullable Question unanswered;

    private final UnaryOperator<E> copyEdge;

    private GraphRandomizer(NumberedGraph<V, E> input, Curveball.Builder options, UnaryOperator<E> copyEdge) {
        Curveball curveball;
        Question aboutSides = null;
        try {
            curveball = input.prepare(options, input.graph);
        } catch (Question question) {
            if (!question.doubts().stream()
                    .allMatch(doubt -> doubt.offers().get(0).settings().get(0).option() == Option.SIDES)) {
                throw question;
            }
            aboutSides = question;
            curveball = input.prepare(options.copy().sides(Sides.ONE), input.graph);
        }
        if (!curveball.sampler().model().replacesEdges()) {
            throw new InputException(
                    "A sample of counts has other edges than the input, so no edge object could go with them. Use IntGraph.withCounts.");
        }
        if (Paths.areChosen(curveball.sampler().model().settings())) {
            throw new InputException(
                    "A path is no edge of the input, so no edge object could go with it. Use IntGraph, or add the paths to a graph of their own.");
        }
        this.input = input;
        this.options = options.copy().seed(curveball.seed());
        prepared = curveball;
        unanswered = aboutSides;
        this.copyEdge = copyEdge;
    }

    /** Prepares a graph with default options and a generated seed. */
    public static <V, E> GraphRandomizer<V, E> of(Graph<V, E> graph) {
        return of(graph, Curveball.builder());
    }

    /** Prepares a graph. An undirected graph needs no option to say so. */
    public static <V, E> GraphRandomizer<V, E> of(Graph<V, E> graph, Curveball.Builder options) {
        return of(graph, options, edge -> "");
    }

    /** Prepares a graph whose edges have types. Each type is randomized apart, and patterns can name it. */
    public static <V, E> GraphRandomizer<V, E> of(
            Graph<V, E> graph, Curveball.Builder options, Function<? super E, String> typeOfEdge) {
        NumberedGraph<V, E> input = new NumberedGraph<>(graph, typeOfEdge);
        return new GraphRandomizer<>(input, options, input::copyOf);
    }

    /** Returns a randomizer in which each vertex keeps its degrees towards every group. */
    public GraphRandomizer<V, E> within(Function<? super V, ?> groupOfVertex) {
        return with(
                options.copy().within(input.vertices.stream().map(groupOfVertex).toList()));
    }

    /** Returns a randomizer for an undirected graph whose edges all join two sides. The rows of its matrix have the value that sorts first. */
    public GraphRandomizer<V, E> sides(Function<? super V, ?> sideOfVertex) {
        return with(options.copy()
                .set(Option.SIDES, input.vertices.stream().map(sideOfVertex).toList()));
    }

    /** Returns a randomizer in which edges keep pointing the same way in these values, as {@link Curveball.Builder#order} says. */
    public GraphRandomizer<V, E> order(Function<? super V, ?> valueOfVertex) {
        return with(
                options.copy().order(input.vertices.stream().map(valueOfVertex).toList()));
    }

    /** Returns a randomizer in which no sample gains these pairs of a source and a target. An edge on one stays where it is. */
    public GraphRandomizer<V, E> forbid(List<Map.Entry<V, V>> pairs) {
        return with(options.copy()
                .forbid(IntGraph.of(
                        input.vertices.size(),
                        pairs.stream()
                                .map(Map.Entry::getKey)
                                .mapToInt(input::numberOf)
                                .toArray(),
                        pairs.stream()
                                .map(Map.Entry::getValue)
                                .mapToInt(input::numberOf)
                                .toArray())));
    }

    /** Returns a randomizer whose patterns can read this value of each edge. It stays with the source, or else follows the target. */
    public GraphRandomizer<V, E> edgeAttribute(String name, Function<? super E, ?> valueOfEdge, boolean followsTarget) {
        Option end = followsTarget ? Option.WITH_TARGET : Option.WITH_SOURCE;
        return with(options.copy()
                .edgeAttribute(name, input.edges.stream().map(valueOfEdge).toList())
                .set(
                        end,
                        Stream.concat(prepared.sampler().model().settings().names(end).stream(), Stream.of(name))
                                .toList()));
    }

    private GraphRandomizer<V, E> with(Curveball.Builder changed) {
        return new GraphRandomizer<>(input, changed, copyEdge);
    }

    /**
     * Returns a randomizer that makes each new edge from the one it replaces. By default edge objects are shared with
     * the input, except {@code DefaultEdge}s, which know their ends: those are made afresh, and a subclass that has
     * fields needs this method.
     */
    public GraphRandomizer<V, E> copyingEdges(UnaryOperator<E> copy) {
        return new GraphRandomizer<>(input, options, copy);
    }

    /** Returns the sample of this index, counted from 0. */
    public Graph<V, E> sample(long index) {
        return toGraph(curveball().sample(index).graph());
    }

    /** Returns the first {@code count} samples, computed as the stream is read. */
    public Stream<Graph<V, E>> samples(long count) {
        return curveball().samples(count).map(sample -> toGraph(sample.graph()));
    }

    /**
     * Does {@link Curveball#test} with a function of JGraphT graphs, which is called from several threads at once. The
     * observed graph holds the input's own edge objects.
     */
    public SingleResult test(ToDoubleFunction<? super Graph<V, E>> statistic, long samples) {
        return new SingleResult(testFunction(TestOptions.DEFAULT.withSamples(samples), statistic::applyAsDouble));
    }

    private Result<Finding> testFunction(TestOptions testOptions, Function<Graph<V, E>, ?> statistic) {
        return curveball()
                .test(
                        testOptions,
                        sample -> Map.of(
                                "statistic",
                                statistic.apply(
                                        sample.isObserved() ? observed(sample.graph()) : toGraph(sample.graph()))));
    }

    /** A finding, and the vertices of its key if that is made of any. */
    public record VertexFinding<V>(List<V> vertices, Finding finding) {}

    /** Tests patterns and built-in statistics. */
    public Result<VertexFinding<V>> test(TestOptions testOptions) {
        return test(testOptions, Map.of());
    }

    /** Does the same with attributes of the vertices, by the names that patterns and homophily use. A value may be null. */
    public Result<VertexFinding<V>> test(TestOptions testOptions, Map<String, Function<? super V, ?>> attributes) {
        IntGraph described = input.graph;
        for (Map.Entry<String, Function<? super V, ?>> attribute : attributes.entrySet()) {
            described = described.withNodeAttribute(
                    attribute.getKey(),
                    input.vertices.stream().map(attribute.getValue()).toList());
        }
        return (attributes.isEmpty() ? curveball() : input.prepare(options, described))
                .test(testOptions)
                .map(finding -> {
                    Finding.Key key = finding.key();
                    return new VertexFinding<>(
                            key == null
                                    ? List.of()
                                    : key.nodes().stream()
                                            .map(input.vertices::get)
                                            .toList(),
                            finding);
                });
    }

    /**
     * Does {@link Curveball#testEach} with a function of JGraphT graphs, such as one that scores each vertex. Edge objects
     * are refused as keys, since none joins the same vertices in a sample.
     */
    public <K> Result<Keyed<K>> testEach(
            Function<? super Graph<V, E>, ? extends Map<K, ? extends Number>> statistic,
            long samples,
            Correction correction) {
        return testFunction(
                        TestOptions.DEFAULT.withSamples(samples).withCorrection(correction),
                        graph -> requireNoEdgeKeys(statistic.apply(graph), graph))
                .map(Keyed::of);
    }

    private static Map<?, ?> requireNoEdgeKeys(Map<?, ?> numbers, Graph<?, ?> graph) {
        if (numbers.keySet().stream()
                .anyMatch(key ->
                        graph.edgeSet().contains(key) && !graph.vertexSet().contains(key))) {
            throw new InputException(
                    "The keys are edge objects, and none of those joins the same vertices in a sample. Key by"
                            + " end points, as in List.of(source, target), or Set.of(source, target) if the graph is undirected.");
        }
        return numbers;
    }

    /** How likely a pair is to be an edge from the degrees alone. */
    public record EdgeChance(double probability, double standardError) {}

    /** Returns the {@link EdgeProbabilities} of the input's edges, in their order. */
    public Map<E, EdgeChance> edges(long samples) {
        Sampler sampler = curveball().sampler();
        return chances(
                IntStream.range(0, sampler.observed().edgeCount())
                        .mapToObj(edge -> input.edges.get(sampler.inputEdge(edge)))
                        .toList(),
                EdgeProbabilities.of(sampler, samples));
    }

    /** Returns the same for any pairs of a source and a target, whether they are edges or not. */
    public Map<Map.Entry<V, V>, EdgeChance> edges(List<Map.Entry<V, V>> candidates, long samples) {
        if (input.graph.typeCount() > 1) {
            throw new InputException(
                    "A candidate has no type, but the graph has several. Prepare the edges of one type alone.");
        }
        List<Candidate> numbered = candidates.stream()
                .map(pair -> new Candidate(0, input.numberOf(pair.getKey()), input.numberOf(pair.getValue())))
                .toList();
        return chances(candidates, EdgeProbabilities.of(curveball().sampler(), numbered, samples));
    }

    private static <K> Map<K, EdgeChance> chances(List<K> keys, EdgeProbabilities result) {
        Map<K, EdgeChance> chances = new LinkedHashMap<>();
        int item = 0;
        for (K key : keys) {
            chances.put(key, new EdgeChance(result.probability(item), result.standardError(item)));
            item++;
        }
        return chances;
    }

    /** Two vertices, and the test of the neighbours that they share. */
    public record VertexPair<V>(V first, V second, Pair test, PairFamily family) {}

    /**
     * Runs a {@link PairTest}, and returns its pairs as they are read: those of sources first, each side's strongest first.
     * Each pair's family has the warnings. If there is a warning and no pair, it is raised as an {@link InputException}.
     */
    public Stream<VertexPair<V>> pairs(PairOptions pairOptions) {
        return PairTest.of(curveball().sampler(), pairOptions).run(Monitor.NONE).requireRowForWarnings().stream()
                .map(row -> new VertexPair<>(
                        input.vertices.get(row.pair().first()),
                        input.vertices.get(row.pair().second()),
                        row.pair(),
                        row.family()));
    }

    /** Does the same for the pairs of some vertices alone. */
    public Stream<VertexPair<V>> pairs(PairOptions pairOptions, Collection<? extends V> among) {
        return pairs(pairOptions.among(among.stream().mapToInt(input::numberOf).toArray()));
    }

    /** Returns a generator that adds samples 0, 1, 2 and so on, with the input's own vertices, one on each call. */
    public GraphGenerator<V, E, V> generator() {
        AtomicLong next = new AtomicLong();
        return (target, resultMap) -> {
            if (target.getType().isDirected() != input.type.isDirected()
                    || !target.edgeSet().isEmpty()) {
                throw new InputException(
                        "The target must be %s, like the input, and have no edges.",
                        input.type.isDirected() ? "directed" : "undirected");
            }
            fill(target, curveball().sample(next.getAndIncrement()).graph(), copyEdge);
        };
    }

    /** Returns the randomizer of the int graph, which has the seed. Its nodes are in the order of the vertex set. */
    public Curveball curveball() {
        if (unanswered != null) {
            throw unanswered;
        }
        return prepared;
    }

    /** Loops and parallel edges that the options or the types bring about are allowed even if the input's type has none. */
    private GraphTypeBuilder<V, E> typeOfSamples() {
        NullModel model = curveball().sampler().model();
        return GraphTypeBuilder.<V, E>forGraphType(input.type)
                .allowingSelfLoops(input.type.isAllowingSelfLoops() || model.allowsLoops())
                .allowingMultipleEdges(input.type.isAllowingMultipleEdges()
                        || model.repeatRule() != RepeatRule.MERGE
                        || input.graph.typeCount() > 1)
                .vertexSupplier(input.vertexSupplier)
                .edgeSupplier(input.edgeSupplier);
    }

    private Graph<V, E> toGraph(IntGraph edges) {
        return fill(typeOfSamples().buildGraph(), edges, copyEdge);
    }

    private Graph<V, E> observed(IntGraph edges) {
        return fill(
                new BorrowingGraph<>(
                        input.vertexSupplier,
                        input.edgeSupplier,
                        typeOfSamples().buildType()),
                edges,
                edge -> edge);
    }

    private Graph<V, E> fill(Graph<V, E> graph, IntGraph edges, UnaryOperator<E> edgeFor) {
        input.vertices.forEach(graph::addVertex);
        for (int edge = 0; edge < edges.edgeCount(); edge++) {
            int replaced = curveball().sampler().inputEdge(edge);
            V source = input.vertices.get(edges.source(edge));
            V target = input.vertices.get(edges.target(edge));
            E added = edgeFor.apply(input.edges.get(replaced));
            if (!graph.addEdge(source, target, added)) {
                throw new InputException(
                        "The new graph refused an edge from %s to %s. It must allow the sample's parallel edges, and no"
                                + " two edge objects may be equal.",
                        source, target);
            }
            if (input.type.isWeighted() && graph.getType().isWeighted()) {
                graph.setEdgeWeight(added, input.weights[replaced]);
            }
        }
        return graph;
    }
}
