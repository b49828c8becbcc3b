package org.curveball.cli.format.base;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Optional;
import org.curveball.cli.format.table.TextTable;
import org.curveball.cli.source.GraphInput;
import org.curveball.cli.text.IntList;
import org.curveball.cli.text.RowReader;
import org.curveball.cli.text.TextFile;
import org.curveball.cli.text.TextRow;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.jspecify.annotations.Nullable;

/** What all formats share: the file, the line of each edge, and the lines that hold no data. */
public abstract class GraphFile implements GraphInput {
    public final TextFile file;
    protected final PassedLines asides = new PassedLines();

    /** What the options or the file's opening say, if anything. */
    protected final @Nullable Kind declaredKind;

    /** How far each edge is from where one edge a line would put it: nearly always 0, which is free to store. */
    private final IntList lineShifts = new IntList();

    private long firstEdgeLine;

    protected GraphFile(TextFile file, @Nullable Kind declaredKind) {
        this.file = file;
        this.declaredKind = declaredKind;
    }

    /** Returns for the summary the format and how it was understood. */
    protected abstract String format();

    /** Returns the next row of data, or null. Other rows are kept as standing after so many items of data. */
    public final @Nullable TextRow nextData(TextTable table, RowReader rows, int position) throws IOException {
        TextRow row = rows.next();
        for (; row != null && table.comments().isAside(row); row = rows.next()) {
            asides.add(position, row);
        }
        return row;
    }

    /** Counts one more edge, found in this row. */
    public final void countEdge(TextRow row) {
        if (edgeCount() == IntGraph.MAX_SIZE) {
            throw file.error(row.line(), "a graph may have at most %,d edges. Split it by type.", IntGraph.MAX_SIZE);
        }
        if (edgeCount() == 0) {
            firstEdgeLine = row.line();
        }
        lineShifts.add((int) (row.line() - firstEdgeLine - edgeCount()));
    }

    public final int edgeCount() {
        return lineShifts.size();
    }

    public final long line(int edge) {
        return firstEdgeLine + edge + lineShifts.get(edge);
    }

    public final IntGraph asDeclared(IntGraph graph) {
        return declaredKind == Kind.UNDIRECTED ? graph.withUndirected(type -> true) : graph;
    }

    @Override
    public final String description() {
        return file.name() + ": " + (file.isGzipped() ? "gzipped " : "") + format();
    }

    @Override
    public final Charset charset() {
        return file.charset();
    }

    @Override
    public boolean declaresDirected() {
        return declaredKind == Kind.DIRECTED;
    }

    @Override
    public final Optional<String> locate(int edge) {
        return Optional.of(file.place(line(edge)));
    }
}
