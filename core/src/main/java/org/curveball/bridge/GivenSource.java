package org.curveball.bridge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.curveball.attribute.AttributeValues;
import org.curveball.graph.Columns;
import org.curveball.graph.ComputedList;
import org.curveball.graph.EdgeProperties;
import org.curveball.graph.IntGraph;
import org.curveball.model.NullModel;
import org.curveball.model.Paths;
import org.curveball.model.Weights;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.option.Suggestion;
import org.curveball.option.Task;
import org.curveball.prepare.Preparation;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;
import org.curveball.source.Direction;
import org.curveball.source.GraphSource;
import org.curveball.source.Mask;
import org.curveball.statistics.Candidate;
import org.curveball.statistics.EdgeStudy;
import org.curveball.statistics.PairOptions;
import org.curveball.statistics.PairTest;
import org.curveball.statistics.SampleCount;
import org.curveball.statistics.SignificanceTest;
import org.curveball.statistics.TestOptions;
import org.curveball.study.Study;

/** A given graph as a source. The settings name its nodes by their names, and pairs by two names each. */
public final class GivenSource implements GraphSource {
    private final GivenGraph given;
    private final Settings settings;
    private final GivenShape shape;
    private final Columns ofNodes;
    private final IntGraph graph;
    private final EdgeProperties properties;

    public GivenSource(GivenGraph given, Settings settings) {
        this.given = given;
        this.settings = settings;
        Settings ofInput = Paths.forInput(settings);
        shape = given.form == GivenGraph.Form.MATRIX ? new GivenMatrix(given, ofInput) : new GivenEdges(given, ofInput);
        IntGraph read = shape.graph().withNodeNames(node -> given.name(shape.labelOf(node)));
        ofNodes = given.columns(false).select(read.nodeCount(), shape::labelOf);
        Columns all = given.columns(true);
        Optional<String> type = given.typeColumn(settings);
        Columns ofEdges = new Columns(
                () -> all.names().get().stream()
                        .filter(name -> !type.equals(Optional.of(name)))
                        .toList(),
                all.values());
        read = type.isPresent() ? typed(read, all.values().apply(type.get())) : read;
        for (String name : new TestOptions(settings.with(Option.BETWEEN, null)
                        .with(Option.CORRECTION, null)
                        .with(Option.SAMPLES, null))
                .attributes()) {
            read = name.equals(AttributeValues.NAME) && ofNodes.find(name).isEmpty()
                    ? read
                    : read.withNodeAttribute(name, nodeColumn(name));
        }
        graph = given.form == GivenGraph.Form.MATRIX ? read : Weights.readFrom(ofEdges, read, ofInput);
        properties = EdgeProperties.of(ofEdges, ofInput);
    }

    private static IntGraph typed(IntGraph graph, List<?> values) {
        Map<String, Integer> numbers = new LinkedHashMap<>();
        int[] types = values.stream()
                .mapToInt(value -> numbers.computeIfAbsent(Objects.toString(value, ""), unseen -> numbers.size()))
                .toArray();
        return graph.withTypes(types, List.copyOf(numbers.keySet()));
    }

    private List<?> nodeColumn(String name) {
        return ofNodes.find(name)
                .orElseThrow(() -> new InputException(
                        "No node has a value of '%s'. %s",
                        name,
                        ofNodes.names().get().isEmpty()
                                ? "Give a table of the nodes, with their names."
                                : Suggestion.among(ofNodes.names().get(), name)));
    }

    /** Prepares the graph. */
    public Sampler prepare(Runnable cancellationCheck, DoubleConsumer progress) {
        return Preparation.prepare(this, settings, cancellationCheck, progress);
    }

    /** Returns the study of a test, of edges or of pairs. */
    public Study<?> study(Task task, Sampler sampler) {
        if (task == Task.EDGES) {
            return new EdgeStudy(
                    sampler,
                    settings.has(Option.CANDIDATES) ? pairs(Option.CANDIDATES, sampler.observed()) : null,
                    SampleCount.of(settings));
        }
        if (task == Task.PAIRS) {
            PairOptions options = new PairOptions(settings);
            return PairTest.of(sampler, settings.has(Option.AMONG) ? options.among(listedNodes()) : options);
        }
        return SignificanceTest.of(sampler, new TestOptions(settings));
    }

    /** Returns the way from a sample back to the given arrays, or refuses a null model whose samples do not fit them. */
    public Function<Sample, GivenSample> toGiven(Sampler sampler) {
        if (Paths.areChosen(settings)) {
            throw new InputException(
                    "The edges of %s are none of this graph's, so a sample cannot come back in its form. Test a pattern or a built-in statistic, or make a table of those edges.",
                    Option.PATH);
        }
        return sample -> shape.toGiven(sampler, sample);
    }

    private int[] listedNodes() {
        Set<String> listed = Set.copyOf(settings.texts(Option.AMONG));
        Map<String, Integer> all = numbers(0, graph.nodeCount());
        settings.texts(Option.AMONG).forEach(name -> numberOf(Option.AMONG, name, all));
        return IntStream.range(0, graph.nodeCount())
                .filter(node -> listed.contains(graph.nodeName(node)))
                .toArray();
    }

    private Map<String, Integer> numbers(int from, int to) {
        Map<String, Integer> numbers = new HashMap<>();
        IntStream.range(from, to).forEach(node -> numbers.merge(graph.nodeName(node), node, (first, second) -> -1));
        return numbers;
    }

    private static int numberOf(Option option, String name, Map<String, Integer> numbers) {
        Integer number = numbers.get(name);
        if (number == null) {
            throw new InputException(
                    "%s names '%s', which the graph does not have in that place. Correct it, or leave it out.",
                    option, name);
        }
        return number;
    }

    /** A pair stands for one of each type. */
    private List<Candidate> pairs(Option option, IntGraph typed) {
        List<String> names = settings.texts(option);
        Map<String, Integer> sources = numbers(0, graph.rowCount());
        Map<String, Integer> targets = graph.isBipartite() ? numbers(graph.rowCount(), graph.nodeCount()) : sources;
        if (names.size() % 2 == 1 || sources.containsValue(-1) || targets.containsValue(-1)) {
            throw new InputException(
                    "%s takes pairs of a source and a target, and so needs a name of its own for each node.", option);
        }
        return IntStream.range(0, names.size() / 2)
                .boxed()
                .flatMap(pair -> IntStream.range(0, typed.typeCount())
                        .mapToObj(type -> new Candidate(
                                type,
                                numberOf(option, names.get(2 * pair), sources),
                                numberOf(option, names.get(2 * pair + 1), targets))))
                .toList();
    }

    @Override
    public IntGraph graph() {
        return graph;
    }

    @Override
    public EdgeProperties properties() {
        return properties;
    }

    @Override
    public Columns nodeColumns() {
        return ofNodes;
    }

    @Override
    public Direction direction(int type) {
        return shape.direction();
    }

    @Override
    public List<?> nodeValues(Option option, Object name) {
        return name.equals(AttributeValues.NAME)
                        && ofNodes.find(AttributeValues.NAME).isEmpty()
                ? new ComputedList<>(graph.nodeCount(), graph::nodeName)
                : nodeColumn(name.toString());
    }

    @Override
    public List<Mask> masks(IntGraph settled, NullModel model) {
        List<Mask> masks = new ArrayList<>();
        shape.unknown().ifPresent(cells -> masks.add(new Mask(cells, Option.MISSING)));
        if (settings.has(Option.FORBID)) {
            masks.add(new Mask(Candidate.asEdgesOf(settled, pairs(Option.FORBID, settled)), Option.FORBID));
        }
        return masks;
    }

    @Override
    public boolean namesAreNumbers() {
        return given.form == GivenGraph.Form.TABLE
                && IntStream.range(0, graph.nodeCount())
                        .mapToObj(graph::nodeName)
                        .allMatch(name -> name.matches("\\d+"));
    }
}
