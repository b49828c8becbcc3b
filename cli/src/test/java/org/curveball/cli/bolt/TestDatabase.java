package org.curveball.cli.bolt;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.logging.LogManager;
import org.curveball.cli.Cli;
import org.curveball.sandbox.Neo4jDistribution;
import org.curveball.sandbox.Neo4jServer;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.neo4j.driver.Driver;
import org.neo4j.driver.Session;

/** A stock Neo4j process on loopback, with no plugin. One serves all tests, and JUnit closes it at the end. */
final class TestDatabase implements AutoCloseable {
    /** Hands the server to a test's parameter. */
    static final class Shared implements ParameterResolver {
        @Override
        public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
            return parameter.getParameter().getType() == TestDatabase.class;
        }

        @Override
        public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
            return context.getRoot().getStore(ExtensionContext.Namespace.GLOBAL).computeIfAbsent(TestDatabase.class);
        }
    }

    private final Neo4jServer server = new Neo4jServer(
            new Neo4jDistribution(Path.of("..").toAbsolutePath(), Neo4jDistribution.OLDEST),
            0,
            Neo4jServer.QUICK_START);
    final int port = server.port();
    final String password = server.password();
    private final Driver driver;

    TestDatabase() throws IOException, InterruptedException {
        LogManager.getLogManager().reset();
        server.start();
        driver = server.connect();
    }

    String address() {
        return server.address();
    }

    Map<String, String> environment() {
        return Map.of("NEO4J_PASSWORD", password);
    }

    /** Runs the command line with the right password. */
    Cli.Result run(Object... arguments) {
        return Cli.runWith(new byte[0], environment(), arguments);
    }

    /** Runs a query and returns its first column. */
    List<Object> query(String query) {
        return query(query, Map.of());
    }

    List<Object> query(String query, Map<String, Object> parameters) {
        try (Session session = driver.session()) {
            return session.run(query, parameters).list(row -> row.get(0).asObject());
        }
    }

    /** Empties the database and runs a query. */
    void load(String query) {
        query("MATCH (n) CALL { WITH n DETACH DELETE n } IN TRANSACTIONS");
        query(query);
    }

    @Override
    public void close() {
        driver.close();
        server.close();
    }
}
