package org.curveball.frontend.selection;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.curveball.graph.IntGraph;
import org.curveball.graph.NodeLabels;
import org.curveball.option.Loops;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.jspecify.annotations.Nullable;

/**
 * Collects pairs to be blocked, but only those that a sample could join. Some null models refuse any blocked pair, so one
 * that cannot matter must not reach them.
 */
public final class ReachablePairs<N> {
    /** Nodes of one group and set of labels, as one type sees them. */
    private record Stratum(int type, @Nullable Integer group, int labels) {}

    private final IntGraph graph;
    private final Map<N, Integer> numbers = new HashMap<>();
    private final Map<String, Integer> typeNumbers = new HashMap<>();
    private final @Nullable List<@Nullable Integer> groups;
    private final NodeLabels labels;
    private final boolean loops;
    private final BitSet undirected = new BitSet();
    private final BitSet twoSided = new BitSet();
    private final Map<Stratum, Integer> strata = new HashMap<>();

    /** Sorted: the strata that each node has an edge to, and from. */
    private final long[] sending;

    private final long[] receiving;
    private final IntStream.Builder sources = IntStream.builder();
    private final IntStream.Builder targets = IntStream.builder();
    private final IntStream.Builder types = IntStream.builder();

    public ReachablePairs(SelectedGraph<N, ?> selected, Settings settings) {
        graph = selected.graph();
        selected.nodes().forEach(node -> numbers.put(node, numbers.size()));
        graph.typeNames().forEach(name -> typeNumbers.put(name, typeNumbers.size()));
        groups = selected.groups().orElse(null);
        labels = settings.flag(Option.KEEP_LABELS) ? graph.nodeLabels() : NodeLabels.NONE;
        loops = settings.choice(Option.LOOPS, Loops.class).orElseThrow() == Loops.ALLOW;
        List<String> named = settings.names(Option.UNDIRECTED_TYPES);
        typeNumbers.forEach(
                (name, type) -> undirected.set(type, settings.flag(Option.UNDIRECTED) || named.contains(name)));
        sending = edges().mapToLong(edge -> noted(graph.type(edge), graph.source(edge), graph.target(edge)))
                .sorted()
                .toArray();
        receiving = edges().mapToLong(edge -> noted(graph.type(edge), graph.target(edge), graph.source(edge)))
                .sorted()
                .toArray();
        long[] typedSources = edges().mapToLong(edge -> join(graph.type(edge), graph.source(edge)))
                .sorted()
                .toArray();
        twoSided.set(0, graph.typeCount());
        edges().filter(edge -> holds(typedSources, join(graph.type(edge), graph.target(edge))))
                .forEach(edge -> twoSided.clear(graph.type(edge)));
    }

    private IntStream edges() {
        return IntStream.range(0, graph.edgeCount());
    }

    private static long join(int high, int low) {
        return (long) high << 32 | low;
    }

    private static boolean holds(long[] sorted, long key) {
        return Arrays.binarySearch(sorted, key) >= 0;
    }

    private Stratum stratum(int type, int node) {
        return new Stratum(type, groups == null ? null : groups.get(node), labels.setOf(node));
    }

    private long noted(int type, int node, int partner) {
        return join(strata.computeIfAbsent(stratum(type, partner), unseen -> strata.size()), node);
    }

    private boolean links(long[] ends, int type, int node, int partner) {
        Integer stratum = strata.get(stratum(type, partner));
        return stratum != null
                && (undirected.get(type)
                        ? holds(sending, join(stratum, node)) || holds(receiving, join(stratum, node))
                        : holds(ends, join(stratum, node)));
    }

    /** Blocks a pair for one type. */
    public void add(String type, N source, N target) {
        add(Objects.requireNonNull(typeNumbers.get(type)), source, target);
    }

    /** Blocks a pair for every type. Where a type has two sides, the pair may be given from either. */
    public void addForAllTypes(N source, N target) {
        for (int type = 0; type < graph.typeCount(); type++) {
            add(type, source, target);
            if (twoSided.get(type) && !undirected.get(type)) {
                add(type, /* from= */ target, /* to= */ source);
            }
        }
    }

    private void add(int type, N from, N to) {
        Integer source = numbers.get(from);
        Integer target = numbers.get(to);
        if (source != null
                && target != null
                && (loops || !source.equals(target))
                && links(sending, type, source, target)
                && links(receiving, type, target, source)) {
            sources.add(source);
            targets.add(target);
            types.add(type);
        }
    }

    /** Returns the pairs on the nodes of the selected graph, or of one that has further nodes after them. Call it once. */
    public IntGraph among(IntGraph nodes) {
        return nodes.withEdges(
                sources.build().toArray(),
                targets.build().toArray(),
                types.build().toArray());
    }
}
