package org.curveball.neo4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.curveball.neo4j.QueryStatisticIT.testQuery;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.neo4j.driver.Record;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;
import org.neo4j.driver.Transaction;
import org.neo4j.driver.TransactionConfig;

/** Termination, timeouts, threads and memory. */
class LimitsIT extends SharedServer {
    private static final String ENDLESS = "({relationshipTypes: ['R'], steps: 100000000})";
    private static final String BATCHED_WRITE =
            "CALL curveball.randomize.write({relationshipTypes: ['R'], batchSize: 10, samples: 10000, replace: true})";

    @AfterEach
    void nothingIsLeftRunningOrHeld() {
        assertThat(db.jcmd("Thread.print")).contains("Signal Dispatcher").doesNotContainIgnoringCase("\"curveball");
        assertThat(db.rows("SHOW TRANSACTIONS")).hasSize(1);
        assertThat(threadsOfANewCall()).isEqualTo(PROCESSORS);
    }

    private static long threadsOfANewCall() {
        return db.value("CALL curveball.randomize.write({relationships: [], concurrency: 64})"
                        + " YIELD configuration RETURN configuration.concurrency")
                .asLong();
    }

    @Test
    void terminationStopsEveryProcedureInItsChain() {
        db.createRing(200, 3, "{i: i}");
        List<Object> before = db.snapshot();

        for (String name : List.of("randomize.stream", "randomize.write", "rewire", "test", "edges", "pairs")) {
            db.begin("CALL curveball." + name + ENDLESS)
                    .awaitFrame("org.curveball.chain.")
                    .terminate();
        }
        db.begin("CALL curveball.mixing({relationshipTypes: ['R'], runs: 1000000})")
                .awaitFrame("org.curveball.chain.")
                .terminate();

        assertThat(db.snapshot()).isEqualTo(before);
    }

    @Test
    void aTimeoutStopsTheChain() {
        db.createRing(200, 3, "");
        TransactionConfig timeout =
                TransactionConfig.builder().withTimeout(Duration.ofMillis(300)).build();

        try (Session session = db.session()) {
            assertThatThrownBy(() -> session.run("CALL curveball.test" + ENDLESS, timeout)
                            .consume())
                    .hasMessageContaining("timeout");
        }
    }

    @Test
    void terminationReachesTheUsersQueryAndWaitsForLocks() {
        db.createRing(50, 3, "{i: i}");
        List<Object> before = db.snapshot();

        db.begin(testQuery("MATCH (a), (b), (c), (d), (e), (f), (g) RETURN sum(a.id * g.id)", "samples: 1"))
                .awaitFrame("UserQuery.run")
                .terminate();
        try (Session session = db.session();
                Transaction other = session.beginTransaction()) {
            other.run("MATCH (:N {id: 40})-[r]->() SET r.held = true").consume();
            db.begin(testQuery("RETURN 1", "samples: 9")).awaitLock().terminate();
            other.run("MATCH (n:N) SET n.held = true").consume();
            assertThat(db.begin(BATCHED_WRITE).awaitLock().terminate())
                    .contains("Nothing that this call wrote remains");
        }

        assertThat(db.snapshot()).isEqualTo(before);
    }

    @Test
    void aTerminatedBatchedWriteSaysExactlyWhatRemains() throws IOException {
        db.createRing(50, 2, "{i: i}");
        db.create("R_RANDOM", "0>1 1>2");
        List<Object> before = db.snapshot();
        Database.Running write = db.begin(BATCHED_WRITE);
        Database.await(() -> db.count("R_RANDOM") > 100);

        String message = write.terminate();

        String remains = "under R_RANDOM: " + (db.count("R_RANDOM") - 2) + " relationships that this call wrote";
        assertThat(message).contains(remains, "2 earlier ones");
        assertThat(db.log()).contains(remains);
        assertThat(db.snapshot()).containsAll(before);

        assertThat(db.types()).contains("CURVEBALL_UNFINISHED_R_RANDOM");
        assertRefused("CALL curveball.test({relationshipTypes: 'R_RANDOM'})", "'R_RANDOM' is half written");
        assertRefused("CALL curveball.randomize.write({relationshipTypes: 'R'})", "by a write that did not finish");
        db.rows("CALL curveball.randomize.write({relationshipTypes: 'R', replace: true})");
        assertThat(db.types()).containsExactlyInAnyOrder("R", "R_RANDOM");
    }

    @Test
    void longCallsShowTheirPhaseAndHowFarTheyAre() {
        db.createRing(200, 3, "");
        String begun = ", [1-9]\\d?%";

        db.begin("CALL curveball.test({relationshipTypes: 'R', statistics: 'reciprocity', samples: 99, steps: 50000})")
                .awaitStatus("curveball: sampling" + begun)
                .terminate();
        db.begin("CALL curveball.rewire({relationshipTypes: 'R', steps: 1000000})")
                .awaitStatus("curveball: sampling" + begun)
                .terminate();
        db.begin(testQuery("RETURN 1", "samples: 500"))
                .awaitStatus("curveball: querying samples" + begun)
                .terminate();
        db.begin(BATCHED_WRITE)
                .awaitStatus("curveball: writing sample \\d+ of 10000" + begun)
                .terminate();
        try (Session session = db.session();
                Transaction open = session.beginTransaction()) {
            open.run("CALL curveball.test({relationshipTypes: 'R', samples: 9})")
                    .list();
            assertThat(db.rows("SHOW TRANSACTIONS YIELD statusDetails WHERE statusDetails <> ''"))
                    .isEmpty();
        }
    }

    @Test
    void aThousandTypesGetTheEstimateOfOneWithinSeconds() {
        db.rows("""
                UNWIND range(0, 19) AS i CREATE (n:N) WITH collect(n) AS nodes
                UNWIND range(0, 1999) AS i WITH nodes[i % 20] AS a, nodes[(i % 20 + 1 + i / 1000) % 20] AS b, i
                CREATE (a)-[:$('T' + i % 1000)]->(b), (a)-[:R]->(b)""");
        String estimate =
                "CALL curveball.randomize.estimate({relationshipTypes: $types}) YIELD rewireBytes RETURN rewireBytes";
        List<String> many =
                IntStream.range(0, 1000).mapToObj(type -> "T" + type).toList();
        Record ofOne = db.row(estimate, "types", "R");

        long start = System.nanoTime();
        Record ofMany = db.row(estimate, "types", many);

        Duration taken = Duration.ofNanos(System.nanoTime() - start);
        System.out.println("1,000 types were estimated in " + taken.toMillis() + " ms");
        assertThat(ofMany).isEqualTo(ofOne);
        assertThat(taken).isLessThan(Duration.ofSeconds(5));
    }

    @Test
    void aVectorCountsWithItsCoordinates() {
        assumeFalse(Database.VERSION.startsWith("5."));

        assertThat(db.value("""
                CYPHER 25 WITH [i IN range(1, 768) | i % 9] AS list
                RETURN [test.bytes(vector(list, 768, FLOAT32)), test.bytes(vector(list, 768, INTEGER8))]""").asList()).containsExactly(3072L, 768L);
    }

    @Test
    @Tag("slow")
    void aBatchGivesUpOnALockThatIsNeverReleased() {
        db.createRing(50, 2, "{i: i}");
        db.create("R", "98>99");
        db.rows("MATCH (n:N) SET n.side = n.id < 50");
        List<Object> before = db.snapshot();

        try (Session session = db.session();
                Transaction other = session.beginTransaction()) {
            other.run("MATCH (n:N {id: 99}) SET n.held = true").consume();
            assertRefused(
                    ORDERED + "CALL curveball.randomize.write({relationships: ordered, within: 'side', batchSize: 10})"
                            + " YIELD randomSeed RETURN randomSeed",
                    "Gave up after waiting",
                    "Nothing that this call wrote remains");
        }

        assertThat(db.snapshot()).isEqualTo(before);
    }

    @Test
    void callsShareTheProcessors() {
        db.createRing(50, 2, "");
        try (Session session =
                db.driver().session(SessionConfig.builder().withFetchSize(1).build())) {
            var open = session.run(
                    "CALL curveball.randomize.stream({relationshipTypes: ['R'], concurrency: 3, samples: 1000000})");
            open.next();

            assertThat(threadsOfANewCall()).isEqualTo(PROCESSORS - 2);
            db.rows("TERMINATE TRANSACTION $id", "id", db.value("""
                    SHOW TRANSACTIONS YIELD transactionId, currentQuery WHERE currentQuery STARTS WITH 'CALL'"""));
            assertThatThrownBy(open::list).hasMessageContaining("terminated");
        }
    }

    @Test
    void aCallThatCannotFitIsRefusedEarlyAndTheNextOneWorks() {
        db.createRing(100, 10, "");
        Record estimate = db.row("CALL curveball.randomize.estimate({relationshipTypes: ['R'], samples: 100000})");
        long fitting = (450L << 20) * 100_000 / estimate.get("writeBytes").asLong();
        String write = "CALL curveball.randomize.write({relationshipTypes: ['R'], samples: %d})";

        assertThat(estimate.get("nodeCount").asLong()).isEqualTo(100);
        assertThat(estimate.get("relationshipCount").asLong()).isEqualTo(1000);
        // The first fits the heap but not Neo4j's share of it for transactions.
        assertRefused(write.formatted(fitting), "batchSize", "dbms.memory.transaction.total.max");
        assertRefused(write.formatted(Long.MAX_VALUE), "batchSize", "server.memory.heap.max_size");
        assertThat(db.row(write.formatted(2)).get("relationshipsWritten").asLong())
                .isEqualTo(2000);

        db.rows("CREATE (hub) WITH hub UNWIND range(1, 6000) AS i CREATE ()-[:STAR]->(hub)");
        assertRefused("CALL curveball.pairs({relationshipTypes: ['STAR']})", "more than the server can give");
    }
}
