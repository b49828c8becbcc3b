package org.curveball.neo4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.neo4j.driver.Record;

class AnalysisIT extends SharedServer {
    @Test
    void aTriadCensusCountsIsolatedNodesOnlyIfALabelBringsThemIn() {
        db.create("R", "0>1 1>2 0>2 3>4");
        db.rows("CREATE (:N), (:N)");
        String total = """
                CALL curveball.test({relationshipTypes: ['R'], statistics: ['triads'], samples: 9, nodeLabels: $labels})
                YIELD observed RETURN sum(observed)""";

        assertThat(db.value(total, "labels", null).asLong()).isEqualTo(10);
        assertThat(db.value(total, "labels", "N").asLong()).isEqualTo(35);
    }

    @Test
    void aBipartiteGraphHasSidesWithTheirEmptyRows() {
        db.create("R", "0>10 0>11 1>11 1>12");
        db.rows("MATCH (n:N) WHERE n.id < 10 SET n:Row REMOVE n:N");
        db.rows("CREATE (:Row)");

        List<Record> rows = db.rows("""
                CALL curveball.test({relationshipTypes: ['R'], nodeLabels: ['Row', 'N'], bipartite: true,
                                     statistics: ['s2'], samples: 9})""");

        // One of three pairs of rows shares a column; two of three pairs of columns share a row.
        assertThat(rows).extracting(row -> row.get("between").asString()).containsExactly("rows", "columns");
        assertThat(rows.get(0).get("observed").asDouble()).isCloseTo(1 / 3.0, within(1e-12));
        assertThat(rows.get(1).get("observed").asDouble()).isCloseTo(2 / 3.0, within(1e-12));
    }

    @Test
    void edgesGivesEachRelationshipItsShareOfTheGraphs() {
        // Of the five matrices with the sums of 010/101/010, three have any given one of its ones.
        db.create("R", "0>11 1>10 1>12 2>11");

        List<Record> rows = db.rows(ORDERED + """
                CALL curveball.edges({relationships: ordered, samples: 4000, randomSeed: 1})
                YIELD source, target, relationship, probability, standardError
                WHERE startNode(relationship) = source AND endNode(relationship) = target
                RETURN probability, standardError""");

        assertThat(rows).hasSize(4).allSatisfy(row -> {
            assertThat(row.get(0).asDouble()).isCloseTo(0.6, within(0.03));
            // Pooling over like nodes beats counting each edge by itself.
            assertThat(row.get(1).asDouble()).isPositive().isLessThan(Math.sqrt(0.24 / 4000));
        });
    }

    @Test
    void pairsFindsAPlantedPairAndSaysWhenSamplesAreTooFew() {
        db.rows("""
                UNWIND range(0, 5) AS id CREATE (row:N {id: id}) WITH row
                UNWIND range(0, 11) AS k
                MERGE (column:Column {id: CASE row.id WHEN 1 THEN 0 ELSE row.id END * 100 + k})
                CREATE (row)-[:R]->(column)""");
        String pairs = """
                CALL curveball.pairs({relationshipTypes: ['R'], bipartite: true, between: 'rows', correction: 'holm',
                                      samples: $n, randomSeed: 1})
                YIELD first, second, observed, significant, warning
                RETURN first.id + second.id AS ids, observed, significant, warning""";

        Record found = db.row(pairs, "n", 999);

        assertThat(found.values()).extracting(Object::toString).containsExactly("1", "12", "TRUE", "NULL");
        assertThat(db.row(pairs, "n", 19).get("warning").asString()).contains("samples: 299");
    }

    @Test
    void mixingRisesAndJudgesTheSteps() {
        db.createRing(100, 3, "");
        db.create("R", "0>50 0>60");

        String mixing = ORDERED + """
                CALL curveball.mixing({relationships: ordered, randomSeed: 1, %s})
                YIELD perturbationScore, hub, verdict, method, conclusion
                RETURN perturbationScore, hub, verdict, method, conclusion""";
        List<Record> curve = db.rows(mixing.formatted("runs: 50"));
        List<Record> early = db.rows(mixing.formatted("method: 'switch', steps: 20, runs: 10"));

        Record last = curve.get(curve.size() - 1);
        assertThat(last.get("perturbationScore").asDouble())
                .isGreaterThan(0.9)
                .isGreaterThan(curve.get(0).get("perturbationScore").asDouble() + 0.2);
        assertThat(last.get("hub").get("id").asLong()).isZero();
        assertThat(last.get("verdict").asString()).isEqualTo("levelled-off");
        assertThat(early.get(0).get("method").asString()).isEqualTo("switch");
        assertThat(early.get(0).get("conclusion").asString()).contains("Not levelled off", "steps: ");
    }
}
