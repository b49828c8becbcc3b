package org.curveball.cli.format.matrix;

import static org.curveball.cli.format.table.CellValues.share;
import static org.curveball.cli.format.table.TextTable.ABSENT;
import static org.curveball.cli.text.TextFile.SPACES;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.cli.format.table.CellValues;
import org.curveball.cli.format.table.ColumnNames;
import org.curveball.cli.format.table.TableHead;
import org.curveball.cli.format.table.TextTable;
import org.curveball.cli.format.values.EventCounts;
import org.curveball.cli.text.TextFile;
import org.curveball.option.Loops;
import org.curveball.option.Offer;
import org.curveball.option.Option;
import org.curveball.option.Setting;
import org.curveball.source.CellOffers;
import org.jspecify.annotations.Nullable;

/**
 * Decides from the classes of its cells whether a table is a matrix, and where its labels are. A table that may hold
 * counts is called one too: the reader asks at the first cell that is not 0 or 1, while an edge list takes anything.
 */
final class MatrixShape {
    /** No edge list without column names has as many numbers in a row. */
    private static final int WIDE = 8;

    private static final int MOST_COLUMNS_EXAMINED = 100;

    final TextTable table;

    /** The first rows of values. */
    final List<TableHead.Line> body;

    /** Where the row labels are, if anywhere. */
    final int labelColumn;

    /** The columns that hold no values: a margin, labels, and text that describes the rows. */
    final BitSet carried = new BitSet();

    private final TableHead head;
    private final int left;
    private final boolean headed;
    private final List<Integer> textColumns;
    private final List<String> firstColumn;

    /** The body's cells to the right of its first column, text columns aside. */
    private final List<String> inner;

    MatrixShape(TableHead whole, @Nullable Boolean choice) {
        head = whole.withOneCellTitles();
        left = head.margin();
        List<TableHead.Line> below = head.rest().isEmpty() ? head.rows() : head.rest();
        int width = below.stream().mapToInt(TableHead.Line::size).max().orElseThrow();
        textColumns = IntStream.range(left + 1, width)
                // One number rules a column out, which spares a wide matrix the copying of each.
                .filter(column -> !CellValues.isNumber(below.get(0).cell(column)))
                .filter(column -> CellValues.areText(TableHead.column(below, column)))
                .boxed()
                .toList();
        textColumns.forEach(carried::set);
        // A comment names the columns if it has their shape, as "#OTU ID" does. Any remark has some number of words.
        TableHead.Line comment = head.commentedHeader()
                .filter(line -> !Boolean.FALSE.equals(choice)
                        && (head.comments().delimiter() != SPACES || head.start() <= line.number()))
                .filter(line -> head.start() <= line.number() || CellValues.areText(values(List.of(line))))
                .orElse(null);
        boolean firstIsHeader = (choice != null && (comment == null || !choice)) ? choice : hasShapeOfHeader();
        headed = firstIsHeader || comment != null;
        table = firstIsHeader
                ? head.headed(head.isFirstOneShort())
                : comment != null ? head.headedBy(comment) : head.headless();
        body = firstIsHeader ? head.rest() : head.rows();
        firstColumn = TableHead.column(body, left);
        inner = values(body);
        boolean labelled = hasBlankCorner() || hasRowLabels();
        carried.set(0, labelled ? left + 1 : left);
        boolean named = share(firstColumn, CellValues::isText) > 0.5;
        boolean inText = !named && !textColumns.isEmpty() && (!labelled || textColumns.contains(left + 1));
        labelColumn = inText ? textColumns.get(0) : labelled ? left : ABSENT;
    }

    private List<String> values(List<TableHead.Line> lines) {
        return lines.stream()
                .flatMap(line -> IntStream.range(left + 1, line.size())
                        .filter(column -> !carried.get(column))
                        .limit(MOST_COLUMNS_EXAMINED)
                        .mapToObj(line::cell))
                .toList();
    }

    private boolean hasShapeOfHeader() {
        List<String> labels = values(List.of(head.first()));
        return share(labels, CellValues::isText) > 0.5
                || (head.hasBlankCorner() && !head.rest().isEmpty())
                || (head.isFirstOneShort() && head.first().quoted())
                || (labels.size() >= 3 && areNumberedLabels(labels, values(head.rest())));
    }

    /** Numbers are labels if they count up, or differ and stand beside nothing but zeros and ones. */
    private static boolean areNumberedLabels(List<String> labels, List<String> beside) {
        return CellValues.countUp(labels)
                || (beside.stream().allMatch(CellValues::isBinary)
                        && CellValues.areDistinct(labels)
                        && share(labels, CellValues::isBinary) <= 0.5);
    }

    private boolean hasBlankCorner() {
        return headed && table.name(left).isEmpty();
    }

    private boolean hasRowLabels() {
        return share(firstColumn, CellValues::isText) > 0.5
                || ColumnNames.isColumnWord(table.name(left))
                || (textColumns.contains(left + 1) && !firstColumn.stream().allMatch(CellValues::isBinary))
                || (firstColumn.size() >= (headed ? 3 : 4) && areNumberedLabels(firstColumn, inner));
    }

    boolean isMatrix() {
        if (inner.stream().allMatch(CellValues::isMissing) || hasNamesOfEdges()) {
            return false;
        }
        int width = Math.max(table.names().size(), body.get(0).size()) - left - textColumns.size();
        double binary = share(inner, CellValues::isBinary);
        boolean zeros = inner.stream().anyMatch(CellValues::isZero) || inner.contains("");
        if (!textColumns.isEmpty() || inner.stream().anyMatch(CellValues::isText)) {
            // Two columns of text may be the ends of edges with a flag or two. A stray word is refused at its cell.
            boolean twoTexts = textColumns.size() > (CellValues.countUp(firstColumn) ? 1 : 0);
            return width > (twoTexts ? 3 : 2) && (binary > 0.7 || width > WIDE) && zeros;
        }
        if (hasBlankCorner() || (binary == 1 && firstColumn.stream().allMatch(CellValues::isBinary))) {
            return true;
        }
        if (width < 3 || (binary < 1 && table.names().stream().anyMatch(ColumnNames::isProperty))) {
            return false;
        }
        boolean labelled =
                CellValues.areDistinct(firstColumn) && (headed || share(firstColumn, CellValues::isText) > 0.5);
        return labelled || width >= WIDE || (binary == 1 && zeros) || isSparse();
    }

    /** As in pandas' {@code ,u,v} and {@code ,who,whom,weight} above numbered rows. */
    private boolean hasNamesOfEdges() {
        return hasBlankCorner()
                && table.width() - left <= 4
                && CellValues.areNumbers(firstColumn)
                && share(inner, CellValues::isBinary) < 1
                && (ColumnNames.areEndLetters(table.name(left + 1), table.name(left + 2))
                        || ColumnNames.isProperty(table.name(left + 3)));
    }

    /** Node 0 is seldom a frequent target, and a weight is seldom 0. */
    private boolean isSparse() {
        List<String> further = body.stream()
                .flatMap(line -> line.cells().stream().skip(left + 2L))
                .toList();
        return share(TableHead.column(body, left + 1), CellValues::isZero) >= 0.1
                && share(further, CellValues::isZero) >= 0.1;
    }

    /** Asks if the columns of text could be the ends of edges: a matrix has one row for each label. */
    void confirm(boolean hasValues) {
        if (hasValues && mayListEdges()) {
            throw table.ask(
                    List.of(asMatrix(Offer.of("each cell is a value", Option.FORMAT.is("matrix"))), asEdges()),
                    "these rows may be a table of counts or weights, or edges with one each.");
        }
        int next = labelColumn + 1;
        List<String> labels = TableHead.column(body, Math.max(0, labelColumn));
        if (labelColumn != ABSENT
                && textColumns.contains(next)
                && (!CellValues.areDistinct(labels)
                        || TableHead.column(body, next).stream().anyMatch(labels::contains))) {
            Offer edges = TableHead.asEdges(body, labelColumn, next, "an edge list", Option.FORMAT.is("edges"));
            throw table.ask(
                    List.of(edges, asMatrix(Offer.of("a matrix", Option.FORMAT.is("matrix")))),
                    "these rows may be edges with columns of 0 and 1, or a matrix with columns of text.");
        }
    }

    /** Returns the ways to read a table that holds other numbers than 0 and 1. */
    List<Offer> offersForCounts(boolean undirected) {
        List<Offer> offers = new ArrayList<>(List.of(
                asMatrix(new Offer(
                        mayListEdges()
                                ? List.of(Option.KEEP_STRENGTHS.is(true), Option.FORMAT.is("matrix"))
                                : List.of(Option.KEEP_STRENGTHS.is(true)),
                        CellOffers.WEIGHTS.meaning())),
                asMatrix(CellOffers.PRESENCE)));
        offers.removeIf(offer -> offer.settings().get(0).option() == Option.KEEP_STRENGTHS
                && inner.stream()
                        .anyMatch(value ->
                                value.startsWith("-") && CellValues.isNumber(value) && !CellValues.isZero(value)));
        boolean square = labelColumn != ABSENT && table.names().containsAll(TableHead.column(body, labelColumn));
        if (!undirected
                && !(square && isSymmetric())
                && inner.stream().allMatch(value -> value.isEmpty() || EventCounts.isCount(value))) {
            List<Setting> settings = new ArrayList<>(List.of(Option.COUNTS.is(true)));
            if (square) {
                settings.add(Option.LOOPS.is(Loops.ALLOW));
            }
            if (mayListEdges()) {
                settings.add(Option.FORMAT.is("matrix"));
            }
            offers.add(asMatrix(new Offer(settings, CellOffers.COUNTS.meaning())));
        }
        if (mayListEdges()) {
            offers.add(asEdges());
        }
        return offers;
    }

    private boolean isSymmetric() {
        int[] own = TableHead.column(body, labelColumn).stream()
                .mapToInt(table.names()::indexOf)
                .toArray();
        return IntStream.range(0, own.length)
                .allMatch(row -> IntStream.range(0, row)
                        .allMatch(other -> body.get(row)
                                .cell(own[other])
                                .equals(body.get(other).cell(own[row]))));
    }

    private int firstEnd() {
        return hasBlankCorner() ? left + 1 : left;
    }

    private boolean mayListEdges() {
        return table.width() - firstEnd() < WIDE
                && !(hasBlankCorner() && CellValues.areText(firstColumn))
                && Stream.of(firstEnd(), firstEnd() + 1)
                        .flatMap(column -> TableHead.column(body, column).stream())
                        .noneMatch(value -> value.isEmpty() || CellValues.isFraction(value));
    }

    private Offer asEdges() {
        return TableHead.asEdges(body, firstEnd(), firstEnd() + 1, "each row is an edge", Option.FORMAT.is("edges"));
    }

    private Offer asMatrix(Offer offer) {
        List<String> edges = IntStream.range(0, body.size())
                .boxed()
                .flatMap(row -> IntStream.range(0, body.get(row).size())
                        .filter(column -> !carried.get(column)
                                && !body.get(row).cell(column).isEmpty()
                                && !CellValues.isZero(body.get(row).cell(column)))
                        .mapToObj(column -> arrow(row, column)))
                .limit(4)
                .toList();
        return offer.showing(edges.size(), edges::get);
    }

    private String arrow(int row, int column) {
        int number = column + 1 - carried.get(0, column).cardinality();
        return TextFile.arrow(
                labelColumn == ABSENT ? "row " + (row + 1) : body.get(row).cell(labelColumn),
                headed ? table.name(column) : "column " + number);
    }
}
