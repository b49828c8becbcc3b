package org.curveball.sampling.input;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.curveball.graph.EdgeException;
import org.curveball.graph.EdgeProperties;
import org.curveball.graph.IntGraph;
import org.curveball.graph.pairs.PairOrder;
import org.curveball.graph.pairs.PairSieve;
import org.curveball.model.RepeatRule;
import org.curveball.option.Duplicates;
import org.curveball.option.Option;

/** The edges of an input that repeat an earlier one's type, source and target, and what becomes of them. */
public final class Repeats {
    /** The first edge of each pair, in the input's order. Counts are added up, and a pair whose count is 0 is no edge. */
    final IntGraph distinct;

    /** How many edges repeat a pair. */
    public final int count;

    /** The first of them, or -1. */
    public final int first;

    /** How many of them differ from the first in their properties, if they are dropped. */
    public final int differing;

    private final IntGraph input;
    private final boolean bundled;

    /** Both are empty if there are no repeats. */
    private final int[] inputEdgeOfPair;

    private final int[] pairOfInputEdge;

    /** A multigraph's edges all count as distinct. */
    Repeats(IntGraph input, PairSieve sieve, RepeatRule rule, EdgeProperties properties) {
        this.input = input;
        int[] firsts = rule == RepeatRule.PARALLEL ? new int[0] : firstsOfPairs(input, sieve);
        int[] pairs = IntStream.range(0, firsts.length)
                .filter(edge -> firsts[edge] == edge)
                .toArray();
        count = firsts.length - pairs.length;
        first = differing(firsts, edge -> edge).findFirst().orElse(-1);
        bundled = count > 0 && rule == RepeatRule.BUNDLE;
        if (rule == RepeatRule.ADD) {
            long[] sums = new long[input.edgeCount()];
            IntStream.range(0, sums.length)
                    .forEach(edge -> sums[count == 0 ? edge : firsts[edge]] += input.count(edge));
            inputEdgeOfPair = IntStream.range(0, sums.length)
                    .filter(edge -> sums[edge] > 0)
                    .toArray();
            distinct = input.withCounts(sums).select(inputEdgeOfPair);
        } else {
            inputEdgeOfPair = pairs;
            distinct = count == 0 ? input : input.select(pairs);
        }
        pairOfInputEdge = new int[bundled ? firsts.length : 0];
        for (int edge = 0, seen = 0; edge < pairOfInputEdge.length; edge++) {
            pairOfInputEdge[edge] = firsts[edge] == edge ? seen++ : pairOfInputEdge[firsts[edge]];
        }
        differing = bundled ? 0 : (int) differing(firsts, properties.values()).count();
        if (bundled && !properties.withTarget().isEmpty()) {
            requireOneValueForEachTarget(properties);
        }
    }

    /** Returns for each edge the first of its pair, or an empty array if no pair is repeated. */
    private static int[] firstsOfPairs(IntGraph graph, PairSieve sieve) {
        int[] firsts = {};
        if (isPlainlyDistinct(graph)) {
            return firsts;
        }
        PairOrder order = sieve.suspectsIn(graph);
        int[] firstIndex = order.newSlotArray();
        for (int run = 0; run < order.runCount(); run++) {
            for (int i = order.start(run); i < order.end(run); i++) {
                if (firstIndex[order.slot(i)] < order.start(run)) {
                    firstIndex[order.slot(i)] = i;
                } else {
                    firsts = firsts.length > 0
                            ? firsts
                            : IntStream.range(0, graph.edgeCount()).toArray();
                    firsts[order.edge(i)] = order.edge(firstIndex[order.slot(i)]);
                }
            }
        }
        return firsts;
    }

    /** Where each source's edges stand together, as in matrices and most lists, one pass shows that none repeats. */
    private static boolean isPlainlyDistinct(IntGraph graph) {
        boolean[] passed = new boolean[graph.nodeCount()];
        int[] lastSourceOf = new int[graph.nodeCount()];
        Arrays.fill(lastSourceOf, -1);
        int source = -1;
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            if (graph.source(edge) != source) {
                source = graph.source(edge);
                if (passed[source]) {
                    return false;
                }
                passed[source] = true;
            }
            if (lastSourceOf[graph.target(edge)] == source) {
                return false;
            }
            lastSourceOf[graph.target(edge)] = source;
        }
        return true;
    }

    private static IntStream differing(int[] firsts, IntFunction<?> values) {
        return IntStream.range(0, firsts.length)
                .filter(edge ->
                        firsts[edge] != edge && !Objects.equals(values.apply(edge), values.apply(firsts[edge])));
    }

    /** A target receives other bundles, of other sizes, so only a value that all its edges share can follow it. */
    private void requireOneValueForEachTarget(EdgeProperties properties) {
        Map<Long, Integer> firstToTarget = new HashMap<>();
        int[] firsts = new int[input.edgeCount()];
        Arrays.setAll(
                firsts,
                edge -> firstToTarget.computeIfAbsent(
                        (long) input.target(edge) * input.typeCount() + input.type(edge), unseen -> edge));
        differing(firsts, properties.targetValues()).findFirst().ifPresent(edge -> {
            throw new EdgeException(
                    edge,
                    "%s is to follow the target, but the edges to %s differ in it. With %s a target does not keep its"
                            + " number of edges, so values would be lost. Use %s, or %s.",
                    String.join(", ", properties.withTarget()),
                    input.nodeName(input.target(edge)),
                    Option.DUPLICATES.is(Duplicates.BUNDLE),
                    Option.WITH_SOURCE.is(properties.withTarget()),
                    Option.DUPLICATES.is(Duplicates.MULTIGRAPH));
        });
    }

    /** Returns the edges that users see in a sample: all of the input's, unless repeats are dropped. */
    public IntGraph kept() {
        return bundled ? input : distinct;
    }

    public int inputEdgeCount() {
        return input.edgeCount();
    }

    public int inputEdgeOfDistinct(int edge) {
        return inputEdgeOfPair.length == 0 ? edge : inputEdgeOfPair[edge];
    }

    public int distinctEdgeOfKept(int edge) {
        return bundled ? pairOfInputEdge[edge] : edge;
    }

    public int inputEdgeOfKept(int edge) {
        return bundled ? edge : inputEdgeOfDistinct(edge);
    }

    /** Turns a sample of the distinct edges into one of the kept edges. */
    public IntGraph unbundle(IntGraph sample) {
        if (!bundled) {
            return sample;
        }
        IntGraph rows = sample.select(pairOfInputEdge);
        return input.hasWeights()
                ? rows.withWeights(IntStream.range(0, input.edgeCount())
                        .mapToDouble(input::weight)
                        .toArray())
                : rows;
    }

    public BitSet unbundle(BitSet pairs) {
        if (!bundled) {
            return pairs;
        }
        BitSet edges = new BitSet();
        IntStream.range(0, pairOfInputEdge.length)
                .filter(edge -> pairs.get(pairOfInputEdge[edge]))
                .forEach(edges::set);
        return edges;
    }

    /** Turns a map between distinct edges into one between kept edges. An edge that is its own donor stays so. */
    public int[] unbundle(int[] donors) {
        return bundled
                ? IntStream.range(0, pairOfInputEdge.length)
                        .map(edge -> donors[pairOfInputEdge[edge]] == pairOfInputEdge[edge]
                                ? edge
                                : inputEdgeOfPair[donors[pairOfInputEdge[edge]]])
                        .toArray()
                : donors;
    }
}
