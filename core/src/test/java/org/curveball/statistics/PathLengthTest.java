package org.curveball.statistics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.stream.IntStream;
import org.curveball.Curveball;
import org.curveball.graph.IntGraph;
import org.curveball.testing.Graphs;
import org.junit.jupiter.api.Test;

class PathLengthTest {
    private static Number observed(IntGraph graph) {
        return Curveball.builder()
                .seed(1)
                .directed()
                .connected(false)
                .build(graph)
                .test(TestOptions.DEFAULT
                        .withStatistics(List.of(Statistic.PATH_LENGTH))
                        .withSamples(1))
                .get(0)
                .comparison()
                .observed();
    }

    private static double bySearchFromEachNode(boolean[][] edges) {
        return IntStream.range(0, edges.length)
                .flatMap(source -> {
                    int[] distances = new int[edges.length];
                    for (Queue<Integer> queue = new ArrayDeque<>(List.of(source)); !queue.isEmpty(); ) {
                        int node = queue.remove();
                        for (int next = 0; next < edges.length; next++) {
                            if (edges[node][next] && next != source && distances[next] == 0) {
                                distances[next] = distances[node] + 1;
                                queue.add(next);
                            }
                        }
                    }
                    return Arrays.stream(distances);
                })
                .filter(distance -> distance > 0)
                .average()
                .orElseThrow();
    }

    /** Joins a few junctions by paths of all lengths, which make rings, dead ends, shortcuts and several components. */
    private static boolean[][] paths(Random random, double shareTwoWay) {
        int junctions = 1 + random.nextInt(8);
        int nodes = junctions;
        List<int[]> arcs = new ArrayList<>();
        for (int path = random.nextInt(12); path >= 0; path--) {
            boolean twoWay = random.nextDouble() < shareTwoWay;
            int from = random.nextInt(junctions);
            for (int left = arcs.isEmpty() ? 12 : random.nextInt(24); left >= 0; left--) {
                int to = left == 0 ? random.nextInt(junctions) : nodes++;
                arcs.add(new int[] {from, to});
                if (twoWay != (random.nextInt(60) == 0)) {
                    arcs.add(new int[] {to, from});
                }
                from = to;
            }
        }
        boolean[][] edges = new boolean[nodes][nodes];
        arcs.forEach(arc -> edges[arc[0]][arc[1]] = arc[0] != arc[1]);
        return edges;
    }

    @Test
    void agreesWithASearchFromEachNodeOnGraphsOfLongPaths() {
        Random random = new Random(1);
        for (int trial = 0; trial < 300; trial++) {
            boolean[][] edges = paths(random, trial % 3 / 2.0);

            assertThat(observed(Graphs.digraph(edges.length, (from, to) -> edges[from][to])))
                    .as("trial %d", trial)
                    .isEqualTo(bySearchFromEachNode(edges));
        }
    }

    @Test
    void aRingTooLongToSearchFromEachNodeHasHalfItsLength() {
        int nodes = 200_000;
        IntGraph ring = IntGraph.of(
                nodes,
                IntStream.range(0, nodes).toArray(),
                IntStream.range(0, nodes).map(node -> (node + 1) % nodes).toArray());

        assertThat(observed(ring)).isEqualTo(nodes / 2.0);
    }
}
