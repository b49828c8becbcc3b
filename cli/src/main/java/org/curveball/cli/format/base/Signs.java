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
    private static final List<String> NAMES = List.of("positive", "negative", "zero", "unknown");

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
        List<Integer> signs = IntStream.concat(IntStream.of(0, 1), Arrays.stream(types))
                .distinct()
                .sorted()
                .boxed()
                .toList();
        return graph.withTypes(
                Arrays.stream(types).map(signs::indexOf).toArray(),
                signs.stream().map(NAMES::get).toList());
    }

    /** Returns an index into {@link #NAMES}, or -1 for a word. */
    private static int sign(String value) {
        if (!CellValues.isNumber(value)) {
            // A lone hyphen is a sign, written as a word.
            return CellValues.isMissing(value) && !value.equals("-") ? 3 : -1;
        }
        return CellValues.isZero(value) ? 2 : value.startsWith("-") ? 1 : 0;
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
                        words.stream().distinct().limit(NAMES.size() + 1).toList();
                if (names.size() <= NAMES.size()) {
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
                        .mapToObj(i -> column.ofEdge.apply(i * stride))
                        .anyMatch(value -> value.startsWith("-") && sign(value) == 1)
                && IntStream.range(0, edges).anyMatch(edge -> sign(column.ofEdge.apply(edge)) == 0)
                && IntStream.range(0, edges).allMatch(edge -> sign(column.ofEdge.apply(edge)) >= 0);
    }

    private void ask(Sampler sampler, IntGraph signed, String typeOption, String problem) {
        // A first name that starts with a hyphen would pass for an option.
        List<String> names = signed.typeNames().stream()
                .sorted(Comparator.comparing(name -> name.startsWith("-")))
                .toList();
        if (names.size() < 2
                || names.size() > NAMES.size()
                || !hasOneSignForEachPair(signed, sampler.observed().kind(0))) {
            return;
        }
        Question.Offer none = new Question.Offer(
                "--exclusive-types none",
                typeOption.isEmpty() ? "each sign is randomized apart" : "signs move like any other value");
        int unnamable = IntStream.range(0, signed.edgeCount())
                .filter(edge -> signed.typeNames().get(signed.type(edge)).matches("(?s)|.*,.*"))
                .findFirst()
                .orElse(-1);
        if (unnamable >= 0) {
            throw file.file.ask(
                    file.line(unnamable),
                    List.of(none),
                    "%s To keep the signs, write each as a word without a comma, as this edge's is not.",
                    problem);
        }
        Question.Offer exclusive = new Question.Offer(
                typeOption + Dialect.CLI.spell(Option.EXCLUSIVE_TYPES.is(names)),
                "each node keeps its degrees in each sign, and a pair has one sign");
        throw file.file.ask(file.line(0), List.of(exclusive, none), "%s", problem);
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
