package org.curveball.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.curveball.graph.IntGraph;

/** Weighted graphs that start far from their null. */
public final class WeightedInputs {
    private WeightedInputs() {}

    /** Points in a square, all joined by weights that fall with distance. */
    public static IntGraph distances(int nodes, DoubleUnaryOperator weightAt) {
        Random random = new Random(1);
        double[] x = random.doubles(nodes).toArray();
        double[] y = random.doubles(nodes).toArray();
        IntGraph complete = Graphs.digraph(nodes, (from, to) -> from < to).withUndirected(type -> true);
        return weighted(
                complete, (from, to) -> weightAt.applyAsDouble(StrictMath.hypot(x[from] - x[to], y[from] - y[to])));
    }

    /** A deep tree, some of whose nodes are also joined to their grandparent. Weights fall along the numbers. */
    public static IntGraph nearTree(int nodes, int extra) {
        Random random = new Random(1);
        int[] parents = IntStream.range(0, nodes)
                .map(node -> Math.max(0, node - 1 - random.nextInt(6)))
                .toArray();
        List<int[]> pairs = new ArrayList<>();
        IntStream.range(1, nodes).forEach(node -> pairs.add(new int[] {node, parents[node]}));
        IntStream.rangeClosed(1, extra)
                .map(i -> i * (nodes - 1) / extra)
                .forEach(node -> pairs.add(new int[] {node, parents[parents[node]]}));
        return weighted(
                Graphs.of(nodes, pairs).withUndirected(type -> true),
                (from, to) -> StrictMath.exp(random.nextGaussian() / 2 - 3.0 * from / nodes));
    }

    /** Skewed degrees, with heavy-tailed weights that are heavier between hubs and within groups. */
    public static IntGraph powerLaw(int nodes, int edges) {
        Random random = new Random(1);
        return weighted(
                Graphs.skewed(nodes, edges, 1),
                (from, to) -> StrictMath.exp(random.nextGaussian())
                        * (from % 8 == to % 8 ? 4 : 1)
                        / Math.sqrt(Math.sqrt((from + 1.0) * (to + 1))));
    }

    public static IntGraph weighted(IntGraph graph, ToDoubleBiFunction<Integer, Integer> weightOfPair) {
        return graph.withWeights(IntStream.range(0, graph.edgeCount())
                .mapToDouble(edge -> weightOfPair.applyAsDouble(graph.source(edge), graph.target(edge)))
                .toArray());
    }

    public static IntGraph connectome(Path data) throws IOException {
        double[][] cells = Files.readAllLines(data.resolve("strucMatrix_ctx.csv")).stream()
                .map(line -> Arrays.stream(line.split(",", -1))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toArray(double[][]::new);
        return weighted(
                Graphs.digraph(cells.length, (from, to) -> from < to && cells[from][to] != 0)
                        .withUndirected(type -> true),
                (from, to) -> cells[from][to]);
    }

    public static IntGraph foodWeb(Path data) throws IOException {
        List<String[]> rows = Files.readAllLines(data.resolve("foodweb-baydry.konect")).stream()
                .filter(line -> !line.startsWith("%"))
                .map(line -> line.strip().split("\\s+", -1))
                .toList();
        return Graphs.of(
                        128,
                        rows.stream()
                                .map(row -> new int[] {Integer.parseInt(row[0]) - 1, Integer.parseInt(row[1]) - 1})
                                .toList())
                .withWeights(rows.stream()
                        .mapToDouble(row -> Double.parseDouble(row[2]))
                        .toArray());
    }
}
