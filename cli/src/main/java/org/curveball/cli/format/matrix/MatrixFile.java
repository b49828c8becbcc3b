package org.curveball.cli.format.matrix;

import static org.curveball.cli.format.table.TextTable.ABSENT;
import static org.curveball.cli.text.TextFile.quote;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.curveball.cli.console.Summary;
import org.curveball.cli.format.base.MatrixTriangle;
import org.curveball.cli.format.base.PassedLines;
import org.curveball.cli.format.base.SampleEdges;
import org.curveball.cli.format.base.WholeFile;
import org.curveball.cli.format.table.TextTable;
import org.curveball.cli.text.IntList;
import org.curveball.cli.text.RowReader;
import org.curveball.cli.text.TextBuffer;
import org.curveball.cli.text.TextList;
import org.curveball.cli.text.TextRow;
import org.curveball.graph.Buckets;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;

/** A presence/absence or adjacency matrix, with or without labels. Only its ones take memory. */
final class MatrixFile extends WholeFile {
    private final MatrixRules.Shape layout;
    private final TextTable table;
    private final MatrixCells cells;

    // What each row has before and after its values.
    private final TextList openings = new TextList();
    private final TextList closings = new TextList();

    private final IntGraph graph;
    private final MatrixTriangle triangle;
    private final int[] columnOfNode;

    /** The column after the last value; 0 until a header or the first row shows it. */
    private int end;

    private char separator;

    MatrixFile(MatrixRules.Shape layout) throws IOException {
        super(layout.table().file(), layout.kind());
        this.layout = layout;
        table = layout.table();
        cells = new MatrixCells(table, layout.binarize());
        end = table.names().size();
        separator = table.delimiter();

        IntList rowOfEdge = new IntList();
        IntList columnOfEdge = new IntList();
        MatrixLabels labels = read(rowOfEdge, columnOfEdge);
        if (layout.binarize()) {
            labels.requireNoTotals();
        }
        boolean bipartite = labels.kind(declaredKind) == Kind.BIPARTITE;
        int[] nodeOfColumn = bipartite ? IntStream.range(0, labels.width()).toArray() : labels.rowOfColumn();
        columnOfNode = new int[nodeOfColumn.length];
        for (int column = 0; column < nodeOfColumn.length; column++) {
            columnOfNode[nodeOfColumn[column]] = column;
        }
        int[] targets = new int[edgeCount()];
        Arrays.setAll(targets, edge -> nodeOfColumn[columnOfEdge.get(edge)]);
        IntGraph plain = bipartite
                ? IntGraph.bipartite(labels.height(), labels.width(), rowOfEdge.toArray(), targets)
                : IntGraph.of(labels.height(), rowOfEdge.toArray(), targets);
        graph = asDeclared(plain).withNodeNames(node -> labels.nodeName(node, bipartite));
        triangle = MatrixTriangle.of(graph);
    }

    private MatrixLabels read(IntList rowOfEdge, IntList columnOfEdge) throws IOException {
        int first = layout.firstColumn();
        List<String> rowLabels = new ArrayList<>();
        RowReader rows = table.rows();
        TextRow row;
        while ((row = nextData(table, rows, openings.size())) != null) {
            int index = openings.size();
            end = end > 0 ? end : row.filled();
            requireLength(row);
            String label = layout.labelColumn() == ABSENT ? "" : row.value(layout.labelColumn());
            if (layout.labelColumn() != ABSENT) {
                rowLabels.add(label);
            }
            IntFunction<String> place = column -> "the cell in row " + (index + 1) + labelled(label) + ", column "
                    + (column - first + 1) + labelled(table.name(column));
            for (int column = first; column < end; column++) {
                if (cells.isPresent(row, column, place)) {
                    rowOfEdge.add(index);
                    columnOfEdge.add(column - first);
                    countEdge(row);
                }
            }
            separator = end - first > 1 ? row.separatorAfter(first) : separator;
            openings.add(row.before(first));
            closings.add(row.after(end - 1));
        }
        List<String> columnLabels = table.names().stream().skip(first).toList();
        return new MatrixLabels(file, openings.size(), Math.max(0, end - first), rowLabels, columnLabels);
    }

    private static String labelled(String label) {
        return label.isEmpty() ? "" : " " + quote(label);
    }

    private void requireLength(TextRow row) {
        if (end <= layout.firstColumn() || row.size() < end || row.filled() > end) {
            throw file.error(
                    row.line(),
                    "this row of the matrix has %s, but %s has %s. Give every row a value for each column, put a"
                            + " label that holds the delimiter in quotes, and start a title or a remark with '# '.",
                    Summary.count(row.filled(), "field"),
                    table.header() == null ? "the first" : "the header",
                    end);
        }
    }

    @Override
    public IntGraph graph() {
        return graph;
    }

    @Override
    protected String format() {
        return "matrix, " + table.describe() + ", "
                + (layout.labelColumn() == ABSENT
                        ? "no row labels"
                        : "row labels in column " + (layout.labelColumn() + 1))
                + (layout.binarize() ? ", binarized" : "");
    }

    @Override
    protected void write(SampleEdges moves, TextBuffer out) throws IOException {
        out.append(table.preamble());
        PassedLines.Cursor comments = asides.cursor(out);
        Buckets edges = Buckets.ofRange(moves.graph().edgeCount(), openings.size(), edge -> triangle.row(moves, edge));
        boolean[] present = new boolean[columnOfNode.length];
        for (int row = 0; row < openings.size(); row++) {
            comments.writeBefore(row);
            Arrays.fill(present, false);
            for (int edge : edges.items(row)) {
                present[columnOfNode[triangle.column(moves, edge)]] = true;
            }
            openings.appendTo(out, row);
            for (int column = 0; column < present.length; column++) {
                if (column > 0) {
                    out.append(separator);
                }
                cells.appendTo(out, layout.firstColumn() + column, present[column]);
            }
            closings.appendTo(out, row);
            out.endLine();
        }
        comments.writeRest();
    }
}
