package org.curveball.cli.result;

import static org.curveball.cli.console.Summary.count;

import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.curveball.graph.IntGraph;
import org.curveball.option.Option;
import org.curveball.sampling.Sampler;

/** The graph and the chain of a run, in the words of summaries and reports. */
public record Setup(Sampler sampler, int edgesRead) {
    public String describeSteps() {
        return sampler.model().isExact()
                ? "exact draws"
                : count(
                        sampler.steps(),
                        sampler.model().sharesStateInType()
                                ? "sweep"
                                : sampler.method().countsRounds() ? "round" : "attempt");
    }

    public String describeGraph() {
        IntGraph graph = sampler.observed();
        String kinds = IntStream.range(0, graph.typeCount())
                .mapToObj(type -> Option.word(graph.kind(type)))
                .distinct()
                .sorted()
                .collect(Collectors.joining(" and "));
        String nodes = graph.isBipartite()
                ? count(graph.rowCount(), "row") + " x " + count(graph.columnCount(), "column")
                : count(graph.nodeCount(), "node");
        int loops = 0;
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            loops += graph.source(edge) == graph.target(edge) ? 1 : 0;
        }
        if (graph.hasCounts()) {
            return kinds + ", " + nodes + ", "
                    + count(
                            IntStream.range(0, graph.edgeCount())
                                    .mapToLong(graph::count)
                                    .sum(),
                            "event") + " in " + count(graph.edgeCount(), "cell")
                    + (graph.typeCount() > 1 ? ", " + count(graph.typeCount(), "type") : "");
        }
        int mirrors = sampler.mirrorCount();
        int merged = edgesRead - graph.edgeCount();
        int bundled = sampler.repeatCount() - merged;
        return kinds + ", " + nodes + ", " + count(graph.edgeCount() - bundled - mirrors, "edge")
                + (mirrors > 0 ? String.format(Locale.ROOT, " (%,d listed both ways)", mirrors) : "")
                + (graph.typeCount() > 1 ? ", " + count(graph.typeCount(), "type") : "")
                + (loops > 0 ? ", " + count(loops, "loop") : "")
                + (merged > 0 ? "; " + count(merged, "repeat") + " dropped" : "")
                + (bundled > 0 ? "; " + count(bundled, "repeat") + " bundled" : "");
    }
}
