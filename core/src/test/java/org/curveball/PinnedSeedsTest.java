package org.curveball;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.graph.IntGraph;
import org.curveball.option.Duplicates;
import org.curveball.option.Loops;
import org.curveball.option.Method;
import org.curveball.testing.Graphs;
import org.curveball.testing.HardInputs;
import org.curveball.testing.Regions;
import org.curveball.testing.Shape;
import org.curveball.testing.WeightedInputs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Users cite seeds. A change to any of these values belongs in the changelog. */
class PinnedSeedsTest {
    private static final IntGraph SPARSE = Graphs.skewed(2_000, 10_000, 1);

    private static Curveball.Builder seeded() {
        return Curveball.builder().seed(42);
    }

    @Test
    void aSmallGraph() {
        IntGraph graph = IntGraph.of(5, new int[] {0, 0, 1, 2, 3, 4, 4}, new int[] {1, 2, 2, 3, 4, 0, 1});
        IntGraph sample = seeded().build(graph).sample(0).graph();

        assertThat(IntStream.range(0, 7).map(sample::target)).containsExactly(4, 3, 2, 1, 0, 2, 1);
    }

    static Stream<Arguments> everyChain() {
        Random random = new Random(1);
        List<Integer> groups = random.ints(SPARSE.nodeCount(), 0, 3).boxed().toList();
        IntGraph dense = Graphs.matrix(200, 150, (row, column) -> random.nextInt(200) < row);
        Regions ring = new Regions(6, 20, 0.3, 1).bridgesOf(20, 4).ring();
        return Stream.of(
                Arguments.of("balanced", seeded().build(SPARSE), -1539541419),
                Arguments.of("dense", seeded().build(dense), -1918402609),
                Arguments.of("large", seeded().build(Graphs.skewed(50_000, 300_000, 1)), -43312930),
                Arguments.of("global", seeded().method(Method.GLOBAL).build(SPARSE), 880469269),
                Arguments.of("curveball", seeded().method(Method.CURVEBALL).build(SPARSE), -1073723755),
                Arguments.of(
                        "good-shuffle", seeded().method(Method.GOOD_SHUFFLE).build(SPARSE), 1214324053),
                Arguments.of("switch", seeded().method(Method.SWITCH).build(SPARSE), -2070649835),
                Arguments.of("undirected", seeded().undirected().build(SPARSE), -714097671),
                Arguments.of(
                        "sliced undirected",
                        seeded().build(HardInputs.havelHakimi(HardInputs.powerLaw(10_000, 1_000))),
                        -211949775),
                Arguments.of(
                        "sliced",
                        seeded().build(Shape.sparse(610_000, 7, random).graph()),
                        552029212),
                Arguments.of(
                        "strengths",
                        seeded().keepStrengths()
                                .steps(32)
                                .build(SPARSE.withWeights(new Random(1)
                                        .doubles(SPARSE.edgeCount(), 1, 9)
                                        .toArray())),
                        2015684501),
                Arguments.of(
                        "connected",
                        seeded().connected().build(Graphs.stated(WeightedInputs.nearTree(400, 20))),
                        1508964447),
                Arguments.of("loops", seeded().loops(Loops.ALLOW).build(SPARSE), -1444524267),
                Arguments.of(
                        "multigraph", seeded().duplicates(Duplicates.MULTIGRAPH).build(SPARSE), -1166707371),
                Arguments.of("mutual", seeded().keepMutual().build(SPARSE), 68126485),
                Arguments.of("strata", seeded().within(groups).build(SPARSE), -15846315),
                Arguments.of(
                        "forbidden pairs",
                        seeded().forbid(Graphs.skewed(2_000, 5_000, 2)).build(SPARSE),
                        560474581),
                Arguments.of("ring of regions", masked(ring, Regions.Form.MATRIX), 562080332),
                Arguments.of("undirected ring of regions", masked(ring, Regions.Form.UNDIRECTED), -1008709959));
    }

    private static Curveball masked(Regions regions, Regions.Form form) {
        Curveball.Builder options = seeded();
        return options.build(regions.graph(form, options));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource
    void everyChain(String name, Curveball curveball, int hash) {
        assertThat(Arrays.hashCode(Graphs.ends(curveball.sample(7).graph()))).isEqualTo(hash);
    }

    @Test
    void aTest() {
        assertThat(seeded().build(SPARSE).test(graph -> graph.target(0), 9).mean())
                .isCloseTo(479.625, within(0.001));
    }
}
