package org.curveball.cli.result;

import static org.curveball.cli.console.Summary.count;

import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.curveball.cli.report.Page;
import org.curveball.graph.IntGraph;
import org.curveball.model.Paths;
import org.curveball.option.Option;
import org.curveball.sampling.Sampler;
import org.curveball.study.Result;

/** The graph and the chain of a run, in the words of summaries and reports. */
public record Setup(Sampler sampler) {
    /** Returns the start of the report of a study. A page gets passed on, so it names neither a folder nor a server. */
    Page startPage(String source, Result<?> result) {
        return new Page(
                        (source.equals("-") || source.contains("://")
                                        ? "The graph"
                                        : String.valueOf(Path.of(source).getFileName()))
                                + " against its null model",
                        describeGraph() + "; " + count(result.samples(), "sample") + "; seed " + sampler.seed())
                .warnings(result.messages());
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
                : count(
                        Paths.areChosen(sampler.model().settings())
                                ? IntStream.concat(IntStream.of(graph.sources()), IntStream.of(graph.targets()))
                                        .distinct()
                                        .count()
                                : graph.nodeCount(),
                        "node");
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
        int merged = sampler.inputEdgeCount() - graph.edgeCount();
        int bundled = sampler.repeatCount() - merged;
        return kinds + ", " + nodes + ", " + count(graph.edgeCount() - bundled - mirrors, "edge")
                + (mirrors > 0 ? String.format(Locale.ROOT, " (%,d listed both ways)", mirrors) : "")
                + (graph.typeCount() > 1 ? ", " + count(graph.typeCount(), "type") : "")
                + (loops > 0 ? ", " + count(loops, "loop") : "")
                + (merged > 0 ? "; " + count(merged, "repeat") + " dropped" : "")
                + (bundled > 0 ? "; " + count(bundled, "repeat") + " bundled" : "");
    }
}
