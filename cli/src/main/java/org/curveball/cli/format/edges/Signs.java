package org.curveball.cli.format.edges;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.curveball.cli.format.base.FileOptions;
import org.curveball.cli.format.base.GraphFile;
import org.curveball.cli.format.table.CellValues;
import org.curveball.cli.format.table.ColumnNames;
import org.curveball.cli.format.table.TextTable;
import org.curveball.cli.source.Question;
import org.curveball.cli.text.TextFile;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.option.Dialect;
import org.curveball.option.InputException;
import org.curveball.option.Method;
import org.curveball.option.Option;
import org.curveball.sampling.Sampler;
import org.curveball.space.Space;

/** The signs of an edge list. Moved like any other value, they would give a node other numbers of friends and foes. */
record Signs(EdgeColumns columns, OtherCells cells, GraphFile file) {
    private static final List<String> NAMES = List.of("positive", "negative", "zero");
    private static final int MOST_WORDS = 3;

    /** Signs that are rarer than one in so many rows may pass unasked. */
    private static final int ROWS_EXAMINED = 100_000;

    /** Returns the graph with the sign of a column's number as each edge's type. */
    IntGraph asTypes(IntGraph graph, String given) {
        int column = columns.table.column("--type", given);
        if (columns.further().noneMatch(other -> other == column)) {
            throw new InputException(
                    "%s: %s is an end of the edges, so its sign is no type.",
                    file.file.name(), columns.table.describe(column));
        }
        int[] types = new int[graph.edgeCount()];
        for (int edge = 0; edge < types.length; edge++) {
            types[edge] = sign(cells.value(column, edge));
            if (types[edge] < 0) {
                throw file.file.error(
                        file.line(edge),
                        "%s is %s, which has no sign. Put a number there.",
                        columns.table.describe(column),
                        TextFile.quote(cells.value(column, edge)));
            }
        }
        return graph.withTypes(
                types,
                NAMES.subList(0, Math.max(2, 1 + Arrays.stream(types).max().orElse(0))));
    }

    private static int sign(String value) {
        return !CellValues.isNumber(value) ? -1 : CellValues.isZero(value) ? 2 : value.startsWith("-") ? 1 : 0;
    }

    /** Asks about a column called sign, or weights of both signs, if exclusive types would do for them. */
    void confirm(Sampler sampler, int weights) {
        Space space = sampler.space();
        if (space.settings().has(Option.EXCLUSIVE_TYPES)
                || space.repeatsPairs()
                || space.keepMutual()
                || sampler.hasMask()
                || sampler.method() != Method.BALANCED) {
            return;
        }
        IntGraph graph = file.graph();
        if (graph.typeCount() > 1) {
            if (space.settings().text(Option.TYPE).orElse("").startsWith(FileOptions.SIGN)
                    || isCalledSign(columns.type)) {
                ask(sampler, graph, "", "the types are signs, and samples could give one pair several.");
            }
            return;
        }
        for (int column : columns.further()
                .filter(other -> !columns.withSource.contains(other) && !columns.withTarget.contains(other))
                .toArray()) {
            boolean weight = column == weights || ColumnNames.isIn(columns.table.name(column), "signed");
            String problem = columns.table.describe(column)
                    + " gives the edges signs, and samples could change how many of each a node receives.";
            if (weight && hasBothSigns(column, graph.edgeCount())) {
                ask(
                        sampler,
                        asTypes(graph, Integer.toString(column + 1)),
                        "--type " + FileOptions.SIGN + (column + 1) + " ",
                        problem);
            } else if (isCalledSign(column)) {
                List<String> words = IntStream.range(0, graph.edgeCount())
                        .mapToObj(edge -> cells.value(column, edge))
                        .toList();
                List<String> names =
                        words.stream().distinct().limit(MOST_WORDS + 1).toList();
                if (names.size() <= MOST_WORDS) {
                    ask(
                            sampler,
                            graph.withTypes(
                                    words.stream().mapToInt(names::indexOf).toArray(), names),
                            "--type " + (column + 1) + " ",
                            problem);
                }
            }
        }
    }

    private boolean isCalledSign(int column) {
        return column != TextTable.ABSENT && ColumnNames.isIn(columns.table.name(column), "signs");
    }

    private boolean hasBothSigns(int column, int edges) {
        int stride = 1 + edges / ROWS_EXAMINED;
        return IntStream.range(0, edges / stride)
                        .anyMatch(i -> cells.value(column, i * stride).startsWith("-"))
                && IntStream.range(0, edges).anyMatch(edge -> sign(cells.value(column, edge)) == 0)
                && IntStream.range(0, edges).allMatch(edge -> sign(cells.value(column, edge)) >= 0);
    }

    private void ask(Sampler sampler, IntGraph signed, String typeOption, String problem) {
        // A first name that starts with a hyphen would pass for an option.
        List<String> names = signed.typeNames().stream()
                .sorted(Comparator.comparing(name -> name.startsWith("-")))
                .toList();
        if (names.size() < 2
                || names.size() > MOST_WORDS
                || names.contains("")
                || !hasOneSignForEachPair(signed, sampler.observed().kind(0))) {
            return;
        }
        throw file.file.ask(
                file.line(0),
                List.of(
                        new Question.Offer(
                                typeOption + Dialect.CLI.spell(Option.EXCLUSIVE_TYPES.is(names)),
                                "each node keeps its degrees in each sign, and a pair has one sign"),
                        new Question.Offer(
                                "--exclusive-types none",
                                typeOption.isEmpty()
                                        ? "each sign is randomized apart"
                                        : "signs move like any other value")),
                "%s",
                problem);
    }

    private static boolean hasOneSignForEachPair(IntGraph signed, Kind kind) {
        Map<Long, Integer> signOfPair = new HashMap<>();
        return IntStream.range(0, signed.edgeCount()).allMatch(edge -> {
            int first =
                    kind == Kind.UNDIRECTED ? Math.min(signed.source(edge), signed.target(edge)) : signed.source(edge);
            long pair = (long) first * signed.nodeCount() + signed.source(edge) + signed.target(edge) - first;
            return signOfPair.computeIfAbsent(pair, unseen -> signed.type(edge)) == signed.type(edge);
        });
    }
}
