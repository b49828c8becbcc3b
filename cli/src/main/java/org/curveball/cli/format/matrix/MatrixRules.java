package org.curveball.cli.format.matrix;

import static org.curveball.cli.format.table.CellValues.share;
import static org.curveball.cli.format.table.TextTable.ABSENT;

import java.util.List;
import java.util.stream.IntStream;
import org.curveball.cli.format.base.FileOptions;
import org.curveball.cli.format.table.CellValues;
import org.curveball.cli.format.table.ColumnNames;
import org.curveball.cli.format.table.TableHead;
import org.curveball.cli.format.table.TextTable;
import org.curveball.graph.Kind;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether a table is a matrix, and where its labels are. In doubt it says yes: a matrix reader stops at the
 * first cell that is not 0 or 1, but an edge list reader takes anything.
 */
final class MatrixRules {
    /**
     * @param labelColumn where the row labels are, if anywhere
     * @param firstColumn where the values start
     */
    record Shape(
            TextTable table,
            int labelColumn,
            int firstColumn,
            @Nullable Kind kind,
            boolean binarize) {}

    /** No edge list without column names has as many numbers in a row. */
    private static final int WIDE = 8;

    private final TableHead head;
    private final boolean binarize;
    private final int left;
    private final boolean headed;
    private final List<TableHead.Line> body;
    private final List<String> firstColumn;

    /** The body's cells to the right of its first column. */
    private final List<String> inner;

    MatrixRules(TableHead whole, FileOptions options) {
        head = whole.withOneCellTitles();
        binarize = options.binarize();
        left = head.margin();
        Boolean choice = options.syntax().header();
        headed = choice != null ? choice : looksHeaded();
        body = headed ? head.rest() : head.rows();
        firstColumn = TableHead.column(body, left);
        inner = rightOfFirst(body);
    }

    private List<String> rightOfFirst(List<TableHead.Line> lines) {
        return lines.stream()
                .flatMap(line -> line.cells().stream().skip(left + 1L).limit(100))
                .toList();
    }

    private boolean looksHeaded() {
        List<String> labels = rightOfFirst(List.of(head.first()));
        boolean restIsBinary = rightOfFirst(head.rest()).stream().allMatch(CellValues::isBinary);
        return share(labels, CellValues::isText) > 0.5
                || (head.hasBlankCorner() && !head.rest().isEmpty())
                || (head.isFirstOneShort() && head.first().quoted())
                || (labels.size() >= 3 && (CellValues.countUp(labels) || (restIsBinary && areLabels(labels))));
    }

    /** Distinct numbers, most of them above 1, beside nothing but zeros and ones are names. */
    private static boolean areLabels(List<String> values) {
        return CellValues.areDistinct(values) && share(values, CellValues::isBinary) <= 0.5;
    }

    /** Refuses numbered rows of two or three numbers whose header does not say what they are. */
    void requireOneReading() {
        if (couldBeNumberedEdges() && !hasEdgeHeader()) {
            throw head.file()
                    .error(
                            head.first().number(),
                            "these numbered rows may be edges between numbered nodes, or a table of counts. Give"
                                    + " --format edges for the first, or --binarize to read every count but 0 as 1.");
        }
    }

    private boolean couldBeNumberedEdges() {
        return headed
                && (head.hasBlankCorner() || head.isFirstOneShort())
                && List.of(2, 3).contains(columnLabels().size())
                && IntStream.rangeClosed(left, left + 2)
                        .allMatch(column ->
                                TableHead.column(body, column).stream().allMatch(CellValues::isWhole))
                && share(inner, CellValues::isBinary) < 1;
    }

    private boolean hasEdgeHeader() {
        List<String> labels = columnLabels();
        return ColumnNames.areEndLetters(labels.get(0), labels.get(1))
                || (labels.size() == 3 && ColumnNames.isProperty(labels.get(2)));
    }

    private List<String> columnLabels() {
        return head.first()
                .cells()
                .subList(head.isFirstOneShort() ? left : left + 1, head.first().size());
    }

    boolean isMatrix() {
        if (inner.isEmpty() || inner.stream().allMatch(CellValues::isMissing) || couldBeNumberedEdges()) {
            return false;
        }
        int width = Math.max(head.first().size(), body.get(0).size()) - left;
        double binary = share(inner, CellValues::isBinary);
        if (binary == 1 && firstColumn.stream().allMatch(CellValues::isBinary)) {
            return true;
        }
        if (inner.stream().anyMatch(CellValues::isText)) {
            // A matrix with a stray word in it, or with a second column of labels.
            return width > 2
                    && binary > 0.7
                    && inner.stream().anyMatch(CellValues::isZero)
                    && (CellValues.areDistinct(firstColumn)
                            || firstColumn.stream().allMatch(CellValues::isBinary));
        }
        if (headed && (head.hasBlankCorner() || head.isFirstOneShort())) {
            return true;
        }
        if (width < 3 || (headed && binary < 1 && head.first().cells().stream().anyMatch(ColumnNames::isProperty))) {
            return false;
        }
        boolean labelled =
                CellValues.areDistinct(firstColumn) && (headed || share(firstColumn, CellValues::isText) > 0.5);
        return labelled || width >= WIDE || (binary == 1 && inner.stream().anyMatch(CellValues::isZero)) || isSparse();
    }

    /** Node 0 is seldom a frequent target, and a weight is seldom 0. */
    private boolean isSparse() {
        List<String> third = body.stream()
                .flatMap(line -> line.cells().stream().skip(left + 2L))
                .toList();
        return share(TableHead.column(body, left + 1), CellValues::isZero) >= 0.1
                && share(third, CellValues::isZero) >= 0.1;
    }

    Shape layout(@Nullable Kind kind) {
        boolean oneShort = headed && head.isFirstOneShort();
        TextTable table = headed ? head.headed(oneShort) : head.headless();
        boolean labelled = oneShort || hasRowLabels();
        return new Shape(table, labelled ? left : ABSENT, labelled ? left + 1 : left, kind, binarize);
    }

    private boolean hasRowLabels() {
        if (share(firstColumn, CellValues::isText) > 0.5 || (headed && head.hasBlankCorner())) {
            return true;
        }
        String corner = headed ? head.first().cell(left) : "";
        if (ColumnNames.isColumnWord(corner) && CellValues.areDistinct(firstColumn)) {
            return true;
        }
        int enough = headed ? 3 : 4;
        return firstColumn.size() >= enough
                && (CellValues.countUp(firstColumn)
                        || (inner.stream().allMatch(CellValues::isBinary) && areLabels(firstColumn)));
    }
}
