package org.curveball.neo4j.query;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.curveball.graph.CypherValues;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Path;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.Transaction;

/** A row's values in the key columns. It outlives the transaction that gave it, and compares as Cypher groups. */
record RowKey(List<Object> parts, Object comparable) {
    static final RowKey NONE = of(Map.of(), List.of());

    private record NodeId(String elementId) {
        @Override
        public String toString() {
            return "node " + elementId;
        }
    }

    private enum Absent {
        NULL
    }

    static RowKey of(Map<String, Object> row, List<String> columns) {
        List<Object> parts = columns.stream()
                .map(column -> Objects.requireNonNull(mapLeaves(row.get(column), leaf -> detached(leaf, column))))
                .toList();
        return new RowKey(parts, CypherValues.comparable(parts));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RowKey key && comparable.equals(key.comparable);
    }

    @Override
    public int hashCode() {
        return comparable.hashCode();
    }

    private static Object detached(@Nullable Object value, String column) {
        if (value instanceof Relationship || value instanceof Path) {
            throw new InputException(
                    "%s names the column '%s', which holds relationships, and those are new in every sample. Return"
                            + " their nodes, or a property, in its place.",
                    Option.BY, column);
        }
        return value instanceof Node node ? new NodeId(node.getElementId()) : value == null ? Absent.NULL : value;
    }

    /** Returns the values with their nodes as this transaction knows them. */
    @Nullable
    Object in(Transaction transaction) {
        return mapLeaves(
                parts,
                leaf -> leaf instanceof NodeId node
                        ? transaction.getNodeByElementId(node.elementId)
                        : leaf instanceof Absent ? null : leaf);
    }

    List<String> names() {
        return parts.stream()
                .map(CypherValues::comparable)
                .map(Object::toString)
                .toList();
    }

    private static @Nullable Object mapLeaves(@Nullable Object value, UnaryOperator<@Nullable Object> change) {
        if (value instanceof List<?> list) {
            List<@Nullable Object> items = new ArrayList<>();
            list.forEach(item -> items.add(mapLeaves(item, change)));
            return items;
        }
        if (value instanceof Map<?, ?> map) {
            Map<Object, @Nullable Object> entries = new HashMap<>();
            map.forEach((key, entry) -> entries.put(key, mapLeaves(entry, change)));
            return entries;
        }
        return change.apply(value);
    }
}
