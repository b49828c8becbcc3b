package org.curveball.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.curveball.Curveball;
import org.curveball.graph.IntGraph;
import org.curveball.option.Duplicates;
import org.curveball.option.Question;
import org.curveball.study.Result;
import org.curveball.testing.Graphs;
import org.curveball.testing.WeightedInputs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WeightedStatisticsTest {
    private static Result<Finding> test(Curveball.Builder options, IntGraph graph, Statistic... statistics) {
        return options.seed(1)
                .steps(4)
                .build(Graphs.stated(graph))
                .test(TestOptions.DEFAULT.withSamples(9).withStatistics(List.of(statistics)));
    }

    private static double clustering(double[][] w) {
        double heaviest = Arrays.stream(w).flatMapToDouble(Arrays::stream).max().orElseThrow();
        ToDoubleBiFunction<Integer, Integer> link =
                (i, j) -> Math.cbrt(w[i][j] / heaviest) + Math.cbrt(w[j][i] / heaviest);
        ToDoubleBiFunction<Integer, Integer> arcs = (i, j) -> Math.signum(w[i][j]) + Math.signum(w[j][i]);
        double sum = 0;
        for (int i = 0; i < w.length; i++) {
            double closed = 0;
            double open = 0;
            for (int j = 0; j < w.length; j++) {
                for (int k = 0; k < j; k++) {
                    closed += link.applyAsDouble(i, j) * link.applyAsDouble(i, k) * link.applyAsDouble(j, k);
                    open += 2 * arcs.applyAsDouble(i, j) * arcs.applyAsDouble(i, k);
                }
            }
            sum += open == 0 ? 0 : closed / open;
        }
        return sum / w.length;
    }

    private static double richClub(double[][] w, boolean undirected, int above) {
        int n = w.length;
        IntPredicate rich = i -> IntStream.range(0, n)
                        .mapToDouble(j -> Math.signum(w[i][j]) + (undirected ? 0 : Math.signum(w[j][i])))
                        .sum()
                > above;
        double[] among = IntStream.range(0, n * n)
                .filter(cell -> rich.test(cell / n) && rich.test(cell % n))
                .mapToDouble(cell -> w[cell / n][cell % n])
                .filter(weight -> weight > 0)
                .toArray();
        return Arrays.stream(among).sum()
                / Arrays.stream(w)
                        .flatMapToDouble(Arrays::stream)
                        .sorted()
                        .skip((long) n * n - among.length)
                        .sum();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void agreeWithTheirDefinitionsOnBundlesAndLoops(boolean undirected) {
        Random random = new Random(1);
        for (int trial = 0; trial < 20; trial++) {
            IntGraph graph = IntGraph.of(14, Inputs.skewed(random, 70, 13), Inputs.skewed(random, 70, 13))
                    .withWeights(random.doubles(70, 0.1, 9).toArray())
                    .withUndirected(type -> undirected);
            double[][] w = new double[14][14];
            IntStream.range(0, 70)
                    .filter(edge -> graph.source(edge) != graph.target(edge))
                    .forEach(edge -> {
                        w[graph.source(edge)][graph.target(edge)] += graph.weight(edge);
                        w[graph.target(edge)][graph.source(edge)] += undirected ? graph.weight(edge) : 0;
                    });
            List<Finding> rows = test(Curveball.builder().keepStrengths().duplicates(Duplicates.BUNDLE), graph);
            assertThat(rows.get(0).comparison().observed().doubleValue()).isCloseTo(clustering(w), within(1e-12));
            assertThat(rows.subList(1, rows.size()))
                    .isNotEmpty()
                    .allSatisfy(row -> assertThat(
                                    Objects.requireNonNullElse(row.comparison().observed(), Double.NaN)
                                            .doubleValue())
                            .isCloseTo(
                                    richClub(
                                            w,
                                            undirected,
                                            Integer.parseInt(row.key().names().get(0))),
                                    within(1e-12)));
        }
    }

    @Test
    void nestednessOfWeightsIsThatOfCountsInTheSameOrder() {
        IntGraph matrix = Inputs.matrix("11111/11110/11010/10100");
        long[] counts = {9, 7, 5, 3, 2, 8, 8, 2, 1, 4, 3, 2, 1, 6};
        Finding ofWeights = test(
                        Curveball.builder().keepStrengths(),
                        matrix.withWeights(
                                Arrays.stream(counts).mapToDouble(Math::sqrt).toArray()))
                .get(0);
        assertThat(ofWeights.name()).isEqualTo("weighted-nodf");
        assertThat(ofWeights.comparison().observed())
                .isEqualTo(test(Curveball.builder().counts(), matrix.withCounts(counts), Statistic.WEIGHTED_NODF)
                        .get(0)
                        .comparison()
                        .observed());
    }

    @Test
    void withoutStrengthsTheChoiceHasToBeExplicitAndWeightsAreThenDealt() {
        IntGraph complete = WeightedInputs.distances(12, distance -> 1 / distance);
        assertThatThrownBy(() -> test(Curveball.builder(), complete, Statistic.WEIGHTED_CLUSTERING))
                .isInstanceOf(Question.class)
                .hasMessageContainingAll("keepStrengths(true)", "keepStrengths(false)");
        Result<Finding> dealt = test(Curveball.builder().keepStrengths(false), complete, Statistic.WEIGHTED_CLUSTERING);
        assertThat(dealt.get(0).comparison().sd()).isPositive();
        assertThat(dealt.nullModel()).contains("dealt");
        assertThatThrownBy(() -> test(Curveball.builder().keepStrengths(), complete, Statistic.H2))
                .hasMessageContaining("all but fixes it");
        assertThatThrownBy(() -> test(
                        Curveball.builder().keepStrengths(false), Inputs.parse("ab bc"), Statistic.WEIGHTED_RICH_CLUB))
                .hasMessageContaining("needs weights");
    }

    @Test
    void pathLengthAsksOnlyIfSamplesMostlyFallApart() {
        IntGraph tree = WeightedInputs.nearTree(60, 4);
        assertThatThrownBy(() -> test(Curveball.builder(), tree, Statistic.PATH_LENGTH))
                .isInstanceOf(Question.class)
                .hasMessageContainingAll("connected(true)", "connected(false)");
        assertThat(test(Curveball.builder().connected(false), tree, Statistic.PATH_LENGTH))
                .hasSize(1);
        assertThat(test(Curveball.builder().connected(), tree, Statistic.PATH_LENGTH)
                        .nullModel())
                .contains("connected undirected");
        assertThat(test(Curveball.builder(), Graphs.skewed(20, 150, 1), Statistic.PATH_LENGTH))
                .hasSize(1);
    }
}
