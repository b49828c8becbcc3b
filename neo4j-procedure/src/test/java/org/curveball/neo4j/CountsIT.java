package org.curveball.neo4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.neo4j.driver.Record;

/** Three insects each visit a plant of their own: 10, 20 and 30 times. */
class CountsIT extends SharedServer {
    private static final String WEIGHTED = "relationshipWeightProperty: 'visits'";
    private static final List<Object> TOTALS = List.of(10L, 20L, 30L, 10L, 20L, 30L);

    @BeforeEach
    void load() {
        db.create("R", "1>11 2>12 3>13 3>13 1>13");
        db.rows("MATCH ()-[r:R]->() SET r.visits = [10, 20.0, 25, 5, 0][r.i]");
    }

    private static String call(String procedure, String keys) {
        return "CALL curveball." + procedure + "({relationshipTypes: 'R', counts: true, randomSeed: 1, " + keys + "})";
    }

    private static List<Object> totals(String type, String sum) {
        return db.value("MATCH (n)-[r:" + type + "]-() WITH n, " + sum
                        + " AS total ORDER BY n.id RETURN collect(total)")
                .asList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ", batchSize: 2"})
    void aSampleIsWrittenAsItIsStreamedWithItsCountsAlone(String batch) {
        List<Record> streamed = db.rows(
                call("randomize.stream", WEIGHTED)
                        + " YIELD source, target, count, original WHERE original IS NULL RETURN source.id AS a, target.id AS b, {visits: count} AS r ORDER BY a, b");

        Record result = db.row(call("randomize.write", WEIGHTED + batch));

        assertThat(db.rows("MATCH (a)-[r:R_RANDOM]->(b) RETURN a.id AS a, b.id AS b, properties(r) AS r ORDER BY a, b"))
                .hasSizeGreaterThan(5)
                .hasSize(result.get("relationshipsWritten").asInt())
                .isEqualTo(streamed);
        assertThat(totals("R_RANDOM", "sum(r.visits)")).isEqualTo(TOTALS);
    }

    @Test
    void rewireKeepsTheTotalsAndRefusesToLoseAProperty() {
        assertRefused(call("rewire", WEIGHTED), "the property 'i' would be lost");
        db.rows("MATCH ()-[r]->() REMOVE r.i");

        Record result = db.row(call("rewire", WEIGHTED));

        assertThat(totals("R", "sum(r.visits)")).isEqualTo(TOTALS);
        assertThat(db.count("R"))
                .isGreaterThan(5)
                .isEqualTo(result.get("relationshipsWritten").asLong());
    }

    @Test
    void withoutAWeightEachRelationshipIsOneEvent() {
        db.rows(
                "MATCH (a)-[r:R]->(b) DELETE r WITH a, b, 1 AS k WHERE b.id = a.id + 10 WITH DISTINCT a, b UNWIND range(1, 10 * a.id) AS i CREATE (a)-[:R]->(b)");

        db.rows(call("rewire", "steps: null"));

        assertThat(totals("R", "count(r)")).isEqualTo(TOTALS);
        assertThat(db.value("MATCH (a)-->(b) RETURN count(DISTINCT [a, b])").asLong())
                .isGreaterThan(5);
    }

    @Test
    void analysesSeeTheCounts() {
        String ownPlant = "query: 'MATCH ({id: 3})-[r:R]->({id: 13}) RETURN sum(r.visits)', ";

        Record h2 = db.row(
                call("test", WEIGHTED) + " YIELD name, observed, pGreater WHERE name = 'h2' RETURN observed, pGreater");
        Record visits = db.row(call("testQuery", ownPlant + WEIGHTED));

        assertThat(h2.get("observed").asDouble()).isCloseTo(1, within(1e-9));
        assertThat(h2.get("pGreater").asDouble()).isEqualTo(0.001);
        assertThat(visits.get("observed").asLong()).isEqualTo(30);
        // Hypergeometric, with a mean of 30 x 30 / 60 and an sd of 1.95. The bound is 3.3 standard errors.
        assertThat(visits.get("mean").asDouble()).isCloseTo(15, within(0.65));
        assertThat(db.rows(call("edges", WEIGHTED + ", samples: 9"))).hasSize(3);
    }

    @Test
    void whatCountsCannotDoIsRefused() {
        assertRefused(
                call("testQuery", "query: 'MATCH ()-[r:R]->() RETURN sum(r.i)', " + WEIGHTED),
                "no property but visits");
        assertRefused(call("testQuery", "query: 'MATCH ()-[r:R]->() RETURN count(r)', " + WEIGHTED), "is 3 and not 5");
        assertRefused(call("test", "relationshipWeightProperty: 'visit'"), "has none", "Did you mean 'visits'?");
        assertRefused(call("test", WEIGHTED + ", withTarget: 'i'"), "Leave out withSource and withTarget");

        db.rows("MATCH ()-[r {i: 0}]->() SET r.visits = 1.5");
        assertRefused(call("test", WEIGHTED), "a whole number", "has 1.5");
    }
}
