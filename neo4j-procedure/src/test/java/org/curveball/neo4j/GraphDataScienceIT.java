package org.curveball.neo4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.curveball.sandbox.NamePairs;
import org.curveball.sandbox.Neo4jDistribution;
import org.curveball.sandbox.Neo4jServer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.neo4j.driver.Record;
import org.neo4j.driver.Session;

/** Runs the docs' recipe on a server that also has Graph Data Science. */
@Tag("slow")
class GraphDataScienceIT {
    static final Path PAGE = Database.MODULE.resolveSibling("docs/neo4j-gds.md");

    private static void install(Neo4jDistribution neo4j, Neo4jServer server) throws IOException, InterruptedException {
        for (Path jar : neo4j.graphDataScience()) {
            Files.copy(jar, server.plugins().resolve(jar.getFileName()));
        }
        Files.writeString(
                server.home().resolve("conf/neo4j.conf"),
                "dbms.security.procedures.unrestricted=gds.*\n",
                StandardOpenOption.APPEND);
    }

    @Test
    void theRecipesMeasureTheSamplesAndChangeNothing() throws IOException {
        assumeTrue(Database.VERSION.equals(Neo4jDistribution.OLDEST), "This series of GDS is for Neo4j 5.26.");
        List<String> recipe = DocsIT.queries(PAGE);
        try (Database db = new Database(Database.VERSION, GraphDataScienceIT::install, Neo4jServer.QUICK_START);
                Session session = db.session()) {
            NamePairs.read(Database.MODULE.resolveSibling("examples/jdk-packages.csv"), false)
                    .load(session, "DEPENDS_ON");
            List<Object> before = db.snapshot();

            Record result = session.executeRead(
                    transaction -> transaction.run(recipe.get(2)).single());

            assertThat(db.rows(recipe.get(0)).get(0).get("package").asString()).startsWith("java.lang.");
            Record triangles = db.row(recipe.get(1));
            assertThat(triangles.get("observed"))
                    .isEqualTo(
                            db.value(
                                    "CALL curveball.test({relationshipTypes: 'DEPENDS_ON', undirected: true, statistics: 'triangles', samples: 1}) YIELD observed RETURN observed"));
            assertThat(triangles.get("pGreater").asDouble()).isEqualTo(0.05);
            assertThat(db.snapshot()).isEqualTo(before);
            assertThat(db.rows("CALL gds.graph.list()")).isEmpty();
            assertThat(result.get("nullValues").asList()).hasSize(99).doesNotHaveDuplicates();

            // The same samples, stored and projected in the usual way, must give the same numbers.
            String rank = """
                    CALL gds.graph.project($type, '*', $type) YIELD graphName
                    CALL gds.pageRank.stream(graphName) YIELD score RETURN stDev(score)""";
            db.rows(
                    "CALL curveball.randomize.write({relationshipTypes: 'DEPENDS_ON', randomSeed: 42, firstSample: 7})");
            assertThat(result.get("observed").asDouble())
                    .isCloseTo(db.value(rank, "type", "DEPENDS_ON").asDouble(), within(1e-9));
            assertThat(result.get("nullValues").get(7).asDouble())
                    .isCloseTo(db.value(rank, "type", "DEPENDS_ON_RANDOM").asDouble(), within(1e-9));
        }
    }
}
