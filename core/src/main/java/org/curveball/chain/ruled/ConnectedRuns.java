package org.curveball.chain.ruled;

import java.util.Arrays;
import org.curveball.chain.BlockEdges;
import org.curveball.chain.Chain;
import org.curveball.chain.ChainState;
import org.curveball.chain.EdgeSink;
import org.curveball.chain.Ranking;
import org.curveball.chain.Rng;
import org.curveball.chain.Snapshot;
import org.curveball.chain.Walk;
import org.curveball.graph.ConnectedParts;

/** Runs another chain in a few equal windows, and undoes any that ends in a graph of several components. It suits degrees under which those are rare. */
public final class ConnectedRuns implements Chain {
    private static final int WINDOWS = 4;

    /** In a smaller graph, other pieces than those of leaves and of short cycles break off too. */
    private static final int FEWEST_EDGES = 256;

    private final Chain inner;
    private final BlockEdges edges;

    public ConnectedRuns(Chain inner, BlockEdges edges) {
        this.inner = inner;
        this.edges = edges;
    }

    /** Returns whether fewer than about one in twenty graphs with these degrees have a lone edge or a lone cycle. */
    public static boolean suit(BlockEdges edges) {
        long leaves =
                Arrays.stream(edges.degrees()).filter(degree -> degree == 1).count();
        long links =
                Arrays.stream(edges.degrees()).filter(degree -> degree == 2).count();
        return edges.count() >= FEWEST_EDGES && 20 * leaves * leaves <= edges.count() && 5 * links <= edges.count();
    }

    @Override
    public long defaultSteps() {
        return 2 * inner.defaultSteps();
    }

    @Override
    public boolean isRigid() {
        return inner.isRigid();
    }

    @Override
    public Ranking interchangeableNodes() {
        return inner.interchangeableNodes();
    }

    @Override
    public ChainState start() {
        return new CheckedState(inner.start());
    }

    @Override
    public ChainState resume(Snapshot snapshot) {
        return new CheckedState(inner.resume(snapshot));
    }

    private final class CheckedState implements ChainState {
        private ChainState state;

        CheckedState(ChainState state) {
            this.state = state;
        }

        @Override
        public void advance(Walk walk) {
            for (int window = 0; window < WINDOWS; window++) {
                ChainState tried = inner.resume(state.snapshot());
                tried.advance(new Walk(
                        Rng.key(walk.key(), window),
                        (walk.steps() + WINDOWS - 1) / WINDOWS,
                        walk.workers(),
                        done -> walk.progress().accept(done / WINDOWS)));
                ConnectedParts parts = new ConnectedParts(edges.nodeCount());
                int[] left = {edges.nodeCount()};
                tried.emit(0, (source, target) -> left[0] -= parts.join(source, target) ? 1 : 0);
                state = left[0] == 1 ? tried : state;
            }
        }

        @Override
        public void emit(int block, EdgeSink sink) {
            state.emit(block, sink);
        }

        @Override
        public Snapshot snapshot() {
            return state.snapshot();
        }
    }
}
