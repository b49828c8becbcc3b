package org.curveball.cli.format.spelling;

import java.util.concurrent.atomic.AtomicReferenceArray;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;

/** A sample as a writer needs it: for each of its edges, the edges of the file whose cells it takes. */
public final class SampleEdges {
    private static final int SOURCES = 0;
    private static final int TARGETS = 1;

    private final Sampler sampler;
    private final Sample sample;
    private final IntGraph graph;
    private final boolean replacesEdges;
    private final boolean movesSources;
    private final AtomicReferenceArray<int[]> donors = new AtomicReferenceArray<>(2);

    /** For samples that have edges of their own, a row of the file for each type. */
    private final int[] rowOfType;

    public SampleEdges(Sampler sampler, Sample sample) {
        this.sampler = sampler;
        this.sample = sample;
        graph = sample.graph();
        replacesEdges = sampler.model().replacesEdges();
        movesSources = sampler.model().movesSources();
        rowOfType = new int[graph.typeCount()];
        for (int edge = replacesEdges ? -1 : sampler.observed().edgeCount() - 1; edge >= 0; edge--) {
            rowOfType[sampler.observed().type(edge)] = sampler.inputEdge(edge);
        }
    }

    public IntGraph graph() {
        return graph;
    }

    /** Returns whether both ends of an edge have moved. */
    public boolean isUndirected(int edge) {
        return graph.kind(graph.type(edge)) == Kind.UNDIRECTED;
    }

    /** Returns whether neither end of an edge need be that of its {@link #original}. */
    public boolean hasNewEnds(int edge) {
        return !replacesEdges || movesSources || isUndirected(edge);
    }

    /** Returns the file's edge that this one replaces. A cell of counts replaces none, and takes only its type from it. */
    public int original(int edge) {
        return replacesEdges ? sampler.inputEdge(edge) : rowOfType[graph.type(edge)];
    }

    /** Returns the file's edge that gives this directed one its target. */
    public int targetDonor(int edge) {
        return donor(TARGETS, edge);
    }

    /** Returns the one that gives it its source. */
    public int sourceDonor(int edge) {
        return donor(SOURCES, edge);
    }

    private int donor(int end, int edge) {
        int[] known = donors.get(end);
        return sampler.inputEdge((known != null ? known : drawDonors(end))[edge]);
    }

    private synchronized int[] drawDonors(int end) {
        return donors.updateAndGet(
                end, known -> known != null ? known : end == SOURCES ? sample.sourceDonors() : sample.targetDonors());
    }
}
