package org.curveball.exact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.curveball.Curveball;
import org.curveball.graph.IntGraph;
import org.curveball.option.InputException;
import org.curveball.option.Loops;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StateSpaceTest {
    static int[] sums(String text) {
        return Arrays.stream(text.split(" ")).mapToInt(Integer::parseInt).toArray();
    }

    static StateSpace space(IntGraph graph) {
        return StateSpace.of(Curveball.builder().seed(1).build(graph).sampler());
    }

    private static int[] repeated(int count, int sum) {
        return IntStream.range(0, count).map(i -> sum).toArray();
    }

    @ParameterizedTest
    @CsvSource({"3, 4, false", "4, 3, false", "4, 4, true"})
    void listsWhatBruteForceFindsForAllSums(int rows, int columns, boolean directed) {
        Map<List<Integer>, List<String>> bySums = new HashMap<>();
        for (int bits = 0; bits < 1 << (rows * columns); bits++) {
            int[] sums = new int[rows + columns];
            StringBuilder text = new StringBuilder();
            boolean loop = false;
            for (int cell = 0; cell < rows * columns; cell++) {
                int one = bits >> cell & 1;
                sums[cell / columns] += one;
                sums[rows + cell % columns] += one;
                loop |= one == 1 && cell / columns == cell % columns;
                text.append(cell > 0 && cell % columns == 0 ? "/" : "").append(one);
            }
            if (!(directed && loop)) {
                bySums.computeIfAbsent(Arrays.stream(sums).boxed().toList(), key -> new ArrayList<>())
                        .add(text.toString());
            }
        }
        bySums.forEach((sums, matrices) -> {
            int[] ofRows = sums.stream().limit(rows).mapToInt(sum -> sum).toArray();
            int[] ofColumns = sums.stream().skip(rows).mapToInt(sum -> sum).toArray();
            IntGraph graph = directed ? Margins.directed(ofRows, ofColumns, false) : Margins.matrix(ofRows, ofColumns);
            assertThat(space(graph).states().stream().map(State::toString))
                    .containsExactlyInAnyOrderElementsOf(matrices);
        });
    }

    @Test
    void aKeptLoopStaysAndAnAllowedOneMoves() {
        IntGraph graph = IntGraph.of(3, new int[] {0, 1, 2}, new int[] {0, 2, 1});
        assertThat(space(graph).states()).map(State::toString).containsExactly("100/001/010");
        StateSpace allowing = StateSpace.of(
                Curveball.builder().loops(Loops.ALLOW).build(graph).sampler());
        assertThat(allowing.size()).isEqualTo(6);
        assertThat(allowing.states().get(allowing.observed())).hasToString("100/001/010");
    }

    @Test
    void usesTheLastRowAndColumn() {
        assertThat(space(Margins.matrix(sums("1 63"), repeated(64, 1))).size()).isEqualTo(64);
        assertThat(space(Margins.matrix(repeated(64, 1), sums("1 63"))).size()).isEqualTo(64);
    }

    @ParameterizedTest
    @CsvSource({
        "2 2, 1 1 1, add up to 4 but columnSums to 3",
        "3 1, 2 2, 'holds 3, but each must be from 0 to 2'",
        "-1 1, 0 0, holds -1",
        "3 3 0, 3 2 1, Gale-Ryser inequality fails at k = 2"
    })
    void refusesImpossibleSums(String rowSums, String columnSums, String message) {
        assertThatThrownBy(() -> Margins.matrix(sums(rowSums), sums(columnSums)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void refusesDegreesThatNeedALoop() {
        assertThatThrownBy(() -> Margins.directed(sums("1 0"), sums("1 0"), false))
                .hasMessageContaining("room for only 0 without loops");
        assertThat(Margins.directed(sums("1 0"), sums("1 0"), true).toMatrix()[0][0])
                .isTrue();
    }

    @Test
    @Timeout(20)
    void refusesLargeSpacesQuickly() {
        assertThatThrownBy(() -> space(Margins.matrix(repeated(64, 32), repeated(64, 32))))
                .hasMessageContaining("More than 2,500");
        assertThatThrownBy(() -> Margins.matrix(repeated(65, 1), sums("65"))).hasMessageContaining("at most 64 rows");
    }

    @Test
    void refusesSpacesThatTheClassicalChainsLack() {
        IntGraph graph = IntGraph.of(4, new int[] {0, 2}, new int[] {1, 3});
        assertThatThrownBy(() -> space(graph.withUndirected(type -> true))).hasMessageContaining("not undirected");
        assertThatThrownBy(() -> space(graph.withTypes(new int[] {0, 1}, List.of("a", "b"))))
                .hasMessageContaining("one type");
        assertThatThrownBy(() -> StateSpace.of(
                        Curveball.builder().keepMutual().build(graph).sampler()))
                .hasMessageContaining("not keepMutual");
    }
}
