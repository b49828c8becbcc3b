package org.curveball.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.logging.LogManager;
import java.util.stream.IntStream;
import org.curveball.graph.IntGraph;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.sandbox.Neo4jDistribution;
import org.curveball.sandbox.Neo4jServer;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Driver;
import org.neo4j.driver.Session;

/** A Neo4j with the plugin, which starts when it is first needed and ends with this process. */
final class BenchmarkServer {
    private static final int BATCH = 20_000;

    private final Path project;
    private final Set<Input> loaded = EnumSet.noneOf(Input.class);
    private @Nullable Started started;

    private record Started(Neo4jServer server, Driver driver) {}

    BenchmarkServer(Path project) {
        this.project = project;
    }

    private Started started() throws IOException, InterruptedException {
        if (started == null) {
            LogManager.getLogManager().reset();
            Neo4jDistribution neo4j = new Neo4jDistribution(project, Neo4jDistribution.OLDEST);
            Neo4jServer server = new Neo4jServer(neo4j, 0, List.of("-Xmx4g"));
            Files.copy(neo4j.plugin(), server.plugins().resolve("curveball.jar"));
            server.start();
            started = new Started(server, server.connect());
        }
        return started;
    }

    /** Stores a graph under its own name as the type, unless it is there, and returns the server. */
    Neo4jServer holding(Input input) throws IOException, InterruptedException {
        if (loaded.add(input)) {
            try (Session session = started().driver.session()) {
                load(input.graph(), input.name(), session);
            }
        }
        return started().server;
    }

    private static void load(IntGraph graph, String type, Session session) {
        List<Long> ids = session.run(
                        "UNWIND range(0, $last) AS i CREATE (n {team: i % $teams, year: i}) RETURN id(n)",
                        Map.of("last", graph.nodeCount() - 1, "teams", Input.TEAMS))
                .list(row -> row.get(0).asLong());
        for (int from = 0; from < graph.edgeCount(); from += BATCH) {
            List<List<Object>> edges = IntStream.range(from, Math.min(graph.edgeCount(), from + BATCH))
                    .mapToObj(edge -> List.<Object>of(
                            ids.get(graph.source(edge)),
                            ids.get(graph.target(edge)),
                            Input.amount(edge),
                            Input.time(edge)))
                    .toList();
            session.run(
                            "UNWIND $edges AS e MATCH (a) WHERE id(a) = e[0] MATCH (b) WHERE id(b) = e[1] CREATE (a)-[:"
                                    + type + " {amount: e[2], time: e[3]}]->(b)",
                            Map.of("edges", edges))
                    .consume();
        }
    }

    /** Times a procedure on a graph. Its rows are counted, and do not cross to the client. */
    Timing call(String procedure, Input input, Settings settings) throws IOException, InterruptedException {
        holding(input);
        try (Session session = started().driver.session()) {
            long start = System.nanoTime();
            session.run(
                            "CALL curveball." + procedure + "($config) YIELD randomSeed RETURN count(*)",
                            Map.of(
                                    "config",
                                    settings.with(Option.RELATIONSHIP_TYPES, input.name())
                                            .toCypher()))
                    .consume();
            return Timing.since(start, 1);
        }
    }
}
