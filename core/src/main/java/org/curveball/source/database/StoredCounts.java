package org.curveball.source.database;

import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.curveball.graph.IntGraph;
import org.curveball.graph.PropertyEnds;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.jspecify.annotations.Nullable;

/**
 * How a database holds a table of counts, and so how it gets samples back.
 *
 * @param weight the property with a relationship's number of events, or null if each relationship is one
 */
public record StoredCounts(@Nullable String weight) {
    /** Returns the form, if the graph is to be read as counts. */
    public static Optional<StoredCounts> of(Settings settings) {
        if (!settings.flag(Option.COUNTS)) {
            return Optional.empty();
        }
        if (!PropertyEnds.of(settings).chosen().isEmpty()) {
            throw new InputException(
                    "A sample of %s has new relationships, with no property but their count. Leave out %s and %s.",
                    Option.COUNTS, Option.WITH_SOURCE, Option.WITH_TARGET);
        }
        return Optional.of(new StoredCounts(settings.text(Option.WEIGHT).orElse(null)));
    }

    /** Returns a table with an edge for each relationship that stores it. */
    public IntGraph asRelationships(IntGraph cells) {
        return weight != null
                ? cells
                : cells.select(IntStream.range(0, cells.edgeCount())
                        .flatMap(cell -> IntStream.generate(() -> cell).limit(cells.count(cell)))
                        .toArray());
    }

    /** Returns all the properties of one of those relationships. */
    public Map<String, Object> properties(IntGraph relationships, int edge) {
        return weight == null ? Map.of() : Map.of(weight, relationships.count(edge));
    }
}
