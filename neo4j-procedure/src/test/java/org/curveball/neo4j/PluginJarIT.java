package org.curveball.neo4j;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

class PluginJarIT {
    @Test
    void packagesHaveNoCycles() {
        slices().matching("org.curveball.neo4j.(*)..")
                .should()
                .beFreeOfCycles()
                .check(new ClassFileImporter().importPath("target/classes"));
    }

    @Test
    void theDocsNameEveryClassThatUsesInternalApi() throws IOException {
        String sentence =
                Files.readString(Path.of("../docs/neo4j-operations.md")).replaceFirst("(?s).*internal API", "");
        List<String> named = Pattern.compile("\\(`(\\w+)`\\)")
                .matcher(sentence)
                .results()
                .map(name -> name.group(1))
                .toList();

        assertThat(new ClassFileImporter()
                        .importPath("target/classes").stream()
                                .filter(own -> own.getDirectDependenciesFromSelf().stream()
                                        .map(dependency ->
                                                dependency.getTargetClass().getName())
                                        .anyMatch(name -> name.matches(
                                                "(scala|org\\.neo4j\\.(?!graphdb\\.|procedure\\.|logging\\.Log$)).*")))
                                .map(own -> own.getSimpleName()))
                .containsExactlyInAnyOrderElementsOf(named);
    }

    /** Plugins come first on Neo4j's class path, so any library in the jar could shadow one of the server's. */
    @Test
    void holdsTheProceduresAndCoreAndNothingElse() throws IOException {
        try (ZipFile jar = new ZipFile("target/curveball-neo4j.jar")) {
            List<String> classes = jar.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.endsWith(".class"))
                    .toList();

            assertThat(classes)
                    .contains("org/curveball/Curveball.class", "org/curveball/neo4j/procedure/StreamProcedure.class")
                    .allMatch(name -> name.startsWith("org/curveball/"))
                    .noneMatch(name -> name.contains("/jgrapht/") || name.contains("/sandbox/"));
        }
    }
}
