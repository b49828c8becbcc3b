package org.curveball.neo4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import org.curveball.sandbox.NamePairs;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.neo4j.driver.Record;
import org.neo4j.driver.Session;
import org.neo4j.driver.Transaction;

class WriteIT extends SharedServer {
    static final String PROPERTIES =
            "{i: i, text: 'é' + i, list: [i, 1], day: date('2020-01-01'), place: point({x: i, y: 0})}";

    private static String write(String keys) {
        return "CALL curveball.randomize.write({relationshipTypes: ['R'], " + keys + "})";
    }

    static List<Object> sourcesAndProperties(String type) {
        return db.value("MATCH (a)-[r:" + type + "]->() WITH a, r ORDER BY r.i RETURN collect([a.id, properties(r)])")
                .asList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"batchSize: null", "batchSize: 37"})
    void storesTheStreamedSampleWithItsProperties(String batch) {
        db.createRing(60, 3, PROPERTIES);
        List<Object> before = db.snapshot();

        Record result = db.row(write("randomSeed: 42, " + batch));

        assertThat(result.get("relationshipsWritten").asLong()).isEqualTo(180);
        assertThat(result.get("randomSeed").asLong()).isEqualTo(42);
        assertThat(db.snapshot()).hasSize(360).containsAll(before);
        assertThat(db.degrees("R_RANDOM")).isEqualTo(db.degrees("R"));
        assertThat(db.loopsAndRepeats("R_RANDOM")).isZero();
        assertThat(sourcesAndProperties("R_RANDOM")).isEqualTo(sourcesAndProperties("R"));
        long kept = db.value("MATCH (a)-[:R]->(b), (a)-[:R_RANDOM]->(b) RETURN count(*)")
                .asLong();
        assertThat(result.get("perturbationScore").asDouble())
                .isCloseTo(1 - kept / 180.0, within(1e-12))
                .isGreaterThan(0.8);
        assertThat(db.value("""
                CALL curveball.randomize.stream({relationshipTypes: ['R'], randomSeed: 42}) YIELD source, target, original
                MATCH (source)-[:R_RANDOM {i: original.i}]->(target) RETURN count(*)""").asLong()).isEqualTo(180);
    }

    @Test
    void theReportedConfigurationRepeatsTheCall() {
        db.createRing(30, 2, "");
        String edges = "MATCH (a)-[:R_RANDOM]->(b) RETURN a.id, b.id ORDER BY a.id, b.id";
        Record first = db.row(write("replace: true"));
        List<Record> stored = db.rows(edges);

        db.rows("CALL curveball.randomize.write($config)", "config", first.get("configuration"));

        assertThat(db.rows(edges)).isEqualTo(stored);
    }

    @Test
    void eachTypeIsRandomizedApartAndNamesStayNames() {
        db.create("R", "0>1 1>2 2>3 3>0");
        db.create("a` b'", "0>1 2>3 0>4");

        db.rows("CALL curveball.randomize.write({relationshipTypes: ['R', $odd]})", "odd", "a` b'");

        assertThat(db.degrees("R_RANDOM")).isEqualTo(db.degrees("R"));
        assertThat(db.degrees("`a`` b'_RANDOM`")).isEqualTo(db.degrees("`a`` b'`"));
    }

    @Test
    void samplesAreToldApartWithoutOverwritingAProperty() {
        db.createRing(20, 2, "");
        db.rows(write("samples: 3, firstSample: 5"));
        assertThat(db.rows("MATCH ()-[r:R_RANDOM]->() RETURN r.sample AS s, count(*) ORDER BY s"))
                .extracting(row -> row.get(0) + ":" + row.get(1))
                .containsExactly("5:40", "6:40", "7:40");

        db.rows("MATCH (:N {id: 19})-[r:R]->() SET r.sample = 'blood'");
        assertRefused(write("samples: 2, replace: true"), "property 'sample'", "sampleProperty");
        assertThat(db.count("R_RANDOM")).isEqualTo(120);

        db.rows(write("samples: 2, replace: true, sampleProperty: 'draw'"));
        assertThat(db.count("R_RANDOM {sample: 'blood', draw: 1}")).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"batchSize: null", "batchSize: 7"})
    void aTypeInUseIsRefusedUnlessReplacedAndTheInputNeverGoes(String batch) {
        db.createRing(20, 2, "");
        db.rows(write(batch));
        List<Object> before = db.snapshot();

        assertRefused(write(batch), "'R_RANDOM' is in use", "replace: true");
        assertRefused(write("replace: true, writeRelationshipType: 'R', " + batch), "a type of the input");
        assertRefused(write("replace: true, writeRelationshipType: ' ', " + batch), "blank");
        String both = "CALL curveball.randomize.write({relationshipTypes: ['R', 'R_RANDOM'], replace: true, %s})";
        assertRefused(both.formatted(batch), "'R_RANDOM', which is a type of the input");
        assertRefused(both.formatted("writeRelationshipType: 'X'"), "would merge the types");
        assertRefused("""
                MATCH ()-[r:R]->() WITH collect(r)[..3] AS some
                CALL curveball.randomize.write({relationships: some, writeRelationshipType: 'R', replace: true})
                YIELD randomSeed RETURN randomSeed""", "a type of the input");
        assertThat(db.snapshot()).isEqualTo(before);

        db.rows(write("replace: true, samples: 2, " + batch));
        assertThat(db.count("R_RANDOM")).isEqualTo(80);
        assertThat(db.count("R")).isEqualTo(40);
    }

    @ParameterizedTest
    @ValueSource(strings = {"batchSize: null", "batchSize: 7"})
    void aFailedReplacementLeavesTheEarlierRelationshipsAndNothingElse(String batch) {
        db.createRing(20, 2, "{i: i}");
        db.create("R_RANDOM", "0>1 1>2");
        db.rows("CREATE CONSTRAINT once FOR ()-[r:R_RANDOM]-() REQUIRE r.i IS UNIQUE");
        List<Object> before = db.snapshot();

        // The second sample repeats the first one's values.
        assertRefused(write("samples: 2, replace: true, " + batch), "already exists");

        assertThat(db.snapshot()).isEqualTo(before);
    }

    @Test
    void aSecondWriterToOneTypeWaitsAndIsRefused() {
        db.createRing(20, 2, "");
        try (Session session = db.session();
                Transaction first = session.beginTransaction()) {
            first.run(write("randomSeed: 1")).consume();
            Database.Running second = db.begin(write("randomSeed: 2")).awaitLock();
            assertRefused(
                    "MATCH (n:N {id: 0}) SET n.held = true WITH n " + write("randomSeed: 3")
                            + " YIELD randomSeed RETURN 1",
                    "cannot wait for it");
            first.commit();

            assertThat(second.failure()).contains("is in use");
        }
        assertThat(db.count("R_RANDOM")).isEqualTo(40);
    }

    @Test
    @Tag("slow")
    void wikiVoteIsRandomizedFully() throws IOException {
        try (Session session = db.session()) {
            NamePairs.read(data("wiki-Vote.txt"), false).load(session, "R");
        }

        Record result = db.row(ORDERED + """
                CALL curveball.randomize.write({relationships: ordered, randomSeed: 42})
                YIELD relationshipsWritten, perturbationScore RETURN relationshipsWritten, perturbationScore""");

        assertThat(result.get("relationshipsWritten").asLong()).isEqualTo(103_689);
        assertThat(result.get("perturbationScore").asDouble()).isCloseTo(0.902, within(0.003));
        assertThat(db.degrees("R_RANDOM")).isEqualTo(db.degrees("R"));
        assertThat(db.loopsAndRepeats("R_RANDOM")).isZero();
    }
}
