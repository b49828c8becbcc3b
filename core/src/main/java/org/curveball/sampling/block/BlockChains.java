package org.curveball.sampling.block;

import java.util.List;
import org.curveball.chain.BlockEdges;
import org.curveball.chain.Chain;
import org.curveball.chain.PairMask;
import org.curveball.chain.balanced.BalancedChain;
import org.curveball.chain.balanced.LinkedChains;
import org.curveball.chain.classical.ClassicalChain;
import org.curveball.chain.events.MultigraphChain;
import org.curveball.chain.schedule.BandFinder;
import org.curveball.option.Method;
import org.curveball.space.Space;
import org.jspecify.annotations.Nullable;

/** Chooses the chain for a block's space. */
final class BlockChains {
    private BlockChains() {}

    /**
     * Returns the chain for the edges of one type, or of several exclusive ones.
     *
     * @param undirected whether they are undirected and lie within one group
     * @param sides for a directed block that keeps mutual pairs, each node's side
     */
    static Chain of(
            List<BlockEdges> types,
            boolean undirected,
            PairMask mask,
            int @Nullable [] sides,
            Space space,
            Method method) {
        BlockEdges edges = types.get(0);
        if (space.isMultigraph()) {
            return new MultigraphChain(edges, undirected, space.allowsLoops());
        }
        if (undirected) {
            return LinkedChains.undirected(types, mask, BandFinder::find);
        }
        if (types.size() > 1) {
            return LinkedChains.exclusive(types, space.allowsLoops(), BandFinder::find);
        }
        if (sides != null) {
            return LinkedChains.keepingMutual(edges, sides, BandFinder::find);
        }
        return method == Method.BALANCED
                ? new BalancedChain(edges, space.allowsLoops(), mask, BandFinder::find)
                : new ClassicalChain(edges, space.allowsLoops(), method);
    }
}
