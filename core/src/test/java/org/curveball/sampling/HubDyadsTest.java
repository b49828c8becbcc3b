package org.curveball.sampling;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.curveball.Curveball;
import org.curveball.graph.IntGraph;
import org.curveball.testing.Estimate;
import org.curveball.testing.Graphs;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The hubs 0 and 1 are adjacent, and have leaves of two colours. Their dyad can take the second colour only if one of the few dyads
 * between leaves does so too. Counting the ways to place the leaves gives the exact chance that it has the first.
 */
class HubDyadsTest {
    enum Space {
        KEEP_MUTUAL,
        UNDIRECTED_SIGNS,
        DIRECTED_SIGNS
    }

    @ParameterizedTest
    @CsvSource({
        "KEEP_MUTUAL,      600, 600, 1",
        "KEEP_MUTUAL,      800, 200, 5",
        "KEEP_MUTUAL,        2,   3, 1",
        "UNDIRECTED_SIGNS, 500, 700, 1",
        "UNDIRECTED_SIGNS,   4,   2, 3",
        "DIRECTED_SIGNS,   900, 400, 4",
        "DIRECTED_SIGNS,     3,   3, 2"
    })
    @Tag("slow")
    void theDyadBetweenTwoHubsHasEachColourWithItsExactProbability(
            Space space, int firstLeaves, int secondLeaves, int freeDyads) {
        double ofNoDyad = (space == Space.DIRECTED_SIGNS ? 1.0 : 2.0) * freeDyads / Math.pow(firstLeaves + 1, 2);
        double ways = switch (space) {
            case KEEP_MUTUAL -> 2;
            case UNDIRECTED_SIGNS -> 0.5;
            case DIRECTED_SIGNS -> 1;
        };
        double ofSecondColour = ofNoDyad * secondLeaves * secondLeaves * ways;
        int firstColourEdges = space == Space.KEEP_MUTUAL ? 2 : 1;

        Estimate.of(
                        sampler(space, firstLeaves, secondLeaves, freeDyads),
                        firstLeaves > 10 ? 120 : 5_000,
                        sample -> edgesOfTypeZeroBetweenHubs(sample.graph()) == firstColourEdges ? 1 : 0)
                .assertIs(1 / (1 + ofNoDyad + ofSecondColour));
    }

    private static long edgesOfTypeZeroBetweenHubs(IntGraph graph) {
        return IntStream.range(0, graph.edgeCount())
                .filter(edge -> graph.source(edge) < 2 && graph.target(edge) < 2 && graph.type(edge) == 0)
                .count();
    }

    private static Sampler sampler(Space space, int firstLeaves, int secondLeaves, int freeDyads) {
        List<int[]> edges = new ArrayList<>(List.of(new int[] {0, 1}));
        int leaf = 2;
        for (int i = 0; i < freeDyads; i++) {
            edges.add(new int[] {leaf++, leaf++});
        }
        leaf = addLeaves(edges, 0, firstLeaves, leaf);
        if (space == Space.KEEP_MUTUAL) {
            List.copyOf(edges).forEach(edge -> edges.add(new int[] {edge[1], edge[0]}));
        }
        int ofFirstColour = edges.size();
        leaf = addLeaves(edges, 0, secondLeaves, leaf);
        Curveball.Builder options = Curveball.builder().seed(1);
        IntGraph graph;
        if (space == Space.KEEP_MUTUAL) {
            graph = Graphs.of(addLeaves(edges, 1, secondLeaves, leaf), edges);
            options.keepMutual();
        } else {
            int[] types = IntStream.range(0, edges.size())
                    .map(edge -> edge < ofFirstColour ? 0 : 1)
                    .toArray();
            graph = Graphs.of(leaf, edges)
                    .withTypes(types, List.of("pos", "neg"))
                    .withUndirected(type -> space == Space.UNDIRECTED_SIGNS);
            options.exclusiveTypes("pos", "neg");
        }
        return options.build(Graphs.stated(graph)).sampler().withoutRelabelling();
    }

    /** Adds so many edges from one hub and to the other, and returns the next leaf. */
    private static int addLeaves(List<int[]> edges, int sourceHub, int count, int leaf) {
        for (int i = 0; i < count; i++) {
            edges.add(new int[] {sourceHub, leaf++});
            edges.add(new int[] {leaf++, 1 - sourceHub});
        }
        return leaf;
    }
}
