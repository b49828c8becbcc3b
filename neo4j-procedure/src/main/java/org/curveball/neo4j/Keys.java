package org.curveball.neo4j;

import java.util.List;
import java.util.stream.Stream;
import org.curveball.option.Option;

/** The configuration keys that only Cypher has, and the keys that procedures share. */
final class Keys {

    private static final List<Option> SHARED = List.of(
            Option.RELATIONSHIP_TYPES,
            Option.RELATIONSHIPS,
            Option.NODE_LABELS,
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
        return Stream.concat(sharedAnd(own).stream(), Stream.of(Option.WITH_SOURCE, Option.WITH_TARGET))
                .toList();
    }
}
