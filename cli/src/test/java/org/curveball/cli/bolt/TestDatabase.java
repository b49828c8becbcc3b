package org.curveball.cli.bolt;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.logging.LogManager;
import java.util.stream.Stream;
import org.curveball.cli.Cli;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.neo4j.driver.AuthTokens;
import org.neo4j.driver.Config;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;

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

    final int port = freePort();
    final String password = UUID.randomUUID().toString();
    private final Path home = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "neo4j");
    private final Process process;
    private final Driver driver;

    TestDatabase() throws IOException, InterruptedException {
        LogManager.getLogManager().reset();
        Files.writeString(home.resolve("neo4j.conf"), """
                server.default_listen_address=127.0.0.1
                server.bolt.enabled=true
                server.bolt.listen_address=127.0.0.1:%1$d
                server.bolt.advertised_address=127.0.0.1:%1$d
                server.bolt.telemetry.enabled=false
                client.allow_telemetry=false
                dbms.usage_report.enabled=false
                dbms.security.auth_enabled=true
                server.http.enabled=false
                server.memory.pagecache.size=256m
                db.tx_log.preallocate=false
                """.formatted(port));
        Path log = home.resolve("console.log");
        List<String> command = java("-Xmx1g", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", libraries());
        Stream.of("java.nio", "java.io", "sun.nio.ch")
                .forEach(name -> command.add("--add-opens=java.base/" + name + "=ALL-UNNAMED"));
        command.addAll(List.of(
                "org.neo4j.server.CommunityEntryPoint",
                "--home-dir=" + home,
                "--config-dir=" + home,
                "--console-mode"));
        process = start(command, log);
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
        for (int waited = 0; !Files.readString(log).contains("Started."); waited++) {
            if (process.waitFor(100, TimeUnit.MILLISECONDS) || waited > 3000) {
                throw new IOException("Neo4j did not start:\n" + Files.readString(log));
            }
        }
        try (Driver first = connect("neo4j");
                Session system = first.session(SessionConfig.forDatabase("system"))) {
            system.run("ALTER CURRENT USER SET PASSWORD FROM 'neo4j' TO $new", Map.of("new", password))
                    .consume();
        }
        driver = connect(password);
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    static List<String> java(String... arguments) {
        List<String> command = new ArrayList<>(List.of(arguments));
        command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
        return command;
    }

    static Process start(List<String> command, Path log) throws IOException {
        return new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
    }

    private String libraries() throws IOException, InterruptedException {
        Path list = home.resolve("classpath");
        Path log = home.resolve("maven.log");
        String mavenHome = System.getProperty("maven.home");
        List<String> command = List.of(
                mavenHome == null ? "mvn" : mavenHome + "/bin/mvn",
                "--batch-mode",
                "--file=../neo4j-procedure/server/pom.xml",
                "dependency:build-classpath",
                "-DincludeScope=runtime",
                "-Dmdep.outputFile=" + list);
        assertThat(start(command, log).waitFor()).as(Files.readString(log)).isZero();
        return Files.readString(list);
    }

    private Driver connect(String secret) {
        return GraphDatabase.driver(
                address(),
                AuthTokens.basic("neo4j", secret),
                Config.builder().withTelemetryDisabled(true).build());
    }

    String address() {
        return "bolt://127.0.0.1:" + port;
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
        process.destroyForcibly().onExit().join();
    }
}
