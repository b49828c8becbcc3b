package org.curveball.chain.sliced;

import java.util.Optional;
import org.curveball.chain.BlockEdges;
import org.curveball.chain.Chain;
import org.curveball.chain.ChainState;
import org.curveball.chain.EdgeSink;
import org.curveball.chain.PairMask;
import org.curveball.chain.Ranking;
import org.curveball.chain.Rng;
import org.curveball.chain.Snapshot;
import org.curveball.chain.Walk;
import org.curveball.chain.schedule.MatrixPlan;
import org.curveball.chain.store.BitMatrix;
import org.curveball.chain.store.MatrixAxis;

/**
 * The balanced chain for a large sparse graph, in {@linkplain SlicePass passes}. A round over such a graph would read rows from all over memory, and an
 * undirected trade would also have to update the far ends of its edges, on one thread.
 *
 * <p>The passes of a matrix take its rows and its columns in turn. Their number is odd and their lengths read the same backwards, so a walk is symmetric.
 */
public final class SlicedChain implements Chain {
    private static final int FEWEST_UNDIRECTED_EDGES = 1 << 14;

    /** A smaller matrix gains too little to pay for compiling the passes. */
    private static final int FEWEST_DIRECTED_EDGES = 1 << 22;

    private static final int ROUNDS_IN_UNDIRECTED_PASS = 4;
    private static final int ROUNDS_IN_DIRECTED_PASS = 6;
    private static final int FEWEST_PASSES = 3;

    private final SlicedRows start;
    private final boolean undirected;
    private final boolean loops;
    private final Slices ofRows;
    private final Slices ofColumns;
    private final Ranking nodeClasses;

    /** Takes so many slices whatever the degrees are. An undirected graph needs at least two. */
    SlicedChain(BlockEdges edges, boolean undirected, boolean loops, int rowSlices, int columnSlices) {
        this.undirected = undirected;
        this.loops = loops;
        start = SlicedRows.of(edges);
        ofRows = new Slices(rowSlices, edges.nodeCount());
        ofColumns = new Slices(columnSlices, edges.nodeCount());
        nodeClasses = undirected ? new Ranking(edges.degrees()) : new Ranking(edges.outDegrees, edges.inDegrees);
    }

    /** Returns this chain for edges without a mask, if they are many and it mixes them as well as whole rounds do. */
    public static Optional<Chain> ifSuited(BlockEdges edges, boolean undirected, boolean loops) {
        return edges.count() < (undirected ? FEWEST_UNDIRECTED_EDGES : FEWEST_DIRECTED_EDGES)
                ? Optional.empty()
                : ifLoose(edges, undirected, loops);
    }

    /** Under tight degrees, or in a band, the few rows that can trade have to find each other across the whole graph. */
    static Optional<Chain> ifLoose(BlockEdges edges, boolean undirected, boolean loops) {
        int[] rows = undirected ? edges.degrees() : edges.outDegrees;
        int[] columns = undirected ? rows : edges.inDegrees;
        int rowSlices = Slices.countFor(rows, edges.count());
        int columnSlices = Slices.countFor(columns, edges.count());
        if (Math.min(rowSlices, columnSlices) < Slices.FEWEST) {
            return Optional.empty();
        }
        MatrixAxis.Pair axes = MatrixAxis.Pair.of(rows, columns, loops, PairMask.NONE);
        boolean suited = undirected
                ? MatrixPlan.isPlain(axes.rows().against(axes.columns()).asOwnTranspose())
                : !BitMatrix.suits(axes, edges.count())
                        && MatrixPlan.isPlain(axes.rows().against(axes.columns()))
                        && MatrixPlan.isPlain(axes.columns().against(axes.rows()));
        return suited
                ? Optional.of(new SlicedChain(edges, undirected, loops, rowSlices, columnSlices))
                : Optional.empty();
    }

    @Override
    public long defaultSteps() {
        return MatrixPlan.usualRounds(start.cells().length);
    }

    /** Loose degrees admit many graphs. */
    @Override
    public boolean isRigid() {
        return false;
    }

    @Override
    public Ranking interchangeableNodes() {
        return nodeClasses;
    }

    @Override
    public ChainState start() {
        return new State(start);
    }

    @Override
    public ChainState resume(Snapshot snapshot) {
        return new State(SlicedRows.of(snapshot));
    }

    private final class State implements ChainState {
        private SlicedRows rows;

        /** Until the first walk, the cells are those of the start or of a snapshot. */
        private boolean ownsCells;

        State(SlicedRows rows) {
            this.rows = rows;
        }

        @Override
        public void advance(Walk walk) {
            SlicePass pass =
                    new SlicePass(ownsCells ? rows.cells() : new int[rows.cells().length], loops, walk.workers());
            ownsCells = true;
            long steps = walk.steps();
            long usual =
                    Math.max(FEWEST_PASSES, steps / (undirected ? ROUNDS_IN_UNDIRECTED_PASS : ROUNDS_IN_DIRECTED_PASS));
            long passes = Math.min(usual | 1, (steps - 1) | 1);
            for (long i = 0; i < passes; i++) {
                long fromMiddle = Math.abs(i - passes / 2);
                long spare = steps % passes;
                long rounds = steps / passes + (fromMiddle == 0 ? spare % 2 : fromMiddle <= spare / 2 ? 1 : 0);
                SlicePass.Rows newRows = undirected
                        ? SlicePass.Rows.THE_LOWER
                        : i == 0 ? SlicePass.Rows.THE_SAME : SlicePass.Rows.THE_COLUMNS;
                rows = pass.run(rows, newRows, i % 2 == 0 ? ofRows : ofColumns, rounds, Rng.key(walk.key(), i));
                walk.progress().accept((double) rounds / steps);
            }
        }

        @Override
        public void emit(int type, EdgeSink sink) {
            rows.forEachEdge(sink);
        }

        @Override
        public Snapshot snapshot() {
            return rows.snapshot();
        }
    }
}
