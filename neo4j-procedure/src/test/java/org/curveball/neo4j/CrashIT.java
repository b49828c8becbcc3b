package org.curveball.neo4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.curveball.sandbox.Neo4jServer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The server is killed in the middle of a call. {@link LargeGraphIT} does that to {@code rewire}, which needs more time. */
@Tag("slow")
class CrashIT {
    private static final String WRITE =
            "CALL curveball.randomize.write({relationshipTypes: ['R'], batchSize: 500, %s})";

    private static Database db;
    private static List<Object> originals;

    @BeforeAll
    static void load() {
        db = new Database(Neo4jServer.QUICK_START.toArray(String[]::new));
        db.createRing(1000, 3, "{i: i}");
        originals = db.snapshot();
    }

    @AfterAll
    static void stop() {
        db.close();
    }

    @Test
    void aSampleThatTestQueryHasInPlaceIsGone() {
        // The query never ends on a graph that lacks most of the ring, so the crash finds a sample in place.
        Database.Running test = db.begin(QueryStatisticIT.testQuery("""
                        WITH COUNT { (a)-[:R]->(b) WHERE b.id = a.id + 1 } AS kept
                        UNWIND range(1, CASE WHEN kept < 500 THEN 2000000000 ELSE 1 END) AS i
                        UNWIND range(1, 1000) AS k RETURN sum(i * k % 7)""", "samples: 9"))
                .awaitStatus("curveball: querying samples.*")
                .awaitFrame("UserQuery.run");

        db.crashAndRestart();

        assertThat(test.failure()).isNotEmpty();
        assertThat(db.snapshot()).isEqualTo(originals);
    }

    @Test
    void aHalfWrittenTypeIsMarkedAndCanBeReplacedOrRemoved() {
        Database.Running write = db.begin(WRITE.formatted("samples: 1000"));
        Database.await(() -> db.count("R_RANDOM") > 4000);

        db.crashAndRestart();

        assertThat(write.failure()).isNotEmpty();
        assertThat(db.value("RETURN COUNT { ()-[:R_RANDOM]->() }").asLong()).isGreaterThan(4000);
        assertThat(db.types()).containsExactlyInAnyOrder("R", "R_RANDOM", "CURVEBALL_UNFINISHED_R_RANDOM");
        assertThatThrownBy(() -> db.rows(WRITE.formatted("samples: 1"))).hasMessageContaining("did not finish");

        db.rows(WRITE.formatted("replace: true"));
        assertThat(db.types()).containsExactlyInAnyOrder("R", "R_RANDOM");
        assertThat(db.degrees("R_RANDOM")).isEqualTo(db.degrees("R"));
        db.rows("MATCH ()-[r:R_RANDOM]->() DELETE r");
        assertThat(db.snapshot()).isEqualTo(originals);
    }
}
