package org.curveball.chain;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** The default chain for simple directed and bipartite graphs. */
final class BalancedChain extends MatrixChain {
    private final Phases phases;
    private final Supplier<Rows> start;

    BalancedChain(Edges edges, boolean loops, Function<LayerDegrees, List<Band>> finder) {
        super(edges, loops);
        phases = Phases.of(axes, finder);
        start = BitMatrix.suits(axes, edgeCount) ? BitMatrix.of(edges, axes)::copy : ListMatrix.of(edges, axes)::copy;
    }

    @Override
    public long defaultSteps() {
        return Phases.defaultRounds(edgeCount);
    }

    @Override
    public void run(Walk walk, EdgeSink sink) {
        emit(isRigid() ? start.get() : phases.run(start.get(), walk), axes, sink);
    }
}
