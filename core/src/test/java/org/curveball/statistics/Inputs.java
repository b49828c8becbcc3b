package org.curveball.statistics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.curveball.Curveball;
import org.curveball.graph.IntGraph;
import org.curveball.option.Duplicates;
import org.curveball.option.Loops;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;

/** Graphs for the tests of this package. */
final class Inputs {
    static final Statistic[] OF_PLAIN_GRAPHS = Arrays.stream(Statistic.values())
            .filter(statistic -> !statistic.definition.readsCounts() && !statistic.readsWeights())
            .toArray(Statistic[]::new);

    private Inputs() {}

    /** Reads {@code "ab bc"}: a letter for each node. */
    static IntGraph edges(String text) {
        String[] edges = text.split(" ", -1);
        return IntGraph.of(
                text.chars().max().orElseThrow() - 'a' + 1,
                Arrays.stream(edges).mapToInt(edge -> edge.charAt(0) - 'a').toArray(),
                Arrays.stream(edges).mapToInt(edge -> edge.charAt(1) - 'a').toArray());
    }

    /** Reads {@code "010/101"}. */
    static IntGraph matrix(String text) {
        String[] rows = text.split("/", -1);
        boolean[][] cells = new boolean[rows.length][rows[0].length()];
        for (int i = 0; i < rows.length; i++) {
            for (int j = 0; j < cells[i].length; j++) {
                cells[i][j] = rows[i].charAt(j) == '1';
            }
        }
        return IntGraph.bipartite(cells);
    }

    /** Reads edges, a matrix, or undirected edges after a tilde. */
    static IntGraph parse(String text) {
        if (text.startsWith("~")) {
            return edges(text.substring(1).trim()).withUndirected(type -> true);
        }
        return text.contains("/") ? matrix(text) : edges(text);
    }

    /** Draws numbers below a bound, the small ones more often. */
    static int[] skewed(Random random, int count, int bound) {
        return IntStream.range(0, count)
                .map(i -> (int) (bound * Math.pow(random.nextDouble(), 1.7)))
                .toArray();
    }

    /** Returns a builder for the space that these words name. */
    static Curveball.Builder space(String words, IntGraph graph) {
        Curveball.Builder builder = Curveball.builder().threads(1);
        builder.duplicates(words.contains("multigraph") ? Duplicates.MULTIGRAPH : Duplicates.MERGE);
        builder.loops(words.contains("loops") ? Loops.ALLOW : Loops.KEEP);
        if (words.contains("strata")) {
            builder.within(IntStream.range(0, graph.nodeCount())
                    .map(node -> node % 2)
                    .boxed()
                    .toList());
        }
        if (words.contains("mutual")) {
            builder.keepMutual();
        }
        if (words.contains("mixed")) {
            builder.undirectedTypes("second");
        }
        return words.contains("undirected") ? builder.undirected() : graph.isBipartite() ? builder : builder.directed();
    }

    /** Returns the one sample of a test that draws one. */
    static IntGraph onlySample(Sampler sampler) {
        List<IntGraph> samples = new ArrayList<>();
        sampler.tree(1).<IntGraph>map(Sample::graph, (arm, near) -> samples.addAll(arm));
        return samples.get(0);
    }

    static Sampler sampler(IntGraph graph) {
        return Curveball.builder().seed(1).build(graph).sampler();
    }
}
