package org.curveball.sampling;

import java.util.List;
import org.curveball.chain.Rng;
import org.curveball.chain.Walk;
import org.curveball.chain.Workers;
import org.curveball.graph.IntGraph;
import org.curveball.option.Method;

/** Where a walk over the space stands. One thread uses it at a time. */
final class Position {
    private final Observed observed;
    private final Method method;
    private final boolean relabel;
    private List<Block> blocks;
    private IntGraph graph;

    Position(Observed observed, IntGraph graph, List<Block> blocks, Method method, boolean relabel) {
        this.observed = observed;
        this.graph = graph;
        this.blocks = blocks;
        this.method = method;
        this.relabel = relabel;
    }

    Position copy() {
        return new Position(observed, graph, blocks, method, relabel);
    }

    void advance(long key, long steps, Workers workers) {
        int[] sources = graph.sources();
        int[] targets = graph.targets();
        for (int i = 0; i < blocks.size(); i++) {
            blocks.get(i).draw(new Walk(Rng.key(key, i), steps, workers, done -> {}), relabel, sources, targets);
        }
        observed.mirrors.follow(sources, targets);
        graph = graph.withSources(sources).withTargets(targets);
        blocks = Blocks.of(graph, observed, method, workers::checkCancelled);
    }

    Sample sample(int index, long key) {
        return new Sample(index, graph, observed, blocks, key);
    }
}
