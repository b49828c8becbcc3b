package org.curveball.bridge;

import java.util.Optional;
import org.curveball.graph.IntGraph;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;
import org.curveball.source.Direction;

/** The nodes and edges that some arrays stand for under the settings, and the way back from a sample. */
interface GivenShape {

    /** Returns the edges, with counts or weights if those are no column. */
    IntGraph graph();

    /** Returns the index of a node's label. */
    int labelOf(int node);

    Direction direction();

    /** Returns the pairs whose state is unknown, if there are any. */
    default Optional<IntGraph> unknown() {
        return Optional.empty();
    }

    GivenSample toGiven(Sampler sampler, Sample sample);
}
