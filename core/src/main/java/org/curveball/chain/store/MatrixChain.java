package org.curveball.chain.store;

import org.curveball.chain.BlockEdges;
import org.curveball.chain.Chain;
import org.curveball.chain.DegreeBounds;
import org.curveball.chain.EdgeSink;
import org.curveball.chain.PairMask;
import org.curveball.chain.Ranking;
import org.curveball.chain.schedule.TradingRows;

/** A chain on simple directed or bipartite graphs, seen as matrices. */
public abstract class MatrixChain implements Chain, RowsState.Owner {
    public final MatrixAxis.Pair axes;
    public final int edgeCount;
    private final Ranking nodeClasses;
    private final boolean rigid;

    public MatrixChain(BlockEdges edges, boolean loops, PairMask mask) {
        axes = MatrixAxis.Pair.of(edges.outDegrees, edges.inDegrees, loops, mask);
        edgeCount = edges.count();
        nodeClasses = mask.isEmpty()
                ? new Ranking(edges.outDegrees, edges.inDegrees)
                : new Ranking(edges.outDegrees, edges.inDegrees, mask.classes(edges.nodeCount()));
        rigid = DegreeBounds.haveOneGraph(nodeClasses, edges.outDegrees, edges.inDegrees, loops);
    }

    @Override
    public final boolean isRigid() {
        return rigid;
    }

    @Override
    public final Ranking interchangeableNodes() {
        return nodeClasses;
    }

    @Override
    public final void emit(TradingRows matrix, int type, EdgeSink sink) {
        int[] sources = axes.rows().nodes;
        int[] targets = axes.columns().nodes;
        matrix.forEachEntry(0, (row, column) -> sink.accept(sources[row], targets[column]));
    }
}
