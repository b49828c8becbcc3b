package org.curveball.benchmarks;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.curveball.graph.IntGraph;

/** The graphs to time: generated from a fixed seed, or read from the folder that CURVEBALL_DATA names. */
public enum Input {
    WIKI_VOTE,
    SIPOO,
    E_COLI,
    TRRUST,
    UNIFORM_1M,
    POWER_LAW_1M,
    POWER_LAW_3M,
    POWER_LAW_10M,
    POWER_LAW_100M,
    CITATIONS_1M,
    RATINGS,
    DENSE,
    BRAIN,
    LEAFY_100K,
    LEAFY_1M,
    TEAMS_2K,
    TEAMS_200K;

    /** A node's team is its number modulo this. */
    static final int TEAMS = 8;

    private static final double EXPONENT = 2.2;
    private static final int EDGES_FOR_NODE = 10;

    boolean isAvailable() {
        return publicName().isEmpty() || Files.exists(publicFile());
    }

    private Path publicFile() {
        return Path.of(System.getenv().getOrDefault("CURVEBALL_DATA", "."), publicName());
    }

    private String publicName() {
        return switch (this) {
            case WIKI_VOTE -> "wiki-Vote.txt";
            case SIPOO -> "sipoo.csv";
            case E_COLI -> "coliInterNoAutoRegVec.txt";
            case TRRUST -> "trrust_rawdata.human.tsv";
            default -> "";
        };
    }

    IntGraph graph() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        return switch (this) {
            case WIKI_VOTE, TRRUST -> readEdges(Files.readAllLines(publicFile()), 0, 1);
            case E_COLI -> readEdges(Files.readAllLines(publicFile()), 1, 0);
            case SIPOO -> readMatrix(Files.readAllLines(publicFile()));
            case UNIFORM_1M -> draw(1_000_000, 100_000, () -> random.nextInt(100_000), () -> random.nextInt(100_000));
            case POWER_LAW_1M -> powerLaw(1_000_000, random);
            case POWER_LAW_3M -> powerLaw(3_000_000, random);
            case CITATIONS_1M -> citations(200_000, random);
            case RATINGS -> IntGraph.bipartite(ratings(300, 500, random));
            case POWER_LAW_10M -> powerLaw(10_000_000, random);
            case POWER_LAW_100M -> powerLaw(100_000_000, random);
            case DENSE -> halfFull(1000, random);
            case BRAIN -> brain(200, 2_600, random);
            case LEAFY_100K -> leafy(100_000, random);
            case LEAFY_1M -> leafy(1_000_000, random);
            case TEAMS_2K -> teams(2_000, random);
            case TEAMS_200K -> teams(200_000, random);
        };
    }

    /** Returns a file of "source target" lines, or "row column" for a matrix, writing it on first use. */
    Path file(Path folder) throws IOException {
        return file(
                folder,
                ".txt",
                "",
                (graph, edge) -> graph.source(edge) + " " + graph.column(edge)
                        + (graph.hasWeights() ? " " + graph.weight(edge) : ""));
    }

    /** Returns the same edges as a CSV with names for the nodes and a column of weights. */
    Path namedFile(Path folder) throws IOException {
        Random weights = new Random(1);
        return file(
                folder,
                ".csv",
                "source,target,weight\n",
                (graph, edge) -> "user_" + graph.source(edge) + "x,user_" + graph.column(edge) + "x,"
                        + (1 + weights.nextInt(10_000)) / 100.0);
    }

    /** Returns the same edges as a CSV with an amount and a time for each. */
    Path paymentFile(Path folder) throws IOException {
        return file(
                folder,
                "-payments.csv",
                "source,target,amount,time\n",
                (graph, edge) -> graph.source(edge) + "," + graph.column(edge) + "," + amount(edge) + "," + time(edge));
    }

    Path nodeFile(Path folder) throws IOException {
        Stream<String> rows =
                IntStream.range(0, graph().nodeCount()).mapToObj(node -> node + "," + node % TEAMS + "," + node);
        return Files.write(
                folder.resolve(name() + "-nodes.csv"),
                Stream.concat(Stream.of("id,team,year"), rows).toList());
    }

    /** Returns a whole number from 1 to 148, even on a logarithmic scale. */
    static long amount(int edge) {
        return Math.round(Math.exp(new SplittableRandom(edge).nextDouble(5)));
    }

    /** Returns an hour within a thousand. */
    static long time(int edge) {
        return new SplittableRandom(~edge).nextLong(1000);
    }

    private Path file(Path folder, String ending, String header, BiFunction<IntGraph, Integer, String> row)
            throws IOException {
        Path file = folder.resolve(name() + ending);
        if (!Files.exists(file)) {
            IntGraph graph = graph();
            Path partial = Files.createDirectories(folder).resolve("partial");
            try (Writer out = Files.newBufferedWriter(partial)) {
                out.write(header);
                for (int edge = 0; edge < graph.edgeCount(); edge++) {
                    out.write(row.apply(graph, edge) + "\n");
                }
            }
            Files.move(partial, file);
        }
        return file;
    }

    /** Drops loops and repeats, so that all tools sample the same space. */
    private static IntGraph readEdges(List<String> lines, int source, int target) {
        Map<String, Integer> nodes = new HashMap<>();
        int[] ends = lines.stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split("\\s+", -1))
                .map(cells -> List.of(cells[source], cells[target]))
                .filter(pair -> !pair.get(0).equals(pair.get(1)))
                .distinct()
                .flatMap(List::stream)
                .mapToInt(name -> nodes.computeIfAbsent(name, unseen -> nodes.size()))
                .toArray();
        return IntGraph.of(
                nodes.size(),
                IntStream.range(0, ends.length / 2).map(edge -> ends[2 * edge]).toArray(),
                IntStream.range(0, ends.length / 2)
                        .map(edge -> ends[2 * edge + 1])
                        .toArray());
    }

    private static IntGraph readMatrix(List<String> lines) {
        return IntGraph.bipartite(lines.stream()
                .skip(1)
                .map(line -> {
                    String[] cells = line.split(",", -1);
                    boolean[] row = new boolean[cells.length - 1];
                    for (int column = 0; column < row.length; column++) {
                        row[column] = cells[column + 1].equals("1");
                    }
                    return row;
                })
                .toArray(boolean[][]::new));
    }

    /** Points in a cube, of which near ones are more often joined and by heavier edges. */
    private static IntGraph brain(int nodes, int edges, SplittableRandom random) {
        double[] places = random.doubles(3L * nodes).toArray();
        double[] strengths = IntStream.range(0, nodes * nodes)
                .mapToDouble(pair -> pair / nodes >= pair % nodes
                        ? 0
                        : Math.exp(random.nextGaussian()
                                - 6
                                        * Math.sqrt(IntStream.range(0, 3)
                                                .mapToDouble(axis -> Math.pow(
                                                        places[3 * (pair / nodes) + axis]
                                                                - places[3 * (pair % nodes) + axis],
                                                        2))
                                                .sum())))
                .toArray();
        double least = Arrays.stream(strengths).sorted().toArray()[strengths.length - edges];
        int[] pairs = IntStream.range(0, strengths.length)
                .filter(pair -> strengths[pair] >= least)
                .toArray();
        return IntGraph.of(
                        nodes,
                        Arrays.stream(pairs).map(pair -> pair / nodes).toArray(),
                        Arrays.stream(pairs).map(pair -> pair % nodes).toArray())
                .withUndirected(type -> true)
                .withWeights(Arrays.stream(pairs)
                        .mapToDouble(pair -> strengths[pair])
                        .toArray());
    }

    /** Each node joins earlier ones by preferential attachment: half of the nodes once, and the others three times. */
    private static IntGraph leafy(int edges, SplittableRandom random) {
        int[] sources = new int[edges];
        int[] targets = new int[edges];
        int node = 1;
        sources[0] = node;
        for (int edge = 1; edge < edges; ) {
            int known = edge;
            node++;
            for (int target : random.ints(node % 2 == 0 ? 1 : 3, 0, 2 * known)
                    .map(end -> end % 2 == 0 ? sources[end / 2] : targets[end / 2])
                    .distinct()
                    .limit(edges - edge)
                    .toArray()) {
                sources[edge] = node;
                targets[edge++] = target;
            }
        }
        return IntGraph.of(node + 1, sources, targets).withUndirected(type -> true);
    }

    /** Low numbers get more edges, and half of all edges lead to one of the nearest members of their source's team. */
    private static IntGraph teams(int draws, SplittableRandom random) {
        int nodes = 2 * TEAMS * (draws / EDGES_FOR_NODE / TEAMS);
        int[] last = {0};
        IntSupplier skewed = () -> (int) (nodes * Math.pow(random.nextDouble(), 1.5));
        return draw(
                draws,
                nodes,
                () -> last[0] = skewed.getAsInt(),
                () -> random.nextBoolean()
                        ? skewed.getAsInt()
                        : Math.floorMod(last[0] + TEAMS * random.nextInt(-4, 5), nodes));
    }

    /** Each node points to 5 of the 100 before it. */
    private static IntGraph citations(int nodes, SplittableRandom random) {
        int[] sources =
                IntStream.range(5 * 100, 5 * nodes).map(edge -> edge / 5).toArray();
        int[] targets = IntStream.range(100, nodes)
                .flatMap(node -> random.ints(node - 100, node).distinct().limit(5))
                .toArray();
        return IntGraph.of(nodes, sources, targets);
    }

    private static boolean[][] ratings(int users, int items, SplittableRandom random) {
        boolean[][] matrix = new boolean[users][items];
        for (int user = 0; user < users; user++) {
            for (int item = 0; item < items; item++) {
                matrix[user][item] = random.nextDouble() * Math.sqrt((user + 10.0) * (item + 10.0)) < 6;
            }
        }
        return matrix;
    }

    private static IntGraph halfFull(int size, SplittableRandom random) {
        boolean[][] matrix = new boolean[size][size];
        for (boolean[] row : matrix) {
            for (int column = 0; column < size; column++) {
                row[column] = random.nextBoolean();
            }
        }
        return IntGraph.bipartite(matrix);
    }

    /** Chung-Lu, with out- and in-weights assigned to nodes independently. */
    private static IntGraph powerLaw(int draws, SplittableRandom random) {
        double[] cumulative = new double[draws / EDGES_FOR_NODE];
        Arrays.setAll(cumulative, rank -> Math.pow(rank + 1, -1 / (EXPONENT - 1)));
        for (int rank = 1; rank < cumulative.length; rank++) {
            cumulative[rank] += cumulative[rank - 1];
        }
        return draw(draws, cumulative.length, weighted(cumulative, random), weighted(cumulative, random));
    }

    private static IntSupplier weighted(double[] cumulative, SplittableRandom random) {
        int[] nodes = new int[cumulative.length];
        for (int node = 0; node < nodes.length; node++) {
            int other = random.nextInt(node + 1);
            nodes[node] = nodes[other];
            nodes[other] = node;
        }
        return () -> {
            int found = Arrays.binarySearch(cumulative, random.nextDouble(cumulative[cumulative.length - 1]));
            return nodes[found < 0 ? ~found : found];
        };
    }

    /** Draws edges and drops loops and repeats. They come out sorted by source, as most published lists are. */
    private static IntGraph draw(int draws, int nodes, IntSupplier source, IntSupplier target) {
        long[] sorted = LongStream.generate(() -> (long) source.getAsInt() << 32 | target.getAsInt())
                .limit(draws)
                .filter(pair -> pair >> 32 != (int) pair)
                .toArray();
        Arrays.parallelSort(sorted);
        int[] firsts = IntStream.range(0, sorted.length)
                .filter(i -> i == 0 || sorted[i] != sorted[i - 1])
                .toArray();
        return IntGraph.of(
                nodes,
                Arrays.stream(firsts).map(i -> (int) (sorted[i] >> 32)).toArray(),
                Arrays.stream(firsts).map(i -> (int) sorted[i]).toArray());
    }
}
