package org.curveball.cli.format.base;

import static org.curveball.cli.console.Summary.count;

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
import org.curveball.sampling.Sampler;
import org.jspecify.annotations.Nullable;

/** What all formats share: the file, the line of each edge, and the lines that hold no data. */
public abstract class GraphFile implements GraphInput {
    private static final int LONGEST_NUMBER = 18;

    public final TextFile file;
    protected final PassedLines asides = new PassedLines();

    /** What the options or the file's opening say, if anything. */
    protected final @Nullable Kind declaredKind;

    /** How far each edge is from where one edge a line would put it: nearly always 0, which is free to store. */
    private final IntList lineShifts = new IntList();

    private long firstEdgeLine;

    /** How many comments, titles and blank lines the file has. */
    protected long passedOver;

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
            passedOver++;
        }
        return row;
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

    public final IntGraph asDeclared(IntGraph graph) {
        return declaredKind == Kind.UNDIRECTED ? graph.withUndirected(type -> true) : graph;
    }

    @Override
    public final String description() {
        return file.name() + ": " + (file.isGzipped() ? "gzipped " : "") + format() + describePassed(passedOver);
    }

    /** Returns the end of a summary's line for so many comments, titles and blank lines. */
    public static String describePassed(long lines) {
        return lines == 0 ? "" : "; " + count(lines, "line") + " passed over as comment, title or blank";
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
    public void confirm(Sampler sampler) {
        if (!declaresDirected() && !impliesDirection()) {
            DirectionDoubt.confirm(this, sampler);
        }
    }

    /** Returns whether the file says that an edge which is listed once has a direction. */
    protected boolean impliesDirection() {
        return false;
    }

    /** Returns the number that the file gives a node, as in {@code 7} and {@code Node_7}, or -1. */
    protected long number(int node) {
        String name = graph().nodeName(node);
        int start = name.length();
        while (start > 0 && name.charAt(start - 1) >= '0' && name.charAt(start - 1) <= '9') {
            start--;
        }
        return start == name.length() || name.length() - start > LONGEST_NUMBER
                ? -1
                : Long.parseLong(name.substring(start));
    }

    @Override
    public final Optional<String> locate(int edge) {
        return Optional.of(file.place(line(edge)));
    }
}
