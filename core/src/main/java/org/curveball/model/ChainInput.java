package org.curveball.model;

import java.util.List;
import java.util.function.IntUnaryOperator;
import org.curveball.chain.BlockEdges;
import org.curveball.chain.PairMask;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;

/**
 * The edges that one chain is to move, with their nodes numbered from 0.
 *
 * @param types the edges of one type, or of each of the {@linkplain NullModel#coupledTypes coupled} ones
 * @param kind of those types
 * @param betweenGroups whether they join two groups of nodes. Undirected edges then all start in the first.
 * @param sideOfNode of directed edges: 0 for a node in the first group, and 1 in the second
 * @param nodes the node of {@code graph} for each of the chain's
 * @param inGraph the edge of {@code graph} for each of the first type's
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record ChainInput(
        List<BlockEdges> types,
        Kind kind,
        boolean betweenGroups,
        PairMask mask,
        IntUnaryOperator sideOfNode,
        IntGraph graph,
        int[] nodes,
        int[] inGraph) {

    BlockEdges edges() {
        return types.get(0);
    }

    /** Undirected edges between two groups are the cells of a matrix. */
    boolean isTwoWay() {
        return kind == Kind.UNDIRECTED && !betweenGroups;
    }
}
