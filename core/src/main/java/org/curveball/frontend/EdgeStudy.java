package org.curveball.frontend;

import java.util.List;
import java.util.function.LongConsumer;
import org.curveball.graph.IntGraph;
import org.curveball.option.Dialect;
import org.curveball.option.Settings;
import org.curveball.sampling.Sampler;
import org.curveball.statistics.EdgeProbabilities;
import org.curveball.statistics.SampleCount;
import org.curveball.statistics.view.ComputedList;

/** {@code edges}: a row for each edge, in the input's order. */
public final class EdgeStudy implements Study<Integer> {
    private final int samples;

    public EdgeStudy(Settings settings) {
        samples = SampleCount.of(settings);
    }

    @Override
    public int samples() {
        return samples;
    }

    @Override
    public ResultTable<Integer> run(Sampler sampler, Dialect dialect, LongConsumer reserve) {
        reserve.accept(EdgeProbabilities.estimateBytes(sampler));
        EdgeProbabilities result = EdgeProbabilities.of(sampler, samples);
        IntGraph graph = sampler.observed();
        List<ResultField<Integer>> fields = List.of(
                ResultField.type(graph, edge -> graph.typeNames().get(graph.type(edge))),
                ResultField.of("source", edge -> new ResultField.NodeValue(graph.source(edge))),
                ResultField.of("target", edge -> new ResultField.NodeValue(graph.target(edge))),
                ResultField.of("probability", result::probability),
                ResultField.of("standardError", result::standardError),
                ResultField.inCypher("relationship", ResultField.EdgeValue::new));
        return new ResultTable<>(
                "edges", fields, new ComputedList<>(graph.edgeCount(), edge -> edge), sampler, samples);
    }
}
