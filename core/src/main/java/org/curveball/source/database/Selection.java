package org.curveball.source.database;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.curveball.graph.PropertyEnds;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Suggestion;
import org.jspecify.annotations.Nullable;

/**
 * What the user asks of a database.
 *
 * @param labels if there are any, the graph is the nodes that have one of them, and the relationships between those
 * @param groupProperty the node property whose values are groups, if any
 * @param groupLabels if there are any, nodes that have the same ones of them are a group
 */
public record Selection(
        List<String> types,
        List<String> labels,
        boolean bipartite,
        @Nullable String groupProperty,
        List<String> groupLabels,
        PropertyEnds ends) {

    /**
     * Returns the type of the loop that a write in several transactions keeps in the database until it has filled this
     * type. Unlike a property's key, a type that is no longer in use is not listed, so the mark leaves no trace.
     */
    public static String unfinishedMark(String type) {
        return "CURVEBALL_UNFINISHED_" + type;
    }

    /** Refuses types and labels that nothing in the database has, and types that hold part of a sample. */
    public void requireKnown(Collection<String> typesInUse, Collection<String> labelsInUse) {
        requireInUse("relationship type", types, typesInUse);
        requireInUse("label", labels, labelsInUse);
        requireInUse("label", groupLabels, labelsInUse);
        Set<String> stored = Set.copyOf(typesInUse);
        for (String type : types) {
            if (stored.contains(unfinishedMark(type))) {
                throw new InputException(
                        "The type '%s' is half written: the relationship of type %s marks a write that was cut short,"
                                + " or is still running. Wait for it, or write the type again.",
                        type, unfinishedMark(type));
            }
        }
    }

    /** Refuses types for {@code forbid} that the database lacks, or that would forbid their own relationships to move. */
    public void requireForbiddable(List<String> forbidden, Collection<String> typesInUse) {
        requireInUse("relationship type", forbidden, typesInUse);
        forbidden.stream().filter(types::contains).findFirst().ifPresent(type -> {
            throw new InputException(
                    "%s names '%s', a type of the graph, so none of its relationships could move. Name it in one place"
                            + " only or, to keep the graph's types off each other's pairs, use %s.",
                    Option.FORBID, type, Option.EXCLUSIVE_TYPES);
        });
    }

    /** Refuses names that are not in use. Neo4j remembers those that once were, but a result must not depend on that. */
    public static void requireInUse(String what, Collection<String> names, Collection<String> inUse) {
        Set<String> known = Set.copyOf(inUse);
        for (String name : names) {
            if (!known.contains(name)) {
                throw new InputException(
                        "The database has no %s '%s' in use. %s",
                        what, name, Suggestion.among(new TreeSet<>(inUse), name));
            }
        }
    }

    /** Refuses labels that leave so many relationships, if that is none. */
    public void requireAnyLeft(long relationships) {
        if (relationships == 0 && !types.isEmpty() && !labels.isEmpty()) {
            throw new InputException(
                    "No relationship of type %s has one of the labels %s at both ends. Add the other end's label to %s,"
                            + " or leave that out.",
                    String.join(", ", types), String.join(", ", labels), Option.NODE_LABELS);
        }
    }
}
