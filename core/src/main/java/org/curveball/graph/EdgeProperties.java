package org.curveball.graph;

import java.util.List;
import java.util.function.IntFunction;

/**
 * What the edges of an input carry besides their ends and type. Values are looked up by input edge and compared with
 * {@code equals}, and only when repeated pairs are merged or bundled.
 *
 * @param values all values of an edge
 * @param withTarget the names of the properties that follow the target
 * @param targetValues an edge's values of those
 */
public record EdgeProperties(IntFunction<?> values, List<String> withTarget, IntFunction<?> targetValues) {
    /** Edges that are known to carry nothing, as the cells of a matrix. */
    public static final EdgeProperties NONE = of(edge -> "");

    /** Whatever the caller keeps beside the graph. */
    public static final EdgeProperties UNSEEN = of(edge -> List.of());

    /** Returns properties that all stay with their source. */
    public static EdgeProperties of(IntFunction<?> values) {
        return new EdgeProperties(values, List.of(), edge -> "");
    }
}
