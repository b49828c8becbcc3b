package org.curveball.cli.format.edges;

import static org.curveball.cli.format.table.TextTable.ABSENT;
import static org.curveball.cli.text.TextFile.quote;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.curveball.cli.format.table.CellValues;
import org.curveball.cli.format.table.ColumnNames;
import org.curveball.cli.format.table.TableHead;
import org.curveball.cli.format.table.TextTable;
import org.curveball.option.InputException;

/**
 * Endpoint columns that were taken by position, and the values in the first rows that speak against them.
 *
 * @param line the line that messages name
 */
record ColumnGuess(TextTable table, int line, List<TableHead.Line> body, int source, int target, int type) {
    private static final int MOST_COLUMNS = 30;

    /** Two columns with fewer different values share them by accident, as ratings and flags do. */
    private static final int FEWEST_NAMES = 8;

    private static final double TELLING_OVERLAP = 0.25;

    private record Pair(int first, int second) {}

    void requireNoOtherReading(boolean bipartite) {
        for (int column : new int[] {source, target}) {
            if (isMeasure(column)) {
                throw error(
                        "%s, with values such as %s, looks like weights or another property. If it is, choose the"
                                + " columns of nodes with --source and --target. If not, give %s.",
                        table.describe(column), example(column), options(source, target));
            }
        }
        int next = Math.max(source, target) + 1;
        boolean nextIsFree = next < table.width() && type == ABSENT;
        if (nextIsFree && looksLikeRowNumbers(next)) {
            throw error(
                    "%s looks like row numbers. If it is, give %s. If not, give %s.",
                    table.describe(source), options(target, next), options(source, target));
        }
        Pair better = bipartite ? null : betterPair().orElse(null);
        boolean mayBeTriples = better == null || better.equals(new Pair(source, next));
        if (mayBeTriples && nextIsFree && looksLikeType(source, target, next)) {
            throw error(
                    "%s, with values such as %s, looks like a relationship type. If it is, give --type %s --target %s."
                            + " If it only describes the source, give %s. If it holds the targets, give %s.",
                    table.describe(target),
                    example(target),
                    target + 1,
                    next + 1,
                    options(source, next),
                    options(source, target));
        }
        if (better != null) {
            throw error(
                    "%s and %s share their names, but %s and %s do not. Give %s if the former hold the nodes, or %s if"
                            + " the latter do.",
                    table.describe(better.first),
                    table.describe(better.second),
                    table.describe(source),
                    table.describe(target),
                    options(better.first, better.second),
                    options(source, target));
        }
    }

    /** Returns whether another column holds values of the sort that the endpoints have. */
    boolean hasRivals() {
        return nodeLike().stream()
                .anyMatch(column -> !isEndpoint(column)
                        && (isNumeric(column) == isNumeric(source) || isNumeric(column) == isNumeric(target)));
    }

    /** The two ends of a graph's edges draw on the same names. An id, a date or an attribute beside them does not. */
    private Optional<Pair> betterPair() {
        double enough = Math.max(TELLING_OVERLAP, 5 * Math.max(overlap(source, target), overlap(target, source)));
        List<Integer> columns = nodeLike();
        return columns.stream()
                .flatMap(second ->
                        columns.stream().filter(first -> first < second).map(first -> new Pair(first, second)))
                .filter(pair -> likeness(pair.first, pair.second) > enough)
                .findFirst();
    }

    private double likeness(int first, int second) {
        boolean copies = body.stream()
                        .filter(row -> row.cell(first).equals(row.cell(second)))
                        .count()
                > body.size() / 2;
        boolean varied =
                Math.min(CellValues.distinct(values(first)), CellValues.distinct(values(second))) >= FEWEST_NAMES;
        boolean adjoins = isEndpoint(first) || isEndpoint(second);
        boolean numeric = isNumeric(first) || isNumeric(second);
        if (copies || !(numeric ? varied && adjoins : varied || adjoins)) {
            return 0;
        }
        // Sorted by source, the first rows have few sources. Only text makes so small an overlap mean something.
        return numeric
                ? Math.min(overlap(first, second), overlap(second, first))
                : Math.max(overlap(first, second), overlap(second, first));
    }

    private List<Integer> nodeLike() {
        return IntStream.range(0, Math.min(table.width(), MOST_COLUMNS))
                .filter(column -> isEndpoint(column)
                        || (column != type
                                && !isMeasure(column)
                                && !table.isUnnamed(column)
                                && CellValues.share(values(column), CellValues::couldBeName) > 0.9))
                .boxed()
                .toList();
    }

    private boolean isEndpoint(int column) {
        return column == source || column == target;
    }

    private boolean isMeasure(int column) {
        return CellValues.share(values(column), CellValues::isFraction) > 0.5
                || ColumnNames.isProperty(table.name(column));
    }

    /** The first row may be a header that was not recognized. */
    private boolean isNumeric(int column) {
        return CellValues.share(values(column), CellValues::isNumber) >= 0.5;
    }

    private boolean looksLikeRowNumbers(int next) {
        return body.size() > 2
                && CellValues.countUp(values(source))
                && overlap(next, target) > 0
                && !CellValues.areNumbers(values(target));
    }

    private boolean looksLikeType(int head, int relation, int tail) {
        if (CellValues.share(values(relation), CellValues::isText) < 0.5
                || values(tail).stream()
                        .anyMatch(value -> value.isEmpty() || value.startsWith("{") || CellValues.isFraction(value))
                || overlap(relation, head) > overlap(tail, head)) {
            return false;
        }
        boolean few = CellValues.distinct(values(relation)) <= CellValues.distinct(values(tail));
        if (CellValues.areNumbers(values(tail))) {
            return few && CellValues.areNumbers(values(head));
        }
        return overlap(tail, head) > overlap(relation, head) || (few && overlap(relation, head) == 0);
    }

    /** Returns the share of one column's values that another has too. */
    private double overlap(int column, int other) {
        return CellValues.share(values(column), Set.copyOf(values(other))::contains);
    }

    private List<String> values(int column) {
        return TableHead.column(body, column);
    }

    private String example(int column) {
        return quote(body.get(Math.min(1, body.size() / 3)).cell(column));
    }

    static String options(int source, int target) {
        return "--source " + (source + 1) + " --target " + (target + 1);
    }

    private InputException error(String template, Object... arguments) {
        return table.file().error(line, template, arguments);
    }
}
