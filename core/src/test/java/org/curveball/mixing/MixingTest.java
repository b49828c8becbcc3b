package org.curveball.mixing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.Curveball;
import org.curveball.graph.IntGraph;
import org.curveball.graph.NodeLabels;
import org.curveball.option.Dialect;
import org.curveball.option.Duplicates;
import org.curveball.option.Method;
import org.curveball.sampling.Sampler;
import org.curveball.testing.Graphs;
import org.curveball.testing.HardInputs;
import org.curveball.testing.Shape;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class MixingTest {
    /** One row of 100 ones and 400 rows of one, no column used twice. The hub loses 4 in 5 of its columns. */
    static final IntGraph HUB = Shape.hub(100, 400).graph();

    static Sampler sampler(IntGraph graph, Method method) {
        return Curveball.builder().seed(5).method(method).build(graph).sampler();
    }

    private static IntGraph randomMatrix(int size, double fill) {
        Random random = new Random(size);
        boolean[][] cells = new boolean[size][size];
        for (boolean[] row : cells) {
            for (int column = 0; column < size; column++) {
                row[column] = random.nextDouble() < fill;
            }
        }
        return IntGraph.bipartite(cells);
    }

    private static Point last(Curve curve) {
        return curve.points().get(curve.points().size() - 1);
    }

    /** Returns both curves, having checked that they end level with each other, to 4.5 standard errors. */
    private static List<Curve> curveballAndGoodShuffle(IntGraph graph, int steps) {
        Curve plain = Mixing.measure(sampler(graph, Method.CURVEBALL).withSteps(steps), 100);
        Curve good = Mixing.measure(sampler(graph, Method.GOOD_SHUFFLE).withSteps(steps), 100);
        Estimate first = last(plain).score();
        Estimate second = last(good).score();
        assertThat(first.mean())
                .isCloseTo(second.mean(), within(4.5 * Math.hypot(first.standardError(), second.standardError())));
        assertThat(List.of(plain.gap().verdict(), good.gap().verdict())).doesNotContain(Verdict.STILL_MOVING);
        return List.of(plain, good);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 0.2, 0.3, 0.4, 0.5})
    void smallMatricesAreNearlyMixedAfterFiftyTrades(double fill) {
        for (Curve curve : curveballAndGoodShuffle(randomMatrix(10, fill), 500)) {
            assertThat(curve.points())
                    .filteredOn(point -> point.steps() == 50)
                    .singleElement()
                    .extracting(
                            point -> point.score().mean() / last(curve).score().mean())
                    .satisfies(share -> assertThat(share).isGreaterThan(0.9));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 0.2, 0.3, 0.4, 0.5})
    @Tag("slow")
    void goodShufflesMakeNoDifferenceOnLargeMatrices(double fill) {
        List<Curve> curves = curveballAndGoodShuffle(randomMatrix(100, fill), 1500);
        for (int i = 0; i < curves.get(0).points().size(); i++) {
            assertThat(curves.get(0).points().get(i).score().mean())
                    .isCloseTo(curves.get(1).points().get(i).score().mean(), within(0.02));
        }
    }

    @Test
    void theDefaultLevelsOffAtTheScoreOfAUniformSample() {
        Curve curve = Mixing.measure(sampler(HUB, Method.BALANCED), 50);
        assertThat(curve.verdict()).isEqualTo(Verdict.LEVELLED_OFF);
        assertThat(curve.hub()).isEqualTo("row 0");
        assertThat(curve.hubEdges()).isEqualTo(100);
        assertThat(last(curve).steps()).isEqualTo(8 * curve.defaultSteps());
        Estimate hubScore = last(curve).hubScore();
        assertThat(hubScore.mean()).isCloseTo(0.8, within(4.5 * hubScore.standardError()));
        assertThat(curve.conclusion(Dialect.CLI)).startsWith("Levelled off by the default of");
    }

    @Test
    void tooFewStepsAreFoundOutAndComparedWithTheDefault() {
        Curve curve = Mixing.measure(sampler(HUB, Method.GLOBAL).withSteps(20), 20);
        assertThat(curve.verdict()).isEqualTo(Verdict.STILL_MOVING);
        assertThat(curve.hubGap().difference()).isGreaterThan(0.5);
        assertThat(curve.conclusion(Dialect.CYPHER)).contains("Try steps: " + curve.defaultSteps());
    }

    @ParameterizedTest
    @EnumSource(names = {"CURVEBALL", "SWITCH"})
    void workIsTheShareOfEdgesLookedAt(Method method) {
        Point first =
                Mixing.measure(sampler(HUB, method).withSteps(1), 10).points().get(0);
        assertThat(first.work()).isCloseTo(method == Method.SWITCH ? 2.0 / 500 : 2.0 / 401, within(1e-12));
        // With relabelling, one step would move nearly every edge.
        assertThat(first.score().mean()).isLessThanOrEqualTo(2.0 / 500 + 1e-12);
    }

    @Test
    void aFewSlowEdgesAreNamedThoughTheyVanishInTheMean() {
        IntGraph graph =
                Shape.hub(20, 80).beside(Shape.sparse(500, 80, new Random(1))).graph();
        IntGraph typed = graph.withTypes(
                IntStream.range(0, graph.edgeCount())
                        .map(edge -> edge < 100 ? 0 : 1)
                        .toArray(),
                List.of("SLOW", "FAST"));
        Curve curve = Mixing.measure(sampler(typed, Method.GLOBAL).withSteps(20), 20);
        assertThat(List.of(curve.gap().verdict(), curve.hubGap().verdict())).doesNotContain(Verdict.STILL_MOVING);
        assertThat(curve.verdict()).isEqualTo(Verdict.STILL_MOVING);
        assertThat(curve.group().description()).isEqualTo("20 edges of type SLOW from out-degree 20 to in-degree 1");
        assertThat(curve.group().source()).isEqualTo("row 0");
        assertThat(last(curve).groupScore().mean())
                .isCloseTo(0.8, within(4.5 * last(curve).groupScore().standardError()));
        assertThat(curve.conclusion(Dialect.CLI))
                .contains("Not levelled off", "share moved of the 20 edges of type SLOW");
    }

    @Test
    void rareMutualPairsAreAGroupOfTheirOwn() {
        Sampler sampler = Curveball.builder()
                .seed(5)
                .keepMutual()
                .build(HardInputs.rareColour(true))
                .sampler();
        EdgeGroups groups = new EdgeGroups(sampler);
        assertThat(IntStream.range(0, groups.count())
                        .mapToObj(group -> groups.describe(2 * group).description()))
                .containsOnlyOnce("10 mutual pairs between mutual degrees 1 and 1");
        assertThat(Mixing.measure(sampler.withSteps(2), 10).verdict()).isEqualTo(Verdict.STILL_MOVING);
    }

    @Test
    void aBundleCountsOnceInItsGroup() {
        IntGraph graph = Graphs.edges("a>b a>b a>b c>d e>f e>f");
        Curve curve = Mixing.measure(
                Curveball.builder()
                        .seed(5)
                        .duplicates(Duplicates.BUNDLE)
                        .build(graph)
                        .sampler(),
                100);
        assertThat(curve.groups()).isEqualTo(1);
        assertThat(curve.group().edges()).isEqualTo(3);
        assertThat(last(curve).groupScore().mean())
                .isCloseTo(2 / 3.0, within(4.5 * last(curve).groupScore().standardError()));
    }

    @Test
    void aStepIsAnAttemptInEachPairOfLabelSets() {
        IntGraph graph = Graphs.edges("a>c b>d c>e d>f")
                .withNodeLabels(NodeLabels.of(
                        Stream.of("Shop", "Shop", "Town", "Town", "Country", "Country")
                                .map(List::of)
                                .toList(),
                        List.of()));
        assertThat(Work.perStep(sampler(graph, Method.SWITCH))).isEqualTo(1);
        assertThat(Work.perStep(sampler(Graphs.edges("a>c b>d c>e d>f"), Method.SWITCH)))
                .isEqualTo(0.5);
    }

    @Test
    void aChainThatCannotMoveIsNotCalledLevel() {
        IntGraph triangle = IntGraph.of(3, new int[] {0, 1, 2}, new int[] {1, 2, 0});
        assertThat(Mixing.measure(sampler(triangle, Method.CURVEBALL), 10).verdict())
                .isEqualTo(Verdict.STUCK);
    }

    @Test
    void anOnlyGraphIsLevelFromTheStart() {
        Curve curve = Mixing.measure(sampler(IntGraph.of(0, new int[0], new int[0]), Method.SWITCH), 10);
        assertThat(curve.verdict()).isEqualTo(Verdict.LEVELLED_OFF);
        assertThat(curve.hub()).isNull();
        assertThat(curve.group()).isNull();
    }

    @Test
    void threadsChangeNothing() {
        Curveball.Builder builder = Curveball.builder().seed(5).steps(3);
        assertThat(Mixing.measure(builder.threads(1).build(HUB).sampler(), 10))
                .isEqualTo(Mixing.measure(builder.threads(3).build(HUB).sampler(), 10));
    }

    @Test
    void refusesTooFewRuns() {
        assertThatThrownBy(() -> Mixing.measure(sampler(HUB, Method.BALANCED), 9))
                .hasMessageContaining("runs must be at least 10");
    }
}
