package org.curveball.sampling.block;

import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.curveball.chain.EdgeSink;
import org.curveball.chain.Rng;
import org.curveball.chain.Workers;

/**
 * Gives both ends of each new edge to one of a block's edges.
 *
 * @param shuffles whether that is any of them, or else the one in the same place
 * @param twoWay whether an edge points either way by a coin
 * @param startsInSecondGroup for the other edges. An undirected one between two groups keeps the group that it starts in.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record RowDealer(int[] edges, int[] nodes, boolean shuffles, boolean twoWay, IntPredicate startsInSecondGroup)
        implements Dealer {
    @Override
    public void deal(
            Consumer<EdgeSink> newEdges,
            int[] names,
            boolean fairly,
            Rng rng,
            Workers workers,
            int[] sources,
            int[] targets) {
        int[] order = fairly && shuffles ? edges.clone() : edges;
        if (fairly && shuffles) {
            rng.shuffle(order, 0, order.length);
        }
        int[] next = {0};
        newEdges.accept((first, second) -> {
            int edge = order[next[0]++];
            boolean turned = twoWay ? fairly && rng.nextBoolean() : startsInSecondGroup.test(edge);
            sources[edge] = nodes[names[turned ? second : first]];
            targets[edge] = nodes[names[turned ? first : second]];
        });
    }

    @Override
    public void turn(Rng rng, int[] sources, int[] targets) {
        for (int edge : edges) {
            if (twoWay && rng.nextBoolean()) {
                int source = sources[edge];
                sources[edge] = targets[edge];
                targets[edge] = source;
            }
        }
    }
}
