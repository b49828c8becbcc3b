package org.curveball.source;

import static java.util.Comparator.comparing;
import static org.curveball.option.Message.quote;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.graph.Kind;
import org.curveball.option.InputException;
import org.curveball.option.Message;
import org.curveball.option.Offer;
import org.curveball.option.Option;
import org.curveball.option.Question;
import org.jspecify.annotations.Nullable;

/**
 * A matrix's labels, and what they say about the kind of graph.
 *
 * @param place what messages call the matrix
 * @param rows empty if the rows have no labels; likewise {@code columns}
 */
public record MatrixLabels(String place, int height, int width, List<String> rows, List<String> columns) {
    private static final int ABSENT = -1;

    public Kind kind(@Nullable Kind declared) {
        if (height != width && declared != null && declared != Kind.BIPARTITE) {
            throw new InputException(
                    "%s: a matrix of %s rows and %s columns can only be bipartite. Leave out %s and %s, or give it a row and a column for each node.",
                    place, height, width, Option.DIRECTED, Option.UNDIRECTED);
        }
        if (declared != null) {
            return declared;
        }
        if (match().isPresent()) {
            return Kind.DIRECTED;
        }
        if (height == width && (onlyCount(rows) || onlyCount(columns))) {
            throw ask(
                    "a square matrix without names on both sides may be an adjacency matrix or a table of presences.");
        }
        List<String> ownRows = without(rows, columns);
        List<String> ownColumns = without(columns, rows);
        if (2 * ownRows.size() < rows.size()
                && 2 * ownColumns.size() < columns.size()
                && (height == width
                        || !(onlyCount(rows)
                                || onlyCount(columns)
                                || rows.stream().allMatch(label -> label.matches("[-+]?[\\d.,]+"))))) {
            throw ask("rows and columns have nearly the same labels" + onlyIn("row", ownRows)
                    + onlyIn("column", ownColumns) + ". If they are the same nodes, give both the same labels.");
        }
        return Kind.BIPARTITE;
    }

    private static List<String> without(List<String> labels, List<String> others) {
        Set<String> known = others.stream().map(MatrixLabels::loosely).collect(Collectors.toSet());
        return labels.stream().filter(label -> !known.contains(loosely(label))).toList();
    }

    private static String loosely(String label) {
        return asInR(label).toLowerCase(Locale.ROOT);
    }

    /** R turns the column names "7" and "a b" into "X7" and "a.b". */
    private static String asInR(String label) {
        return label.replaceAll("[^\\p{L}\\p{N}]", ".").replaceFirst("^X(?=[\\d.])", "");
    }

    private static String onlyIn(String side, List<String> labels) {
        return labels.isEmpty() ? "" : "; only a " + side + " has " + quote(labels.get(0));
    }

    private Question ask(String problem) {
        List<Offer> offers = new ArrayList<>();
        if (height == width) {
            int[] rowOfColumn = rowOfColumn();
            IntFunction<String> rowName = column -> nodeName(rowOfColumn[column], true);
            List<Integer> differingFirst = IntStream.range(0, width)
                    .boxed()
                    .sorted(comparing(column -> rowName.apply(column).equals(nodeName(height + column, true))))
                    .toList();
            IntFunction<String> same = i -> quote(nodeName(height + differingFirst.get(i), true)) + " is "
                    + quote(rowName.apply(differingFirst.get(i)));
            Offer directed = Offer.of("edges run from row to column", Option.DIRECTED.is(true));
            Offer undirected = Offer.of("edges have no direction", Option.UNDIRECTED.is(true));
            Stream.of(directed, undirected).forEach(offer -> offers.add(offer.showing(width, same)));
        }
        offers.add(Offer.of("rows and columns are different things", Option.BIPARTITE.is(true)));
        return new Question(Message.of("%s: %s", place, problem), offers);
    }

    /** R and pandas number the rows and columns that have no labels. */
    private static boolean onlyCount(List<String> labels) {
        return IntStream.of(0, 1)
                .anyMatch(first -> IntStream.range(0, labels.size())
                        .allMatch(i -> labels.get(i).matches("[VX]?" + (first + i))));
    }

    /** Returns for each column of an adjacency matrix the row of the same node. Labels that differ pair up in order. */
    public int[] rowOfColumn() {
        return match().orElseGet(() -> {
            int[] matches = columns.isEmpty() || onlyCount(rows) || onlyCount(columns)
                    ? new int[0]
                    : match(MatrixLabels::loosely);
            BitSet taken = new BitSet();
            IntStream.of(matches).filter(row -> row != ABSENT).forEach(taken::set);
            int[] all = new int[width];
            for (int column = 0, free = -1; column < width; column++) {
                boolean matched = column < matches.length && matches[column] != ABSENT;
                free = matched ? free : taken.nextClearBit(free + 1);
                all[column] = matched ? matches[column] : free;
            }
            return all;
        });
    }

    private Optional<int[]> match() {
        if (rows.size() != columns.size() || rows.isEmpty()) {
            return Optional.empty();
        }
        if (rows.equals(columns)) {
            return Optional.of(IntStream.range(0, width).toArray());
        }
        return Stream.<UnaryOperator<String>>of(label -> label, MatrixLabels::asInR)
                .map(this::match)
                .filter(matches -> IntStream.of(matches).noneMatch(row -> row == ABSENT))
                .findFirst();
    }

    private int[] match(UnaryOperator<String> form) {
        Map<String, Integer> unmatched = new HashMap<>();
        for (int row = 0; row < rows.size(); row++) {
            unmatched.put(form.apply(rows.get(row)), row);
        }
        return columns.stream()
                .mapToInt(label -> Objects.requireNonNullElse(unmatched.remove(form.apply(label)), ABSENT))
                .toArray();
    }

    /** Binarized, a margin of sums would pass for a full row or column. */
    public void requireNoTotals() {
        for (List<String> labels : List.of(rows, columns)) {
            requireNoTotal(place, labels.isEmpty() ? "" : labels.get(labels.size() - 1));
        }
    }

    public static void requireNoTotal(String place, String label) {
        if (label.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]", "")
                .matches("(grand|row|col|column)?(total|sum)s?")) {
            throw new InputException(
                    "%s: the label %s looks like a margin of sums. Remove that row or column, or rename it.",
                    place, quote(label));
        }
    }

    /** Returns the name of a node: the rows come first. Without labels they are numbered from 1. */
    public String nodeName(int node, boolean bipartite) {
        if (!bipartite) {
            List<String> labels = rows.isEmpty() ? columns : rows;
            return labels.isEmpty() ? Integer.toString(node + 1) : labels.get(node);
        }
        if (node < height) {
            return rows.isEmpty() || rows.get(node).isEmpty() ? "row " + (node + 1) : rows.get(node);
        }
        return columns.isEmpty() ? "column " + (node - height + 1) : columns.get(node - height);
    }
}
