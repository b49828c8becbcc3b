package org.curveball.sampling;

import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;
import static org.curveball.testing.Frequencies.LEVEL;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.Curveball;
import org.curveball.graph.IntGraph;
import org.curveball.option.Duplicates;
import org.curveball.option.Loops;
import org.curveball.option.Method;
import org.curveball.testing.Frequencies;
import org.curveball.testing.Graphs;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Symmetry as a user meets it: each graph is a sorted list with a sampler of its own. A chain numbers nodes as the edges list them, so
 * one that treats tied nodes differently gives the observed graph away.
 */
class ExchangeabilityTest {
    private static final int NODES = 6;
    private static final int DRAWS = 10_000;
    private static final int MOST_GRAPHS = 40;
    private static final int FEWEST_EXPECTED = 10;

    @ParameterizedTest
    @CsvSource({
        "undirected forbid, f>a e>f b>c b>a c>a e>b b>d",
        "undirected multigraph, a>b a>d a>d a>e c>e",
        "directed multigraph, c>e c>b c>d b>c a>c e>f",
        "undirected plain, b>e f>b e>c a>c b>c a>e a>d b>d",
        "undirected signs, e>b b>a f>c e>d a>f e>c e>a",
        "directed mutual, d>f b>d a>b f>c e>b f>d d>a",
    })
    void oneStepIsSymmetric(String space, String edges) {
        assertThat(pValue(space, graphsLike(space, edges), 1)).isGreaterThan(LEVEL / 6);
    }

    /** A masked trade treats its leader differently, and here the columns a and b are tied for that role. */
    @Test
    void aStepIsAsLikelyToStayInWhateverOrderTheEdgesCome() {
        int draws = 200_000;
        long[] stays = Stream.of("b>a c>a d>b e>b a>f", "a>f e>b d>b c>a b>a")
                .map(Graphs::edges)
                .mapToLong(graph -> inSpace("directed forbid")
                        .seed(graph.source(0))
                        .steps(1)
                        .build(graph)
                        .sampler()
                        .withoutRelabelling()
                        .map(0, draws, sample -> Graphs.state(sample.graph()))
                        .filter(Graphs.state(graph)::equals)
                        .count())
                .toArray();
        double largestSd = Math.sqrt(draws / 2.0);
        assertThat((double) Math.abs(stays[0] - stays[1])).isLessThan(Frequencies.zBound(1) * largestSd);
    }

    @Tag("slow")
    @Test
    void soAreShortRunsOnRandomGraphsInEverySpace() {
        List<String> spaces = Stream.concat(
                        Stream.of("plain", "multigraph", "forbid", "strata", "signs")
                                .flatMap(space -> Stream.of("directed " + space, "undirected " + space)),
                        Stream.of("loops", "mutual", "order", "global", "curveball", "switch")
                                .map(space -> "directed " + space))
                .toList();
        int cases = 20;
        Random random = new Random(1);
        assertSoftly(softly -> {
            for (String space : spaces) {
                for (int done = 0; done < cases; ) {
                    String edges = randomEdges(space, random);
                    List<IntGraph> graphs = graphsLike(space, edges);
                    if (graphs.size() > 2 && graphs.size() <= MOST_GRAPHS) {
                        int steps = ++done % 4 == 0 ? 3 : 1;
                        softly.assertThat(pValue(space, graphs, steps))
                                .as("%s, %d steps: %s", space, steps, edges)
                                .isGreaterThan(LEVEL / cases / spaces.size());
                    }
                }
            }
        });
    }

    private static Curveball.Builder inSpace(String space) {
        Curveball.Builder options = space.startsWith("undirected")
                ? Curveball.builder().undirected()
                : Curveball.builder().directed();
        return switch (space.substring(space.indexOf(' ') + 1)) {
            case "loops" -> options.loops(Loops.ALLOW);
            case "mutual" -> options.keepMutual();
            case "multigraph" -> options.duplicates(Duplicates.MULTIGRAPH);
            case "forbid" -> options.forbid(Graphs.edges("c>f"));
            case "order" -> options.order(List.of(0, 1, 2, 3, 4, 5));
            case "strata" -> options.within(List.of(0, 0, 0, 0, 1, 1));
            case "signs" -> options.exclusiveTypes("even", "odd");
            case "global" -> options.method(Method.GLOBAL);
            case "curveball" -> options.method(Method.CURVEBALL);
            case "switch" -> options.method(Method.SWITCH);
            default -> options;
        };
    }

    private static String randomEdges(String space, Random random) {
        List<String> edges = new ArrayList<>();
        for (int count = 5 + random.nextInt(4); edges.size() < count; ) {
            char source = (char) ('a' + NODES * Math.pow(random.nextDouble(), 1.5));
            char target = (char) ('a' + NODES * Math.pow(random.nextDouble(), 1.5));
            boolean repeats = edges.contains(source + ">" + target)
                    || (space.startsWith("undirected") && edges.contains(target + ">" + source));
            if (source != target
                    && (!repeats || space.endsWith("multigraph"))
                    && (source > target || !space.endsWith("order"))) {
                edges.add(source + ">" + target);
            }
        }
        return String.join(" ", edges);
    }

    /** Returns graphs of the space. One that is missed only makes the test weaker. */
    private static List<IntGraph> graphsLike(String space, String edges) {
        IntGraph listed = Graphs.edges(edges);
        IntGraph graph = IntGraph.of(NODES, listed.sources(), listed.targets());
        if (space.endsWith("signs")) {
            int[] signs =
                    IntStream.range(0, graph.edgeCount()).map(edge -> edge % 2).toArray();
            graph = graph.withTypes(signs, List.of("even", "odd"));
        }
        Map<List<Long>, IntGraph> graphs = new LinkedHashMap<>();
        inSpace(space)
                .seed(1)
                .build(graph)
                .samples(10 * MOST_GRAPHS)
                .forEachOrdered(sample -> graphs.putIfAbsent(Graphs.state(sample.graph()), sorted(sample.graph())));
        return List.copyOf(graphs.values());
    }

    private static IntGraph sorted(IntGraph graph) {
        List<Integer> edges = IntStream.range(0, graph.edgeCount())
                .boxed()
                .sorted(comparingLong(edge -> Graphs.pair(graph, edge)))
                .toList();
        return graph.withEdges(
                edges.stream().mapToInt(graph::source).toArray(),
                edges.stream().mapToInt(graph::target).toArray(),
                edges.stream().mapToInt(graph::type).toArray());
    }

    /** Bowker's test, with runs from each graph in proportion to its probability. */
    private static double pValue(String space, List<IntGraph> graphs, int steps) {
        List<List<Long>> states = graphs.stream().map(Graphs::state).toList();
        List<Map<List<Long>, Long>> ends = IntStream.range(0, graphs.size())
                .mapToObj(from -> inSpace(space)
                        .seed(from)
                        .steps(steps)
                        .build(graphs.get(from))
                        .sampler()
                        .map(0, DRAWS / ordersOfRepeats(states.get(from)), sample -> Graphs.state(sample.graph()))
                        .collect(groupingBy(Function.identity(), counting())))
                .toList();
        double chiSquare = 0;
        int pairs = 0;
        for (int from = 0; from < states.size(); from++) {
            for (int to = 0; to < from; to++) {
                long there = ends.get(from).getOrDefault(states.get(to), 0L);
                long back = ends.get(to).getOrDefault(states.get(from), 0L);
                if (there + back >= 2 * FEWEST_EXPECTED) {
                    chiSquare += Math.pow((double) (there - back), 2) / (double) (there + back);
                    pairs++;
                }
            }
        }
        return Frequencies.tail(chiSquare, pairs);
    }

    /** A multigraph is so many times less likely than a simple graph. */
    private static int ordersOfRepeats(List<Long> state) {
        return IntStream.range(0, state.size())
                .map(i -> Collections.frequency(state.subList(0, i + 1), state.get(i)))
                .reduce(1, (product, copy) -> product * copy);
    }
}
