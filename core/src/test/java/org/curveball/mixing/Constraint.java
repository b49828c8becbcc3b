package org.curveball.mixing;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.curveball.Curveball;
import org.curveball.graph.IntGraph;
import org.curveball.testing.Graphs;

/** What a random input keeps besides its degrees. Each is put on in one of several ways that could trap edges. */
enum Constraint {
    NONE,
    FORBID,
    ORDER,
    EXCLUSIVE;

    private static final int MOST_PAIRS = 200_000;

    IntGraph apply(IntGraph graph, Curveball.Builder options, Random random, List<String> recipe) {
        if (this == NONE) {
            return graph;
        }
        int way = random.nextInt(4);
        recipe.add(this + " " + way);
        return switch (this) {
            case FORBID -> forbid(graph, options, random, way);
            case ORDER -> order(graph, options, random, way);
            default -> exclude(graph, options, random, way);
        };
    }

    /** Forbids empty cells of some rows, or of some columns: at random, outside islands, outside a band, or all but few. */
    private static IntGraph forbid(IntGraph graph, Curveball.Builder options, Random random, int way) {
        int[] sources = Arrays.stream(graph.sources()).distinct().toArray();
        int[] targets = Arrays.stream(graph.targets()).distinct().toArray();
        boolean fewRows = random.nextBoolean();
        int rows = fewRows ? Math.min(sources.length, 1 + MOST_PAIRS / targets.length) : sources.length;
        int columns = Math.min(targets.length, 1 + MOST_PAIRS / rows);
        int islands = 2 + random.nextInt(20);
        Set<Long> filled = Set.copyOf(Graphs.state(graph));
        IntGraph cells = Graphs.matrix(rows, columns, (i, j) -> switch (way) {
            case 0 -> random.nextBoolean();
            case 1 -> i % islands != j % islands;
            case 2 -> Math.abs(i * columns - j * rows) * islands > rows * columns;
            default -> i >= islands && j >= islands;
        });
        IntGraph pairs = graph.withEdges(
                IntStream.range(0, cells.edgeCount())
                        .map(cell -> sources[cells.source(cell)])
                        .toArray(),
                IntStream.range(0, cells.edgeCount())
                        .map(cell -> targets[cells.column(cell)])
                        .toArray(),
                new int[cells.edgeCount()]);
        options.forbid(pairs.select(IntStream.range(0, pairs.edgeCount())
                .filter(pair -> !filled.contains(Graphs.pair(pairs, pair)))
                .toArray()));
        return graph;
    }

    /** Orders the nodes at random, in a few levels, as numbered, or each just after a neighbour; and turns the edges to fit. */
    private static IntGraph order(IntGraph graph, Curveball.Builder options, Random random, int way) {
        int[] times = IntStream.range(0, graph.nodeCount())
                .map(node -> way == 2 ? node : random.nextInt(way == 1 ? 5 : 100_000))
                .toArray();
        for (int edge = 0; edge < graph.edgeCount() && way == 3; edge++) {
            times[graph.source(edge)] = times[graph.target(edge)] + 1 + random.nextInt(1_000);
        }
        options.order(Arrays.stream(times).boxed().toList());
        int[] sources = graph.sources();
        int[] targets = graph.targets();
        for (int edge = 0; edge < sources.length && !graph.isBipartite(); edge++) {
            if (times[sources[edge]] < times[targets[edge]]) {
                sources[edge] = graph.target(edge);
                targets[edge] = graph.source(edge);
            }
        }
        return graph.withSources(sources).withTargets(targets);
    }

    /** Gives the pairs types: one of them rare, two by halves, three by thirds, or two by the parity of the nodes. */
    private static IntGraph exclude(IntGraph graph, Curveball.Builder options, Random random, int way) {
        List<String> names = way == 2 ? List.of("A", "B", "C") : List.of("A", "B");
        options.exclusiveTypes(names.toArray(String[]::new));
        IntGraph unordered = graph.withUndirected(type -> true);
        Map<Long, Integer> typeOfPair = new HashMap<>();
        int[] types = new int[graph.edgeCount()];
        Arrays.setAll(
                types,
                edge -> typeOfPair.computeIfAbsent(Graphs.pair(unordered, edge), pair -> switch (way) {
                    case 0 -> random.nextInt(types.length) < 15 ? 1 : 0;
                    case 3 -> (graph.source(edge) + graph.target(edge)) % 2;
                    default -> random.nextInt(names.size());
                }));
        return graph.withTypes(types, names);
    }
}
