package org.curveball.cli.format.edges;

import static org.curveball.cli.format.table.TextTable.ABSENT;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.cli.format.contract.EdgeValue;
import org.curveball.cli.format.contract.FileOptions;
import org.curveball.cli.format.contract.GraphFile;
import org.curveball.cli.format.contract.OpenedFile;
import org.curveball.cli.format.spelling.EndpointCells;
import org.curveball.cli.format.spelling.PassedLines;
import org.curveball.cli.format.spelling.SampleEdges;
import org.curveball.cli.format.spelling.TypeColumn;
import org.curveball.cli.format.table.CellValues;
import org.curveball.cli.format.table.ColumnNames;
import org.curveball.cli.format.table.Neo4jField;
import org.curveball.cli.format.table.TextTable;
import org.curveball.cli.format.values.EdgeDirections;
import org.curveball.cli.format.values.Signs;
import org.curveball.cli.format.values.TypeDoubts;
import org.curveball.cli.source.SampleWriter;
import org.curveball.cli.text.ParallelRows;
import org.curveball.cli.text.RowReader;
import org.curveball.cli.text.TextBuffer;
import org.curveball.cli.text.TextRow;
import org.curveball.graph.Columns;
import org.curveball.graph.EdgeProperties;
import org.curveball.graph.Kind;
import org.curveball.option.Doubt;
import org.curveball.option.InputException;
import org.curveball.option.Offer;
import org.curveball.option.Option;
import org.curveball.sampling.Sampler;
import org.curveball.source.Direction;
import org.curveball.source.SignedEdges;
import org.jspecify.annotations.Nullable;

/** A table with a row for each edge. */
final class EdgeListFile extends GraphFile {
    private static final String SAMPLE_COLUMN = "sample";

    private final TextTable table;
    private final EdgeColumns columns;
    private final EdgeBanner banner;
    private final boolean composite;
    private final ColumnDoubts doubts;
    private final EndpointCells endpoints;
    private final TypeColumn types = new TypeColumn();
    private final OtherCells others;
    private final ZeroWeights zeros;
    private final @Nullable CountColumn counts;
    private final NodeColumns nodeColumns;

    EdgeListFile(OpenedFile opened, EdgeHeader header, EdgeColumns columns, EdgeBanner banner) throws IOException {
        super(opened, kind(opened.options, columns, banner));
        this.columns = columns;
        this.banner = banner;
        table = columns.table;
        composite = columns.isComposite();
        asides.countAbove(table.linesAbove());
        doubts = new ColumnDoubts(columns);
        doubts.confirmHead(options, declaredKind == Kind.BIPARTITE);
        zeros = new ZeroWeights(columns, options);
        if (options.has(Option.ZEROS) && zeros.column == ABSENT) {
            throw new InputException("--zeros is for a column of weights, and %s has none. Leave it out.", file.name());
        }
        endpoints = new EndpointCells(table, declaredKind == Kind.BIPARTITE, options.settings());
        others = new OtherCells(columns);
        counts = options.has(Option.COUNTS) ? new CountColumn(columns, options.text(Option.WEIGHT)) : null;
        readRows(new RowLengths(columns, options.has(Option.FORMAT) || banner.exists || options.has(Option.TARGET)));

        banner.finish(endpoints, columns, declaredKind == Kind.BIPARTITE);
        graph = columns.type == ABSENT ? endpoints.toGraph() : types.applyTo(endpoints.toGraph());
        if (!banner.exists || table.header() != null) {
            new HeaderDoubts(header, columns, graph, this).confirm(endpoints::hasNode);
        }
        doubts.confirm(this);
        if (columns.type == ABSENT && !options.has(Option.TYPE) && counts == null) {
            TypeDoubts.confirm(this, ofEdges());
        }
        if (!banner.exists) {
            zeros.confirm(others, this);
        }
        if (declaredKind == null && columns.direction != ABSENT) {
            Map<String, Kind> kinds = new HashMap<>();
            Function<String, @Nullable Kind> meaning = word -> columns.kind(columns.direction, word);
            graph = EdgeDirections.apply(
                    graph, edge -> kinds.computeIfAbsent(others.value(columns.direction, edge), meaning), this);
        } else if (declaredKind == null && !banner.exists) {
            new KindDoubts(columns, graph, this).confirm();
        }
        askNow();
        options.signColumn()
                .ifPresent(column -> graph = new Signs(this).asTypes(graph, edgeValue(Option.TYPE, column)));
        graph = asDeclared(graph);
        graph = counts == null ? graph : counts.events.applyTo(graph);
        nodeColumns = new NodeColumns(columns, others, graph);
    }

    @Override
    public EdgeValue edgeValue(Option option, String given) {
        Optional<EdgeValue> inDictionary = DictionaryCells.find(ofEdges(), given, edgeCount());
        if (inDictionary.isPresent()) {
            return inDictionary.get();
        }
        int column = table.column(option, given);
        if (columns.further().noneMatch(other -> other == column)) {
            throw new InputException(
                    "%s: %s is an end or the type of the edges, so it cannot also serve %s.",
                    file.name(), table.describe(column), option);
        }
        return value(column);
    }

    /** A column without the name of a weight has to be the only one of numbers. */
    @Override
    protected Optional<EdgeValue> usualWeights() {
        int[] numbers = columns.properties()
                .filter(column -> CellValues.share(columns.values(column), CellValues::isNumber) >= 0.5)
                .toArray();
        int[] named = Arrays.stream(numbers)
                .filter(column -> ColumnNames.isIn(table.name(column).replaceFirst(":.*", ""), "weights"))
                .toArray();
        int[] chosen = named.length > 0
                ? named
                : Arrays.stream(numbers)
                        .filter(column -> !table.name(column).matches("(?i)time|timestamp|date|year"))
                        .toArray();
        if (chosen.length > 1 && options.settings().flag(Option.KEEP_STRENGTHS)) {
            throw table.ask(
                    Arrays.stream(chosen)
                            .mapToObj(column -> Offer.of(
                                    table.describe(column),
                                    Option.WEIGHT.is(value(column).option())))
                            .toList(),
                    "several columns could hold the weights.");
        }
        return chosen.length == 1
                ? Optional.of(value(chosen[0]))
                : DictionaryCells.find(ofEdges(), "weight", edgeCount());
    }

    private EdgeValue value(int column) {
        String number = Integer.toString(column + 1);
        IntFunction<String> ofEdge = edge -> others.value(column, edge);
        return new EdgeValue(table.name(column), number, table.describe(column), zeros.isWeight(column), ofEdge);
    }

    private static @Nullable Kind kind(FileOptions options, EdgeColumns columns, EdgeBanner banner) {
        Kind stated = options.kind() != null ? options.kind() : banner.kind;
        return stated == null && columns.named != null && columns.named.sense() == ColumnNames.Sense.TWO_SIDES
                ? Kind.BIPARTITE
                : stated;
    }

    private void readRows(RowLengths lengths) throws IOException {
        RowReader rows = table.rows();
        for (TextRow row; (row = asides.nextData(rows, table.comments()::isAside, edgeCount())) != null; ) {
            banner.check(row, this);
            if (zeros.drops(row, edgeCount())) {
                lengths.require(row);
                endpoints.addNode(row, columns.sourceIds, false);
                endpoints.addNode(row, columns.targetIds, true);
                continue;
            }
            if (composite) {
                endpoints.add(row, columns.sourceIds, columns.targetIds);
            } else {
                endpoints.add(row, columns.source, columns.target);
            }
            lengths.require(row);
            if (columns.type != ABSENT) {
                types.add(row, columns.type);
            }
            if (counts != null) {
                counts.add(row);
            }
            others.add(row);
            countEdge(row.line());
        }
    }

    @Override
    public List<String> endColumns() {
        return List.of(table.name(columns.source), table.name(columns.target));
    }

    @Override
    protected String format() {
        List<String> parts = new ArrayList<>();
        parts.add("edge list, " + table.describe());
        parts.add("source " + table.describe(columns.sourceIds) + ", target " + table.describe(columns.targetIds)
                + (columns.type == ABSENT ? "" : ", type " + table.describe(columns.type))
                + (columns.direction == ABSENT || declaredKind != null
                        ? ""
                        : ", direction " + table.describe(columns.direction)));
        if (counts != null) {
            parts.add(counts.describe());
        }
        zeros.describe().ifPresent(parts::add);
        parts.addAll(nodeColumns.describe());
        parts.addAll(describeStale(ofEdges()));
        return String.join("; ", parts);
    }

    @Override
    public Direction direction(int type) {
        if (declaredKind == Kind.DIRECTED || columns.direction != ABSENT) {
            return Direction.STATED;
        }
        boolean implied =
                banner.exists || (columns.named != null && columns.named.sense() == ColumnNames.Sense.DIRECTED);
        return implied ? Direction.IMPLIED : Direction.OPEN;
    }

    @Override
    public Optional<String> doubtAboutDirection(int type) {
        return new KindDoubts(columns, graph, this).aboutDirection();
    }

    @Override
    public Stream<SignedEdges> signs() {
        boolean typesAreSigns =
                options.signColumn().isPresent() || (columns.type != ABSENT && Signs.isNamed(table.name(columns.type)));
        return new Signs(this).found(typesAreSigns, ofEdges());
    }

    private List<EdgeValue> ofEdges() {
        return IntStream.of(columns.untied()).mapToObj(this::value).toList();
    }

    @Override
    public Stream<Doubt> otherReadings() {
        Stream<Doubt> ofTypes = columns.type != ABSENT && !options.has(Option.TYPE)
                ? TypeDoubts.otherReading(graph, value(columns.type))
                : Stream.empty();
        return Stream.of(zeros.otherReading(graph, others), ofTypes, doubts.otherReading(graph))
                .flatMap(some -> some)
                .limit(1);
    }

    @Override
    public Optional<String> guess() {
        String check = "First check that " + doubts.both(columns.source, columns.target) + " hold the nodes";
        return Optional.of(check + "; --source and --target choose others.").filter(sentence -> doubts.isGuess());
    }

    @Override
    public EdgeProperties properties() {
        List<Integer> all = columns.further().boxed().toList();
        if (counts != null || all.isEmpty()) {
            return EdgeProperties.NONE;
        }
        List<Integer> ofTarget = nodeColumns.ofTarget;
        Function<List<Integer>, List<String>> names =
                some -> some.stream().map(this::propertyName).toList();
        return new EdgeProperties(
                edge -> others.values(all, edge),
                names.apply(ofTarget),
                edge -> others.values(ofTarget, edge),
                names.apply(nodeColumns.ofSource),
                new Columns(() -> names.apply(all), this::literals));
    }

    private String propertyName(int column) {
        String name = Neo4jField.of(table.name(column)).name();
        return name.isEmpty() ? Integer.toString(column + 1) : name;
    }

    private List<?> literals(String name) {
        int column = columns.further()
                .filter(other -> propertyName(other).equals(name))
                .findFirst()
                .orElse(ABSENT);
        if (column == ABSENT) {
            return List.of();
        }
        Neo4jField field = Neo4jField.of(table.name(column));
        return IntStream.range(0, edgeCount())
                .mapToObj(value(column).ofEdge())
                .<@Nullable Object>map(text -> text.isEmpty() ? null : field.valueOf(text))
                .toList();
    }

    @Override
    public SampleWriter writer(Sampler sampler, boolean numbered) {
        FurtherCells further = counts == null
                ? nodeColumns.lookup(sampler, column -> holdsWeights(value(column)))
                : counts.cells(others);
        String preamble = numbered ? numberedPreamble() : table.preamble();
        return (sample, first, writer) -> {
            PassedLines lines = first ? asides : new PassedLines();
            String prefix = numbered ? sample.index() + "" + others.separator(0) : "";
            SampleEdges moves = new SampleEdges(sampler, sample);
            int edges = moves.graph().edgeCount();
            writer.write(first ? banner.resized(preamble, edges) : "");
            // The rows of a table of counts have no places of their own, so its comments come first.
            IntUnaryOperator place = edge -> counts == null ? moves.original(edge) : Integer.MAX_VALUE;
            ParallelRows.Formatter rows = (from, to, out) -> {
                PassedLines.Cursor comments = lines.cursorAfter(from == 0 ? -1 : place.applyAsInt(from - 1), out);
                EndpointCells.Spelled ends = endpoints.spell(moves);
                for (int edge = from; edge < to; edge++) {
                    comments.writeBefore(place.applyAsInt(edge));
                    writeRow(numbered ? out.append(prefix) : out, moves, edge, ends, further);
                }
                if (to == edges) {
                    comments.writeRest();
                }
            };
            ParallelRows.write(edges, sampler.threads(), rows, writer, file.newline());
        };
    }

    private void writeRow(TextBuffer out, SampleEdges moves, int edge, EndpointCells.Spelled ends, FurtherCells further)
            throws IOException {
        int original = moves.original(edge);
        // A short row may receive cells that it did not have.
        int size = Math.max(others.size(original), further.leastSize());
        for (int column = 0; column < size; column++) {
            if (column > 0) {
                out.append(others.separator(column - 1));
            }
            if (column == columns.source && !composite) {
                ends.appendSource(out, edge);
            } else if (column == columns.target && !composite) {
                ends.appendTarget(out, edge);
            } else if (column == columns.type) {
                types.appendTo(out, original);
            } else {
                further.appendCell(out, column, moves, edge);
            }
            if (column == 0 && (columns.source != 0 || moves.hasNewEnds(edge))) {
                out.quoteIfMarked();
            }
        }
        others.appendTail(out, original);
        out.endLine();
    }

    private String numberedPreamble() {
        TextTable.Header header = table.header();
        if (header == null) {
            return table.preamble();
        }
        if (header.names().stream().anyMatch(SAMPLE_COLUMN::equalsIgnoreCase)) {
            throw new InputException(
                    "%s has a column '%s' of its own, so samples cannot be numbered under that name. Rename it, or"
                            + " write a file for each sample, as with -o 'null-{}.csv'.",
                    file.name(), SAMPLE_COLUMN);
        }
        String line = file.text(header.line(), table.firstLine());
        String names = header.commented() ? line.replaceFirst("^[#%]+ *", "") : line;
        char separator = others.separator(0);
        return file.text(0, header.line())
                + line.substring(0, line.length() - names.length())
                + SAMPLE_COLUMN
                + separator
                + (header.oneShort() ? "\"\"" + separator : "")
                + names;
    }
}
