package org.curveball.neo4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.curveball.sandbox.NamePairs;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.neo4j.driver.Record;
import org.neo4j.driver.Session;

/** Runs each page's Cypher in order, starting from the sandbox's example. A semicolon at a line's end ends a query. */
class DocsIT extends SharedServer {
    private static final Path ROOT = Database.MODULE.getParent();
    private static final Pattern BLOCK = Pattern.compile("```cypher\\R(.*?)```", Pattern.DOTALL);

    static List<Path> pagesWithCypher() throws IOException {
        try (Stream<Path> top = Files.list(ROOT);
                Stream<Path> docs = Files.walk(ROOT.resolve("docs"))) {
            return Stream.concat(top, docs)
                    .filter(page -> page.toString().endsWith(".md")
                            && !page.equals(GraphDataScienceIT.PAGE)
                            && !page.equals(BankIT.PAGE)
                            && !queries(page).isEmpty())
                    .sorted()
                    .toList();
        }
    }

    static List<String> queries(Path page) {
        try {
            return BLOCK.matcher(Files.readString(page))
                    .results()
                    .flatMap(block -> Pattern.compile(";[ \\t]*(//.*)?\\R").splitAsStream(block.group(1)))
                    .filter(query -> !query.isBlank())
                    .toList();
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    @ParameterizedTest
    @MethodSource("pagesWithCypher")
    void everyExampleRuns(Path page) throws IOException {
        try (Session session = db.session()) {
            NamePairs.read(ROOT.resolve("examples/jdk-packages.csv"), false).load(session, "DEPENDS_ON");
        }

        for (String query : queries(page)) {
            List<Record> rows = db.rows(query);
            if (query.contains("RETURN") || query.strip().startsWith("CALL")) {
                assertThat(rows).as(query).isNotEmpty();
            }
        }
    }
}
