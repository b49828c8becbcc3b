package org.curveball.sampling.input;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.curveball.graph.Buckets;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.option.Option;
import org.curveball.space.EdgeException;
import org.curveball.space.Space;
import org.jspecify.annotations.Nullable;

/** The input as the null model sees it: kinds settled, repeats dealt with and mirrors paired. */
public final class Observed {
    /** The distinct edges, which are those that the chains move. */
    public final IntGraph graph;

    public final Repeats repeats;
    public final Strata strata;
    public final Space space;
    public final Mirrors mirrors;
    public final BlockedPairs blocked;
    public final BitSet exclusiveTypes;

    private volatile @Nullable PairOrder order;

    /** Takes a graph whose kinds are settled. */
    public Observed(IntGraph input, Space space) {
        this.space = space;
        repeats = new Repeats(input, space);
        graph = repeats.distinct;
        strata = new Strata(graph, space);
        blocked = new BlockedPairs(graph, space);
        exclusiveTypes = space.exclusiveTypes(graph);
        requireOneTypeForEachPair();
        IntPredicate undirected = type -> input.kind(type) == Kind.UNDIRECTED;
        // In a multigraph, opposite edges are parallel ones unless the whole type is written both ways.
        mirrors = new Mirrors(
                graph,
                space.isMultigraph() ? new BothWays(graph, undirected, BothWays.WHOLE_TYPE)::holdsFor : undirected);
    }

    private void requireOneTypeForEachPair() {
        LongNumbering pairs = new LongNumbering();
        int[] typeOfPair = new int[exclusiveTypes.isEmpty() ? 0 : graph.edgeCount()];
        for (int edge = 0; edge < typeOfPair.length; edge++) {
            int type = graph.type(edge);
            if (exclusiveTypes.get(type)) {
                int known = pairs.size();
                int pair = pairs.add(pairKey(edge));
                if (pair < known && typeOfPair[pair] != type) {
                    throw new EdgeException(
                            repeats.inputEdgeOfDistinct(edge),
                            "The pair %s has both the types '%s' and '%s', which %s rules out. Keep one of the two.",
                            EdgeException.pairOf(graph, edge),
                            graph.typeNames().get(typeOfPair[pair]),
                            graph.typeNames().get(type),
                            Option.EXCLUSIVE_TYPES);
                }
                typeOfPair[pair] = type;
            }
        }
    }

    private long pairKey(int edge) {
        boolean turned = graph.kind(graph.type(edge)) == Kind.UNDIRECTED && graph.source(edge) > graph.target(edge);
        return turned
                ? (long) graph.target(edge) << 32 | graph.source(edge)
                : (long) graph.source(edge) << 32 | graph.target(edge);
    }

    /** Returns whether no edge can come to this pair or leave it. */
    public boolean isFixed(int type, int source, int target) {
        return (source == target && !space.allowsLoops()) || blocked.blocks(type, source, target);
    }

    /** Refuses types that look undirected, unless the options settle it or no edge of theirs can move. */
    public void requireClearDirection(IntPredicate canMove) {
        if (space.settings().flag(Option.DIRECTED)
                || space.keepMutual()
                || space.order() != null
                || graph.isDirectionStated()) {
            return;
        }
        if (space.isCounts()) {
            SymmetricCounts.refuse(graph);
            return;
        }
        BothWays bothWays =
                new BothWays(graph, canMove.and(type -> graph.kind(type) == Kind.DIRECTED), BothWays.WORTH_ASKING);
        int[] types =
                IntStream.range(0, graph.typeCount()).filter(bothWays::holdsFor).toArray();
        if (types.length > 0) {
            List<String> undirectedTypes = space.undirectedTogether(graph, bothWays::holdsFor);
            throw bothWays.error(
                    types,
                    undirectedTypes,
                    repeats::inputEdgeOfDistinct,
                    !space.isMultigraph() && !space.allowsLoops() && exclusiveTypes.isEmpty() && blocked.isEmpty());
        }
    }

    /** Returns the directed types in which no node is both a source and a target, unless told that they are directed. */
    public BitSet twoSidedTypes() {
        BitSet twoSided = new BitSet();
        Buckets byType =
                graph.typeCount() == 1 ? null : Buckets.ofRange(graph.edgeCount(), graph.typeCount(), graph::type);
        int[] lastSourceOf = new int[graph.nodeCount()];
        for (int type = 0; type < graph.typeCount(); type++) {
            int mark = type + 1;
            Supplier<IntStream> edges = () ->
                    byType == null ? IntStream.range(0, graph.edgeCount()) : Arrays.stream(byType.items(mark - 1));
            if (graph.kind(type) == Kind.DIRECTED
                    && !space.settings().flag(Option.DIRECTED)
                    && edges.get().findAny().isPresent()) {
                edges.get().forEach(edge -> lastSourceOf[graph.source(edge)] = mark);
                twoSided.set(type, edges.get().noneMatch(edge -> lastSourceOf[graph.target(edge)] == mark));
            }
        }
        return twoSided;
    }

    /** Returns the edges, mirrors aside, whose pair the sample has; of repeats, as many as it has. */
    public BitSet retainedIn(IntGraph sample) {
        PairOrder before = order;
        if (before == null) {
            before = new PairOrder(graph);
            order = before;
        }
        PairOrder after = new PairOrder(sample);
        BitSet retained = new BitSet(graph.edgeCount());
        int[] copies = new int[graph.nodeCount()];
        for (int run = 0, match = 0; run < before.runCount(); run++) {
            while (match < after.runCount() && after.key(match) < before.key(run)) {
                match++;
            }
            if (match == after.runCount() || after.key(match) != before.key(run)) {
                continue;
            }
            for (int i = after.start(match); i < after.end(match); i++) {
                copies[after.partner(i)] += mirrors.isMirror(after.edge(i)) ? 0 : 1;
            }
            for (int i = before.start(run); i < before.end(run); i++) {
                int partner = before.partner(i);
                if (copies[partner] > 0 && !mirrors.isMirror(before.edge(i))) {
                    copies[partner]--;
                    retained.set(before.edge(i));
                }
            }
            for (int i = after.start(match); i < after.end(match); i++) {
                copies[after.partner(i)] = 0;
            }
        }
        return retained;
    }
}
