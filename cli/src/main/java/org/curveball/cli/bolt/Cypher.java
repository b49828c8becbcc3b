package org.curveball.cli.bolt;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.neo4j.driver.TransactionContext;
import org.neo4j.driver.Value;
import org.neo4j.driver.Values;

/** The only way that a user's text gets into a query. Everything but types and labels is a parameter. */
final class Cypher {
    /** The most rows in one query's parameters or in one record, and the most changes in one transaction. */
    static final int BATCH = 10_000;

    private Cypher() {}

    static <T> List<List<T>> batches(List<T> items) {
        return IntStream.iterate(0, from -> from < items.size(), from -> from + BATCH)
                .mapToObj(from -> items.subList(from, Math.min(items.size(), from + BATCH)))
                .toList();
    }

    /** Hands over an expression's value for each match, of which there may be any number. */
    static void stream(
            TransactionContext transaction,
            String match,
            String row,
            Map<String, ?> parameters,
            Consumer<Value> action) {
        transaction
                .run(match + " RETURN " + row, Values.value(parameters))
                .forEachRemaining(record -> action.accept(record.get(0)));
    }

    /** Does the same in one record, which is much faster, for at most a {@link #BATCH} of matches. */
    static void collect(
            TransactionContext transaction,
            String match,
            String row,
            Map<String, ?> parameters,
            Consumer<Value> action) {
        stream(
                transaction,
                match,
                "collect(" + row + ")",
                parameters,
                rows -> rows.values().forEach(action));
    }

    /** Returns a type or label, quoted. Neo4j resolves Unicode escapes first, so a backslash is escaped too. */
    static String name(String name) {
        return "`" + name.replace("`", "``").replace("\\", "\\u005C") + "`";
    }

    /** Returns the pattern that binds {@code r} to each relationship of a type. */
    static String everyRelationship(String type) {
        return "MATCH ()-[r:" + name(type) + "]->()";
    }

    /** Neo4j keeps this count, but scans for a user whose rights hide some relationships. */
    static long count(TransactionContext transaction, String type) {
        return transaction
                .run(everyRelationship(type) + " RETURN count(r)")
                .single()
                .get(0)
                .asLong();
    }
}
