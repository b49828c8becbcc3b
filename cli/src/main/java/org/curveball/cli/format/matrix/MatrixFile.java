package org.curveball.cli.format.matrix;

import static java.util.stream.Collectors.joining;
import static org.curveball.cli.format.table.TextTable.ABSENT;
import static org.curveball.option.Message.quote;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.curveball.cli.console.Summary;
import org.curveball.cli.format.contract.EdgeValue;
import org.curveball.cli.format.contract.OpenedFile;
import org.curveball.cli.format.contract.WholeFile;
import org.curveball.cli.format.spelling.MatrixTriangle;
import org.curveball.cli.format.spelling.PassedLines;
import org.curveball.cli.format.spelling.SampleEdges;
import org.curveball.cli.format.table.TextTable;
import org.curveball.cli.format.values.EventCounts;
import org.curveball.cli.text.IntList;
import org.curveball.cli.text.RowReader;
import org.curveball.cli.text.TextBuffer;
import org.curveball.cli.text.TextList;
import org.curveball.cli.text.TextRow;
import org.curveball.graph.Buckets;
import org.curveball.graph.Cycles;
import org.curveball.graph.EdgeProperties;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.model.NullModel;
import org.curveball.option.Option;
import org.curveball.source.Direction;
import org.curveball.source.Mask;
import org.curveball.source.MatrixLabels;

/** A matrix of presences, links or counts, with or without labels. Its zeros take no memory. */
final class MatrixFile extends WholeFile {
    private final MatrixShape shape;
    private final EventCounts counts = new EventCounts(file);
    private final MissingCells missing = new MissingCells();
    private final int[] unknownCells;
    private final int[] nodeOfColumn;
    private final TextTable table;
    private final MatrixCells cells;

    /** Row after row, the cells that are no values and then whatever follows the last column. */
    private final TextList carried = new TextList();

    private final MatrixTriangle triangle;
    private final int[] columnOfNode;
    private int height;

    /** The number of columns of any sort; 0 until a header or the first row shows it. */
    private int end;

    /** What follows each column. Between runs of blanks, the first row shows where tabs stand. */
    private char[] separators = {};

    MatrixFile(OpenedFile opened, MatrixShape shape) throws IOException {
        super(opened);
        this.shape = shape;
        table = shape.table;
        asides.countAbove(table.linesAbove());
        cells = new MatrixCells(shape, options, counts);
        end = table.names().size();

        IntList rowOfEdge = new IntList();
        IntList columnOfEdge = new IntList();
        MatrixLabels labels = read(rowOfEdge, columnOfEdge);
        unknownCells = missing.unknown(cells.hasZeros);
        if (options.has(Option.BINARIZE) || options.has(Option.COUNTS) || options.readsWeights()) {
            labels.requireNoTotals();
        }
        boolean bipartite = labels.kind(declaredKind) == Kind.BIPARTITE;
        nodeOfColumn = bipartite ? IntStream.range(0, labels.width()).toArray() : labels.rowOfColumn();
        columnOfNode = new int[nodeOfColumn.length];
        for (int column = 0; column < nodeOfColumn.length; column++) {
            columnOfNode[nodeOfColumn[column]] = column;
        }
        int[] targets = new int[edgeCount()];
        Arrays.setAll(targets, edge -> nodeOfColumn[columnOfEdge.get(edge)]);
        IntGraph plain = bipartite
                ? IntGraph.bipartite(labels.height(), labels.width(), rowOfEdge.toArray(), targets)
                : IntGraph.of(labels.height(), rowOfEdge.toArray(), targets);
        graph = asDeclared(options.has(Option.COUNTS) ? counts.applyTo(plain) : plain)
                .withNodeNames(node -> labels.nodeName(node, bipartite));
        triangle = MatrixTriangle.of(graph);
    }

    private MatrixLabels read(IntList rowOfEdge, IntList columnOfEdge) throws IOException {
        List<String> rowLabels = new ArrayList<>();
        int[] values = {};
        int[] others = {};
        RowReader rows = table.rows();
        for (TextRow row; (row = asides.nextData(rows, table.comments()::isAside, height)) != null; height++) {
            end = end > 0 ? end : row.filled();
            requireLength(row);
            String label = shape.labelColumn == ABSENT ? "" : row.value(shape.labelColumn);
            if (shape.labelColumn != ABSENT) {
                rowLabels.add(label);
            }
            if (height == 0) {
                separators = new char[end];
                for (int column = 0; column + 1 < end; column++) {
                    separators[column] = row.separatorAfter(column);
                }
                values = valueColumns(end).toArray();
                others = shape.carried.get(0, end).stream().toArray();
            }
            readValues(row, label, values, rowOfEdge, columnOfEdge);
            for (int column : others) {
                carried.add(row, column);
            }
            carried.add(row.after(end - 1));
        }
        List<String> columnLabels =
                valueColumns(table.names().size()).mapToObj(table::name).toList();
        return new MatrixLabels(file.name(), height, (int) valueColumns(end).count(), rowLabels, columnLabels);
    }

    private void readValues(TextRow row, String label, int[] columns, IntList rowOfEdge, IntList columnOfEdge) {
        IntFunction<String> place = column -> "the cell in row " + (height + 1) + labelled(label) + ", column "
                + valueColumns(column + 1).count() + labelled(table.name(column));
        boolean counted = options.has(Option.COUNTS);
        for (int value = 0; value < columns.length; value++) {
            long count = cells.value(row, columns[value], place);
            if (count == MatrixCells.MISSING) {
                missing.add(height, value, row, columns[value]);
            } else if (count > 0) {
                if (counted) {
                    counts.add(count, row.line());
                }
                rowOfEdge.add(height);
                columnOfEdge.add(value);
                countEdge(row.line());
            }
        }
    }

    private IntStream valueColumns(int before) {
        return IntStream.range(0, before).filter(column -> !shape.carried.get(column));
    }

    private static String labelled(String label) {
        return label.isEmpty() ? "" : " " + quote(label);
    }

    private void requireLength(TextRow row) {
        if (end <= shape.carried.nextClearBit(0) || row.size() < end || row.filled() > end) {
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
    protected String format() {
        return "matrix, " + table.describe() + ", "
                + (shape.labelColumn == ABSENT ? "no row labels" : "row labels in column " + (shape.labelColumn + 1))
                + shape.carried.stream()
                        .filter(column -> column != shape.labelColumn
                                && !table.name(column).isEmpty())
                        .mapToObj(column -> ", " + table.describe(column) + " stays as it is")
                        .collect(joining())
                + (options.has(Option.BINARIZE) ? ", binarized" : options.has(Option.COUNTS) ? ", counts" : "")
                + (options.has(Option.MISSING) ? ", " + Summary.count(unknownCells.length, "missing cell") : "");
    }

    @Override
    protected Optional<EdgeValue> usualWeights() {
        return options.readsWeights()
                ? Optional.of(new EdgeValue("", "", "the cell", true, cells::weight))
                : Optional.empty();
    }

    @Override
    public EdgeProperties properties() {
        return options.readsWeights() ? EdgeProperties.of(cells::weight) : EdgeProperties.NONE;
    }

    /** The half that an undirected matrix does not use is often filled with NA, and says nothing about the pairs. */
    @Override
    public List<Mask> masks(IntGraph settled, NullModel model) {
        if (!options.has(Option.MISSING)) {
            return List.of();
        }
        int firstColumn = graph.nodeCount() - graph.columnCount();
        IntUnaryOperator target = cell -> firstColumn + nodeOfColumn[missing.columns.get(cell)];
        int[] blocked = Arrays.stream(unknownCells)
                .filter(cell -> graph.kind(0) != Kind.UNDIRECTED
                        || triangle.has(missing.rows.get(cell), target.applyAsInt(cell)))
                .toArray();
        int[] rows = Arrays.stream(blocked).map(missing.rows::get).toArray();
        int[] targets = Arrays.stream(blocked).map(target).toArray();
        return List.of(new Mask(settled.withEdges(rows, targets, new int[blocked.length]), Option.MISSING));
    }

    /** One triangle of a matrix is as orderly as edges that all run to a higher number. */
    @Override
    public Direction direction(int type) {
        // An undirected graph is symmetric or lies in one triangle, so a cycle in any other matrix shows a direction.
        return declaredKind == null && Cycles.exist(graph) ? Direction.IMPLIED : super.direction(type);
    }

    @Override
    protected void write(SampleEdges moves, TextBuffer out) throws IOException {
        out.append(table.preamble());
        PassedLines.Cursor comments = asides.cursorAfter(-1, out);
        Buckets edges = Buckets.ofRange(moves.graph().edgeCount(), height, edge -> triangle.row(moves, edge));
        long[] values = new long[columnOfNode.length];
        int[] originals = new int[values.length];
        boolean weighted = options.readsWeights();
        for (int row = 0, next = 0, unknown = 0; row < height; row++) {
            comments.writeBefore(row);
            Arrays.fill(values, 0);
            for (int edge : edges.items(row)) {
                int column = columnOfNode[triangle.column(moves, edge)];
                values[column] = moves.graph().count(edge);
                originals[column] = moves.original(edge);
            }
            for (int column = 0, value = 0; column < end; column++) {
                if (shape.carried.get(column)) {
                    carried.appendTo(out, next++);
                } else if (unknown < unknownCells.length
                        && missing.rows.get(unknownCells[unknown]) == row
                        && missing.columns.get(unknownCells[unknown]) == value) {
                    missing.appendTo(out, unknownCells[unknown++]);
                    value++;
                } else if (weighted && values[value] > 0) {
                    cells.appendWeight(out, originals[value++]);
                } else {
                    cells.appendTo(out, column, values[value++]);
                }
                if (column + 1 < end) {
                    out.append(separators[column]);
                }
            }
            carried.appendTo(out, next++);
            out.endLine();
        }
        comments.writeRest();
    }
}
