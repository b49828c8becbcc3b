package org.curveball.benchmarks;

import static org.curveball.benchmarks.Input.DENSE;
import static org.curveball.benchmarks.Input.E_COLI;
import static org.curveball.benchmarks.Input.POWER_LAW_100M;
import static org.curveball.benchmarks.Input.POWER_LAW_10M;
import static org.curveball.benchmarks.Input.POWER_LAW_1M;
import static org.curveball.benchmarks.Input.SIPOO;
import static org.curveball.benchmarks.Input.TRRUST;
import static org.curveball.benchmarks.Input.UNIFORM_1M;
import static org.curveball.benchmarks.Input.WIKI_VOTE;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.curveball.Curveball;
import org.curveball.graph.IntGraph;
import org.curveball.statistics.Statistic;
import org.curveball.statistics.TestOptions;

/** Prints the table of docs/performance.md. {@code benchmarks/run} builds and starts it. */
public final class Comparison {
    private static final int HEATS = 9;

    private final Path project;
    private final Path folder;
    private final Peers peers;

    private Comparison(Path project, Path peerEnvironment) {
        this.project = project;
        folder = project.resolve("benchmarks/target/graphs");
        peers = new Peers(peerEnvironment, project.resolve("benchmarks"));
    }

    /** Takes the project's folder, the peers' environment, and a pattern that chooses rows by work, graph and peer. */
    public static void main(String[] arguments) throws Exception {
        Comparison comparison = new Comparison(Path.of(arguments[0]), Path.of(arguments[1]));
        Pattern chosen = Pattern.compile(arguments[2]);
        System.out.println(Race.HEADER);
        for (Input input : Input.values()) {
            if (!input.isAvailable()) {
                System.err.println("Skipping " + input + ": set CURVEBALL_DATA to the folder that has it.");
                continue;
            }
            for (Race race : comparison.races(input)) {
                if (chosen.matcher(race.work() + " " + input + " " + race.peerName())
                        .find()) {
                    System.out.println(race.run(input == POWER_LAW_100M ? 1 : HEATS));
                }
            }
        }
    }

    private List<Race> races(Input input) throws IOException {
        if (input == POWER_LAW_10M || input == POWER_LAW_100M) {
            return List.of(fileToFile(input));
        }
        IntGraph graph = input.graph();
        Path file = input.file(folder);
        if (input == E_COLI || input == TRRUST) {
            TestOptions motifs = TestOptions.DEFAULT.withStatistics(List.of(Statistic.MOTIFS4));
            return List.of(new Race(
                    "motifs4 of each sample",
                    input,
                    "igraph",
                    () -> peers.python("motifs4", file),
                    () -> Product.testOfEach(graph, motifs)));
        }
        Timing.Task sample = () -> Product.sample(graph, threads(2));
        List<Race> races = new ArrayList<>();
        if (!graph.isBipartite()) {
            races.add(new Race(
                    "one round", input, "NetworKit", () -> peers.python("round", file), () -> Product.round(graph)));
        }
        if (input == UNIFORM_1M || input == POWER_LAW_1M) {
            races.add(new Race("one sample", input, "igraph", () -> peers.python("rewire", file), sample));
            races.add(new Race("one sample", input, "NetworKit", () -> peers.python("directed", file), sample));
            races.add(new Race("one sample", input, "one thread", () -> Product.sample(graph, threads(1)), sample));
        }
        if (input == POWER_LAW_1M) {
            races.add(new Race(
                    "one undirected sample",
                    input,
                    "NetworKit",
                    () -> peers.python("undirected", file),
                    () -> Product.sample(graph, threads(2).undirected())));
        }
        if (input == DENSE) {
            races.add(new Race("one sample", input, "vegan", () -> peers.r("vegan", file, 1, 5000), sample));
            races.add(new Race("one sample", input, "backbone", () -> peers.r("fastball", file), sample));
        }
        if (input == SIPOO) {
            races.add(new Race(
                    "each of many samples",
                    input,
                    "vegan",
                    () -> peers.r("vegan", file, 2000, 1000),
                    () -> Product.eachOfMany(graph, 2, 20_000)));
        }
        if (input == WIKI_VOTE) {
            Timing.Task triads = () -> Product.testOfEach(
                    graph,
                    TestOptions.DEFAULT
                            .withStatistics(List.of(Statistic.TRIADS))
                            .withSamples(99));
            races.add(new Race(
                    "each of many samples",
                    input,
                    "one thread",
                    () -> Product.eachOfMany(graph, 1, 40),
                    () -> Product.eachOfMany(graph, 2, 40)));
            races.add(new Race("triads of each sample", input, "igraph", () -> peers.python("triads", file), triads));
            TestOptions loops = TestOptions.DEFAULT
                    .withPatterns("(a)-->(b)-->(c), (a)-->(c)")
                    .withSamples(99);
            races.add(new Race(
                    "a pattern in each sample", input, "`triads`", triads, () -> Product.testOfEach(graph, loops)));
        }
        return races;
    }

    private Race fileToFile(Input input) {
        Path out = folder.resolve("out.txt");
        Timing.Task product = () -> commandLine(input, out);
        return input == POWER_LAW_10M
                ? new Race(
                        "file to file",
                        input,
                        "NetworKit",
                        () -> peers.python("files", input.file(folder), out),
                        product)
                : new Race(
                        "file to file", input, "a tenth of the edges", () -> commandLine(POWER_LAW_10M, out), product);
    }

    private Timing commandLine(Input input, Path out) throws IOException, InterruptedException {
        return peers.python(
                "command", project.resolve("curveball"), "randomize", input.file(folder), "-o", out, "--quiet");
    }

    private static Curveball.Builder threads(int threads) {
        return Curveball.builder().threads(threads);
    }
}
