package org.curveball.cli.format.base;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.curveball.cli.format.table.CellValues;
import org.curveball.cli.format.table.ColumnNames;
import org.curveball.cli.source.Question;
import org.curveball.cli.text.TextFile;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.option.Dialect;
import org.curveball.option.Method;
import org.curveball.option.Option;
import org.curveball.sampling.Sampler;
import org.curveball.space.Space;

/** The signs of a file's edges. Moved like any other value, they would give a node other numbers of friends and foes. */
public record Signs(GraphFile file) {
    private static final List<String> NAMES = List.of("positive", "negative", "zero");
    private static final int MOST_WORDS = 3;

    /** Signs that are rarer than one in so many rows may pass unasked. */
    private static final int ROWS_EXAMINED = 100_000;

    /**
     * A value that each edge has.
     *
     * @param option what {@code --type} calls it
     * @param words what a message calls it
     */
    public record Column(String name, String option, String words, boolean isWeight, IntFunction<String> ofEdge) {}

    /** Returns the graph with the sign of a column's number as each edge's type. */
    public IntGraph asTypes(IntGraph graph, Column column) {
        int[] types = new int[graph.edgeCount()];
        for (int edge = 0; edge < types.length; edge++) {
            String value = column.ofEdge.apply(edge);
            types[edge] = sign(value);
            if (types[edge] < 0) {
                throw file.file.error(
                        file.line(edge),
                        "%s is %s, which has no sign. Put a number there.",
                        column.words,
                        TextFile.quote(value));
            }
        }
        return graph.withTypes(
                types,
                NAMES.subList(0, Math.max(2, 1 + Arrays.stream(types).max().orElse(0))));
    }

    private static int sign(String value) {
        return !CellValues.isNumber(value) ? -1 : CellValues.isZero(value) ? 2 : value.startsWith("-") ? 1 : 0;
    }

    /**
     * Asks about a column called sign, or weights of both signs, if exclusive types would do for them.
     *
     * @param typeName the name of the column that gives the types, or nothing
     */
    public void confirm(Sampler sampler, String typeName, List<Column> columns) {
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
                    || ColumnNames.isIn(typeName, "signs")) {
                ask(sampler, graph, "", "the types are signs, and samples could give one pair several.");
            }
            return;
        }
        for (Column column : columns) {
            String problem =
                    column.words + " gives the edges signs, and samples could change how many of each a node receives.";
            if ((column.isWeight || ColumnNames.isIn(column.name, "signed"))
                    && hasBothSigns(column, graph.edgeCount())) {
                ask(sampler, asTypes(graph, column), typeOption(FileOptions.SIGN + column.option), problem);
            } else if (ColumnNames.isIn(column.name, "signs")) {
                List<String> words = IntStream.range(0, graph.edgeCount())
                        .mapToObj(column.ofEdge)
                        .toList();
                List<String> names =
                        words.stream().distinct().limit(MOST_WORDS + 1).toList();
                if (names.size() <= MOST_WORDS) {
                    ask(
                            sampler,
                            graph.withTypes(
                                    words.stream().mapToInt(names::indexOf).toArray(), names),
                            typeOption(column.option),
                            problem);
                }
            }
        }
    }

    private static String typeOption(String value) {
        return Dialect.CLI.spell(Option.TYPE.is(value)) + " ";
    }

    private static boolean hasBothSigns(Column column, int edges) {
        int stride = 1 + edges / ROWS_EXAMINED;
        return IntStream.range(0, edges / stride)
                        .anyMatch(i -> column.ofEdge.apply(i * stride).startsWith("-"))
                && IntStream.range(0, edges).anyMatch(edge -> sign(column.ofEdge.apply(edge)) == 0)
                && IntStream.range(0, edges).allMatch(edge -> sign(column.ofEdge.apply(edge)) >= 0);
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
