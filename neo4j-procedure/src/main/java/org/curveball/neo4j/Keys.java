package org.curveball.neo4j;

import java.util.List;
import java.util.stream.Stream;
import org.curveball.frontend.selection.PropertyEnds;
import org.curveball.frontend.selection.Selection;
import org.curveball.option.Option;

/** The configuration keys that only Cypher has, and the keys that procedures share. */
final class Keys {
    static final Option RELATIONSHIPS = Option.named("relationships");
    static final Option WRITE_TYPE = Option.named("writeRelationshipType");
    static final Option SAMPLE_PROPERTY = Option.named("sampleProperty");
    static final Option REPLACE = Option.named("replace");
    static final Option BATCH_SIZE = Option.named("batchSize");
    static final Option QUERY = Option.named("query");
    static final Option PARAMETERS = Option.named("parameters");

    private static final List<Option> SHARED = List.of(
            Selection.RELATIONSHIP_TYPES,
            RELATIONSHIPS,
            Selection.NODE_LABELS,
            Option.SEED,
            Option.THREADS,
            Option.STEPS,
            Option.METHOD,
            Option.DIRECTED,
            Option.UNDIRECTED,
            Option.UNDIRECTED_TYPES,
            Option.BIPARTITE,
            Option.LOOPS,
            Option.DUPLICATES,
            Option.KEEP_MUTUAL,
            Option.KEEP_LABELS,
            Option.WITHIN);

    private Keys() {}

    /** Returns the keys of a procedure: those that choose the graph, its space and the chain, and its own. */
    static List<Option> sharedAnd(Option... own) {
        return Stream.concat(SHARED.stream(), Stream.of(own)).toList();
    }

    /** Returns the same for a procedure whose samples carry properties. */
    static List<Option> movingPropertiesAnd(Option... own) {
        return Stream.concat(sharedAnd(own).stream(), Stream.of(PropertyEnds.WITH_SOURCE, PropertyEnds.WITH_TARGET))
                .toList();
    }
}
