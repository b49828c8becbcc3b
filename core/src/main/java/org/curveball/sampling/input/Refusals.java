package org.curveball.sampling.input;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.curveball.chain.balanced.LinkedChains;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.option.Duplicates;
import org.curveball.option.InputException;
import org.curveball.option.Loops;
import org.curveball.option.Method;
import org.curveball.option.Option;
import org.curveball.option.Setting;
import org.curveball.space.Space;
import org.jspecify.annotations.Nullable;

/** Refuses the combinations of options that no chain here samples properly, each with its reason. */
public final class Refusals {
    private static final Setting MULTIGRAPH = Option.DUPLICATES.is(Duplicates.MULTIGRAPH);
    private static final Setting BUNDLE = Option.DUPLICATES.is(Duplicates.BUNDLE);

    private final IntGraph graph;
    private final Space space;
    private final boolean anyUndirected;
    private final BitSet exclusive;

    /** The option that blocks pairs, if any does. */
    private final @Nullable Option mask;

    private Refusals(IntGraph graph, Space space) {
        this.graph = graph;
        this.space = space;
        anyUndirected = Space.has(graph, Kind.UNDIRECTED);
        exclusive = space.exclusiveTypes(graph);
        mask = space.order() != null
                ? Option.ORDER
                : space.forbidden().stream()
                                .noneMatch(pairs -> IntStream.range(0, pairs.edgeCount())
                                        .anyMatch(pair ->
                                                space.allowsLoops() || pairs.source(pair) != pairs.target(pair)))
                        ? null
                        : space.settings().has(Option.MISSING) ? Option.MISSING : Option.FORBID;
    }

    public static void check(IntGraph graph, Space space, Method method) {
        Refusals refusals = new Refusals(graph, space);
        refusals.checkCounts();
        refusals.checkLoopsAndMutualPairs();
        refusals.checkExclusiveTypes();
        refusals.checkMask();
        refusals.checkMethod(method);
        refusals.requireOneForEachNode(space.groups(), Option.WITHIN, "group");
        refusals.requireOneForEachNode(space.order(), Option.ORDER, "value");
    }

    private static void refuseIf(boolean given, Object first, Object second, String reason) {
        if (given) {
            throw new InputException(
                    "%s cannot be combined with %s: %s. Leave one of them out.", first, second, reason);
        }
    }

    private void checkCounts() {
        if (!space.isCounts()) {
            if (graph.hasCounts() || space.settings().has(Option.WEIGHT)) {
                throw new InputException(
                        "Counts are given, and only %s keeps their totals. Add it, or leave them out.",
                        Option.COUNTS.is(true));
            }
            return;
        }
        if (anyUndirected || space.keepMutual() || mask != null || !exclusive.isEmpty()) {
            throw new InputException(
                    "%s draws whole tables, and none can be drawn rightly with %s. Leave that out, or leave out %1$s to randomize which"
                            + " pairs are linked, each with its count.",
                    Option.COUNTS,
                    anyUndirected
                            ? "undirected edges"
                            : space.keepMutual() ? Option.KEEP_MUTUAL : mask != null ? mask : Option.EXCLUSIVE_TYPES);
        }
        refuseIf(space.duplicates() != null, Option.COUNTS, Option.DUPLICATES, "the counts of a repeated pair add up");
    }

    /** Refuses counts in a block whose sources are also targets, unless its diagonal is like any other cell. */
    public static void requireFreeDiagonal(boolean hasDiagonal, Space space) {
        if (hasDiagonal && !space.allowsLoops()) {
            throw new InputException(
                    "With %s a node can come to count towards itself, as sources and targets here are one set of nodes. Use %s to accept that, or %s"
                            + " if sources and targets are different things. To rule it out, give a row for each event and %s.",
                    Option.COUNTS, Option.LOOPS.is(Loops.ALLOW), Option.BIPARTITE.is(true), MULTIGRAPH);
        }
    }

    private void checkLoopsAndMutualPairs() {
        if (anyUndirected && space.allowsLoops() && !space.isMultigraph()) {
            throw new InputException(
                    "%s cannot be used on a simple undirected graph: trades do not connect all such graphs with loops."
                            + " Use %s, or allow repeated pairs as well with %s.",
                    Option.LOOPS.is(Loops.ALLOW), Option.LOOPS.is(Loops.KEEP), MULTIGRAPH);
        }
        if (!space.keepMutual()) {
            return;
        }
        if (!Space.has(graph, Kind.DIRECTED)) {
            throw new InputException(
                    "%s needs directed edges, and this graph is %s. Leave it out.",
                    Option.KEEP_MUTUAL, anyUndirected ? "undirected" : "bipartite");
        }
        refuseIf(
                space.allowsLoops(),
                Option.KEEP_MUTUAL,
                Option.LOOPS.is(Loops.ALLOW),
                "a loop is neither a mutual nor a one-way tie");
        refuseIf(
                space.isMultigraph(),
                Option.KEEP_MUTUAL,
                MULTIGRAPH,
                "a repeated pair is neither a mutual nor a one-way tie");
    }

    private void checkExclusiveTypes() {
        if (exclusive.isEmpty()) {
            return;
        }
        if (exclusive.cardinality() < 2 || exclusive.cardinality() > LinkedChains.MOST_TYPES) {
            throw new InputException(
                    "%s takes from 2 to %s types, not %s.",
                    Option.EXCLUSIVE_TYPES, LinkedChains.MOST_TYPES, exclusive.cardinality());
        }
        if (exclusive.stream().mapToObj(graph::kind).distinct().count() > 1) {
            throw new InputException(
                    "%s names both directed and undirected types, whose pairs differ. Read them all the same way.",
                    Option.EXCLUSIVE_TYPES);
        }
        refuseIf(space.keepMutual(), Option.EXCLUSIVE_TYPES, Option.KEEP_MUTUAL, "no chain here keeps both");
        if (space.isMultigraph()) {
            throw new InputException(
                    "%s cannot be combined with %s, in which a pair holds any edges. Use %s.",
                    Option.EXCLUSIVE_TYPES, MULTIGRAPH, BUNDLE);
        }
    }

    private void checkMask() {
        if (mask == null) {
            return;
        }
        String reason = "under a mask, no move is known that reaches those graphs";
        refuseIf(space.keepMutual(), mask, Option.KEEP_MUTUAL, reason);
        refuseIf(!exclusive.isEmpty(), mask, Option.EXCLUSIVE_TYPES, reason);
        if (space.isMultigraph()) {
            throw new InputException(
                    "%s cannot be combined with %s, whose chain cannot avoid given pairs. Use %s.",
                    mask, MULTIGRAPH, BUNDLE);
        }
        if (space.order() != null && !graph.isBipartite() && !Space.has(graph, Kind.DIRECTED)) {
            throw new InputException(
                    "%s keeps the direction of edges, and these have none. Leave it out, or read them as directed.",
                    Option.ORDER);
        }
    }

    private void checkMethod(Method method) {
        Object beyond = anyUndirected
                ? "undirected edges"
                : space.isMultigraph()
                        ? MULTIGRAPH
                        : space.keepMutual()
                                ? Option.KEEP_MUTUAL
                                : space.groups() != null
                                        ? Option.WITHIN
                                        : space.isCounts()
                                                ? Option.COUNTS
                                                : exclusive.isEmpty() ? mask : Option.EXCLUSIVE_TYPES;
        if (method != Method.BALANCED && beyond != null) {
            throw new InputException(
                    "%s is defined only for simple directed and bipartite graphs, so not for %s. Use the default, %s.",
                    Option.METHOD.is(method), beyond, Option.METHOD.is(Method.BALANCED));
        }
    }

    private void requireOneForEachNode(@Nullable List<?> values, Option option, String what) {
        if (values != null && values.size() != graph.nodeCount()) {
            throw new InputException(
                    "%s has %s entries for %s nodes. Give each node's %s.",
                    option, values.size(), graph.nodeCount(), what);
        }
    }
}
