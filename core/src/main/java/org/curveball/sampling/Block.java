package org.curveball.sampling;

import java.util.Arrays;
import org.curveball.chain.Chain;
import org.curveball.chain.Rng;
import org.curveball.chain.Walk;

/** Edges that one chain randomizes, apart from all others. */
final class Block {
    private static final int FINISHING = -1;

    final int type;
    final int[] edges;
    final Chain chain;
    /** The graph's node for each of the chain's. */
    final int[] nodes;

    private final Dealer dealer;

    Block(int type, int[] edges, int[] nodes, Chain chain, Dealer dealer) {
        this.type = type;
        this.edges = edges;
        this.nodes = nodes;
        this.chain = chain;
        this.dealer = dealer;
    }

    /** Runs the chain and writes the new ends of this block's edges. */
    void draw(Walk walk, boolean relabel, int[] sources, int[] targets) {
        Rng rng = new Rng(Rng.key(walk.key(), FINISHING));
        int[] names = new int[nodes.length];
        Arrays.setAll(names, node -> node);
        if (relabel) {
            // Trades cannot reverse a directed triangle that every graph of the space contains; this can.
            chain.interchangeableNodes().relabel(names, rng);
        }
        dealer.deal(sink -> chain.run(walk, sink), names, rng, sources, targets);
    }
}
