package org.curveball.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.curveball.option.InputException;
import org.curveball.testing.Graphs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DegreeSequenceTest {
    private static List<Integer> sums(boolean[][] matrix, int columns) {
        int[] sums = new int[matrix.length + columns];
        for (int cell = 0; cell < matrix.length * columns; cell++) {
            int entry = matrix[cell / columns][cell % columns] ? 1 : 0;
            sums[cell / columns] += entry;
            sums[matrix.length + cell % columns] += entry;
        }
        return Arrays.stream(sums).boxed().toList();
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void buildsExactlyTheSequencesThatSomeGraphHas(Kind kind) {
        int rows = kind == Kind.BIPARTITE ? 3 : 4;
        Set<List<Integer>> possible = new HashSet<>();
        for (int bits = 0; bits < 1 << (4 * rows); bits++) {
            int cells = bits;
            IntGraph graph = Graphs.matrix(
                    rows,
                    4,
                    (row, column) -> (kind == Kind.BIPARTITE || !row.equals(column))
                            && ((cells
                                                    >> (kind == Kind.UNDIRECTED && row > column
                                                            ? 4 * column + row
                                                            : 4 * row + column))
                                            & 1)
                                    == 1);
            possible.add(sums(graph.toMatrix(), 4));
        }
        for (int digits = 0; digits < Math.pow(5, kind == Kind.UNDIRECTED ? 4 : rows + 4); digits++) {
            int code = digits;
            int[] all = IntStream.range(0, rows + 4)
                    .map(i -> code / (int) Math.pow(5, kind == Kind.UNDIRECTED ? i % 4 : i) % 5)
                    .toArray();
            int[] rowSums = Arrays.copyOf(all, rows);
            int[] columnSums = Arrays.copyOfRange(all, rows, all.length);
            List<Integer> wanted = Arrays.stream(all).boxed().toList();
            if (possible.contains(wanted)) {
                IntGraph graph = IntGraph.ofDegrees(rowSums, columnSums, kind);
                assertThat(sums(graph.toMatrix(), 4)).isEqualTo(wanted);
                assertThat(IntStream.range(0, graph.edgeCount()))
                        .noneMatch(edge -> graph.source(edge) == graph.target(edge));
            } else if (Arrays.stream(rowSums).sum() == Arrays.stream(columnSums).sum()) {
                assertThrows(InputException.class, () -> IntGraph.ofDegrees(rowSums, columnSums, kind));
            }
        }
    }

    @Test
    void saysWhichConditionFails() {
        assertThatThrownBy(() -> IntGraph.ofDegrees(new int[] {3, 3, 1, 1}))
                .hasMessageContainingAll("Erdos-Gallai", "k = 2", "add up to 6", "only 4");
        assertThatThrownBy(() -> IntGraph.ofDegrees(new int[] {1, 1, 1})).hasMessageContaining("even");
        assertThatThrownBy(() -> IntGraph.ofDegrees(new int[] {1, 0}, new int[] {1, 0}))
                .hasMessageContaining("Fulkerson");
        assertThatThrownBy(() -> IntGraph.ofDegrees(new int[] {1, 0}, new int[] {1, 1}))
                .hasMessageContaining("totals equal");
        assertThatThrownBy(() -> IntGraph.ofDegrees(new int[] {2}, new int[] {2, 0}, Kind.BIPARTITE))
                .hasMessageContaining("Gale-Ryser");
        assertThatThrownBy(() -> IntGraph.ofDegrees(new int[] {1, -1})).hasMessageContaining("index 1");
    }
}
