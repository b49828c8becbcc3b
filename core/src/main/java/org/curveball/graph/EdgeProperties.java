package org.curveball.graph;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.curveball.option.Settings;

/**
 * What the edges of an input carry besides their ends and type. Values are looked up by input edge and compared with
 * {@code equals}, and only when repeated pairs are merged or bundled.
 *
 * @param values all values of an edge
 * @param withTarget the names of the properties that follow the target
 * @param targetValues an edge's values of those
 * @param withSource the names of those that are known to belong to the source. All others stay there too.
 * @param columns the values by name, for patterns
 */
public record EdgeProperties(
        IntFunction<?> values,
        List<String> withTarget,
        IntFunction<?> targetValues,
        List<String> withSource,
        Columns columns) {

    /** Edges that are known to carry nothing, as the cells of a matrix. */
    public static final EdgeProperties NONE = of(edge -> "");

    /** Whatever the caller keeps beside the graph. */
    public static final EdgeProperties UNSEEN = of(edge -> List.of());

    /** Creates properties that no pattern can read. */
    public EdgeProperties(IntFunction<?> values, List<String> withTarget, IntFunction<?> targetValues) {
        this(values, withTarget, targetValues, List.of(), Columns.NONE);
    }

    /** Returns properties that all stay with their source. */
    public static EdgeProperties of(IntFunction<?> values) {
        return new EdgeProperties(values, List.of(), edge -> "");
    }

    /** Returns the properties in some columns, which stay with the ends that the settings choose. */
    public static EdgeProperties of(Columns columns, Settings settings) {
        PropertyEnds ends = PropertyEnds.of(settings);
        Columns kept = columns.kept();
        List<String> names = columns.names().get();
        ends.requireAmong(List.of(Set.copyOf(names)).iterator());
        Function<List<String>, IntFunction<?>> rowOf = some -> edge -> some.stream()
                .map(name ->
                        Optional.ofNullable(kept.values().apply(name).get(edge)).map(CypherValues::comparable))
                .toList();
        return names.isEmpty()
                ? NONE
                : new EdgeProperties(
                        rowOf.apply(names), ends.withTarget(), rowOf.apply(ends.withTarget()), ends.withSource(), kept);
    }
}
