package org.curveball.sampling.block;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.curveball.chain.Rng;
import org.curveball.graph.Buckets;
import org.curveball.graph.ConnectedParts;
import org.curveball.graph.IntGraph;
import org.curveball.model.TypeRest;
import org.curveball.sampling.input.Observed;
import org.jspecify.annotations.Nullable;

/** The edges that lie on blocked pairs. They are in no block, but help to connect their type. */
final class FixedEdges {
    private static final int CELLS = -6;

    private final IntGraph graph;
    private final Observed observed;
    private @Nullable Buckets byType;
    private @Nullable ConnectedParts parts;

    FixedEdges(IntGraph graph, Observed observed) {
        this.graph = graph;
        this.observed = observed;
    }

    TypeRest restOf(int type) {
        long key = Rng.key(Rng.key(observed.seed, CELLS), type);
        if (observed.blocked.isEmpty()) {
            return new TypeRest(false, node -> node, key);
        }
        if (byType == null || parts == null) {
            byType = Buckets.ofKeys(graph.types(), graph.typeCount());
            parts = new ConnectedParts(graph.nodeCount());
        }
        IntPredicate stays = edge -> graph.source(edge) != graph.target(edge)
                && observed.isFixed(type, graph.source(edge), graph.target(edge));
        int[] edges = byType.items(type);
        parts.find(graph, edges, stays);
        return new TypeRest(Arrays.stream(edges).anyMatch(stays), parts::of, key);
    }
}
