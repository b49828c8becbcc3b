package org.curveball.neo4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.curveball.Curveball;
import org.curveball.graph.EdgeProperties;
import org.curveball.graph.IntGraph;
import org.curveball.graph.NodeLabels;
import org.curveball.option.Duplicates;
import org.curveball.option.Loops;
import org.curveball.option.Method;
import org.curveball.option.Option;
import org.junit.jupiter.api.Test;
import org.neo4j.driver.Record;
import org.neo4j.driver.Session;
import org.neo4j.driver.Value;
import org.neo4j.driver.Values;

class StreamIT extends SharedServer {
    /** The nodes first appear in the order of their ids, so the library numbers them as the procedure does. */
    private static final String EDGES = "0>1 1>2 2>3 3>4 4>5 5>0 0>3 1>0 2>5 4>1 3>3";

    private static final int SAMPLES = 20;

    /** Core's own tests show that the library is uniform; this shows that Cypher gets the very same samples. */
    private static void assertSameAsLibrary(String edges, UnaryOperator<Curveball.Builder> options, Object... keys) {
        List<String[]> pairs =
                Arrays.stream(edges.split(" ")).map(edge -> edge.split(">")).toList();
        int[] sources =
                pairs.stream().mapToInt(pair -> Integer.parseInt(pair[0])).toArray();
        int[] targets =
                pairs.stream().mapToInt(pair -> Integer.parseInt(pair[1])).toArray();
        Curveball library = options.apply(Curveball.builder().seed(7).properties(EdgeProperties.of(edge -> edge)))
                .build(IntGraph.of(6, sources, targets)
                        .withTypes(new int[sources.length], List.of("R"))
                        .withNodeLabels(NodeLabels.of(db.rows("MATCH (n) RETURN labels(n) ORDER BY n.id").stream()
                                .map(row -> row.get(0).asList(Value::asString))
                                .toList())));
        List<String> expected = new ArrayList<>();
        library.samples(3, SAMPLES).forEach(sample -> {
            IntGraph graph = sample.graph();
            for (int edge = 0; edge < graph.edgeCount(); edge++) {
                expected.add(sample.index() + " " + library.sampler().inputEdge(edge) + " " + graph.source(edge) + ">"
                        + graph.target(edge) + " " + library.nullModel());
            }
        });

        List<Record> rows = db.rows("""
                MATCH ()-[r:R]->() WITH r ORDER BY r.i WITH collect(r) AS chosen, $keys AS keys
                CALL curveball.randomize.stream(keys {.*, relationships: chosen, randomSeed: 7, firstSample: 3, samples: $n})
                YIELD sample, source, target, original, nullModel
                RETURN sample + ' ' + original.i + ' ' + source.id + '>' + target.id + ' ' + nullModel""", "keys", Values.parameters(keys), "n", SAMPLES);

        assertThat(rows).extracting(row -> row.get(0).asString()).isEqualTo(expected);
    }

    @Test
    void everyMethodAndSpaceGivesTheLibrarysSamples() {
        db.create("R", EDGES);
        db.rows("MATCH (n:N) SET n.parity = CASE n.id WHEN 0 THEN [0.0] ELSE [n.id % 2] END");
        List<Integer> parity = List.of(0, 1, 0, 1, 0, 1);

        assertSameAsLibrary(EDGES, builder -> builder);
        for (Method method : Method.values()) {
            assertSameAsLibrary(EDGES, builder -> builder.method(method), "method", Option.word(method));
        }
        assertSameAsLibrary(EDGES, builder -> builder.steps(1), "steps", 1.0, "concurrency", 1);
        assertSameAsLibrary(EDGES, Curveball.Builder::undirected, "undirected", true);
        assertSameAsLibrary(
                EDGES, builder -> builder.undirectedTypes("R"), "undirectedRelationshipTypes", List.of("R"));
        assertSameAsLibrary(EDGES, builder -> builder.loops(Loops.ALLOW), "loops", "allow");
        assertSameAsLibrary(EDGES, Curveball.Builder::keepMutual, "keepMutual", true);
        assertSameAsLibrary(EDGES, builder -> builder.within(parity), "within", "parity");

        db.rows("MATCH (n:N) WHERE n.id % 2 = 1 SET n:Odd");
        assertSameAsLibrary(EDGES, builder -> builder);
        assertSameAsLibrary(
                EDGES,
                builder -> builder.within(parity).keepLabels(false),
                "within",
                List.of("Odd"),
                "keepLabels",
                false);
    }

    @Test
    void repeatedPairsAreRefusedUntilAChoiceIsMade() {
        String edges = "0>1 0>1 1>2 2>3 3>4 4>5 5>0 2>3";
        db.create("R", edges);

        assertRefused(
                "CALL curveball.randomize.stream({relationshipTypes: ['R']})",
                "duplicates: 'merge'",
                "duplicates: 'multigraph'");
        for (Duplicates choice : Duplicates.values()) {
            assertSameAsLibrary(edges, builder -> builder.duplicates(choice), "duplicates", Option.word(choice));
        }
    }

    @Test
    void aTypeListedBothWaysIsRefusedUntilAChoiceIsMade() {
        db.createRing(100, 2, "", 0);
        db.rows("MATCH (a)-[:R]->(b) CREATE (b)-[:R]->(a)");
        String unmirrored = """
                CALL curveball.randomize.stream({relationshipTypes: ['R'], randomSeed: 1, %s}) YIELD source, target
                WITH collect([source.id, target.id]) AS edges RETURN size([e IN edges WHERE NOT [e[1], e[0]] IN edges])""";

        assertRefused("CALL curveball.randomize.stream({relationshipTypes: ['R']})", "directed: true");
        assertThat(db.value(unmirrored.formatted("undirected: true")).asLong()).isZero();
        assertThat(db.value(unmirrored.formatted("directed: true")).asLong()).isGreaterThan(300);
    }

    @Test
    void labelsNarrowTheGraphToRelationshipsWithBothEndsLabelled() {
        db.create("R", "0>1 2>3 0>4 4>2");
        db.rows("MATCH (n:N) WHERE n.id < 2 SET n:A");
        db.rows("MATCH (n:N) WHERE n.id IN [1, 2, 3] SET n:B");

        List<Record> rows = db.rows("""
                CALL curveball.randomize.stream({relationshipTypes: 'R', nodeLabels: ['A', 'B'], keepLabels: false,
                                                 samples: 50, randomSeed: 1})
                YIELD source, target RETURN DISTINCT source.id + '>' + target.id""");

        assertThat(rows).extracting(row -> row.get(0).asString()).containsExactlyInAnyOrder("0>1", "2>3", "0>3", "2>1");
    }

    @Test
    void labelsThatLeaveNoRelationshipAreRefused() {
        db.create("R", "0>1 2>3");
        db.rows("MATCH (n:N)-[:R]->() SET n:A");

        assertRefused(
                "CALL curveball.randomize.stream({relationshipTypes: 'R', nodeLabels: ['A']})",
                "at both ends",
                "nodeLabels");
    }

    @Test
    void aRelationshipThatAMatchFindsTwiceCountsOnce() {
        db.create("R", "0>1 2>3");

        assertThat(db.rows("""
                MATCH ()-[r]-() WITH collect(r) AS twice
                CALL curveball.randomize.stream({relationships: twice}) YIELD type RETURN type""")).hasSize(2);
    }

    @Test
    void noRelationshipsGiveNoRows() {
        assertThat(db.rows("CALL curveball.randomize.stream({relationships: [], samples: 1000000000000})"))
                .isEmpty();
    }

    @Test
    void limitComputesOnlyTheSamplesNeeded() {
        db.createRing(50, 2, "");

        assertThat(db.rows("""
                CALL curveball.randomize.stream({relationshipTypes: ['R'], samples: 1000000000000})
                YIELD sample RETURN sample LIMIT 101"""))
                .hasSize(101)
                .last()
                .satisfies(row -> assertThat(row.get(0).asLong()).isOne());
    }

    @Test
    void aGeneratedSeedIsReportedAndRepeatsTheSample() {
        db.createRing(50, 2, "");
        String query = """
                CALL curveball.randomize.stream({relationshipTypes: ['R'], randomSeed: $seed})
                YIELD target, randomSeed RETURN randomSeed, collect(target.id)""";

        Record first = db.row(query, "seed", null);

        assertThat(db.row(query, "seed", first.get(0))).isEqualTo(first);
        assertThat(db.row(query, "seed", null).get(1)).isNotEqualTo(first.get(1));
    }

    @Test
    void eightConcurrentCallsWithOneSeedReturnTheSameSample() {
        db.createRing(2000, 5, "");
        String query = """
                CALL curveball.randomize.stream({relationshipTypes: ['R'], randomSeed: 5, samples: 2})
                YIELD source, target RETURN collect([source.id, target.id])""";

        List<Database.Running> calls =
                IntStream.range(0, 8).mapToObj(i -> db.begin(query)).toList();

        List<Record> alone = db.rows(query);
        assertThat(calls).allSatisfy(call -> assertThat(call.result.join()).isEqualTo(alone));
    }

    @Test
    void readProceduresWorkInReadTransactionsAndEveryCypherVersion() {
        db.create("R", EDGES);
        List<String> prefixes = Database.VERSION.startsWith("5.") ? List.of("") : List.of("CYPHER 5 ", "CYPHER 25 ");

        try (Session session = db.session()) {
            for (String prefix : prefixes) {
                for (String name :
                        List.of("randomize.stream", "randomize.estimate", "test", "edges", "pairs", "mixing")) {
                    String query = prefix + "CALL curveball." + name + "({relationshipTypes: ['R'], steps: 2})";
                    List<Record> rows = session.executeRead(tx -> tx.run(query).list());
                    assertThat(rows).as(name).isNotEmpty();
                }
            }
        }
        assertThat(db.value("SHOW PROCEDURES YIELD name, mode WHERE name STARTS WITH 'curveball' AND mode <> 'READ'"
                                + " RETURN collect(name)")
                        .asList())
                .containsExactlyInAnyOrder(
                        "curveball.randomize.write",
                        "curveball.rewire",
                        "curveball.testQuery",
                        "curveball.test.write",
                        "curveball.pairs.write");
    }
}
