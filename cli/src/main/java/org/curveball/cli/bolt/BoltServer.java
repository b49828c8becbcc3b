package org.curveball.cli.bolt;

import static java.util.Objects.requireNonNullElse;

import java.io.Console;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.logging.LogManager;
import org.curveball.option.InputException;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.AuthToken;
import org.neo4j.driver.AuthTokens;
import org.neo4j.driver.BookmarkManager;
import org.neo4j.driver.BookmarkManagerConfig;
import org.neo4j.driver.BookmarkManagers;
import org.neo4j.driver.Config;
import org.neo4j.driver.Driver;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;
import org.neo4j.driver.exceptions.AuthenticationException;
import org.neo4j.driver.exceptions.Neo4jException;
import org.neo4j.driver.exceptions.ServiceUnavailableException;
import org.neo4j.driver.exceptions.SessionExpiredException;

/** One database of a server. It logs in, and puts the driver's failures into plain words. */
public final class BoltServer {
    private static final int CONNECT_SECONDS = 15;

    /** Long enough for a cluster to choose a new leader. */
    private static final Duration RETRY_FOR = Duration.ofSeconds(15);

    /** Work on an open session. */
    interface SessionWork<T> {
        T run(Session session) throws IOException;
    }

    private final URI address;
    private final @Nullable String database;
    private final boolean databaseFromEnvironment;
    private final Duration retryFor;

    /** Makes each transaction wait for those before it, though in a cluster another member may serve it. */
    private final BookmarkManager bookmarks =
            BookmarkManagers.defaultManager(BookmarkManagerConfig.builder().build());

    private @Nullable String user;
    private @Nullable String password;

    /** Connects to nothing yet. With no database named here or in the environment, the user's home database is used. */
    public BoltServer(String address, @Nullable String database, Map<String, String> environment) {
        this(address, database, environment, RETRY_FOR);
    }

    BoltServer(String address, @Nullable String database, Map<String, String> environment, Duration retryFor) {
        this.address = Address.parse(address);
        if (database != null && database.isEmpty()) {
            throw new InputException("--database is empty. Name a database, or leave the option out.");
        }
        String ofEnvironment = environment.getOrDefault("NEO4J_DATABASE", "");
        databaseFromEnvironment = database == null && !ofEnvironment.isEmpty();
        this.database = databaseFromEnvironment ? ofEnvironment : database;
        this.retryFor = retryFor;
        user = environment.get("NEO4J_USERNAME");
        password = environment.get("NEO4J_PASSWORD");
    }

    /** Does the work on a connection of its own, which a long computation before it cannot have let go stale. */
    <T> T with(SessionWork<T> work) throws IOException {
        SessionConfig.Builder config = SessionConfig.builder().withBookmarkManager(bookmarks);
        if (database != null) {
            config.withDatabase(database);
        }
        try (Driver driver = logIn();
                Session session = driver.session(config.build())) {
            return work.run(session);
        } catch (Neo4jException e) {
            if ("Neo.ClientError.Database.DatabaseNotFound".equals(e.code())) {
                throw new InputException(
                        "%s has no database '%s'%s. Name another with --database.",
                        address,
                        requireNonNullElse(database, "neo4j"),
                        databaseFromEnvironment ? ", which NEO4J_DATABASE names" : "");
            }
            throw new IOException(explain(e), e);
        }
    }

    /** Returns what went wrong after the login, as one sentence. */
    String explain(Neo4jException e) {
        if (e instanceof ServiceUnavailableException || e instanceof SessionExpiredException) {
            return "The connection to " + address + " was lost and did not come back.";
        }
        if ("Neo.ClientError.Security.CredentialsExpired".equals(e.code())) {
            return address + " wants the password changed first. Do that in Neo4j Browser or cypher-shell.";
        }
        return address + " answered: " + firstLine(e) + ".";
    }

    private Driver logIn() throws IOException {
        // The driver would log every connection and retry to standard error.
        LogManager.getLogManager().reset();
        AuthToken token =
                password == null ? AuthTokens.none() : AuthTokens.basic(requireNonNullElse(user, "neo4j"), password);
        Driver driver = GraphDatabase.driver(
                address,
                token,
                Config.builder()
                        .withTelemetryDisabled(true)
                        .withConnectionTimeout(CONNECT_SECONDS, TimeUnit.SECONDS)
                        .withMaxTransactionRetryTime(retryFor.toMillis(), TimeUnit.MILLISECONDS)
                        .withFetchSize(10_000)
                        .build());
        try {
            driver.verifyConnectivity();
            return driver;
        } catch (AuthenticationException e) {
            driver.close();
            if (password != null) {
                throw new IOException(
                        address + " refused the user name or password. Check NEO4J_USERNAME and NEO4J_PASSWORD.", e);
            }
            askForCredentials();
            return logIn();
        } catch (Neo4jException e) {
            driver.close();
            throw new IOException(
                    "Cannot connect to " + address + " (" + firstLine(rootCause(e)) + "). Check that the server is"
                            + " running, that this is its Bolt port, and whether it needs +s in the address.",
                    e);
        }
    }

    @SuppressWarnings("SystemConsoleNull") // With this property it is null off a terminal on JDK 22 to 24 as well.
    private void askForCredentials() {
        System.setProperty("jdk.console", "java.base");
        Console terminal = System.console();
        if (terminal != null && user == null) {
            String typed = terminal.readLine("User name [neo4j]: ");
            user = typed == null || typed.isBlank() ? null : typed.strip();
        }
        char[] typed = terminal == null ? null : terminal.readPassword("Password: ");
        if (typed == null) {
            throw new InputException(
                    "%s needs a password. Set NEO4J_PASSWORD, and NEO4J_USERNAME unless it is neo4j; or, to be asked,"
                            + " run on a terminal with input and output not redirected.",
                    address);
        }
        password = new String(typed);
    }

    /** Routing reports each server's failure as suppressed. A bare RuntimeException only carries a stack trace. */
    private static Throwable rootCause(Throwable failure) {
        Throwable deeper = failure.getSuppressed().length > 0 ? failure.getSuppressed()[0] : null;
        deeper = failure.getCause() != null ? failure.getCause() : deeper;
        return deeper == null || deeper.getMessage() == null || deeper.getClass() == RuntimeException.class
                ? failure
                : rootCause(deeper);
    }

    private static String firstLine(Throwable failure) {
        return String.valueOf(failure.getMessage()).replaceFirst("(?s)\\.?(\\R.*)?$", "");
    }

    @Override
    public String toString() {
        return address + (database == null ? "" : ", database " + database);
    }
}
