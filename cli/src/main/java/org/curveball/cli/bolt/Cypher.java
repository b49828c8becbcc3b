package org.curveball.cli.bolt;

import java.util.List;
import java.util.stream.IntStream;
import org.neo4j.driver.TransactionContext;

/** The only way that a user's text gets into a query. Everything but types and labels is a parameter. */
final class Cypher {
    /** The most rows in one query's parameters, and the most changes in one transaction. */
    static final int BATCH = 10_000;

    private Cypher() {}

    static <T> List<List<T>> batches(List<T> items) {
        return IntStream.iterate(0, from -> from < items.size(), from -> from + BATCH)
                .mapToObj(from -> items.subList(from, Math.min(items.size(), from + BATCH)))
                .toList();
    }

    /** Returns a type or label, quoted. Neo4j resolves Unicode escapes first, so a backslash is escaped too. */
    static String name(String name) {
        return "`" + name.replace("`", "``").replace("\\", "\\u005C") + "`";
    }

    /** Returns the pattern that binds {@code r} to each relationship of a type. */
    static String everyRelationship(String type) {
        return "MATCH ()-[r:" + name(type) + "]->()";
    }

    /** Neo4j keeps this count, so it costs no scan. */
    static long count(TransactionContext transaction, String type) {
        return transaction
                .run(everyRelationship(type) + " RETURN count(r)")
                .single()
                .get(0)
                .asLong();
    }
}
