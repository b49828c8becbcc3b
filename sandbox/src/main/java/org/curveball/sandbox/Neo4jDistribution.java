package org.curveball.sandbox;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One version of Neo4j Community, as Maven artifacts.
 *
 * @param root the folder of the project
 */
public record Neo4jDistribution(Path root, String version) {
    public static final String OLDEST = "5.26.30";

    private static final int CALENDAR_JDK = 21;

    /** Returns whether this is one of the releases named after their year, which followed 5.26. */
    boolean isCalendarVersion() {
        return !version.startsWith("5.");
    }

    String mainClass() {
        return isCalendarVersion() ? "org.neo4j.server.Neo4jCommunity" : "org.neo4j.server.CommunityEntryPoint";
    }

    public Path plugin() {
        return root.resolve("neo4j-procedure/target/curveball-neo4j.jar");
    }

    /** Returns the server's libraries. Maven fetches them on first use. */
    String classpath() throws IOException, InterruptedException {
        if (!version.matches("\\d+(\\.\\d+)+")) {
            throw new IOException("'" + version + "' is no version of Neo4j. Give one such as 2026.08.1.");
        }
        if (isCalendarVersion() && Runtime.version().feature() < CALENDAR_JDK) {
            throw new IOException("Neo4j " + version + " needs JDK " + CALENDAR_JDK + " or later. Set JAVA_HOME.");
        }
        return resolve("server", "neo4j-" + version);
    }

    /** Returns the jars of Graph Data Science, less the libraries of which the server has a version of its own. */
    public List<Path> graphDataScience() throws IOException, InterruptedException {
        Set<Path> ofServer =
                jars(classpath()).map(Neo4jDistribution::artifactFolder).collect(Collectors.toSet());
        return jars(resolve("gds", "gds"))
                .filter(jar -> !ofServer.contains(artifactFolder(jar)))
                .toList();
    }

    private static Stream<Path> jars(String classpath) {
        return Stream.of(classpath.split(File.pathSeparator, -1)).map(Path::of);
    }

    private static Path artifactFolder(Path jar) {
        return jar.resolve("../..").normalize();
    }

    private String resolve(String pomFolder, String name) throws IOException, InterruptedException {
        Path list = root.resolve("sandbox/target/" + name + ".classpath");
        if (!Files.exists(list)) {
            // Two modules' tests may get here at once.
            Path draft = Files.createTempFile(list.getParent(), "draft", ".classpath");
            resolveInto(draft, pomFolder);
            Files.move(draft, list, StandardCopyOption.ATOMIC_MOVE);
        }
        return Files.readString(list);
    }

    private void resolveInto(Path list, String pomFolder) throws IOException, InterruptedException {
        String mavenHome = System.getProperty("maven.home");
        List<String> command = new ArrayList<>(List.of(
                mavenHome == null ? "mvn" : mavenHome + "/bin/mvn",
                "-B",
                "-q",
                "--file=" + root.resolve("sandbox/" + pomFolder + "/pom.xml"),
                "dependency:build-classpath",
                "-DincludeScope=runtime",
                "-Dserver.version=" + version,
                "-Dmdep.outputFile=" + list));
        String repository = System.getProperty("maven.repo.local");
        if (repository != null) {
            command.add("-Dmaven.repo.local=" + repository);
        }
        run("Maven could not fetch Neo4j " + version, new ProcessBuilder(command));
    }

    /** Runs a command to its end, and shows its output only if it fails. */
    static void run(String failure, ProcessBuilder command) throws IOException, InterruptedException {
        Process process = command.redirectErrorStream(true).start();
        List<String> output = process.inputReader().lines().toList();
        if (process.waitFor() != 0) {
            throw new IOException(failure + ":\n" + String.join("\n", output));
        }
    }
}
