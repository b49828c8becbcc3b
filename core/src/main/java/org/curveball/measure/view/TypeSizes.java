package org.curveball.measure.view;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.curveball.graph.IntGraph;
import org.curveball.graph.NodeLabels;

/**
 * Counts the nodes that belong to each type, so that its statistics do not depend on the other types. In a graph of one
 * type all nodes do. With several, a type has the nodes with an edge of it, those that share a declaring label with
 * them, and those with neither such a label nor any edge.
 */
final class TypeSizes {
    /** Rows and columns are both all the nodes, unless the type has two sides. */
    record Size(int nodes, int rows, int columns) {}

    private final IntGraph graph;
    private final NodeLabels labels;
    private final boolean alone;

    /** The nodes with each set of labels, and those with no label and no edge. A bipartite graph's columns are at 1. */
    private final int[][] withLabels;

    private final int[] loose = new int[2];

    /** Of {@code paths}, the inner nodes have no edge either, so only labels bring in a node that has none. */
    TypeSizes(IntGraph graph, boolean paths) {
        alone = graph.typeCount() == 1 && !paths;
        this.graph = graph;
        labels = graph.nodeLabels();
        withLabels = new int[2][labels.setCount()];
        BitSet linked = new BitSet();
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            linked.set(graph.source(edge));
            linked.set(graph.target(edge));
        }
        BitSet unlabelled = sets(List::isEmpty);
        for (int node = 0; node < graph.nodeCount(); node++) {
            int part = node < graph.rowCount() ? 0 : 1;
            withLabels[part][labels.setOf(node)]++;
            loose[part] += !paths && !linked.get(node) && unlabelled.get(labels.setOf(node)) ? 1 : 0;
        }
    }

    /** Returns the size of a type whose edges touch these nodes, start at these and end at these. */
    Size of(int[] ends, int[] sources, int[] targets, boolean twoSided) {

        if (graph.isBipartite()) {
            int rows = alone ? graph.rowCount() : withTheirLike(sources, 0);
            int columns = alone ? graph.columnCount() : withTheirLike(targets, 1);
            return new Size(rows + columns, rows, columns);
        }
        int nodes = alone ? graph.nodeCount() : withTheirLike(ends, 0);
        if (!twoSided) {
            return new Size(nodes, nodes, nodes);
        }
        // A node without an edge is on a side only if its labels say which.
        Set<String> ofSources = labelsOf(sources);
        Set<String> ofTargets = labelsOf(targets);
        BitSet likeSources =
                sets(own -> own.stream().anyMatch(label -> ofSources.contains(label) && !ofTargets.contains(label)));
        BitSet likeTargets =
                sets(own -> own.stream().anyMatch(label -> ofTargets.contains(label) && !ofSources.contains(label)));
        return new Size(
                nodes,
                sources.length + others(ends, 0, set -> likeSources.get(set) && !likeTargets.get(set)),
                targets.length + others(ends, 0, set -> likeTargets.get(set) && !likeSources.get(set)));
    }

    private int withTheirLike(int[] linked, int part) {
        Set<String> theirs = labelsOf(linked);
        return linked.length + loose[part] + others(linked, part, sets(own -> !Collections.disjoint(own, theirs))::get);
    }

    /** Counts the nodes that have one of the chosen sets of labels and are not among the linked ones. */
    private int others(int[] linked, int part, IntPredicate chosen) {
        int all = IntStream.range(0, labels.setCount())
                .filter(chosen)
                .map(set -> withLabels[part][set])
                .sum();
        return all
                - (int) Arrays.stream(linked).map(labels::setOf).filter(chosen).count();
    }

    private Set<String> labelsOf(int[] nodes) {
        BitSet sets = new BitSet();
        Arrays.stream(nodes).map(labels::setOf).forEach(sets::set);
        return sets.stream()
                .mapToObj(labels::declaringLabels)
                .flatMap(List::stream)
                .collect(Collectors.toSet());
    }

    private BitSet sets(Predicate<List<String>> chosen) {
        BitSet sets = new BitSet();
        IntStream.range(0, labels.setCount())
                .filter(set -> chosen.test(labels.declaringLabels(set)))
                .forEach(sets::set);
        return sets;
    }
}
