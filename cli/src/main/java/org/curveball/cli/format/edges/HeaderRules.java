package org.curveball.cli.format.edges;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.curveball.cli.format.base.FileOptions;
import org.curveball.cli.format.table.CellValues;
import org.curveball.cli.format.table.ColumnNames;
import org.curveball.cli.format.table.TableHead;
import org.curveball.cli.format.table.TextTable;
import org.jspecify.annotations.Nullable;

/** Decides whether an edge list has a header, and where. */
final class HeaderRules {
    private static final Pattern SERIES_MARK = Pattern.compile("(\\d++|[ _.-]\\p{L}|(?<=\\p{Ll})\\p{Lu})$");

    private final TableHead head;
    private final @Nullable Boolean choice;
    private final List<String> givenNames;

    HeaderRules(TableHead whole, FileOptions options) {
        choice = options.syntax().header();
        givenNames = options.columns().given().stream()
                .filter(column -> !TextTable.isNumber(column))
                .toList();
        head = Boolean.FALSE.equals(choice) ? whole : withoutTitles(whole);
    }

    private TableHead withoutTitles(TableHead whole) {
        for (int i = 0; i < Math.min(whole.rows().size(), TableHead.MOST_TITLE_ROWS); i++) {
            TableHead.Line line = whole.rows().get(i);
            if (ColumnNames.ends(line.cells()).filter(ColumnNames.Ends::certain).isPresent()) {
                if (choice == null
                        && whole.rows().subList(0, i).stream().anyMatch(above -> above.size() == line.size())) {
                    throw whole.file()
                            .error(
                                    line.number(),
                                    "this looks like a header, but rows of its shape stand above it. Give --header if"
                                            + " they are a title, or --no-header if this row is an edge.");
                }
                return whole.withTitles(i);
            }
        }
        return whole.withOneCellTitles();
    }

    TableHead head() {
        return head;
    }

    /** Returns the endpoint columns that the header names, counted as in the header. */
    Optional<ColumnNames.Ends> ends() {
        return Boolean.FALSE.equals(choice)
                ? Optional.empty()
                : endsIn(head.first(), head.rest()).or(this::commentedEnds);
    }

    private Optional<ColumnNames.Ends> commentedEnds() {
        TableHead.Line comment = head.commented();
        return comment == null || comment.size() != head.first().size()
                ? Optional.empty()
                : endsIn(comment, head.rows());
    }

    private Optional<ColumnNames.Ends> endsIn(TableHead.Line line, List<TableHead.Line> below) {
        return ColumnNames.ends(line.cells())
                .filter(ends -> ends.certain()
                        || choice != null
                        || !(below.isEmpty()
                                || hasKin(line.cell(ends.source()), below)
                                || hasKin(line.cell(ends.target()), below)));
    }

    /** Returns whether a word or another of its series occurs in the rows: {@code node1} above {@code node3}. */
    private static boolean hasKin(String word, List<TableHead.Line> rows) {
        String stem = stem(word);
        return rows.stream()
                .flatMap(row -> row.cells().stream())
                .anyMatch(cell -> cell.startsWith(stem) && stem(cell).equals(stem));
    }

    private static String stem(String word) {
        return SERIES_MARK.matcher(word).replaceFirst("");
    }

    TextTable table() {
        if (Boolean.FALSE.equals(choice)) {
            return head.headless();
        }
        TableHead.Line comment = head.commented();
        if (comment != null && endsIn(head.first(), head.rest()).isEmpty() && isHeader(comment)) {
            return head.headedBy(comment);
        }
        boolean headed = choice != null || !givenNames.isEmpty() || ends().isPresent() || looksLikeHeader();
        return headed ? head.headed(hasRowNames()) : head.headless();
    }

    private boolean isHeader(TableHead.Line comment) {
        boolean named = !givenNames.isEmpty() && comment.cells().containsAll(givenNames);
        // With --header, "#a,b" is the header; "# a, b" is only a remark above it.
        boolean tight = choice != null && head.start() <= comment.number();
        return comment.size() == head.first().size()
                && (named || tight || commentedEnds().isPresent());
    }

    /** R's write.table gives its row numbers no name. Any other header that is too short is refused later. */
    private boolean hasRowNames() {
        List<String> names = TableHead.column(head.rest(), 0);
        return head.isFirstOneShort()
                && CellValues.areDistinct(names)
                && names.stream().allMatch(CellValues::isWhole)
                && (head.rest().get(0).quoted() || !CellValues.areNumbers(TableHead.column(head.rest(), 1)));
    }

    private boolean looksLikeHeader() {
        TableHead.Line first = head.first();
        if (head.rest().isEmpty()) {
            return false;
        }
        int left = head.margin();
        if (head.hasBlankCorner()) {
            // Otherwise this is an edge that has lost its source.
            List<String> names = first.cells().subList(left + 1, first.size());
            return names.size() >= 2 && (names.stream().noneMatch(CellValues::isNumber) || CellValues.countUp(names));
        }
        // pandas numbers columns that have no names.
        if (first.cell(left).equals("0") && CellValues.countUp(first.cells().subList(left, first.size()))) {
            return head.rest().stream().allMatch(row -> CellValues.isText(row.cell(left)))
                    || head.rest().stream().allMatch(row -> CellValues.isText(row.cell(left + 1)));
        }
        if (first.cells().stream().anyMatch(CellValues::isNumber)
                || recurs(first.cell(left))
                || recurs(first.cell(left + 1))) {
            return false;
        }
        return hasRowNames()
                || isSeries(first.cells())
                || IntStream.range(left, first.size()).anyMatch(column -> namesItsColumn(column, left));
    }

    /** As in {@code V1,V2,V3}. */
    private boolean isSeries(List<String> cells) {
        return CellValues.areDistinct(cells)
                && cells.stream()
                        .allMatch(cell ->
                                stem(cell).equals(stem(cells.get(0))) && cell.endsWith("" + (cells.indexOf(cell) + 1)))
                && !hasKin(cells.get(0), head.rest());
    }

    private boolean namesItsColumn(int column, int left) {
        String cell = head.first().cell(column);
        if (!CellValues.isText(cell) || recurs(cell)) {
            return false;
        }
        return CellValues.areNumbers(TableHead.column(head.rest(), column))
                || (column > left + 1
                        && (ColumnNames.isProperty(cell)
                                || ColumnNames.typeRank(cell) >= 0
                                || ColumnNames.attribute(cell, head.first().cell(left + 1))
                                        .isPresent()));
    }

    private boolean recurs(String word) {
        return head.rest().stream().anyMatch(row -> row.cells().contains(word));
    }

    /** Returns whether a first row that was not found to be a header could still be one. */
    boolean mayBeHeader(int source, int target) {
        if (choice != null || head.rest().isEmpty()) {
            return false;
        }
        List<String> ends = List.of(head.first().cell(source), head.first().cell(target));
        return ends.stream().allMatch(TextTable::isNumber)
                || (ends.stream().allMatch(CellValues::isText)
                        && !(firstIsLikeSecond(source) && firstIsLikeSecond(target)));
    }

    /** Codes and single letters above more of their kind are no column names. */
    private boolean firstIsLikeSecond(int column) {
        List<String> two = TableHead.column(head.rows().subList(0, 2), column);
        return two.stream().allMatch(name -> name.length() == 1)
                || two.stream().allMatch(name -> name.chars().anyMatch(Character::isDigit));
    }
}
