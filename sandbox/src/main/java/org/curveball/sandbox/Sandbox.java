package org.curveball.sandbox;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.logging.LogManager;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Driver;
import org.neo4j.driver.Result;
import org.neo4j.driver.Session;
import org.neo4j.driver.Value;
import org.neo4j.driver.exceptions.Neo4jException;
import org.neo4j.driver.types.Node;
import org.neo4j.driver.types.Relationship;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The program behind the {@code sandbox} script. */
@Command(
        name = "neo4j-procedure/sandbox",
        description = "Starts a throwaway Neo4j with the plugin on 127.0.0.1, loads an edge list as"
                + " (:Node {name})-[:TYPE]->(:Node {name}), runs Cypher and prints the rows.",
        sortOptions = false,
        footer = {
            "%nExamples:",
            "  neo4j-procedure/sandbox",
            "  neo4j-procedure/sandbox votes.txt --type VOTES --stay",
            "  neo4j-procedure/sandbox -c \"CALL curveball.test({relationshipTypes: ['DEPENDS_ON']})\""
        })
public final class Sandbox implements Callable<Integer> {
    private final Path root = Path.of(System.getProperty("curveball.root"));

    @Parameters(
            arity = "0..1",
            paramLabel = "EDGES",
            description = "Two columns separated by a tab, a comma or spaces. Default: examples/jdk-packages.csv.")
    private @Nullable Path file;

    @Option(names = "--header", description = "Skip the first row. source,target and from,to are skipped anyway.")
    private boolean header;

    @Option(names = "--type", paramLabel = "TYPE", description = "The relationship type. Default: ${DEFAULT-VALUE}.")
    private String type = "DEPENDS_ON";

    @Option(
            names = {"-c", "--cypher"},
            paramLabel = "QUERY",
            description = "A query to run; repeat it for several. Default: curveball.randomize.write with seed 42.")
    private List<String> queries = new ArrayList<>();

    @Option(names = "--stay", description = "Print the address and password, and stay up until Ctrl-C.")
    private boolean stay;

    @Option(names = "--port", paramLabel = "PORT", description = "The Bolt port. Default: any free one.")
    private int port;

    @Option(names = "--heap", paramLabel = "SIZE", description = "The server's heap. Default: ${DEFAULT-VALUE}.")
    private String heap = "2g";

    @Option(names = "--neo4j", paramLabel = "VERSION", description = "The version of Neo4j. Default: ${DEFAULT-VALUE}.")
    private String version = Neo4jDistribution.OLDEST;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private Sandbox() {}

    public static void main(String[] arguments) {
        LogManager.getLogManager().reset(); // The driver would log to the terminal.
        System.exit(new CommandLine(new Sandbox()).execute(arguments));
    }

    @Override
    public Integer call() throws InterruptedException {
        try {
            run();
            return ExitCode.OK;
        } catch (IOException | Neo4jException e) {
            String.valueOf(e.getMessage()).lines().map(Sandbox::printable).forEach(System.err::println);
            return e instanceof IOException ? ExitCode.USAGE : ExitCode.SOFTWARE;
        }
    }

    private void run() throws IOException, InterruptedException {
        NamePairs edges = NamePairs.read(file != null ? file : root.resolve("examples/jdk-packages.csv"), header);
        long start = System.nanoTime();
        System.err.println("Starting Neo4j " + version + "...");
        Neo4jDistribution neo4j = new Neo4jDistribution(root, version);
        try (Neo4jServer server = new Neo4jServer(neo4j, port, List.of("-Xmx" + heap))) {
            Files.copy(neo4j.plugin(), server.plugins().resolve("curveball.jar"));
            server.start();
            report("Started", start);
            try (Driver driver = server.connect();
                    Session session = driver.session()) {
                load(edges, session);
                for (String query : queries.isEmpty() ? List.of(defaultQuery()) : queries) {
                    print(query, session);
                }
            }
            if (stay) {
                System.err.printf(
                        "%nNeo4j is at %s%nNEO4J_USERNAME=neo4j NEO4J_PASSWORD=%s%nCtrl-C stops it and deletes its data.%n",
                        server.address(), server.password());
                server.process().waitFor();
            }
        }
    }

    private void load(NamePairs edges, Session session) {
        long start = System.nanoTime();
        edges.load(session, type);
        report(
                String.format(
                        Locale.ROOT,
                        "Loaded %,d nodes and %,d %s relationships",
                        edges.names().size(),
                        edges.edges().size(),
                        type),
                start);
    }

    private String defaultQuery() {
        String literal = type.replace("\\", "\\\\").replace("'", "\\'");
        return "CALL curveball.randomize.write({relationshipTypes: ['" + literal + "'], randomSeed: 42})";
    }

    private static void print(String query, Session session) {
        System.err.printf("%n%s%n", query);
        long start = System.nanoTime();
        Result result = session.run(query);
        List<String> columns = result.keys();
        long rows = 0;
        for (; result.hasNext(); rows++) {
            List<String> cells =
                    result.next().values().stream().map(Sandbox::show).toList();
            if (rows == 0 && !result.hasNext()) {
                // One row, often a wide one, reads better downwards.
                int width = columns.stream().mapToInt(String::length).max().orElse(1);
                for (int i = 0; i < columns.size(); i++) {
                    System.out.printf("%-" + width + "s  %s%n", columns.get(i), cells.get(i));
                }
                continue;
            }
            if (rows == 0) {
                System.out.println(String.join("\t", columns));
            }
            System.out.println(String.join("\t", cells));
        }
        result.consume();
        report(rows == 1 ? "1 row" : rows + " rows", start);
    }

    private static String show(Value value) {
        Object object = value.asObject();
        if (object instanceof Node node) {
            return printable("(" + properties(node.asMap()) + ")");
        }
        if (object instanceof Relationship relationship) {
            return printable("[:" + relationship.type() + properties(relationship.asMap()) + "]");
        }
        return printable(value.toString());
    }

    private static String properties(Map<String, Object> properties) {
        return properties.isEmpty()
                ? ""
                : properties.entrySet().stream()
                        .map(entry -> entry.getKey() + ": " + entry.getValue())
                        .collect(joining(", ", "{", "}"));
    }

    /** Text from the data must not steer the terminal. */
    private static String printable(String text) {
        return text.replaceAll("\\p{Cc}", "?");
    }

    private static void report(String what, long startNanos) {
        System.err.printf(Locale.ROOT, "%s in %.1f s%n", what, (System.nanoTime() - startNanos) / 1e9);
    }
}
