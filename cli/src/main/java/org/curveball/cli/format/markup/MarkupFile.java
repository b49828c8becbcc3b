package org.curveball.cli.format.markup;

import static org.curveball.option.Message.quote;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.attribute.Literal;
import org.curveball.cli.format.contract.EdgeValue;
import org.curveball.cli.format.contract.OpenedFile;
import org.curveball.cli.format.contract.WholeFile;
import org.curveball.cli.format.spelling.SampleEdges;
import org.curveball.cli.format.values.EdgeDirections;
import org.curveball.cli.text.TextBuffer;
import org.curveball.graph.Buckets;
import org.curveball.graph.Columns;
import org.curveball.graph.EdgeProperties;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.option.Doubt;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.source.Direction;
import org.curveball.source.MarkedSides;
import org.curveball.source.SignedEdges;
import org.jspecify.annotations.Nullable;

/**
 * A file that declares its nodes and edges. A format hands them over as it reads, and then calls {@link #finish}.
 * Direction and types come from the file, and the nodes' attributes serve as the node table.
 */
final class MarkupFile extends WholeFile {
    /** What follows a piece of the text in a sample without parallel edges, and in one with them. */
    private record Flag(int piece, String typed, String raised) {}

    final MarkupText text;
    final MarkupNodes nodes;
    private final MarkupEdges edges;
    private final String name;
    final MarkupTypes types;
    private final List<String> phrases = new ArrayList<>();

    /** The direction of edges that have none of their own. */
    @Nullable
    Kind usualKind;

    private boolean opened;
    /** False if the file's program calls every graph directed, so that its word counts for no more than an edge list's silence. */
    boolean directionMeant = true;

    private @Nullable Flag multigraphFlag;

    /** The file's number for each node of the graph. They differ if it is bipartite. */
    private int[] fileNodes = {};

    /** The edges that the file has from the second side to the first. */
    private final BitSet turned = new BitSet();

    /** Takes the edge attribute that this format has for the type, if any, besides the usual names. */
    MarkupFile(OpenedFile from, String name, @Nullable String ownType) throws IOException {
        super(from);
        from.refuse(name, Option.SOURCE, Option.TARGET, Option.HEADER, Option.COMMENTS, Option.DELIMITER, Option.ZEROS);
        if (!options.settings().has(Option.PATTERNS)) {
            from.refuse(name, Option.WITH_SOURCE, Option.WITH_TARGET);
        }
        from.refuse(name, Option.BINARIZE, Option.COUNTS, Option.MISSING);
        this.name = name;
        types = new MarkupTypes(this, ownType);
        text = new MarkupText(file);
        nodes = new MarkupNodes(file, text);
        edges = new MarkupEdges(text, nodes, types::mayRead);
    }

    /** Sets the value of the nodes, the edges or all, as the domain says, that have none of their own. */
    void setDefault(String domain, String attribute, Literal value) {
        if (domain.matches("node|all")) {
            nodes.attributes.setDefault(attribute, value);
        }
        if (domain.matches("edge|all")) {
            edges.attributes.setDefault(attribute, value);
        }
    }

    /** Marks the text that a sample with parallel edges has to replace. A second call is ignored, unless the first's span is empty. */
    void markMultigraph(MarkupText.Span span, String raised) {
        if (multigraphFlag == null || multigraphFlag.typed.isEmpty()) {
            multigraphFlag = new Flag(text.size(), text.get(span), raised);
            text.cut(span, MarkupText.Mark.MULTIGRAPH);
        }
    }

    /** Adds an edge that ends just before a position. */
    void add(MarkupEdge edge, long end) {
        if (edge.source == null || edge.target == null) {
            throw file.error(edge.line, "this edge lacks its source or its target. Give it both.");
        }
        countEdge(edge.line);
        edges.add(edge, edge.source, edge.target, end);
    }

    /** Returns the error for something that is no graph of plain edges. */
    InputException refuse(long line, String what, String remedy) {
        return file.error(line, "%s cannot be randomized. %s", what, remedy);
    }

    InputException refuseNested(long line) {
        return refuse(line, "nested graphs", "Export the graph flat, without groups or a hierarchy.");
    }

    /** Notes that a graph starts on this line. A file may have only one. */
    void open(long line) {
        if (opened) {
            throw refuse(line, "a second graph in one file", "Save each graph by itself.");
        }
        opened = true;
    }

    /** Builds the graph. Nodes are named by the first of some attributes that gives each its own name. */
    MarkupFile finish(List<String> naming) throws IOException {
        if (!opened) {
            throw file.error(1, "this %s file holds no graph. Export it again, or give another --format.", name);
        }
        text.finish();
        int[] sources = edges.sources.toArray();
        int[] targets = edges.targets.toArray();
        for (int edge = 0; edge < sources.length; edge++) {
            int node = nodes.declared.get(sources[edge]) ? targets[edge] : sources[edge];
            if (!nodes.declared.get(node)) {
                throw file.error(
                        line(edge),
                        "no node has the id %s. Declare it, or remove this edge.",
                        quote(nodes.ids.get(node)));
            }
        }
        String attribute = nodes.naming(naming).orElse(null);
        phrases.add("nodes named by " + (attribute == null ? "id" : quote(attribute)));
        String sides = nodes.sides().filter(this::isCrossed).orElse(null);
        boolean undirected =
                IntStream.range(0, edgeCount()).allMatch(edge -> edges.kind(edge, usualKind) == Kind.UNDIRECTED);
        fileNodes = IntStream.range(0, nodes.size()).toArray();
        boolean twoSided = declaredKind == Kind.BIPARTITE || (declaredKind == null && sides != null && undirected);
        graph = twoSided ? bipartite(sides, sources, targets) : IntGraph.of(nodes.size(), sources, targets);
        IntFunction<String> nameOf =
                node -> attribute == null ? nodes.ids.get(node) : nodes.attributes.get(node, attribute);
        graph = types.applyTo(graph, edges.attributes)
                .withNodeNames(node -> nameOf.apply(fileNodes[node]))
                .withNodeLabels(nodes.labels(fileNodes));
        types.describe().ifPresent(phrases::add);
        graph = declaredKind == null && !graph.isBipartite()
                ? EdgeDirections.apply(graph, edge -> edges.kind(edge, usualKind), this)
                : asDeclared(graph);
        askNow();
        phrases.addAll(describeStale(MarkupTypes.values(edges.attributes)));
        return this;
    }

    private boolean isCrossed(String sides) {
        BitSet second = nodes.secondSide(sides);
        return IntStream.range(0, edgeCount())
                .allMatch(edge -> second.get(edges.sources.get(edge)) != second.get(edges.targets.get(edge)));
    }

    /** Without an attribute for the sides, the sources are the rows and the targets the columns. */
    private IntGraph bipartite(@Nullable String sides, int[] sources, int[] targets) {
        BitSet rows = new BitSet();
        BitSet columns = sides == null ? new BitSet() : nodes.secondSide(sides);
        if (sides != null) {
            phrases.add("sides from " + quote(sides));
            rows.set(0, nodes.size());
            rows.andNot(columns);
        }
        for (int edge = 0; edge < sources.length; edge++) {
            if (sides != null && columns.get(sources[edge])) {
                turned.set(edge);
                sources[edge] = edges.targets.get(edge);
                targets[edge] = edges.sources.get(edge);
            }
            rows.set(sources[edge]);
            columns.set(targets[edge]);
            if (columns.get(sources[edge]) || rows.get(targets[edge])) {
                throw file.error(
                        line(edge),
                        "the node with the id %s is the source of one edge and the target of another, so --bipartite cannot tell its side."
                                + " Give --sides, or for directed edges --within, with the node attribute that holds the sides.",
                        quote(nodes.ids.get(rows.get(targets[edge]) ? targets[edge] : sources[edge])));
            }
        }
        fileNodes = IntStream.concat(rows.stream(), columns.stream()).toArray();
        return IntGraph.bipartite(
                rows.cardinality(), columns.cardinality(), ranks(sources, rows), ranks(targets, columns));
    }

    private static int[] ranks(int[] ends, BitSet side) {
        int[] members = side.stream().toArray();
        return IntStream.of(ends)
                .map(node -> Arrays.binarySearch(members, node))
                .toArray();
    }

    @Override
    protected String format() {
        return name + ", " + String.join(", ", phrases);
    }

    @Override
    public Direction direction(int type) {
        return directionMeant ? Direction.STATED : super.direction(type);
    }

    @Override
    public boolean namesAreNumbers() {
        return false;
    }

    @Override
    public EdgeProperties properties() {
        if (options.readsEdgeValues()) {
            return EdgeProperties.of(
                    new Columns(() -> List.copyOf(edges.attributes.names()), this::edgeLiterals), options.settings());
        }
        return edges.attributes.names().isEmpty() ? EdgeProperties.NONE : EdgeProperties.of(edges.fingerprints::get);
    }

    private List<?> edgeLiterals(String attribute) {
        Literal absent = MarkupTypes.valueOf(edges.attributes, attribute).isWeight()
                        && edges.attributes.names().contains(attribute)
                ? Literal.unquoted("1")
                : null;
        return edges.attributes.literals(Buckets.range(edgeCount()), attribute).stream()
                .<@Nullable Object>map(value -> value == null ? absent : value)
                .toList();
    }

    @Override
    public EdgeValue edgeValue(Option option, String given) {
        return MarkupTypes.valueOf(edges.attributes, edges.attributes.named(file, "edge", given));
    }

    @Override
    protected Optional<EdgeValue> usualWeights() {
        return MarkupTypes.values(edges.attributes).stream()
                .filter(EdgeValue::isWeight)
                .min(Comparator.comparing(value -> !value.name().equalsIgnoreCase("weight")));
    }

    @Override
    public boolean hasNodeAttribute(String given) {
        return nodes.attributes.names().stream().anyMatch(given::equalsIgnoreCase);
    }

    @Override
    public List<String> nodeAttributeNames() {
        return List.copyOf(nodes.attributes.names());
    }

    @Override
    public List<?> nodeAttribute(String given) {
        return nodes.attributes.literals(fileNodes, nodes.attributes.named(file, "node", given));
    }

    @Override
    public Stream<SignedEdges> signs() {
        return types.signs(edges.attributes);
    }

    @Override
    public Stream<Doubt> otherReadings() {
        return types.otherReading(edges.attributes);
    }

    @Override
    public Optional<MarkedSides> sides() {
        return nodes.sides()
                .map(attribute ->
                        new MarkedSides(attribute, nodes.secondSide(attribute), attribute.equals("bipartite")));
    }

    @Override
    protected void write(SampleEdges moves, TextBuffer out) throws IOException {
        if (options.has(Option.WITH_TARGET)) {
            throw new InputException(
                    "In a sample of %s, each attribute stays with its edge. Leave out %s, or save the graph as an edge list.",
                    name, Option.WITH_TARGET);
        }
        boolean parallel = hasParallelEdges(moves);
        ParallelKeys.KeyDealer keys = edges.keys.new KeyDealer(parallel);
        ParallelKeys.KeyDealer kinds = edges.kinds.new KeyDealer(parallel);
        int count = moves.graph().edgeCount();
        int original = -1;
        int edge = -1;
        boolean kept = true;
        for (int piece = 0; piece < text.size(); piece++) {
            MarkupText.Mark mark = text.markAfter(piece);
            if (!kept) {
                kept = mark == MarkupText.Mark.EDGE_END;
                continue;
            }
            text.appendTo(out, piece);
            switch (mark) {
                case EDGE -> {
                    original++;
                    kept = edge + 1 < count && moves.original(edge + 1) == original;
                    edge += kept ? 1 : 0;
                }
                case SOURCE -> nodes.appendId(out, end(moves, edge, true));
                case TARGET -> nodes.appendId(out, end(moves, edge, false));
                case KEY -> out.append(keys.keyOf(original, pair(moves, edge)));
                case KIND -> out.append(kinds.keyOf(original, pair(moves, edge)));
                case MULTIGRAPH -> {
                    if (multigraphFlag != null && multigraphFlag.piece == piece) {
                        out.append(parallel ? multigraphFlag.raised : multigraphFlag.typed);
                    }
                }
                case NOTHING, EDGE_END -> out.flushIfFull();
            }
        }
    }

    private int end(SampleEdges moves, int edge, boolean source) {
        IntGraph moved = moves.graph();
        return fileNodes[source != turned.get(moves.original(edge)) ? moved.source(edge) : moved.target(edge)];
    }

    /** Returns a number for the pair that an edge joins, as a program that loads the file sees it. */
    private long pair(SampleEdges moves, int edge) {
        long source = end(moves, edge, true);
        long target = end(moves, edge, false);
        boolean ordered = source < target || edges.kind(moves.original(edge), usualKind) == Kind.DIRECTED;
        return ordered ? (source << Integer.SIZE) | target : (target << Integer.SIZE) | source;
    }

    private boolean hasParallelEdges(SampleEdges moves) {
        long[] pairs = IntStream.range(0, moves.graph().edgeCount())
                .mapToLong(edge -> pair(moves, edge))
                .sorted()
                .toArray();
        return IntStream.range(1, pairs.length).anyMatch(i -> pairs[i] == pairs[i - 1]);
    }
}
