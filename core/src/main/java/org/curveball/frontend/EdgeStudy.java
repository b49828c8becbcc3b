package org.curveball.frontend;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.option.Dialect;
import org.curveball.option.Settings;
import org.curveball.sampling.Sampler;
import org.curveball.statistics.Candidate;
import org.curveball.statistics.EdgeProbabilities;
import org.curveball.statistics.SampleCount;
import org.curveball.statistics.view.ComputedList;
import org.jspecify.annotations.Nullable;

/** {@code edges}: a row for each edge, or for each candidate, in the input's order. */
public final class EdgeStudy implements Study<Integer> {
    private final int samples;
    private final @Nullable Function<Sampler, List<Candidate>> candidates;

    /** Takes the means to read the candidates once the graph is known, or null for the graph's own edges. */
    public EdgeStudy(Settings settings, @Nullable Function<Sampler, List<Candidate>> candidates) {
        samples = SampleCount.of(settings);
        this.candidates = candidates;
    }

    @Override
    public int samples() {
        return samples;
    }

    @Override
    public ResultTable<Integer> run(Sampler sampler, Dialect dialect, Study.Listener listener) {
        IntGraph graph = sampler.observed();
        List<Candidate> pairs = candidates != null
                ? candidates.apply(sampler)
                : new ComputedList<>(
                        graph.edgeCount(),
                        edge -> new Candidate(graph.type(edge), graph.source(edge), graph.target(edge)));
        listener.needs(EdgeProbabilities.estimateBytes(sampler, pairs.size()));
        EdgeProbabilities result = candidates != null
                ? EdgeProbabilities.of(sampler, pairs, samples)
                : EdgeProbabilities.of(sampler, samples);
        IntUnaryOperator edgeOfRow = candidates != null ? edgesOf(pairs, graph) : edge -> edge;
        List<ResultField<Integer>> fields = List.of(
                ResultField.type(
                        graph, row -> graph.typeNames().get(pairs.get(row).type())),
                ResultField.of(
                        "source",
                        row -> new ResultField.NodeValue(pairs.get(row).source())),
                ResultField.of(
                        "target",
                        row -> new ResultField.NodeValue(pairs.get(row).target())),
                ResultField.of("probability", result::probability),
                ResultField.of("standardError", result::standardError),
                ResultField.of("present", candidates != null, row -> edgeOfRow.applyAsInt(row) >= 0),
                ResultField.inCypher(
                        "relationship",
                        row -> edgeOfRow.applyAsInt(row) < 0
                                ? null
                                : new ResultField.EdgeValue(edgeOfRow.applyAsInt(row))));
        return new ResultTable<>("edges", fields, new ComputedList<>(pairs.size(), row -> row), sampler, samples);
    }

    /** Finds the first edge on each candidate, or -1. */
    private static IntUnaryOperator edgesOf(List<Candidate> pairs, IntGraph graph) {
        Map<Candidate, Integer> edges = new HashMap<>();
        pairs.forEach(pair -> edges.put(pair, -1));
        for (int edge = graph.edgeCount() - 1; edge >= 0; edge--) {
            edges.replace(new Candidate(graph.type(edge), graph.source(edge), graph.target(edge)), edge);
            if (graph.kind(graph.type(edge)) == Kind.UNDIRECTED) {
                edges.replace(new Candidate(graph.type(edge), graph.target(edge), graph.source(edge)), edge);
            }
        }
        return row -> edges.getOrDefault(pairs.get(row), -1);
    }
}
