package org.curveball.cli.format.base;

import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;
import org.jspecify.annotations.Nullable;

/** A sample as a writer needs it: for each of its edges, the edges of the file whose cells it takes. */
public final class SampleEdges {
    private final Sampler sampler;
    private final Sample sample;
    private final IntGraph graph;
    private final boolean[] undirectedTypes;
    private int @Nullable [] donors;

    public SampleEdges(Sampler sampler, Sample sample) {
        this.sampler = sampler;
        this.sample = sample;
        graph = sample.graph();
        undirectedTypes = new boolean[graph.typeCount()];
        for (int type = 0; type < graph.typeCount(); type++) {
            undirectedTypes[type] = graph.kind(type) == Kind.UNDIRECTED;
        }
    }

    public IntGraph graph() {
        return graph;
    }

    /** Returns whether both ends of an edge have moved. */
    public boolean isUndirected(int edge) {
        return undirectedTypes[graph.type(edge)];
    }

    /** Returns the file's edge that this one replaces. */
    public int original(int edge) {
        return sampler.inputEdge(edge);
    }

    /** Returns the file's edge that gives this directed one its target. */
    public int targetDonor(int edge) {
        if (donors == null) {
            donors = sample.targetDonors();
        }
        return sampler.inputEdge(donors[edge]);
    }
}
