package org.curveball.graph;

import java.util.Arrays;
import java.util.Comparator;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.curveball.option.InputException;

/** The row and column sums of a matrix, or the degrees of a graph, which some graph without loops and repeats may have. */
final class DegreeSequence {
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Ends(int[] rows, int[] columns) {}

    private final int[] rows;
    private final int[] columns;
    private final Kind kind;
    private final long total;

    DegreeSequence(int[] rows, int[] columns, Kind kind) {
        if (kind == Kind.UNDIRECTED
                ? !Arrays.equals(rows, columns)
                : kind == Kind.DIRECTED && rows.length != columns.length) {
            throw new InputException(
                    kind == Kind.UNDIRECTED
                            ? "An undirected graph has one sequence of degrees, but the two differ. Give one."
                            : "There are %s out-degrees but %s in-degrees. Give one of each for every node.",
                    rows.length,
                    columns.length);
        }
        this.rows = rows.clone();
        this.columns = kind == Kind.UNDIRECTED ? this.rows : columns.clone();
        this.kind = kind;
        total = sum(rows, words("degree", "out-degree", "row sum"));
        long ofColumns = sum(columns, words("degree", "in-degree", "column sum"));
        if (total != ofColumns) {
            throw new InputException(
                    "The %s add up to %,d but the %s to %,d. Both count the same edges, so make the totals equal.",
                    words("", "out-degrees", "row sums"), total, words("", "in-degrees", "column sums"), ofColumns);
        }
        if (kind == Kind.UNDIRECTED && total % 2 == 1) {
            throw new InputException(
                    "The degrees add up to %,d, but each edge has two ends. Make the total even.", total);
        }
        if (edgeCount() > IntGraph.MAX_SIZE) {
            throw new InputException(
                    "A graph has at most %,d edges, and these degrees ask for %,d.", IntGraph.MAX_SIZE, edgeCount());
        }
        requireRoom();
    }

    private String words(String undirected, String directed, String bipartite) {
        return kind == Kind.UNDIRECTED ? undirected : kind == Kind.DIRECTED ? directed : bipartite;
    }

    private long edgeCount() {
        return kind == Kind.UNDIRECTED ? total / 2 : total;
    }

    private static long sum(int[] degrees, String what) {
        for (int node = 0; node < degrees.length; node++) {
            if (degrees[node] < 0) {
                throw new InputException("The %s at index %s is %s. Give 0 or more.", what, node, degrees[node]);
            }
        }
        return Arrays.stream(degrees).asLongStream().sum();
    }

    /** The k fullest rows find room for at most k entries in each column, and for one less in their own. */
    private void requireRoom() {
        int[] fullestFirst = IntStream.range(0, rows.length)
                .boxed()
                .sorted(fullestFirst(rows, kind == Kind.BIPARTITE ? rows : columns))
                .mapToInt(row -> row)
                .toArray();
        int[] columnsOfSum = new int[rows.length + 1];
        Arrays.stream(columns).forEach(sum -> columnsOfSum[Math.min(sum, rows.length)]++);
        int[] ownOfSum = new int[rows.length + 1];
        long entries = 0;
        long room = 0;
        for (int k = 1, open = columns.length, ownOpen = 0; k <= rows.length; k++) {
            int row = fullestFirst[k - 1];
            open -= columnsOfSum[k - 1];
            ownOpen -= ownOfSum[k - 1];
            if (kind != Kind.BIPARTITE && columns[row] >= k) {
                ownOpen++;
                ownOfSum[Math.min(columns[row], rows.length)]++;
            }
            entries += rows[row];
            room += open;
            if (entries > room - ownOpen) {
                throw new InputException(
                        "No graph has these degrees: the %s inequality fails at k = %,d. The k largest %s add up to %,d, but there is room for only %,d without %s. Lower them, or spread the others more evenly.",
                        words("Erdos-Gallai", "Fulkerson-Chen-Anstee", "Gale-Ryser"),
                        k,
                        words("degrees", "out-degrees", "row sums"),
                        entries,
                        room - ownOpen,
                        kind == Kind.BIPARTITE ? "repeats" : "loops and repeats");
            }
        }
    }

    private static Comparator<Integer> fullestFirst(int[] keys, int[] forTies) {
        return (first, second) -> keys[first] != keys[second]
                ? keys[second] - keys[first]
                : forTies[first] != forTies[second] ? forTies[second] - forTies[first] : first - second;
    }

    /** Each row in turn takes the columns that lack most, as Havel and Hakimi, Kleitman and Wang, and Ryser do. It can be called once. */
    Ends realize() {
        Ends ends = new Ends(new int[(int) edgeCount()], new int[(int) edgeCount()]);
        NavigableSet<Integer> open = new TreeSet<>(fullestFirst(columns, kind == Kind.BIPARTITE ? columns : rows));
        IntStream.range(0, columns.length).forEach(open::add);
        for (int row = 0, edge = 0; row < rows.length; row++) {
            boolean isColumn = kind != Kind.BIPARTITE && open.remove(row);
            int first = edge;
            for (; rows[row] > 0; rows[row]--, edge++) {
                ends.rows[edge] = row;
                ends.columns[edge] = Objects.requireNonNull(open.pollFirst());
            }
            for (int taken = first; taken < edge; taken++) {
                columns[ends.columns[taken]]--;
                open.add(ends.columns[taken]);
            }
            if (isColumn) {
                open.add(row);
            }
        }
        return ends;
    }
}
