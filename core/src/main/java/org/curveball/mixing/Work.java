package org.curveball.mixing;

import java.util.Arrays;
import org.curveball.option.Method;
import org.curveball.sampling.Sampler;

/** The scale on which methods are compared. Unlike time, it is the same on every machine. */
final class Work {
    private Work() {}

    /** Returns the share of the edges that a step looks at: all in a round, two rows in a trade, two in a switch. */
    static double perStep(Sampler sampler) {
        if (sampler.method().countsRounds() || sampler.isRigid()) {
            return 1;
        }
        double allEdges = 0;
        double lookedAt = 0;
        // A step is one attempt in each block.
        for (int[] edges : sampler.movingEdgesByBlock()) {
            long rows = Arrays.stream(edges)
                    .map(sampler.observed()::source)
                    .distinct()
                    .count();
            allEdges += edges.length;
            lookedAt += sampler.method() == Method.SWITCH ? 2 : 2.0 * edges.length / rows;
        }
        return lookedAt / allEdges;
    }
}
