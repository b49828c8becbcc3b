package org.curveball.cli.format.nodes;

import static java.util.stream.Collectors.joining;
import static org.curveball.cli.console.Summary.count;
import static org.curveball.cli.format.table.TextTable.ABSENT;
import static org.curveball.cli.text.TextFile.quote;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.curveball.cli.format.base.GraphFile;
import org.curveball.cli.format.table.CellValues;
import org.curveball.cli.format.table.TextTable;
import org.curveball.cli.text.IntList;
import org.curveball.cli.text.RowReader;
import org.curveball.cli.text.TextDictionary;
import org.curveball.cli.text.TextFile;
import org.curveball.cli.text.TextRow;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.graph.NodeLabels;
import org.curveball.option.InputException;
import org.jspecify.annotations.Nullable;

/** The table of {@code --nodes}: it adds nodes that have no edges, and gives each node its group. */
public final class NodeTable {
    /** The graph's names come first, then those that only the table has. */
    private final TextDictionary names = new TextDictionary();

    private final TextDictionary groups = new TextDictionary();

    /** One more than the group, by name; 0 for a name that the table lacks. */
    private final IntList groupOfName = new IntList();

    private final int graphNames;
    private final TextTable table;
    private final List<Integer> nameColumns;
    private final int groupColumn;
    private final IntGraph graph;
    private long passedOver;

    private NodeTable(TextFile file, @Nullable String within, IntGraph edges) throws IOException {
        for (int node = 0; node < edges.nodeCount(); node++) {
            names.idOf(edges.nodeName(node));
        }
        graphNames = names.size();
        NodeHeader rules = new NodeHeader(file, within, names::contains);
        table = rules.table();
        nameColumns = rules.nameColumns();
        groupColumn = within == null ? ABSENT : table.column("--within", within);
        passedOver = table.linesAbove();
        readRows();
        graph = edges.isBipartite() || names.size() == graphNames ? edges : withFurtherNodes(edges);
    }

    /** Reads the table for a graph, and the column called {@code within} if that is given. */
    public static NodeTable read(Path path, Charset charset, @Nullable String within, IntGraph graph)
            throws IOException {
        try (InputStream bytes = TextFile.open(path)) {
            return new NodeTable(new TextFile(path.toString(), bytes, charset), within, graph);
        }
    }

    private void readRows() throws IOException {
        RowReader rows = table.rows();
        for (TextRow row = rows.next(); row != null; row = rows.next()) {
            if (table.comments().isAside(row)) {
                passedOver++;
                continue;
            }
            if (row.filled() > table.width()) {
                throw table.file()
                        .error(
                                row.line(),
                                "this row has %s fields, but the table has %s columns. Put a value that holds the delimiter in quotes.",
                                row.filled(),
                                table.width());
            }
            for (int column : nameColumns) {
                required(row, column);
            }
            int name = names.idOf(row.value(nameColumns));
            int group = groupColumn == ABSENT ? 1 : groups.idOf(required(row, groupColumn)) + 1;
            if (groupOfName.get(name) != 0 && groupOfName.get(name) != group) {
                throw table.file()
                        .error(
                                row.line(),
                                "%s is already in group %s. Give each node one row.",
                                quote(names.get(name)),
                                quote(groups.get(groupOfName.get(name) - 1)));
            }
            groupOfName.set(name, group);
        }
    }

    private String required(TextRow row, int column) {
        if (row.isBlank(column)) {
            throw table.file().error(row.line(), "%s is empty. Fill it in.", table.describe(column));
        }
        return row.value(column);
    }

    private IntGraph withFurtherNodes(IntGraph edges) {
        int count = edges.nodeCount();
        int size = edges.edgeCount();
        NodeLabels labels = edges.nodeLabels();
        return IntGraph.of(
                        count + names.size() - graphNames,
                        IntStream.range(0, size).map(edges::source).toArray(),
                        IntStream.range(0, size).map(edges::target).toArray())
                .withTypes(IntStream.range(0, size).map(edges::type).toArray(), edges.typeNames())
                .withUndirected(type -> edges.kind(type) == Kind.UNDIRECTED)
                .withNodeLabels(
                        labels == NodeLabels.NONE
                                ? labels
                                : NodeLabels.of(IntStream.range(0, count + names.size() - graphNames)
                                        .mapToObj(node ->
                                                node < count ? labels.labels(labels.setOf(node)) : List.<String>of())
                                        .toList()))
                .withNodeNames(node -> node < count ? edges.nodeName(node) : names.get(node - count + graphNames));
    }

    /** Returns the graph with the table's further nodes after its own. */
    public IntGraph graph() {
        return graph;
    }

    /** Returns the group of each node of {@link #graph()}, or null where it has none, if groups were asked for. */
    public Optional<List<@Nullable String>> groups() {
        if (groupColumn == ABSENT) {
            return Optional.empty();
        }
        List<String> words =
                IntStream.range(0, groups.size()).mapToObj(groups::get).toList();
        IntPredicate described = describedNodes();
        List<@Nullable String> ofNode = new ArrayList<>();
        for (int node = 0; node < graph.nodeCount(); node++) {
            ofNode.add(hasRow(node) && described.test(node) ? words.get(groupOfName.get(nameOf(node)) - 1) : null);
        }
        return Optional.of(ofNode);
    }

    private int nameOf(int node) {
        return names.idOf(graph.nodeName(node));
    }

    private boolean hasRow(int node) {
        return groupOfName.get(nameOf(node)) != 0;
    }

    /** Where each side is numbered by itself, row 3 is not column 3, and the table is of the side that it fits. */
    private IntPredicate describedNodes() {
        int rows = graph.rowCount();
        if (graphNames == graph.nodeCount()
                || !IntStream.range(0, graphNames).mapToObj(names::get).allMatch(CellValues::isNumber)) {
            return node -> true;
        }
        long listed = IntStream.range(0, names.size())
                .filter(name -> groupOfName.get(name) != 0)
                .count();
        int rowFit = !IntStream.range(0, rows).allMatch(this::hasRow) ? 0 : listed == rows ? 2 : 1;
        int columnFit = !IntStream.range(rows, graph.nodeCount()).allMatch(this::hasRow)
                ? 0
                : listed == graph.columnCount() ? 2 : 1;
        return node -> node < rows ? rowFit >= columnFit : columnFit >= rowFit;
    }

    /** Returns the error for a node that needs a group and has none. */
    public InputException missingGroup(int node) {
        return new InputException(
                "%s has no row for node %s in %s, so its group is unknown. Add one: only a whole side may go without groups.",
                table.file().name(), quote(graph.nodeName(node)), describeNames());
    }

    private String describeNames() {
        return nameColumns.stream().map(table::describe).collect(joining(" with "));
    }

    private String groupedSides() {
        IntPredicate grouped = describedNodes().and(this::hasRow);
        boolean rows = IntStream.range(0, graph.rowCount()).anyMatch(grouped);
        boolean columns = IntStream.range(graph.rowCount(), graph.nodeCount()).anyMatch(grouped);
        return !graph.isBipartite() ? "" : rows == columns ? " of rows and columns" : rows ? " of rows" : " of columns";
    }

    /** Returns for the summary what was read. */
    public String description() {
        int further = names.size() - graphNames;
        return table.file().name() + ": names in " + describeNames()
                + (groupColumn == ABSENT
                        ? ""
                        : ", " + count(groups.size(), "group") + groupedSides() + " in " + table.describe(groupColumn))
                + "; " + count(further, "node") + " without edges"
                + (further > 0 && graph.isBipartite() ? ", left out because the table cannot say on which side" : "")
                + GraphFile.describePassed(passedOver);
    }
}
