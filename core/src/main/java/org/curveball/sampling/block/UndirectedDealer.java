package org.curveball.sampling.block;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.curveball.chain.EdgeSink;
import org.curveball.chain.Rng;
import org.curveball.chain.Workers;

/** Deals new edges among all of a block's edges. Between two groups an edge keeps the group that it starts in. */
final class UndirectedDealer implements Dealer {
    private final int[] edges;
    private final int[] nodes;
    private final boolean betweenGroups;
    private final IntPredicate startsInSecondGroup;

    UndirectedDealer(int[] edges, int[] nodes, boolean betweenGroups, IntPredicate startsInSecondGroup) {
        this.edges = edges;
        this.nodes = nodes;
        this.betweenGroups = betweenGroups;
        this.startsInSecondGroup = startsInSecondGroup;
    }

    @Override
    public void deal(Consumer<EdgeSink> newEdges, int[] names, Rng rng, Workers workers, int[] sources, int[] targets) {
        int[] shuffled = edges.clone();
        rng.shuffle(shuffled, 0, shuffled.length);
        var unassigned = Arrays.stream(shuffled).iterator();
        newEdges.accept((first, second) -> {
            int edge = unassigned.nextInt();
            boolean turned = betweenGroups ? startsInSecondGroup.test(edge) : rng.nextBoolean();
            sources[edge] = nodes[names[turned ? second : first]];
            targets[edge] = nodes[names[turned ? first : second]];
        });
    }

    @Override
    public void turn(Rng rng, int[] sources, int[] targets) {
        for (int edge : edges) {
            if (!betweenGroups && rng.nextBoolean()) {
                int source = sources[edge];
                sources[edge] = targets[edge];
                targets[edge] = source;
            }
        }
    }
}
