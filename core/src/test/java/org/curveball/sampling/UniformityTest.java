package org.curveball.sampling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.curveball.testing.Frequencies.LEVEL;
import static org.curveball.testing.Frequencies.assertExact;
import static org.curveball.testing.Graphs.edges;
import static org.curveball.testing.Graphs.matrix;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.Curveball;
import org.curveball.graph.IntGraph;
import org.curveball.option.Duplicates;
import org.curveball.option.Loops;
import org.curveball.option.Method;
import org.curveball.testing.Family;
import org.curveball.testing.Frequencies;
import org.curveball.testing.Graphs;
import org.curveball.testing.ReferenceChain;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every space at its default steps, against brute-force enumeration. */
class UniformityTest {
    private static final List<Family> MATRICES = Stream.of(
                    "010/101/010",
                    "1100/0011",
                    "1110/1001/0010",
                    "1010/1100/0011",
                    "100/010/001",
                    "11110/00001/10000/01000",
                    "1111/1101/1010/0100",
                    "110/101/100/100/010",
                    "11011/10111/01110",
                    "0000/1010/0001/1100")
            .map(text -> Family.of(matrix(text)))
            .toList();

    private static Curveball.Builder seeded() {
        return Curveball.builder().seed(1);
    }

    private static void assertUniform(List<Family> families, Curveball.Builder options) {
        assertExact(families, family -> options.build(family.first()).sampler());
    }

    @ParameterizedTest
    @EnumSource
    void allDigraphsOnFourNodes(Method method) {
        List<Family> families = Family.digraphs(4, false);
        assertThat(families).hasSize(63);
        assertUniform(families, seeded().method(method));
    }

    @Test
    @Tag("slow")
    void allDigraphsOnFiveNodes() {
        List<Family> families = Family.digraphs(5, false);
        assertThat(families).hasSize(1912);
        assertUniform(families, seeded());
    }

    @ParameterizedTest
    @EnumSource
    void matrices(Method method) {
        assertUniform(MATRICES, seeded().method(method));
    }

    @Test
    void matricesWithoutRelabelling() {
        assertExact(MATRICES, family -> seeded().build(family.first()).sampler().withoutRelabelling());
    }

    @Test
    void theSameTestAcceptsThePlainChainAndRejectsOneThatRedrawsFailedTrades() {
        assertThat(smallestPValueOfPlainChain(false)).isGreaterThan(LEVEL / MATRICES.size());
        assertThat(smallestPValueOfPlainChain(true)).isLessThan(LEVEL / MATRICES.size());
    }

    private static double smallestPValueOfPlainChain(boolean redrawFailed) {
        Random random = new Random(1);
        return MATRICES.stream()
                .mapToDouble(family -> Frequencies.pValue(
                        family.weights(),
                        count -> Stream.generate(() -> ReferenceChain.run(family.first(), 100, redrawFailed, random))
                                .limit(count)
                                .map(Graphs::state)))
                .min()
                .orElseThrow();
    }

    @Test
    void smallCasesThatOtherToolsGetWrong() {
        List<Family> families = Stream.of(
                        edges("a>b b>c c>a"), edges("a>b b>c c>d d>a"), edges("a>b c>d"), matrix("010/101/010"))
                .map(Family::of)
                .toList();
        assertThat(families).extracting(family -> family.graphs().size()).containsExactly(2, 9, 2, 5);
        assertUniform(families, seeded());
    }

    @ParameterizedTest
    @EnumSource
    void aPermutationIsUniformAfterOddAndEvenStepCounts(Method method) {
        Family family = Family.of(edges("a>d b>e c>f"));
        assertThat(family.graphs()).hasSize(6);
        for (int steps : new int[] {1, 2, 101, 102}) {
            Sampler sampler =
                    seeded().method(method).steps(steps).build(family.first()).sampler();
            assertThat(Frequencies.pValue(family, sampler)).isGreaterThan(LEVEL / 4);
        }
    }

    @Test
    void withoutRelabellingADirectedTriangleIsStuck() {
        Family family = Family.of(edges("a>b b>c c>a"));
        Sampler bare = seeded().build(family.first()).sampler().withoutRelabelling();
        assertThat(Frequencies.pValue(family, bare)).isLessThan(LEVEL);
    }

    @Test
    void digraphsWithLoopsOnThreeAndFourNodes() {
        assertUniform(
                Stream.concat(Family.digraphs(3, true).stream(), Family.digraphs(4, true).stream())
                        .toList(),
                seeded().loops(Loops.ALLOW));
    }

    @Test
    void undirectedGraphsOnFiveAndSixNodes() {
        List<Family> families = Stream.concat(Family.undirected(5).stream(), Family.undirected(6).stream())
                .toList();
        assertUniform(families, seeded());
        assertExact(families, family -> seeded().build(family.first()).sampler().withoutRelabelling());
    }

    @Test
    void mutualPairsOnFourNodes() {
        assertUniform(Family.keepingMutual(4), seeded().keepMutual());
    }

    @Test
    void twoHubsWithEveryKindOfTie() {
        Family family = Family.ofTwoHubs();
        Sampler sampler = seeded().keepMutual()
                .within(Family.HUBS_AND_LEAVES)
                .build(family.first())
                .sampler();
        assertThat(Frequencies.pValue(family, sampler.withoutRelabelling())).isGreaterThan(LEVEL);
    }

    @Test
    void aFewRowsBesideACrowd() {
        Family family = Family.of(matrix("1100/1010/0001" + "/1000".repeat(32)));
        Sampler sampler = seeded().build(family.first()).sampler();
        assertThat(Frequencies.pValue(family, sampler.withoutRelabelling())).isGreaterThan(LEVEL);
    }

    /** No chain is known that reaches all; the docs give this share. */
    @Test
    @Tag("slow")
    void mutualPairsOnFiveNodes() {
        List<Family> families = Family.keepingMutual(5);
        assertThat(families).hasSize(3210);
        long uniform = families.stream()
                .filter(family -> Frequencies.pValue(
                                family,
                                seeded().keepMutual().build(family.first()).sampler())
                        > LEVEL / families.size())
                .count();
        assertThat(uniform).isEqualTo(3210 - 38);
    }

    @Test
    void strata() {
        List<Integer> groups = List.of(0, 1, 0, 1);
        assertUniform(Family.within(groups, false, false), seeded().within(groups));
    }

    @Test
    void strataWithMutualPairs() {
        List<Integer> groups = List.of(0, 1, 0, 1);
        assertUniform(
                Family.within(groups, false, true), seeded().within(groups).keepMutual());
    }

    @Test
    void undirectedStrata() {
        List<Integer> groups = List.of(1, 0, 1, 0, 1);
        assertUniform(Family.within(groups, true, false), seeded().within(groups));
    }

    @ParameterizedTest
    @EnumSource
    void multigraphsAreWeightedByStubMatchings(Loops loops) {
        List<Family> families = Stream.of(
                        "a>b a>b b>c b>c c>a c>a",
                        "a>b a>b c>d",
                        "a>b a>b b>a c>a b>d",
                        "a>c a>c b>c b>d",
                        "a>b a>b b>a a>c c>b b>d d>a",
                        "a>b b>c c>d d>a")
                .map(Graphs::edges)
                .flatMap(graph -> Stream.of(graph, graph.withUndirected(type -> true)))
                .map(graph -> Family.stubMatchings(graph, loops == Loops.ALLOW))
                .toList();
        Curveball.Builder options = seeded().duplicates(Duplicates.MULTIGRAPH).loops(loops);
        assertUniform(families, options);
        assertExact(families, family -> options.build(family.first()).sampler().withoutRelabelling());
    }

    @Test
    void theDoubledTriangleBecomesTwoWayFourTimesInFive() {
        IntGraph doubled = edges("a>b a>b b>c b>c c>a c>a");
        Family family = Family.stubMatchings(doubled, false);
        assertThat(family.weights().values()).containsExactlyInAnyOrder(8L, 8L, 64L);

        Sampler sampler =
                seeded().duplicates(Duplicates.MULTIGRAPH).build(doubled).sampler();
        assertThat(Frequencies.pValue(family, sampler)).isGreaterThan(LEVEL);
        Family unweighted =
                new Family(family.graphs(), Frequencies.uniform(family.weights().keySet()));
        assertThat(Frequencies.pValue(unweighted, sampler)).isLessThan(LEVEL);
    }

    /** Nearly all attempts are counted off without being made. */
    @Test
    @Timeout(20)
    void switchingIsUniformAndQuickOnAStar() {
        Family family = Family.of(edges("a>b a>c b>a b>c c>a d>a d>e e>a f>a g>a"));
        assertThat(Frequencies.pValue(
                        family,
                        seeded().method(Method.SWITCH)
                                .build(family.first())
                                .sampler()
                                .withoutRelabelling()))
                .isGreaterThan(LEVEL);
        List<int[]> star = IntStream.range(1, 200_000)
                .mapToObj(leaf -> new int[] {leaf, leaf > 2 ? 0 : 200_000})
                .toList();
        assertThat(seeded().method(Method.SWITCH)
                        .build(Graphs.of(200_001, star))
                        .sampler()
                        .withoutRelabelling()
                        .sample(0)
                        .retained()
                        .get(0, 2)
                        .cardinality())
                .isZero();
    }

    @Test
    @Timeout(20)
    void aTinyTypeRunsOnlyItsOwnSteps() {
        IntGraph large = Graphs.skewed(5_000, 50_000, 1);
        int[] types = IntStream.range(0, 50_000)
                .map(edge -> edge < 5_000 ? 1 + edge / 5 : 0)
                .toArray();
        IntGraph graph = large.withTypes(
                types, IntStream.range(0, 1_001).mapToObj(Integer::toString).toList());
        assertThat(seeded().method(Method.CURVEBALL)
                        .build(graph)
                        .sample(0)
                        .retained()
                        .get(0, 5_000)
                        .cardinality())
                .isLessThan(1_500);
    }
}
