package org.curveball.statistics;

import org.curveball.graph.IntGraph;
import org.jspecify.annotations.Nullable;

/** One type of one graph. What several statistics need is computed once, when the first asks. */
final class Snapshot {
    private final Layer layer;
    private final IntGraph graph;
    private final int[] scratch;
    private final Runnable checkCancelled;
    private @Nullable Dyads dyads;
    private @Nullable TriadCensus census;
    private @Nullable Cells cells;
    private long rectangles = -1;

    Snapshot(Layer layer, IntGraph graph, int[] scratch, Runnable checkCancelled) {
        this.layer = layer;
        this.graph = graph;
        this.scratch = scratch;
        this.checkCancelled = checkCancelled;
    }

    long filledCells() {
        return layer.filledCells(graph);
    }

    Dyads dyads() {
        if (dyads == null) {
            dyads = layer.dyads(graph, scratch);
        }
        return dyads;
    }

    TriadCensus census() {
        if (census == null) {
            census = new TriadCensus(dyads(), layer.nodeCount(), checkCancelled);
        }
        return census;
    }

    Cells cells(Side side) {
        if (cells == null) {
            cells = layer.cells(graph, scratch);
        }
        return cells.by(side);
    }

    long rectangles() {
        if (rectangles < 0) {
            rectangles = Rectangles.count(cells(Side.ROWS), checkCancelled);
        }
        return rectangles;
    }
}
