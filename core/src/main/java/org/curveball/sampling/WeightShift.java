package org.curveball.sampling;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.graph.pairs.LongNumbering;
import org.curveball.graph.pairs.Mirrors;
import org.curveball.sampling.input.Observed;

/** Compares the weights on the distinct edges of a sample with the observed ones. */
final class WeightShift {
    private WeightShift() {}

    /** Returns for each distinct edge the share of its weight that its pair no longer has. */
    static double[] movedShares(Observed observed, IntGraph graph) {
        double[] moved = new double[observed.graph.edgeCount()];
        Arrays.fill(moved, 1);
        observed.forEachRetained(graph, (edge, inSample) -> {
            double weight = observed.graph.weight(edge);
            moved[edge] = graph.weight(inSample) >= weight ? 0 : 1 - graph.weight(inSample) / weight;
        });
        return moved;
    }

    /** Returns the share of all weight that is no longer on its pair. */
    static double moved(Observed observed, IntGraph graph) {
        double[] shares = movedShares(observed, graph);
        double moved = 0;
        double total = 0;
        for (int edge = 0; edge < shares.length; edge++) {
            double weight = observed.mirrors.isMirror(edge) ? 0 : observed.graph.weight(edge);
            moved += weight * shares[edge];
            total += weight;
        }
        return total == 0 ? 0 : moved / total;
    }

    /** Returns the largest change in a node's strength within a type, as a share of the observed one. Directed edges give it two strengths. */
    static double strengthError(Observed observed, IntGraph graph) {
        LongNumbering lines = new LongNumbering();
        double[] before = strengths(observed.graph, observed.mirrors, lines);
        double[] after = strengths(graph, observed.mirrors, lines);
        return IntStream.range(0, before.length)
                .mapToDouble(line -> after[line] == before[line] ? 0 : Math.abs(after[line] / before[line] - 1))
                .max()
                .orElse(0);
    }

    private static double[] strengths(IntGraph of, Mirrors mirrors, LongNumbering lines) {
        int[] lineOfEnd = new int[2 * of.edgeCount()];
        for (int edge = 0; edge < of.edgeCount(); edge++) {
            long type = (long) of.type(edge) << 32;
            lineOfEnd[2 * edge] = lines.add(type + 2L * of.source(edge));
            lineOfEnd[2 * edge + 1] =
                    lines.add(type + 2L * of.target(edge) + (of.kind(of.type(edge)) == Kind.UNDIRECTED ? 0 : 1));
        }
        double[] strengths = new double[lines.size()];
        for (int end = 0; end < lineOfEnd.length; end++) {
            strengths[lineOfEnd[end]] += mirrors.isMirror(end / 2) ? 0 : of.weight(end / 2);
        }
        return strengths;
    }
}
