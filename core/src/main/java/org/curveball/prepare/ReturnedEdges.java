package org.curveball.prepare;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.graph.pairs.Mirrors;
import org.curveball.model.Kinds;
import org.curveball.sampling.input.Observed;
import org.curveball.source.Direction;
import org.curveball.source.GraphSource;

/** The mutual pairs of the types whose direction is open. Counting them needs no chain, so it runs while the chains are built. */
final class ReturnedEdges {
    private final BitSet counted = new BitSet();
    private final int[] mutualPairs;

    /** Coupled types count as one, under the first. */
    ReturnedEdges(GraphSource source, Observed observed) {
        mutualPairs = new int[observed.graph.typeCount()];
        if (!DirectionDoubt.isSettled(observed.model)) {
            IntGraph graph = observed.model.withCoupledTypesAsOne(observed.graph);
            IntStream.range(0, graph.typeCount())
                    .filter(type -> graph.kind(type) == Kind.DIRECTED && source.direction(type) == Direction.OPEN)
                    .forEach(counted::set);
            counted.andNot(Kinds.listedApart(graph, counted::get));
            new Mirrors(graph.withUndirected(counted::get), counted::get, observed.sieve)
                    .forEach(mirror -> mutualPairs[graph.type(mirror)]++);
        }
    }

    /** Returns whether a type's direction is open, and some node is both a source and a target of it. */
    boolean areCounted(int type) {
        return counted.get(type);
    }

    int mutualPairs(int type) {
        return mutualPairs[type];
    }
}
