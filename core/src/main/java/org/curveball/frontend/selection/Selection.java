package org.curveball.frontend.selection;

import java.util.Collection;
import java.util.List;
import java.util.TreeSet;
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

    /** Refuses types and labels that nothing in the database has. */
    public void requireKnown(Collection<String> typesInUse, Collection<String> labelsInUse) {
        requireInUse("relationship type", types, typesInUse);
        requireInUse("label", labels, labelsInUse);
        requireInUse("label", groupLabels, labelsInUse);
    }

    /** Refuses names that are not in use. Neo4j remembers those that once were, but a result must not depend on that. */
    public static void requireInUse(String what, Collection<String> names, Collection<String> inUse) {
        for (String name : names) {
            if (!inUse.contains(name)) {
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
