package org.curveball.neo4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.neo4j.driver.Record;

/** The walkthrough, and what else can be asked of its bank. */
class BankIT extends SharedServer {
    static final Path PAGE = Database.MODULE.resolveSibling("docs/neo4j-bank.md");

    private static final List<String> QUERIES = DocsIT.queries(PAGE);
    private static final String PAYMENTS =
            "relationshipTypes: ['SENT', 'TO'], path: '(a)-[:SENT]->(t)-[:TO]->(b)', duplicates: 'bundle'";

    private static void createBank() {
        QUERIES.subList(0, 3).forEach(db::rows);
    }

    @Test
    void theWalkthroughFindsTheRingAndWritesOnlyWithLeave() {
        createBank();
        long accounts = db.value("MATCH (a:Account) WHERE (a)--(:Payment) RETURN count(a)")
                .asLong();
        assertThat(db.row(QUERIES.get(3)).get("nodesWritten").asLong()).isEqualTo(accounts);
        assertThat(db.rows(QUERIES.get(4)))
                .extracting(row -> row.get("account").asInt())
                .containsExactlyInAnyOrder(101, 202, 303, 404);
        assertThat(db.value("MATCH (n) WHERE n.ring = 0 AND n.ringPAdjusted = 1 RETURN count(n)")
                        .asLong())
                .isGreaterThan(accounts - 20);
        db.row(QUERIES.get(5));
        assertThat(db.rows(QUERIES.get(6)))
                .hasSize(6)
                .allMatch(row -> row.get("inRing").asBoolean());

        assertRefused(QUERIES.get(3), "'ring' is in use", "replace: true");
        assertRefused(QUERIES.get(5), "'SHARES' is in use", "replace: true");
        db.rows("CREATE (:Old {ring: 5})");
        Stream.of(3, 5).forEach(query -> db.row(QUERIES.get(query).replace("randomSeed", "replace: true, randomSeed")));
        assertThat(db.value("MATCH (n) RETURN count(n.ring)").asLong()).isEqualTo(accounts);
        assertThat(db.count("SHARES")).isEqualTo(6);

        // Two accounts get the same score, so the call fails halfway through its writing.
        db.rows("CREATE CONSTRAINT FOR (a:Account) REQUIRE a.once IS UNIQUE");
        assertRefused(QUERIES.get(3).replace("'ring'", "'once'").replace("199", "19"), "Nothing was changed");
        assertThat(db.value("MATCH (n) RETURN count(n.once) + count(n.oncePAdjusted)")
                        .asLong())
                .isZero();
        assertRefused(QUERIES.get(3).replace("'*'", "['a', 'b']"), "one result");
        assertRefused(QUERIES.get(5).replace("'SHARES'", "'USES', replace: true"), "a type of the input");
        assertThat(
                        db.rows(
                                "MATCH (a:Account) WHERE a.number IN [1, 2, 101, 202] WITH collect(a) AS some"
                                        + " CALL curveball.pairs({relationshipTypes: 'USES', among: some, samples: 99}) YIELD observed RETURN observed"))
                .hasSize(6);
    }

    @Test
    void pathsAreStreamedAndWrittenWithTheirProperties() {
        createBank();
        String sent =
                "MATCH (a)-[:SENT]->(t) WITH a, t ORDER BY a.number, t.time, t.amount RETURN collect([a.number, t.time, t.amount])";
        assertThat(db.value("CALL curveball.randomize.stream({" + PAYMENTS + "}) YIELD source AS a, properties AS t "
                        + sent.substring(sent.indexOf("WITH"))))
                .isEqualTo(db.value(sent));
        db.row("CALL curveball.randomize.write({" + PAYMENTS + "})");
        assertThat(db.value(sent.replace("[:SENT]->(t)", "[t:PATH_RANDOM]->()")))
                .isEqualTo(db.value(sent));
        assertThat(db.rows("CALL curveball.edges({" + PAYMENTS + ", samples: 9}) YIELD type RETURN DISTINCT type"))
                .extracting(row -> row.get(0).asString())
                .containsExactly("PATH");
        assertThat(db.rows("CALL curveball.mixing({" + PAYMENTS + ", runs: 10})"))
                .isNotEmpty();
        assertRefused("CALL curveball.rewire({" + PAYMENTS + "})", "randomize.write");
        assertRefused(
                "CALL curveball.testQuery({" + PAYMENTS + ", query: 'RETURN 1'})", "curveball.test with a pattern");
        assertRefused(
                "CALL curveball.test({relationshipTypes: ['SENT', 'TO'], patterns: '(a)-->(t)-->(b)-->(u)-->(a)'})",
                "path: '(a)-[:SENT]->(t)-[:TO]->(b)'",
                "path: 'none'");
    }

    @Test
    void conditionsAndSumsAgreeWithNeo4j() {
        createBank();
        db.rows(
                "MATCH (a)-[:SENT]->(t)-[:TO]->(b) CREATE (a)-[p:PAID]->(b) SET p = properties(t), p.day = date(t.time), p.fee = CASE WHEN t.amount > 99 THEN a.number % 3 END");
        for (String condition : List.of(
                "p.time < q.time < p.time + duration('P2DT12H')",
                "q.day - duration({months: 1}) = p.day OR NOT p.fee <= q.fee",
                "abs(p.amount - q.amount) / p.amount < $share AND p.time > datetime('2026-02-01')",
                "NOT (p.fee = 1 AND q.fee IS NULL) AND q.day <= p.day + $window AND a.number + 1 < c.number")) {
            String pattern = "(a)-[p:PAID]->(b)-[q:PAID]->(c) WHERE (" + condition + ")";
            String with = "WITH {share: 0.1, window: duration('P3D')} AS given ";
            Record expected = db.row(
                    with + "MATCH " + pattern.replace("$", "given.") + " AND a <> c RETURN count(*), sum(q.fee)");
            String call = with
                    + "CALL curveball.test({relationshipTypes: 'PAID', duplicates: 'bundle', withSource: ['time', 'amount', 'day', 'fee'],"
                    + " patterns: $pattern, parameters: given, sum: $sum, samples: 1}) YIELD observed RETURN observed";
            assertThat(db.value(call, "pattern", pattern, "sum", null).asLong())
                    .as(condition)
                    .isPositive()
                    .isEqualTo(expected.get(0).asLong());
            assertThat(db.value(call, "pattern", pattern, "sum", "q.fee").asDouble())
                    .as(condition)
                    .isEqualTo(expected.get(1).asDouble());
        }
    }
}
