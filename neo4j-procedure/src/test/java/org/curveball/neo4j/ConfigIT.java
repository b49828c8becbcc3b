package org.curveball.neo4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.neo4j.driver.Record;
import org.neo4j.driver.Value;

class ConfigIT extends SharedServer {
    private static void assertStreamRefused(String keys, String... messageParts) {
        assertRefused("CALL curveball.randomize.stream({" + keys + "})", messageParts);
    }

    private static void assertKeyRefused(String keys, String... messageParts) {
        assertStreamRefused("relationshipTypes: ['VOTES'], " + keys, messageParts);
    }

    @Test
    void mistakesGetAMessageThatNamesTheFix() {
        db.create("VOTES", "0>1 1>2 2>0");

        assertRefused("CALL curveball.rewire()", "relationshipTypes: ['TYPE']", "collect(r)");
        assertRefused("CALL curveball.rewire(null)", "relationshipTypes: ['TYPE']");
        assertStreamRefused("relationshipType: ['VOTES']", "Did you mean 'relationshipTypes'?");
        assertStreamRefused("relationshipTypes: ['votes']", "no relationship type 'votes'", "Did you mean 'VOTES'?");
        assertStreamRefused("relationshipTypes: []", "Name at least one");
        assertStreamRefused("relationshipTypes: ['VOTES', null]", "a list of strings, but holds null");
        assertStreamRefused("relationships: [1]", "such as collect(r), but holds 1");
        assertKeyRefused("relationships: []", "not both");
        assertKeyRefused("seed: 1", "Did you mean 'randomSeed'?");
        assertKeyRefused("replace: true", "no key 'replace'");
        assertKeyRefused("randomSeed: '1'", "randomSeed must be an integer, but is the string '1'");
        assertKeyRefused("samples: 1.5", "samples must be an integer");
        assertKeyRefused("samples: 0", "samples must be at least 1");
        assertKeyRefused("firstSample: -1", "firstSample must be at least 0");
        assertKeyRefused("concurrency: 0", "concurrency must be at least 1");
        assertKeyRefused("keepMutual: 'yes'", "true or false");
        assertKeyRefused("method: 'swich'", "Did you mean 'switch'?");
        assertKeyRefused("nodeLabels: ['n']", "no label 'n'", "Did you mean 'N'?");
        assertKeyRefused("within: 'ID'", "within: 'ID'", "Did you mean 'id'?");
        assertKeyRefused("within: ['Nobody']", "no label 'Nobody'");
        assertKeyRefused("within: []", "Name at least one");
        assertRefused(
                "CALL curveball.testQuery({relationshipTypes: 'VOTES', query: 'RETURN 1', parameters: [1]})",
                "must be a map");
        assertKeyRefused("bipartite: true", "both out and in");
        assertKeyRefused("undirected: true, loops: 'allow'", "loops: 'allow'");
    }

    @Test
    void helpListsEveryProcedureWithTheKeysThatItTakes() {
        List<Record> procedures = db.rows("CALL curveball.help() YIELD procedure, key RETURN procedure, collect(key)");

        assertThat(procedures.stream().map(row -> row.get(0).asObject()))
                .containsExactlyInAnyOrderElementsOf(db.value("""
                        SHOW PROCEDURES YIELD name WHERE name STARTS WITH 'curveball.' AND name <> 'curveball.help'
                        RETURN collect(name)""").asList());
        for (Record procedure : procedures) {
            String keys = String.join(": null, ", procedure.get(1).asList(Value::asString)) + ": null";
            assertRefused("CALL " + procedure.get(0).asString() + "({" + keys + "})", "Choose the graph");
        }
        assertThat(db.value("""
                CALL curveball.help('testQuery') YIELD key, type, defaultValue, choices WHERE key IN ['samples', 'loops', 'counts']
                RETURN collect([key, type, defaultValue, choices])""").asList())
                .hasToString(
                        "[[samples, an integer, 99, null], [loops, a string, keep, [keep, allow]], [counts, true or false, false, null]]");
        assertThat(db.rows("CALL curveball.help() YIELD key, type WHERE type = 'any value' RETURN key"))
                .isEmpty();
        assertRefused("CALL curveball.help('curveball.pair')", "Did you mean 'pairs'?");
    }
}
