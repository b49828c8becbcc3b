package org.curveball.cli.format.contract;

import static org.curveball.option.Message.quote;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.curveball.cli.format.spelling.PassedLines;
import org.curveball.cli.format.table.CellValues;
import org.curveball.cli.source.GraphInput;
import org.curveball.cli.source.NodeAttributes;
import org.curveball.cli.text.IntList;
import org.curveball.cli.text.TextFile;
import org.curveball.graph.EdgeProperties;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.model.Weights;
import org.curveball.option.InputException;
import org.curveball.option.Offer;
import org.curveball.option.Option;
import org.curveball.option.Question;
import org.curveball.source.Direction;
import org.jspecify.annotations.Nullable;

/** What all formats share: the file, the line of each edge, and the lines that hold no data. */
public abstract class GraphFile implements GraphInput, NodeAttributes {

    public final TextFile file;
    protected final PassedLines asides = new PassedLines();

    public final FileOptions options;

    /** What the options or the file's opening say, if anything. */
    protected final @Nullable Kind declaredKind;

    /** How far each edge is from where one edge a line would put it: nearly always 0, which is free to store. */
    private final IntList lineShifts = new IntList();

    private final List<Question> questions = new ArrayList<>();

    private long firstEdgeLine;
    private @Nullable EdgeValue weights;

    /** Empty until the format has read its edges. */
    protected IntGraph graph = IntGraph.of(0, new int[0], new int[0]);

    protected GraphFile(OpenedFile opened, @Nullable Kind declaredKind) {
        file = opened.text;
        options = opened.options;
        this.declaredKind = declaredKind;
    }

    /** Returns for the summary the format and how it was understood. */
    protected abstract String format();

    /** Keeps a question for {@link #askNow}, so that one stop can list several. */
    public final void askLater(long line, List<Offer> offers, String template, Object... arguments) {
        questions.add(file.ask(line, offers, template, arguments));
    }

    public final void askNow() {
        if (!questions.isEmpty()) {
            Question all = new Question(
                    questions.stream().flatMap(one -> one.doubts().stream()).toList());
            questions.forEach(all::addSuppressed);
            throw all;
        }
    }

    /** Returns a phrase of the summary if a value of the first edge names its ends, as Cytoscape's {@code a (pd) b} does. */
    protected final List<String> describeStale(List<EdgeValue> values) {
        return values.stream()
                .filter(value -> edgeCount() > 0)
                .map(value -> value.ofEdge().apply(0))
                .filter(text -> text.matches(Pattern.quote(graph.nodeName(graph.source(0))) + "[ _|>-](.*\\W)?"
                        + Pattern.quote(graph.nodeName(graph.target(0)))))
                .map(text -> "in samples, names such as " + quote(text) + " still name the old target")
                .limit(1)
                .toList();
    }

    /** Returns the column or attribute of the edges that an option names. */
    public EdgeValue edgeValue(Option option, String name) {
        throw new InputException(
                "%s names %s, but the edges of %s have no named values.", option, quote(name), file.name());
    }

    /** Returns what holds the weights where no option says, if that is plain. */
    protected Optional<EdgeValue> usualWeights() {
        return Optional.empty();
    }

    /** Gives the edges their weights, if the options ask for any. It is called once, after reading. */
    public final GraphFile weighed() {
        if (Weights.areWanted(options.settings())) {
            weights = options.settings()
                    .text(Option.WEIGHT)
                    .map(name -> edgeValue(Option.WEIGHT, name))
                    .or(this::usualWeights)
                    .orElse(null);
            graph = weights == null ? graph : graph.withWeights(WeightTexts.parse(this, weights));
        }
        return this;
    }

    /** Returns whether this is what holds the weights. */
    public final boolean holdsWeights(EdgeValue value) {
        return weights != null && weights.option().equals(value.option());
    }

    /** Counts one more edge, found on this line. */
    public final void countEdge(long line) {
        if (edgeCount() == IntGraph.MAX_SIZE) {
            throw file.error(line, "a graph may have at most %,d edges. Split it by type.", IntGraph.MAX_SIZE);
        }
        if (edgeCount() == 0) {
            firstEdgeLine = line;
        }
        lineShifts.add((int) (line - firstEdgeLine - edgeCount()));
    }

    public final int edgeCount() {
        return lineShifts.size();
    }

    public final long line(int edge) {
        return firstEdgeLine + edge + lineShifts.get(edge);
    }

    protected final IntGraph asDeclared(IntGraph read) {
        return declaredKind == Kind.UNDIRECTED ? read.withUndirected(type -> true) : read;
    }

    @Override
    public final IntGraph graph() {
        return graph;
    }

    @Override
    public final String description() {
        return file.name() + ": " + (file.isGzipped() ? "gzipped " : "") + format()
                + (weights == null ? "" : "; weights from " + weights.words()) + asides.describe();
    }

    @Override
    public final Charset charset() {
        return file.charset();
    }

    @Override
    public Direction direction(int type) {
        return declaredKind == Kind.DIRECTED ? Direction.STATED : Direction.OPEN;
    }

    @Override
    public final boolean hasProperties() {
        return !properties().equals(EdgeProperties.NONE);
    }

    @Override
    public EdgeProperties properties() {
        return EdgeProperties.NONE;
    }

    @Override
    public boolean hasNodeAttribute(String name) {
        return false;
    }

    @Override
    public List<String> nodeAttributeNames() {
        return List.of();
    }

    @Override
    public List<?> nodeAttribute(String name) {
        throw new InputException("'%s' has to be a column of the node table. Give that table with --nodes FILE.", name);
    }

    @Override
    public final List<?> nodeValues(Option option, Object given) {
        return valuesFor(option, given.toString(), graph());
    }

    @Override
    public boolean namesAreNumbers() {
        return IntStream.range(0, graph.nodeCount()).mapToObj(graph::nodeName).allMatch(CellValues::isWhole);
    }

    @Override
    public final Optional<String> placeOf(int edge) {
        return Optional.of(file.place(line(edge)));
    }
}
