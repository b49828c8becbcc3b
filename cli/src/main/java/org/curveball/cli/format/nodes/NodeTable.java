package org.curveball.cli.format.nodes;

import static org.curveball.cli.console.Summary.count;
import static org.curveball.option.Message.quote;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.attribute.AttributeValues;
import org.curveball.cli.format.contract.TextOpener;
import org.curveball.cli.format.spelling.PassedLines;
import org.curveball.cli.format.table.CellValues;
import org.curveball.cli.format.table.Neo4jField;
import org.curveball.cli.format.table.TextTable;
import org.curveball.cli.source.GraphInput;
import org.curveball.cli.source.NodeAttributes;
import org.curveball.cli.text.RowReader;
import org.curveball.cli.text.TextDictionary;
import org.curveball.cli.text.TextFile;
import org.curveball.cli.text.TextRow;
import org.curveball.graph.ComputedList;
import org.curveball.graph.IntGraph;
import org.curveball.graph.NodeLabels;
import org.curveball.model.Paths;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Question;
import org.curveball.option.Settings;
import org.jspecify.annotations.Nullable;

/** The table of {@code --nodes}: it adds nodes that have no edges, and gives each node its labels and attributes. */
public final class NodeTable implements NodeAttributes {
    /** The graph's names come first, then those that only the table has. */
    private final TextDictionary names = new TextDictionary();

    /** The number of each name of the graph that was read. Its two sides may share some. */
    private final int[] nameOfNode;

    /** The names that have a row. */
    private final BitSet listed = new BitSet();

    /** The columns that were asked for, by the name that they were asked for by. */
    private final Map<String, NodeTableColumn<Object>> wanted = new LinkedHashMap<>();

    private final List<NodeTableColumn<List<String>>> labels;
    private final int graphNames;
    private final TextTable table;
    private final List<Integer> nameColumns;
    private final @Nullable NodeTableColumn<Object> groups;
    private final DescribedSides sides;
    private final IntGraph graph;
    private final PassedLines asides = new PassedLines();

    private NodeTable(
            TextFile file, Settings settings, List<String> attributes, IntGraph edges, List<String> endColumns)
            throws IOException {
        nameOfNode = IntStream.range(0, edges.nodeCount())
                .map(node -> names.idOf(edges.nodeName(node)))
                .toArray();
        graphNames = names.size();
        Optional<String> within = settings.text(Option.WITHIN);
        Optional<String> id = settings.text(Option.NODE_ID);
        // Nodes have a name even without such a column.
        List<String> needed = Stream.of(
                        within.stream(),
                        id.stream(),
                        attributes.stream().filter(name -> !name.equals(AttributeValues.NAME)))
                .flatMap(some -> some)
                .toList();
        NodeHeader header = new NodeHeader(file, needed, names::contains);
        table = header.table();
        groups = within.map(name -> want(header, "--within", name)).orElse(null);
        attributes.stream()
                .filter(name -> needed.contains(name) || header.has(name))
                .forEach(name -> want(header, "an attribute of the nodes", name));
        labels = header.labelColumns()
                .mapToObj(column -> new NodeTableColumn<>(table, column, Neo4jField::elements))
                .toList();
        nameColumns = header.nameColumns(
                id.orElse(null),
                wanted.values().stream().map(column -> column.index).toList(),
                edges);
        if (Paths.areChosen(settings)) {
            header.propertyColumns()
                    .filter(column -> !nameColumns.contains(column))
                    .forEach(column ->
                            want(header, "--path", header.field(column).property()));
        }
        asides.countAbove(table.linesAbove());
        try {
            readRows();
        } catch (Question question) {
            throw NodeHeader.withoutOffers(question);
        }
        sides = header.idSpace()
                .flatMap(space -> DescribedSides.byIdSpace(file.name(), space, endColumns))
                .orElseGet(() -> sharesNumbers()
                        ? DescribedSides.byFit(edges, listed.cardinality(), node -> listed.get(nameOf(node)))
                        : DescribedSides.BOTH);
        graph = labelled(
                edges.isBipartite() || names.size() == graphNames
                        ? edges
                        : edges.withMoreNodes(names.size() - graphNames, node -> names.get(graphNames + node)),
                header.commonLabels());
    }

    /** Reads the table that the settings name, with the column of {@code within} and those of some attributes. */
    public static NodeTable read(Settings settings, Charset charset, List<String> attributes, GraphInput input)
            throws IOException {
        Path path = Path.of(settings.text(Option.NODES).orElseThrow());
        try (InputStream bytes = TextFile.open(path)) {
            return new NodeTable(
                    TextOpener.open(path.toString(), bytes, charset),
                    settings,
                    attributes,
                    input.graph(),
                    input.endColumns());
        }
    }

    /** Returns the nodes that a file lists, in a table or one to a line, and refuses a name that the graph lacks. */
    public static int[] readList(Path path, Charset charset, IntGraph graph) throws IOException {
        try (InputStream bytes = TextFile.open(path)) {
            IntGraph bare = graph.isBipartite()
                    ? graph
                    : IntGraph.of(graph.nodeCount(), graph.sources(), graph.targets())
                            .withNodeNames(graph::nodeName);
            NodeTable list = new NodeTable(
                    TextOpener.open(path.toString(), bytes, charset), Settings.NONE, List.of(), bare, List.of());
            int unknown = list.names.size() - list.graphNames;
            if (unknown > 0) {
                throw new InputException(
                        "%s lists %s that the graph lacks, first %s. Correct or remove %s.",
                        path,
                        count(unknown, "name"),
                        quote(list.names.get(list.graphNames)),
                        unknown == 1 ? "it" : "them");
            }
            return IntStream.range(0, graph.nodeCount())
                    .filter(node -> list.hasRow(bare, node))
                    .toArray();
        }
    }

    private NodeTableColumn<Object> want(NodeHeader header, String purpose, String name) {
        int column = table.column(purpose, name);
        return wanted.computeIfAbsent(
                name, unseen -> new NodeTableColumn<>(table, column, header.field(column)::valueOf));
    }

    private void readRows() throws IOException {
        List<NodeTableColumn<?>> columns = new ArrayList<>(wanted.values());
        columns.addAll(labels);
        RowReader rows = table.rows();
        // Even a row that reads as a comment is data if it names a node.
        Predicate<TextRow> isAside =
                row -> table.comments().isAside(row) && !(row.isMarked() && names.contains(row.value(nameColumns)));
        for (TextRow row; (row = asides.nextData(rows, isAside, 0)) != null; ) {
            if (row.filled() > table.width()) {
                throw table.error(
                        row.line(),
                        "this row has %s fields, but the table has %s columns. Put a value that holds the delimiter in quotes.",
                        row.filled(),
                        table.width());
            }
            for (int column : nameColumns) {
                require(row, column);
            }
            String node = row.value(nameColumns);
            int name = names.idOf(node);
            listed.set(name);
            if (groups != null) {
                require(row, groups.index);
            }
            for (NodeTableColumn<?> column : columns) {
                column.add(row, name, node);
            }
        }
    }

    private void require(TextRow row, int column) {
        if (row.isBlank(column)) {
            throw table.error(row.line(), "%s is empty. Fill it in.", table.describe(column));
        }
    }

    private boolean sharesNumbers() {
        return graphNames < nameOfNode.length
                && IntStream.range(0, graphNames).mapToObj(names::get).allMatch(CellValues::isNumber);
    }

    /** A node without a row keeps the labels that the graph gave it. */
    private IntGraph labelled(IntGraph whole, List<String> common) {
        if (labels.isEmpty() && common.isEmpty()) {
            return whole;
        }
        NodeLabels own = whole.nodeLabels();
        return whole.withNodeLabels(NodeLabels.of(new ComputedList<>(whole.nodeCount(), node -> {
            if (!hasRow(whole, node)) {
                return own.labels(own.setOf(node));
            }
            List<String> all = new ArrayList<>(common);
            labels.forEach(column -> all.addAll(Objects.requireNonNullElse(column.get(nameOf(node)), List.of())));
            return all;
        })));
    }

    /** Returns the graph with the table's further nodes after its own. */
    public IntGraph graph() {
        return graph;
    }

    @Override
    public boolean hasNodeAttribute(String name) {
        return wanted.containsKey(name);
    }

    @Override
    public List<String> nodeAttributeNames() {
        return List.copyOf(wanted.keySet());
    }

    /** The name is one of those that the table was read for. */
    @Override
    public List<?> nodeAttribute(String name) {
        NodeTableColumn<Object> column = Objects.requireNonNull(wanted.get(name), name);
        return IntStream.range(0, graph.nodeCount())
                .<@Nullable Object>mapToObj(node -> sides.contain(graph, node) ? column.get(nameOf(node)) : null)
                .toList();
    }

    private int nameOf(int node) {
        return node < nameOfNode.length ? nameOfNode[node] : graphNames + node - nameOfNode.length;
    }

    private boolean hasRow(IntGraph whole, int node) {
        return sides.contain(whole, node) && listed.get(nameOf(node));
    }

    public String fileName() {
        return table.file().name();
    }

    /** Returns the error for a node that needs a group and has none. */
    public InputException missingGroup(int node) {
        if (hasRow(graph, node)) {
            return new InputException(
                    "%s marks the group of node %s as missing. Give it a group: only a whole side may go without.",
                    table.file().name(), quote(graph.nodeName(node)));
        }
        return new InputException(
                "%s has no row for node %s in %s, so its group is unknown. Add one: only a whole side may go without groups.",
                table.file().name(), quote(graph.nodeName(node)), table.describe(nameColumns));
    }

    private String groupedSides() {
        IntPredicate grouped = node -> hasRow(graph, node);
        boolean rows = IntStream.range(0, graph.rowCount()).anyMatch(grouped);
        boolean columns = IntStream.range(graph.rowCount(), graph.nodeCount()).anyMatch(grouped);
        return !graph.isBipartite() ? "" : rows == columns ? " of rows and columns" : rows ? " of rows" : " of columns";
    }

    /** Returns for the summary what was read. */
    public String description() {
        int further = names.size() - graphNames;
        return table.file().name() + ": names in " + table.describe(nameColumns)
                + (groups == null
                        ? ""
                        : ", " + count(groups.distinct(), "group") + groupedSides() + " in "
                                + table.describe(groups.index))
                + "; " + count(further, "node") + " without edges"
                + (further > 0 && graph.isBipartite() ? ", left out because the graph has two sides" : "")
                + asides.describe();
    }
}
