package org.curveball.sandbox;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.AuthTokens;
import org.neo4j.driver.Config;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;

/** A Neo4j process on loopback, in a temporary folder that goes when the server is closed. */
public final class Neo4jServer implements AutoCloseable {
    /** Options for a server that lives for a few small queries. */
    public static final List<String> QUICK_START = List.of("-Xmx1g", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

    private static final String LOOPBACK = "127.0.0.1";
    private static final int START_SECONDS = 600;

    private final Neo4jDistribution distribution;
    private final List<String> javaOptions;
    private final String classpath;
    private final int port;
    private final String password;
    private final Path home;
    private @Nullable Process process;
    private boolean closed;

    /**
     * Prepares a server, which is closed at the latest when this JVM exits.
     *
     * @param port the Bolt port, or 0 for any free one
     */
    public Neo4jServer(Neo4jDistribution distribution, int port, List<String> javaOptions)
            throws IOException, InterruptedException {
        this.distribution = distribution;
        this.javaOptions = javaOptions;
        classpath = distribution.classpath();
        this.port = freePort(port);
        byte[] secret = new byte[16];
        new SecureRandom().nextBytes(secret);
        password = HexFormat.of().formatHex(secret);
        home = Files.createTempDirectory("curveball-neo4j-");
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
        install();
    }

    private static int freePort(int wanted) throws IOException {
        try (ServerSocket socket = new ServerSocket(wanted, 0, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException | IllegalArgumentException e) {
            throw new IOException("Cannot listen on port " + wanted + " (" + e.getMessage() + "). Choose another.", e);
        }
    }

    private void install() throws IOException, InterruptedException {
        Files.createDirectory(plugins());
        Files.write(Files.createDirectory(home.resolve("conf")).resolve("neo4j.conf"), settings());
        // In a file, the password does not show in the list of processes.
        Path arguments = Files.writeString(
                home.resolve("password"), "org.neo4j.cli.AdminTool dbms set-initial-password " + password);
        ProcessBuilder admin = new ProcessBuilder(java(List.of("-XX:TieredStopAtLevel=1", "@" + arguments)));
        admin.environment().put("NEO4J_HOME", home.toString());
        admin.environment().put("NEO4J_CONF", home + "/conf");
        Neo4jDistribution.run("Could not set the password", admin);
    }

    /** Neo4j reports its use and looks for other servers unless it is told not to. */
    private List<String> settings() {
        List<String> settings = new ArrayList<>(List.of(
                "server.default_listen_address=" + LOOPBACK,
                "server.bolt.enabled=true",
                "server.bolt.listen_address=" + LOOPBACK + ":" + port,
                "server.bolt.advertised_address=" + LOOPBACK + ":" + port,
                "server.http.enabled=false",
                "server.https.enabled=false",
                "dbms.security.auth_enabled=true",
                "dbms.usage_report.enabled=false",
                "client.allow_telemetry=false",
                "server.bolt.telemetry.enabled=false",
                "server.memory.pagecache.size=512m",
                "db.tx_log.preallocate=false"));
        if (distribution.isCalendarVersion()) {
            settings.addAll(List.of("dbms.fleet_manager.enabled=false", "server.fleet_discovery.enabled=false"));
        }
        return settings;
    }

    private List<String> java(List<String> arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--add-opens=java.base/java.nio=ALL-UNNAMED",
                "--add-opens=java.base/java.io=ALL-UNNAMED",
                "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
                "-cp",
                String.join(File.pathSeparator, plugins() + "/*", home + "/conf", classpath)));
        command.addAll(arguments);
        return command;
    }

    /** Starts the process and waits until it takes queries. After {@link #kill} it starts on the same data. */
    public void start() throws IOException, InterruptedException {
        Path console = home.resolve("console.log");
        Process started = launch(console);
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(START_SECONDS);
        while (!Files.readString(console).contains("Started.")) {
            if (started.waitFor(100, TimeUnit.MILLISECONDS) || System.nanoTime() > deadline) {
                throw new IOException("Neo4j did not start:\n" + Files.readString(console));
            }
        }
    }

    private synchronized Process launch(Path console) throws IOException {
        if (closed) {
            throw new IOException("The server was stopped.");
        }
        List<String> arguments = new ArrayList<>(javaOptions);
        arguments.addAll(List.of(
                distribution.mainClass(), "--home-dir=" + home, "--config-dir=" + home + "/conf", "--console-mode"));
        process = new ProcessBuilder(java(arguments))
                .directory(home.toFile())
                .redirectErrorStream(true)
                .redirectOutput(console.toFile())
                .start();
        return process;
    }

    public String address() {
        return "bolt://" + LOOPBACK + ":" + port;
    }

    public String password() {
        return password;
    }

    /** Returns the folder for plugin jars, which the server reads when it starts. */
    public Path plugins() {
        return home.resolve("plugins");
    }

    public int port() {
        return port;
    }

    public Path home() {
        return home;
    }

    public synchronized Process process() {
        if (process == null) {
            throw new IllegalStateException("The server has not been started.");
        }
        return process;
    }

    /** Returns a new driver, for the caller to close. */
    public Driver connect() {
        return GraphDatabase.driver(
                address(),
                AuthTokens.basic("neo4j", password),
                Config.builder().withTelemetryDisabled(true).build());
    }

    /** Ends the process at once, as a crash would. */
    public synchronized void kill() {
        if (process != null) {
            process.destroyForcibly().onExit().join();
        }
    }

    /** Ends the process and deletes its folder. A checkpoint of data about to be deleted is not worth waiting for. */
    @Override
    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        kill();
        try (Stream<Path> files = Files.walk(home)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
