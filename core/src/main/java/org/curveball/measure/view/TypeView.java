package org.curveball.measure.view;

import java.util.IdentityHashMap;
import java.util.function.Function;
import org.curveball.graph.IntGraph;
import org.jspecify.annotations.Nullable;

/** One type of one graph. What several statistics need is computed once, when the first asks. */
public final class TypeView {
    private final TypeLayer layer;
    private final IntGraph graph;
    private final int[] scratch;
    private final Progress progress;
    private @Nullable Dyads dyads;
    private @Nullable TriadCensus census;
    private @Nullable CellMatrix cells;
    private @Nullable CountTable weightedEdges;
    private long rectangles = -1;
    private final IdentityHashMap<Object, Object> shared = new IdentityHashMap<>();

    public TypeView(TypeLayer layer, IntGraph graph, int[] scratch, Progress progress) {
        this.layer = layer;
        this.graph = graph;
        this.scratch = scratch;
        this.progress = progress;
    }

    /** Returns a function's value on this view. It is computed once, however many measures read from it. */
    @SuppressWarnings("unchecked") // Each value is stored under the function that made it.
    public <T> T shared(Function<TypeView, T> function) {
        return (T) shared.computeIfAbsent(function, unseen -> function.apply(this));
    }

    @SuppressWarnings("ReferenceEquality") // Each type has one layer.
    public boolean isOf(TypeLayer other) {
        return layer == other;
    }

    /** Returns where a loop that takes more than linear time has to report. */
    public Progress progress() {
        return progress;
    }

    public int[] sources() {
        return layer.sources(graph);
    }

    public int[] targets() {
        return layer.targets(graph);
    }

    public Dyads dyads() {
        if (dyads == null) {
            dyads = layer.dyads(graph, scratch);
        }
        return dyads;
    }

    public TriadCensus census() {
        if (census == null) {
            census = new TriadCensus(dyads(), layer.nodeCount(), progress);
        }
        return census;
    }

    public CellMatrix cells(boolean ofColumns) {
        if (cells == null) {
            cells = layer.cells(graph, scratch);
        }
        return ofColumns ? cells.transposed() : cells;
    }

    /** Returns the matrix of the events, or of the weights if there are any and they are wanted. */
    public CountTable table(boolean ofWeights) {
        return layer.table(graph, ofWeights, scratch);
    }

    public CountTable weightedEdges() {
        if (weightedEdges == null) {
            weightedEdges = layer.weightedEdges(graph, scratch);
        }
        return weightedEdges;
    }

    /** Returns the number of choices of two rows and two columns whose four cells are all set. */
    public long rectangles() {
        if (rectangles < 0) {
            rectangles = Rectangles.count(cells(false), progress);
        }
        return rectangles;
    }
}
