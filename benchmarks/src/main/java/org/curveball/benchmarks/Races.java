package org.curveball.benchmarks;

import static org.curveball.benchmarks.Product.threads;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.curveball.Curveball;
import org.curveball.graph.IntGraph;
import org.curveball.option.Duplicates;
import org.curveball.statistics.Statistic;
import org.curveball.statistics.TestOptions;

/** What is timed on each graph. */
record Races(Path project, Path folder, Peers peers, Input input) {
    List<Race> all() throws IOException {
        return switch (input) {
            case WIKI_VOTE -> onVotes(input.graph());
            case SIPOO -> onIslands(input.graph());
            case E_COLI, TRRUST ->
                List.of(race(
                        "motifs4, an effective sample",
                        "igraph",
                        python("motifs4"),
                        test(input.graph(), Statistic.MOTIFS4, 999)));
            case UNIFORM_1M, POWER_LAW_1M -> onAMillion(input.graph());
            case CITATIONS_1M -> List.of(ordered(input.graph()));
            case BRAIN -> onBrain(input.graph());
            case LEAFY_100K, LEAFY_1M -> connected(input.graph());
            case TEAMS_2K, TEAMS_200K -> List.of();
            case DENSE -> onDense(input.graph());
            case RATINGS -> List.of(pairs(input.graph()));
            case POWER_LAW_3M, POWER_LAW_10M -> List.of(fileToFile("directed"), fileToFile("undirected"));
            case POWER_LAW_100M ->
                List.of(againstItself(
                        "file to file",
                        "a tenth of the edges",
                        randomize(Input.POWER_LAW_10M, "directed"),
                        "all",
                        randomize(input, "directed")));
        };
    }

    private List<Race> onVotes(IntGraph graph) {
        Timing.Task triads = test(graph, Statistic.TRIADS, 999);
        TestOptions loops = TestOptions.DEFAULT.withPatterns("(a)-->(b)-->(c), (a)-->(c)");
        return List.of(
                round(graph),
                race("triads, an effective sample", "igraph", python("triads"), triads),
                againstItself(
                        "an effective sample", "`triads`", triads, "a pattern", () -> Product.testOfEach(graph, loops)),
                againstItself(
                        "each of many samples",
                        "one thread",
                        () -> Product.eachOfMany(graph, 1, 40),
                        "two threads",
                        () -> Product.eachOfMany(graph, 2, 40)),
                shuffle(graph, () -> Product.sample(graph, threads(2))));
    }

    private List<Race> onIslands(IntGraph graph) {
        return List.of(
                race(
                        "c-score, an effective sample",
                        "vegan",
                        () -> peers.r("c-score", input.file(folder), 1000, 1000),
                        test(graph, Statistic.C_SCORE, 49_999)),
                shuffle(graph, () -> Product.eachOfMany(graph, 2, 20_000)));
    }

    private List<Race> onAMillion(IntGraph graph) {
        Timing.Task sample = () -> Product.sample(graph, threads(2));
        List<Race> races = new ArrayList<>(List.of(
                round(graph),
                race("one sample", "igraph", python("rewire"), sample),
                race("one sample", "NetworKit", python("directed"), sample),
                againstItself(
                        "one sample", "one thread", () -> Product.sample(graph, threads(1)), "two threads", sample),
                shuffle(graph, sample)));
        if (input == Input.POWER_LAW_1M) {
            races.add(race(
                    "one undirected sample",
                    "NetworKit",
                    python("undirected"),
                    () -> Product.sample(graph, threads(2).undirected())));
        } else {
            int[] later = IntStream.range(0, graph.edgeCount())
                    .map(edge -> Math.max(graph.source(edge), graph.target(edge)))
                    .toArray();
            int[] earlier = IntStream.range(0, later.length)
                    .map(edge -> graph.source(edge) + graph.target(edge) - later[edge])
                    .toArray();
            races.add(ordered(threads(2)
                    .duplicates(Duplicates.MERGE)
                    .build(IntGraph.of(graph.nodeCount(), later, earlier))
                    .sampler()
                    .observed()));
        }
        return races;
    }

    private List<Race> onBrain(IntGraph graph) {
        Timing.Task test = () -> Product.testOfEach(
                threads(2).keepStrengths(),
                graph,
                TestOptions.DEFAULT.withStatistics(List.of(Statistic.WEIGHTED_CLUSTERING)));
        String work = "weighted clustering, an effective sample";
        return List.of(
                race(work, "bctpy, `null_model_und_sign`", python("strengths"), test),
                race(work, "bctpy, `randmio_und`", python("randmio"), test));
    }

    private List<Race> connected(IntGraph graph) {
        return List.of(race(
                "one connected sample",
                "igraph",
                python("connected"),
                () -> Product.sample(graph, threads(2).connected())));
    }

    private List<Race> onDense(IntGraph graph) {
        Timing.Task sample = () -> Product.sample(graph, threads(2));
        return List.of(
                race("one sample", "vegan", () -> peers.r("vegan", input.file(folder), 1, 5000), sample),
                race("one sample", "backbone", () -> peers.r("fastball", input.file(folder)), sample),
                shuffle(graph, sample));
    }

    private Race round(IntGraph graph) {
        return race("one round", "NetworKit", python("round"), () -> Product.round(graph));
    }

    private Race shuffle(IntGraph graph, Timing.Task sample) {
        return againstItself(
                "one sample, in shuffles", "a whole sample", sample, "one shuffle", () -> Product.shuffle(graph));
    }

    private Race ordered(IntGraph graph) {
        Curveball.Builder inOrder =
                threads(2).order(IntStream.range(0, graph.nodeCount()).boxed().toList());
        return againstItself(
                "one sample",
                "with an order",
                () -> Product.sample(graph, inOrder),
                "without",
                () -> Product.sample(graph, threads(2)));
    }

    private Race pairs(IntGraph graph) {
        return race(
                "pairs of rows, 999 samples",
                "backbone",
                () -> peers.r("fdsm", input.file(folder), 999),
                () -> Product.pairs(graph));
    }

    private Race fileToFile(String kind) {
        return race(
                kind + " file to file",
                "NetworKit",
                () -> peers.python("files", input.file(folder), folder.resolve("out.txt"), kind),
                randomize(input, kind));
    }

    private Timing.Task randomize(Input graph, String kind) {
        return () -> peers.randomize(project, graph.file(folder), kind.equals("undirected"));
    }

    private static Timing.Task test(IntGraph graph, Statistic statistic, int samples) {
        return () -> Product.testOfEach(
                graph, TestOptions.DEFAULT.withStatistics(List.of(statistic)).withSamples(samples));
    }

    private Timing.Task python(String task) {
        return () -> peers.python(task, input.file(folder));
    }

    private Race race(String work, String peerName, Timing.Task peer, Timing.Task product) {
        return new Race(work, input, peerName, peer, null, product);
    }

    private Race againstItself(
            String work, String firstName, Timing.Task first, String secondName, Timing.Task second) {
        return new Race(work, input, firstName, first, secondName, second);
    }
}
