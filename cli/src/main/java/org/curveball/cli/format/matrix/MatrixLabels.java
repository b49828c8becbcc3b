package org.curveball.cli.format.matrix;

import static org.curveball.cli.text.TextFile.quote;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.curveball.cli.format.table.ColumnNames;
import org.curveball.cli.text.TextFile;
import org.curveball.graph.Kind;
import org.curveball.option.InputException;
import org.jspecify.annotations.Nullable;

/**
 * A matrix's labels, and what they say about the kind of graph.
 *
 * @param rows empty if the rows have no labels; likewise {@code columns}
 */
record MatrixLabels(TextFile file, int height, int width, List<String> rows, List<String> columns) {
    Kind kind(@Nullable Kind declared) {
        if (height != width) {
            if (declared != null && declared != Kind.BIPARTITE) {
                throw new InputException(
                        "%s: a matrix of %s rows and %s columns can only be bipartite. Leave out --directed and"
                                + " --undirected, or give it a row and a column for each node.",
                        file.name(), height, width);
            }
            return Kind.BIPARTITE;
        }
        if (declared != null) {
            return declared;
        }
        if (match().isPresent()) {
            return Kind.DIRECTED;
        }
        if (onlyCount(rows) || onlyCount(columns)) {
            throw new InputException(
                    "%s: a square matrix without names on both sides may be an adjacency matrix or a table of"
                            + " presences. Give --directed or --undirected if rows and columns are the same nodes, or"
                            + " --bipartite if they are different things.",
                    file.name());
        }
        return Kind.BIPARTITE;
    }

    /** R and pandas number the rows and columns that have no labels. */
    private static boolean onlyCount(List<String> labels) {
        return IntStream.of(0, 1)
                .anyMatch(first -> IntStream.range(0, labels.size())
                        .allMatch(i -> labels.get(i).matches("[VX]?" + (first + i))));
    }

    /** Returns for each column of an adjacency matrix the row of the same node. */
    int[] rowOfColumn() {
        return match().orElseGet(() -> IntStream.range(0, width).toArray());
    }

    private Optional<int[]> match() {
        if (rows.size() != columns.size() || rows.isEmpty()) {
            return Optional.empty();
        }
        if (rows.equals(columns)) {
            return Optional.of(IntStream.range(0, width).toArray());
        }
        // R turns the column names "7" and "a b" into "X7" and "a.b".
        return match(label -> label)
                .or(() ->
                        match(label -> label.replaceAll("[^\\p{L}\\p{N}]", ".").replaceFirst("^X(?=[\\d.])", "")));
    }

    private Optional<int[]> match(UnaryOperator<String> form) {
        Map<String, Integer> unmatched = new HashMap<>();
        for (int row = 0; row < height; row++) {
            unmatched.put(form.apply(rows.get(row)), row);
        }
        int[] matches = new int[width];
        for (int column = 0; column < width; column++) {
            Integer row = unmatched.remove(form.apply(columns.get(column)));
            if (row == null) {
                return Optional.empty();
            }
            matches[column] = row;
        }
        return Optional.of(matches);
    }

    /** Binarized, a margin of sums would pass for a full row or column. */
    void requireNoTotals() {
        for (List<String> labels : List.of(rows, columns)) {
            String last = labels.isEmpty() ? "" : labels.get(labels.size() - 1);
            if (ColumnNames.key(last).matches("(grand|row|col|column)?(total|sum)s?")) {
                throw new InputException(
                        "%s: the last label, %s, looks like a margin of sums. Remove that row or column, or rename it.",
                        file.name(), quote(last));
            }
        }
    }

    /** Returns the name of a node: the rows come first. Without labels they are numbered from 1. */
    String nodeName(int node, boolean bipartite) {
        if (!bipartite) {
            return !rows.isEmpty()
                    ? rows.get(node)
                    : !columns.isEmpty() ? columns.get(node) : Integer.toString(node + 1);
        }
        if (node < height) {
            return rows.isEmpty() ? "row " + (node + 1) : rows.get(node);
        }
        return columns.isEmpty() ? "column " + (node - height + 1) : columns.get(node - height);
    }
}
