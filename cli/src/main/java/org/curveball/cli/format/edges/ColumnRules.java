package org.curveball.cli.format.edges;

import static java.util.Comparator.comparingInt;
import static org.curveball.cli.format.table.TextTable.ABSENT;
import static org.curveball.cli.text.TextFile.quote;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.curveball.cli.format.base.FileOptions;
import org.curveball.cli.format.table.CellValues;
import org.curveball.cli.format.table.ColumnNames;
import org.curveball.cli.format.table.TableHead;
import org.curveball.cli.format.table.TextTable;
import org.curveball.graph.Kind;
import org.curveball.option.InputException;
import org.jspecify.annotations.Nullable;

/** Decides which columns of an edge list hold the source, the target and the type. */
final class ColumnRules {
    private final HeaderRules headers;
    private final FileOptions.Columns given;
    private final boolean declared;
    private final TextTable table;
    private final List<TableHead.Line> body;

    /** @param declared whether an option or a banner says that the file is an edge list */
    ColumnRules(HeaderRules headers, FileOptions options, boolean declared) {
        this.headers = headers;
        this.declared = declared;
        given = options.columns();
        table = headers.table();
        body = headers.head().rows().stream()
                .filter(line -> line.number() >= table.firstLine())
                .toList();
    }

    EdgeColumns layout(@Nullable Kind kind) {
        Optional<ColumnNames.Ends> named = ColumnNames.ends(table.names());
        int direction = directionColumn();
        int source = chosen("--source", given.source());
        int target = chosen("--target", given.target());
        int type = given.type() != null ? chosen("--type", given.type()) : typeColumn(source, target, direction);
        boolean open = source == ABSENT && target == ABSENT;

        List<Integer> free = candidates(named);
        free.removeAll(List.of(source, target, type));
        if (target == ABSENT
                && source != ABSENT
                && named.isPresent()
                && free.contains(named.get().target())) {
            target = named.get().target();
        }
        source = source != ABSENT ? source : free.remove(0);
        target = target != ABSENT ? target : free.remove(0);
        boolean guessed = open && named.isEmpty() && !body.isEmpty();
        ColumnGuess guess = new ColumnGuess(table, headers.head().first().number(), body, source, target, type);
        if (guessed) {
            guess.requireNoOtherReading(kind == Kind.BIPARTITE);
        }

        EdgeColumns.Roles roles = new EdgeColumns.Roles(
                source,
                target,
                type,
                direction,
                tied("--with-source", given.withSource()),
                tied("--with-target", given.withTarget()));
        requireDistinct(roles);
        boolean twoMode = named.isPresent()
                && named.get().twoMode()
                && Set.of(source, target)
                        .equals(Set.of(named.get().source(), named.get().target()));
        if (kind != Kind.BIPARTITE && !twoMode) {
            requireOneNumberStyle(source, target);
            requireOneNumberStyle(target, source);
        }
        return new EdgeColumns(
                table,
                roles,
                kind == null && twoMode ? Kind.BIPARTITE : kind,
                declared || given.target() != null,
                table.header() == null && headers.mayBeHeader(source, target),
                guessed && guess.hasRivals());
    }

    private int chosen(String option, @Nullable String column) {
        return column == null || (column.equals(FileOptions.NONE) && option.equals("--type"))
                ? ABSENT
                : table.column(option, column);
    }

    private List<Integer> tied(String option, List<String> columns) {
        return columns.stream().map(column -> table.column(option, column)).toList();
    }

    /** Returns the columns that could be endpoints, best first. The last lie past the table, to be refused by line. */
    private List<Integer> candidates(Optional<ColumnNames.Ends> named) {
        List<Integer> plain = new ArrayList<>(IntStream.range(0, table.width())
                .filter(column -> !isIndex(column) && !ColumnNames.isProperty(table.name(column)))
                .boxed()
                .toList());
        if (plain.size() >= 2
                && (ColumnNames.isTarget(table.name(plain.get(0))) || ColumnNames.isSource(table.name(plain.get(1))))) {
            plain.add(0, plain.remove(1));
        }
        List<Integer> all = new ArrayList<>();
        named.ifPresent(ends -> all.addAll(List.of(ends.source(), ends.target())));
        all.addAll(plain);
        IntStream.range(headers.head().margin(), table.width() + 2).forEach(all::add);
        return new ArrayList<>(all.stream().distinct().toList());
    }

    private boolean isIndex(int column) {
        List<String> values = values(column);
        if (!values.isEmpty() && values.stream().allMatch(String::isEmpty)) {
            return true;
        }
        return table.header() != null
                && table.width() > 2
                && (table.name(column).isEmpty()
                        || (ColumnNames.isIndex(table.name(column)) && CellValues.countUp(values)));
    }

    private int directionColumn() {
        return IntStream.range(0, table.names().size())
                .filter(column -> table.name(column).equalsIgnoreCase("type")
                        && !body.isEmpty()
                        && values(column).stream().allMatch(value -> value.matches("(?i)(un)?directed")))
                .findFirst()
                .orElse(ABSENT);
    }

    /** Under any name but "type", a column of numbers is a count of interactions. Gephi has its own word, "Kind". */
    private int typeColumn(int source, int target, int direction) {
        return IntStream.range(0, table.width() > 2 ? table.names().size() : 0)
                .filter(column -> column != source && column != target && column != direction)
                .filter(column -> ColumnNames.typeRank(table.name(column)) >= 0)
                .filter(column -> direction != ABSENT || !table.name(column).equalsIgnoreCase("kind"))
                .filter(column ->
                        ColumnNames.key(table.name(column)).endsWith("type") || !CellValues.areNumbers(values(column)))
                .boxed()
                .min(comparingInt(column -> ColumnNames.typeRank(table.name(column))))
                .orElse(ABSENT);
    }

    /** pandas writes 2.0 for 2 once a column has had a gap, and no source would then be any edge's target. */
    private void requireOneNumberStyle(int plain, int decimal) {
        if (body.size() > 2
                && values(plain).stream().allMatch(TextTable::isNumber)
                && values(decimal).stream().allMatch(value -> value.endsWith(".0") && CellValues.isWhole(value))) {
            throw error(
                    "%s has names such as %s and %s has %s. Names are text, so 2 and 2.0 are different nodes. Save both"
                            + " as whole numbers, or give --bipartite.",
                    table.describe(plain),
                    quote(body.get(0).cell(plain)),
                    table.describe(decimal),
                    quote(body.get(0).cell(decimal)));
        }
    }

    private void requireDistinct(EdgeColumns.Roles roles) {
        List<Integer> used = new ArrayList<>(List.of(roles.source(), roles.target(), roles.type()));
        used.addAll(roles.withSource());
        used.addAll(roles.withTarget());
        for (int column : used) {
            if (column != ABSENT && used.indexOf(column) != used.lastIndexOf(column)) {
                throw error(
                        "%s is given two parts. Choose different columns for --source, --target, --type, --with-source and --with-target.",
                        table.describe(column));
            }
        }
    }

    private List<String> values(int column) {
        return TableHead.column(body, column);
    }

    private InputException error(String template, Object... arguments) {
        return table.file().error(headers.head().first().number(), template, arguments);
    }
}
