package org.curveball.cli.format.edges;

import static org.curveball.cli.format.table.TextTable.ABSENT;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.curveball.cli.format.base.EndpointCells;
import org.curveball.cli.format.base.GraphFile;
import org.curveball.cli.format.base.PassedLines;
import org.curveball.cli.format.base.SampleEdges;
import org.curveball.cli.format.base.TypeColumn;
import org.curveball.cli.format.table.TextTable;
import org.curveball.cli.source.SampleWriter;
import org.curveball.cli.text.RowReader;
import org.curveball.cli.text.TextBuffer;
import org.curveball.cli.text.TextRow;
import org.curveball.graph.EdgeProperties;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.option.InputException;
import org.curveball.sampling.Sampler;

/** A table with a row for each edge. */
final class EdgeListFile extends GraphFile {
    private static final String SAMPLE_COLUMN = "sample";

    private final TextTable table;
    private final EdgeColumns.Roles roles;
    private final boolean guessed;
    private final EndpointCells endpoints;
    private final TypeColumn types = new TypeColumn();
    private final OtherCells others;
    private final IntGraph graph;
    private final NodeColumns nodeColumns;

    EdgeListFile(EdgeColumns layout) throws IOException {
        super(layout.table().file(), layout.kind());
        table = layout.table();
        roles = layout.roles();
        guessed = layout.guessed();
        endpoints = new EndpointCells(table, declaredKind == Kind.BIPARTITE);
        others = new OtherCells(table, roles);
        readRows(new RowRules(layout));

        IntGraph typed = roles.type() == ABSENT ? endpoints.toGraph() : types.applyTo(endpoints.toGraph());
        EdgeListChecks.confirmColumns(layout, typed);
        EdgeListChecks.confirmHeader(layout, typed, this::line);
        EdgeListChecks.requireNoAbsences(layout, typed, others.columns(), others::value);
        graph = declaredKind == null && roles.direction() != ABSENT
                ? GephiDirections.apply(typed, edge -> others.value(roles.direction(), edge), this)
                : asDeclared(typed);
        nodeColumns = new NodeColumns(table, roles, others, graph);
    }

    private void readRows(RowRules rules) throws IOException {
        RowReader rows = table.rows();
        TextRow row;
        while ((row = nextData(table, rows, edgeCount())) != null) {
            endpoints.add(row, roles.source(), roles.target());
            rules.requireUsualLength(row);
            if (roles.type() != ABSENT) {
                types.add(row, roles.type());
            }
            others.add(row);
            countEdge(row);
        }
    }

    @Override
    public IntGraph graph() {
        return graph;
    }

    @Override
    protected String format() {
        List<String> parts = new ArrayList<>();
        parts.add("edge list, " + table.describe());
        parts.add("source " + table.describe(roles.source()) + ", target " + table.describe(roles.target())
                + (roles.type() == ABSENT ? "" : ", type " + table.describe(roles.type())));
        parts.addAll(nodeColumns.describe());
        return String.join("; ", parts);
    }

    @Override
    public boolean declaresDirected() {
        return super.declaresDirected() || roles.direction() != ABSENT;
    }

    @Override
    public Optional<String> doubt() {
        return guessed
                ? Optional.of("First check that " + table.describe(roles.source()) + " and "
                        + table.describe(roles.target()) + " hold the nodes; --source and --target choose others.")
                : Optional.empty();
    }

    @Override
    public boolean hasProperties() {
        return others.exist();
    }

    @Override
    public EdgeProperties properties() {
        if (!others.exist()) {
            return EdgeProperties.NONE;
        }
        List<Integer> all = Arrays.stream(others.columns()).boxed().toList();
        List<Integer> ofTarget = nodeColumns.ofTarget();
        return new EdgeProperties(
                edge -> values(all, edge),
                ofTarget.stream()
                        .map(column -> table.name(column).isEmpty() ? Integer.toString(column + 1) : table.name(column))
                        .toList(),
                edge -> values(ofTarget, edge));
    }

    private List<String> values(List<Integer> columns, int edge) {
        return columns.stream().map(column -> others.value(column, edge)).toList();
    }

    @Override
    public SampleWriter writer(Sampler sampler, boolean numbered) {
        NodeColumns.Lookup lookup = nodeColumns.lookup(sampler.observed());
        String preamble = numbered ? numberedPreamble() : table.preamble();
        return (sample, first, writer) -> {
            TextBuffer out = new TextBuffer(writer, file.newline()).append(first ? preamble : "");
            PassedLines.Cursor comments = (first ? asides : new PassedLines()).cursor(out);
            String prefix = numbered ? sample.index() + "" + others.separator(0) : "";
            SampleEdges moves = new SampleEdges(sampler, sample);
            EndpointCells.Spelled ends = endpoints.spell(moves);
            for (int edge = 0; edge < moves.graph().edgeCount(); edge++) {
                comments.writeBefore(moves.original(edge));
                if (numbered) {
                    out.append(prefix);
                }
                writeRow(out, moves, edge, ends, lookup);
            }
            comments.writeRest();
            out.flush();
        };
    }

    private void writeRow(
            TextBuffer out, SampleEdges moves, int edge, EndpointCells.Spelled ends, NodeColumns.Lookup lookup)
            throws IOException {
        int original = moves.original(edge);
        // A short row may receive cells that it did not have.
        int size = Math.max(others.size(original), lookup.leastSize());
        for (int column = 0; column < size; column++) {
            if (column > 0) {
                out.append(others.separator(column - 1));
            }
            if (column == roles.source()) {
                ends.appendSource(out, edge);
            } else if (column == roles.target()) {
                ends.appendTarget(out, edge);
            } else if (column == roles.type()) {
                types.appendTo(out, original);
            } else {
                lookup.appendCell(out, column, moves, edge);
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
