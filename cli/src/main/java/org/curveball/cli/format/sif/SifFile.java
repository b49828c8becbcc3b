package org.curveball.cli.format.sif;

import static org.curveball.cli.text.TextFile.SPACES;
import static org.curveball.option.Message.quote;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.curveball.cli.format.contract.OpenedFile;
import org.curveball.cli.format.contract.WholeFile;
import org.curveball.cli.format.spelling.EndpointCells;
import org.curveball.cli.format.spelling.PassedLines;
import org.curveball.cli.format.spelling.SampleEdges;
import org.curveball.cli.format.spelling.TypeColumn;
import org.curveball.cli.format.table.Delimiters;
import org.curveball.cli.format.table.TextTable;
import org.curveball.cli.text.RowReader;
import org.curveball.cli.text.TextBuffer;
import org.curveball.cli.text.TextRow;
import org.curveball.graph.Kind;
import org.curveball.option.Duplicates;
import org.curveball.option.Offer;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.source.Direction;

/** Cytoscape's simple interaction format: a source, a type and any number of targets, or a node alone. */
final class SifFile extends WholeFile {
    private static final int FIRST_TARGET = 2;

    private final TextTable table;
    private final EndpointCells endpoints;
    private final TypeColumn types = new TypeColumn();

    SifFile(OpenedFile opened, TextTable table) throws IOException {
        super(opened);
        this.table = table;
        asides.countAbove(table.linesAbove());
        endpoints = new EndpointCells(table, declaredKind == Kind.BIPARTITE, options.settings());
        RowReader rows = table.rows();
        for (TextRow row; (row = asides.nextData(rows, table.comments()::isAside, edgeCount())) != null; ) {
            if (table.delimiter() == SPACES
                    && options.delimiter() == null
                    && row.filled() > 1
                    && row.separatorAfter(row.filled() - 2) == '\t') {
                List<Offer> offers =
                        List.of(Delimiters.offer('\t', row.typed()), Delimiters.offer(SPACES, row.typed()));
                throw file.ask(
                        row.line(),
                        offers,
                        "in SIF one tab makes all spaces part of the names, and this is the first.");
            }
            read(row);
        }
        graph = asDeclared(types.applyTo(endpoints.toGraph()));
    }

    private void read(TextRow row) {
        int filled = row.filled();
        if (filled == 1) {
            endpoints.addNode(row, List.of(0), false);
            asides.add(edgeCount(), row);
        } else if (filled == FIRST_TARGET) {
            throw file.error(
                    row.line(),
                    "%s has two fields, but a SIF line has a source, a type and targets, or one node. Complete it, or"
                            + " give --format edges if no line has a type.",
                    quote(row.typed()));
        }
        for (int target = FIRST_TARGET; target < filled; target++) {
            endpoints.add(row, 0, target);
            types.add(row, 1);
            countEdge(row.line());
        }
    }

    @Override
    public Direction direction(int type) {
        return declaredKind == null && graph.typeNames().get(type).equals("pd")
                ? Direction.IMPLIED
                : super.direction(type);
    }

    @Override
    public Optional<String> doubtAboutDirection(int type) {
        return Optional.of("in SIF, 'pp' stands for two proteins that bind, which has no direction.")
                .filter(cause -> graph.typeNames().get(type).equals("pp"));
    }

    /** The format says that repeated entries are ignored. */
    @Override
    public Settings defaults() {
        return Settings.NONE.with(Option.DUPLICATES, Duplicates.MERGE);
    }

    @Override
    protected String format() {
        return "SIF, " + table.describe();
    }

    @Override
    protected void write(SampleEdges moves, TextBuffer out) throws IOException {
        out.append(table.preamble()).flush();
        PassedLines.Cursor comments = asides.cursorAfter(-1, out);
        EndpointCells.Spelled ends = endpoints.spell(moves);
        int edges = moves.graph().edgeCount();
        for (int edge = 0; edge < edges; edge++) {
            if (edge == 0 || !shareLine(moves, edge - 1, edge)) {
                comments.writeBefore(moves.original(edge));
                ends.appendSource(out, edge);
                if (moves.hasNewEnds(edge)) {
                    out.quoteIfMarked();
                }
                types.appendTo(out.append(table.delimiter()), moves.original(edge));
            }
            ends.appendTarget(out.append(table.delimiter()), edge);
            if (edge + 1 == edges || !shareLine(moves, edge, edge + 1)) {
                out.endLine();
            }
        }
        comments.writeRest();
    }

    /** Undirected edges of one line may have come to differ in their source. */
    private boolean shareLine(SampleEdges moves, int edge, int next) {
        return line(moves.original(edge)) == line(moves.original(next))
                && moves.graph().source(edge) == moves.graph().source(next);
    }
}
