package org.curveball.neo4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import org.curveball.sandbox.NamePairs;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.neo4j.driver.Session;

/** Feed-forward loops on wiki-Vote, as a pattern and as a query. */
@Tag("slow")
class PatternSpeedIT {
    private static final String LOOP = "(a)-[:R]->(b)-[:R]->(c), (a)-[:R]->(c)";
    private static final String PATTERN = "test({patterns: '" + LOOP + "'";
    private static final String QUERY = "testQuery({query: 'MATCH " + LOOP + " RETURN count(*)'";

    @Test
    void aPatternIsFiftyTimesFasterForEachSample() throws IOException {
        String folder = System.getenv("CURVEBALL_DATA");
        assumeTrue(folder != null, "CURVEBALL_DATA is not set");
        try (Database db = new Database("-Xmx2g");
                Session session = db.session()) {
            NamePairs.read(Path.of(folder, "wiki-Vote.txt"), false).load(session, "R");
            long loops = db.value("MATCH " + LOOP + " RETURN count(*)").asLong();

            // A first call warms the server up. A short one is taken off the query's time, so that its trials do not
            // count.
            seconds(db, PATTERN, 199, loops);
            seconds(db, QUERY, 1, loops);
            double query = (seconds(db, QUERY, 4, loops) - seconds(db, QUERY, 1, loops)) / 3;
            double pattern = seconds(db, PATTERN, 999, loops) / 999;
            double byNode = seconds(db, PATTERN + ", by: 'a'", 999, loops) / 999;

            System.out.printf(
                    "Seconds a sample: query %.2f, pattern %.4f (%.0fx), by node %.4f%n",
                    query, pattern, query / pattern, byNode);
            assertThat(query / pattern).isGreaterThan(50);
        }
    }

    private static double seconds(Database db, String call, int samples, long loops) {
        long start = System.nanoTime();
        long observed = db.value("CALL curveball." + call + ", relationshipTypes: 'R', samples: " + samples
                        + "}) YIELD key, observed WHERE key IS NULL RETURN observed")
                .asLong();
        assertThat(observed).isEqualTo(loops);
        return (System.nanoTime() - start) / 1e9;
    }
}
