package org.curveball.statistics;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import java.util.function.IntUnaryOperator;
import org.curveball.graph.ComputedList;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.model.RepeatRule;
import org.curveball.option.InputException;
import org.curveball.sampling.PairClasses;
import org.curveball.sampling.Sampler;
import org.curveball.study.Monitor;
import org.curveball.study.Pass;
import org.curveball.study.Result;
import org.curveball.study.ResultField;
import org.curveball.study.Scheduler;
import org.curveball.study.Study;
import org.curveball.tally.ClassShares;
import org.jspecify.annotations.Nullable;

/** The study behind {@link EdgeProbabilities}: a row for each edge, or for each candidate, in the input's order. */
public final class EdgeStudy implements Study<EdgeStudy.Row> {
    /**
     * The chance that a sample has a pair.
     *
     * @param edge the edge of {@code Sampler.observed()} on the pair, or -1
     * @param index its place among the rows, and so among the candidates
     */
    public record Row(Candidate pair, double probability, double standardError, int edge, int index) {}

    /** A value for each candidate, such as a label, which its row repeats. Values may be null. */
    public record Column(String name, List<?> values) {}

    /** The classes of equally likely pairs, and that of each row. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Classified(PairClasses classes, int[] ofRow) {}

    private final Sampler sampler;
    private final int samples;
    private final boolean ofOwnEdges;
    private final List<Candidate> pairs;
    private final List<Column> carried;
    private @Nullable Classified classified;

    /** Takes the pairs to estimate, or null for the graph's own edges. */
    public EdgeStudy(Sampler sampler, @Nullable List<Candidate> candidates, long samples) {
        this(sampler, candidates, List.of(), samples);
    }

    /** Also takes further fields for the rows. One whose name is taken gets a number, as in {@code probability_2}. */
    public EdgeStudy(Sampler sampler, @Nullable List<Candidate> candidates, List<Column> carried, long samples) {
        this.sampler = sampler;
        this.samples = SampleCount.require(samples);
        sampler.requireEdges();
        IntGraph graph = sampler.observed();
        ofOwnEdges = candidates == null;
        if (candidates != null) {
            candidates.forEach(pair -> requireWithin(graph, pair));
        }
        pairs = candidates != null
                ? List.copyOf(candidates)
                : new ComputedList<>(
                        graph.edgeCount(),
                        edge -> new Candidate(graph.type(edge), graph.source(edge), graph.target(edge)));
        this.carried = List.copyOf(carried);
        for (Column column : carried) {
            if (column.values.size() != pairs.size()) {
                throw new InputException(
                        "The column '%s' has %s values for %s pairs. Give it one for each.",
                        column.name, column.values.size(), pairs.size());
            }
        }
    }

    private static void requireWithin(IntGraph graph, Candidate pair) {
        if (Math.min(pair.type(), Math.min(pair.source(), pair.target())) < 0
                || pair.type() >= graph.typeCount()
                || Math.max(pair.source(), pair.target()) >= graph.nodeCount()) {
            throw new InputException(
                    "%s is outside the graph, which has %s types and %s nodes, both numbered from 0.",
                    pair, graph.typeCount(), graph.nodeCount());
        }
    }

    /** Is computed when it is first needed, so that its heap can be asked for before. */
    private synchronized Classified classified() {
        if (classified == null) {
            PairClasses classes = sampler.pairClasses();
            classified = new Classified(
                    classes,
                    ofOwnEdges
                            ? classes.ofObservedEdges()
                            : pairs.stream()
                                    .mapToInt(pair -> classes.classOf(pair.type(), pair.source(), pair.target(), 0))
                                    .toArray());
        }
        return classified;
    }

    /** There is one pass, which needs no brief. */
    @Override
    public Pass pass(Serializable brief) {
        PairClasses classes = classified().classes;
        return new Pass(
                sampler.treeOfLinks(samples),
                () -> ClassShares.newArm(classes, sampler.observed().nodeCount()),
                Pass.fitting((long) Long.BYTES * classes.count()),
                1);
    }

    @Override
    public Result<Row> run(Scheduler scheduler, Monitor monitor) {
        monitor.needs(estimateBytes());
        int[] classOfRow = classified().ofRow;
        ClassShares shares = new ClassShares(classified().classes);
        scheduler.run(this, "", shares::add);
        IntUnaryOperator edgeOfRow = ofOwnEdges ? row -> row : edgesOfPairs();
        List<Row> rows = new ComputedList<>(
                pairs.size(),
                row -> new Row(
                        pairs.get(row),
                        shares.probability(classOfRow[row]),
                        shares.standardError(classOfRow[row]),
                        edgeOfRow.applyAsInt(row),
                        row));
        return new Result<>(
                sampler, samples, new Result.Content<>("edges", fields(), rows, Map.of(), List.of(), List.of()));
    }

    @Override
    public Optional<BinaryOperator<Serializable>> joiner(Serializable brief) {
        return Optional.of(ClassShares::join);
    }

    private long estimateBytes() {
        IntGraph graph = sampler.observed();
        int lanes = sampler.samplesAtOnce(SampleCount.MAX);
        // The search for forced pairs ends before sampling starts, and only its components stay.
        int coupled = sampler.model().coupledTypes().cardinality();
        int layers = sampler.model().couplesDirections() ? 7 : 2 * coupled + 1;
        return (64L + 8L * lanes) * pairs.size()
                + (8L * lanes + (sampler.model().repeatRule() == RepeatRule.PARALLEL ? 100 : 4)) * graph.edgeCount()
                + (72 + 12L * layers) * Math.min(2L * graph.edgeCount(), (long) graph.nodeCount() * graph.typeCount());
    }

    private List<ResultField<Row>> fields() {
        List<ResultField<Row>> fields = new ArrayList<>(ownFields());
        // Spreadsheets and SQL do not tell names apart by their case.
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        fields.stream()
                .filter(field -> field.shown() != ResultField.Shown.IN_CYPHER)
                .forEach(field -> taken.add(field.name()));
        List<Boolean> keepsName = new ArrayList<>();
        carried.forEach(column -> keepsName.add(taken.add(column.name)));
        for (int place = 0; place < carried.size(); place++) {
            Column column = carried.get(place);
            String name = keepsName.get(place) ? column.name : numbered(column.name, taken);
            fields.add(ResultField.of(name, row -> column.values.get(row.index)));
        }
        return fields;
    }

    private static String numbered(String name, Set<String> taken) {
        int number = 2;
        while (!taken.add(name + "_" + number)) {
            number++;
        }
        return name + "_" + number;
    }

    private List<ResultField<Row>> ownFields() {
        IntGraph graph = sampler.observed();
        return List.of(
                ResultField.type(graph, row -> graph.typeNames().get(row.pair.type())),
                ResultField.of("source", row -> new ResultField.NodeValue(row.pair.source())),
                ResultField.of("target", row -> new ResultField.NodeValue(row.pair.target())),
                ResultField.of("probability", Row::probability),
                ResultField.of("standardError", Row::standardError),
                ResultField.of("present", !ofOwnEdges, row -> row.edge >= 0),
                ResultField.inCypher("relationship", row -> row.edge < 0 ? null : new ResultField.EdgeValue(row.edge)));
    }

    /** Finds the first edge on each candidate, or -1. */
    private IntUnaryOperator edgesOfPairs() {
        IntGraph graph = sampler.observed();
        Map<Candidate, Integer> edges = new HashMap<>();
        pairs.forEach(pair -> edges.put(pair, -1));
        for (int edge = graph.edgeCount() - 1; edge >= 0; edge--) {
            edges.replace(new Candidate(graph.type(edge), graph.source(edge), graph.target(edge)), edge);
            if (graph.kind(graph.type(edge)) == Kind.UNDIRECTED) {
                edges.replace(new Candidate(graph.type(edge), graph.target(edge), graph.source(edge)), edge);
            }
        }
        return row -> edges.getOrDefault(pairs.get(row), -1);
    }
}
