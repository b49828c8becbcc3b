package org.curveball.source.database;

import java.util.Collection;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a database holds of a {@link Selection}.
 *
 * @param <N> a node; objects for the same one are equal
 * @param <R> a relationship
 */
public interface GraphStore<N, R> {
    /** Visits the relationships of the chosen types that have, if labels are chosen, one of those at both ends. */
    void forEachRelationship(Consumer<R> action);

    /** Visits the nodes that have a chosen label, whether or not they have a relationship. */
    void forEachLabelledNode(Consumer<N> action);

    /** Visits the source and target of each relationship of a type that {@code forbid} names. */
    void forEachForbiddenPair(BiConsumer<N, N> action);

    N source(R relationship);

    N target(R relationship);

    String type(R relationship);

    Map<String, ?> properties(R relationship);

    /** Returns what messages and results call a node. */
    String name(N node);

    Collection<String> labels(N node);

    /** Returns a node's value of {@link Selection#groupProperty}. */
    @Nullable
    Object group(N node);

    /** Returns a node's value of a property that the analysis reads. */
    @Nullable
    Object attribute(N node, String property);

    /** Returns all properties of a node. It is called only under {@code path}. */
    Map<String, ?> nodeProperties(N node);

    /** Returns the keys of a node that lacks one of those properties. */
    Collection<String> keysOfIncomplete(N node);
}
