package org.curveball.benchmarks;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.curveball.sandbox.Neo4jServer;

/** What is timed on each graph against the last release. */
record ReleaseRaces(Path project, Path folder, Peers peers, BenchmarkServer server, Input input) {
    private static final String RELEASE = "0.2.0";

    List<Race> all() {
        return switch (input) {
            case WIKI_VOTE -> List.of(test("reciprocity", "--directed"), test("triangles", "--undirected"));
            case UNIFORM_1M -> List.of(sample(false), overBolt());
            case DENSE -> List.of(sample(false));
            case POWER_LAW_1M -> List.of(sample(false), sample(true));
            case POWER_LAW_3M -> List.of(fileToFile(false, false), fileToFile(true, false), fileToFile(false, true));
            case POWER_LAW_10M -> List.of(fileToFile(false, false), fileToFile(true, false));
            default -> List.of();
        };
    }

    private Race race(String work, Function<Path, Timing.Task> ofCheckout) {
        return new Race(
                work,
                input,
                "release " + RELEASE,
                ofCheckout.apply(folder.resolveSibling(RELEASE)),
                "this one",
                ofCheckout.apply(project));
    }

    private Race sample(boolean undirected) {
        return race(
                undirected ? "one undirected sample" : "one sample",
                checkout -> SampleTimer.in(checkout.resolve("cli/target/curveball.jar"), input, undirected));
    }

    private Race fileToFile(boolean undirected, boolean named) {
        return race(
                (undirected ? "undirected" : "directed") + " file to file" + (named ? ", with names and weights" : ""),
                checkout -> () ->
                        peers.randomize(checkout, named ? input.namedFile(folder) : input.file(folder), undirected));
    }

    /** One sample of one step adds next to nothing. */
    private Race overBolt() {
        return race("reading over Bolt", checkout -> () -> {
            Neo4jServer neo4j = server.holding(input);
            return peers.with("NEO4J_PASSWORD", neo4j.password())
                    .command(
                            checkout,
                            "test",
                            neo4j.address(),
                            "--relationship-types",
                            input,
                            "--statistic",
                            "reciprocity",
                            "--samples",
                            1,
                            "--steps",
                            1);
        });
    }

    /** The difference between two runs leaves out starting and reading. */
    private Race test(String statistic, String kind) {
        return race(statistic + ", each sample of a test", checkout -> () -> {
            double seconds = 0;
            for (int sign : new int[] {1, -1}) {
                seconds += sign
                        * peers.command(
                                        checkout,
                                        "test",
                                        input.file(folder),
                                        kind,
                                        "--statistic",
                                        statistic,
                                        "--samples",
                                        399 + 200 * sign)
                                .seconds();
            }
            return new Timing(seconds / 400, Double.NaN, Double.NaN);
        });
    }
}
