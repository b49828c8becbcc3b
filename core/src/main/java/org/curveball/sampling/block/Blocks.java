package org.curveball.sampling.block;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.curveball.chain.BlockEdges;
import org.curveball.chain.Chain;
import org.curveball.graph.Buckets;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.graph.pairs.Mirrors;
import org.curveball.model.ChainInput;
import org.curveball.model.NullModel;
import org.curveball.option.Method;
import org.curveball.sampling.input.Observed;

/** Cuts a graph into blocks, one for each type and pair of groups, and gives each the null model's chain. */
public final class Blocks {
    private static final int UNSEEN = -1;

    private final IntGraph graph;
    private final Observed observed;
    private final NullModel model;
    private final Method method;
    private final boolean grouped;
    private final int[] numberInBlock;
    private final FixedEdges fixed;
    private int numbered;

    private Blocks(IntGraph graph, Observed observed, Method method) {
        this.graph = graph;
        this.observed = observed;
        this.model = observed.model;
        this.method = method;
        fixed = new FixedEdges(graph, observed);
        grouped = observed.strata.count > 1 || !observed.sides.isEmpty();
        numberInBlock = new int[graph.nodeCount()];
        Arrays.fill(numberInBlock, UNSEEN);
    }

    /** The input of one chain, and its edges of each type with their dealers. */
    private record Cut(ChainInput input, List<int[]> byType, List<Dealer> dealers) {}

    /** Returns the blocks of {@code start}, which is the observed graph or a sample of it. */
    public static List<Block> of(IntGraph start, Observed observed, Method method, Runnable cancellationCheck) {
        Blocks cutter = new Blocks(start, observed, method);
        int[] edges = cutter.movableEdgesByBlock(observed.mirrors);
        List<Block> blocks = new ArrayList<>();
        List<Cut> waiting = new ArrayList<>();
        for (int from = 0, to; from < edges.length; from = to) {
            cancellationCheck.run();
            to = cutter.endOfBlock(edges, from);
            waiting.add(cutter.cut(to - from == edges.length ? edges : Arrays.copyOfRange(edges, from, to)));
            if (!observed.model.sharesStateInType()
                    || to == edges.length
                    || start.type(edges[to]) != start.type(edges[from])) {
                cutter.addBlocks(waiting, blocks);
                waiting.clear();
            }
        }
        return blocks;
    }

    /** Takes the cuts of one state. */
    private void addBlocks(List<Cut> cuts, List<Block> blocks) {
        int type = graph.type(cuts.get(0).byType.get(0)[0]);
        List<Chain> chains = model.chains(cuts.stream().map(Cut::input).toList(), () -> fixed.restOf(type), method);
        for (int i = 0; i < cuts.size(); i++) {
            Cut cut = cuts.get(i);
            for (int own = 0; own < cut.byType.size(); own++) {
                int[] edges = cut.byType.get(own);
                blocks.add(new Block(
                        graph.type(edges[0]),
                        edges,
                        cut.input.nodes(),
                        chains.get(i),
                        own,
                        i + own,
                        cut.dealers.get(own)));
            }
        }
    }

    private int[] movableEdgesByBlock(Mirrors mirrors) {
        int[] edges = new int[graph.edgeCount()];
        int count = 0;
        boolean onlyLoopsStay = mirrors.count() == 0 && observed.blocked.isEmpty() && !model.allowsLoops();
        for (int edge = 0; edge < edges.length; edge++) {
            if (onlyLoopsStay
                    ? graph.source(edge) != graph.target(edge)
                    : !mirrors.isMirror(edge)
                            && !observed.isFixed(graph.type(edge), graph.source(edge), graph.target(edge))) {
                edges[count++] = edge;
            }
        }
        edges = count == edges.length ? edges : Arrays.copyOf(edges, count);
        if (grouped) {
            edges = Buckets.of(edges, 2 * observed.strata.count, this::secondGroup)
                    .items();
            edges = Buckets.of(edges, 2 * observed.strata.count, this::firstGroup)
                    .items();
        }
        return graph.typeCount() == 1
                ? edges
                : Buckets.of(edges, graph.typeCount(), this::leadingType).items();
    }

    /** Coupled types go together, under the first of them. */
    private int leadingType(int edge) {
        return observed.coupledTypes.get(graph.type(edge)) ? observed.coupledTypes.nextSetBit(0) : graph.type(edge);
    }

    private int endOfBlock(int[] edges, int from) {
        if (graph.typeCount() == 1 && !grouped) {
            return edges.length;
        }
        int first = edges[from];
        int to = from + 1;
        while (to < edges.length
                && leadingType(edges[to]) == leadingType(first)
                && firstGroup(edges[to]) == firstGroup(first)
                && secondGroup(edges[to]) == secondGroup(first)) {
            to++;
        }
        return to;
    }

    /** Edges that go both ways between two groups are one block if they are undirected or may form mutual pairs. */
    private int firstGroup(int edge) {
        int ofSource = group(edge, true);
        return isUndirected(edge) || model.couplesDirections() ? Math.min(ofSource, group(edge, false)) : ofSource;
    }

    private int secondGroup(int edge) {
        return group(edge, true) + group(edge, false) - firstGroup(edge);
    }

    private int group(int edge, boolean ofSource) {
        return observed.group(graph, edge, ofSource);
    }

    private boolean isUndirected(int edge) {
        return graph.kind(graph.type(edge)) == Kind.UNDIRECTED;
    }

    private Cut cut(int[] edges) {
        int first = edges[0];
        int firstGroup = firstGroup(first);
        boolean undirected = isUndirected(first);
        boolean betweenGroups = firstGroup != secondGroup(first);
        List<int[]> byType = !observed.coupledTypes.get(graph.type(first))
                ? List.of(edges)
                : observed.coupledTypes.stream()
                        .mapToObj(type -> Arrays.stream(edges)
                                .filter(edge -> graph.type(edge) == type)
                                .toArray())
                        .filter(some -> some.length > 0)
                        .toList();
        // Undirected edges between two groups form a matrix with the first group's nodes as rows.
        IntPredicate turned = edge -> group(edge, true) != firstGroup;
        int[] seen = new int[(int) Math.min(graph.nodeCount(), 2L * edges.length)];
        numbered = 0;
        // With sources first, a list that is in order of source stays so.
        List<int[]> sources =
                byType.stream().map(some -> renumber(ends(some, true), seen)).toList();
        List<int[]> targets =
                byType.stream().map(some -> renumber(ends(some, false), seen)).toList();
        int[] nodes = Arrays.copyOf(seen, numbered);
        List<BlockEdges> local = new ArrayList<>();
        for (int[] some : byType) {
            int[] from = sources.get(local.size());
            int[] to = targets.get(local.size());
            for (int i = 0; undirected && betweenGroups && i < some.length; i++) {
                int source = from[i];
                from[i] = turned.test(some[i]) ? to[i] : source;
                to[i] += source - from[i];
            }
            local.add(new BlockEdges(nodes.length, from, to));
        }
        ChainInput input = new ChainInput(
                local,
                graph.kind(graph.type(first)),
                betweenGroups,
                observed.blocked.maskOf(
                        graph.type(first), local.get(0), nodes, numberInBlock, undirected && !betweenGroups),
                node -> observed.strata.ofNode[nodes[node]] == firstGroup / 2 ? 0 : 1,
                graph,
                nodes,
                byType.get(0));
        for (int node : nodes) {
            numberInBlock[node] = UNSEEN;
        }
        List<Dealer> dealers = new ArrayList<>();
        for (int[] some : byType) {
            dealers.add(
                    undirected || model.movesSources()
                            ? new RowDealer(
                                    some,
                                    nodes,
                                    !model.movesSources(),
                                    undirected && !betweenGroups,
                                    edge -> undirected && turned.test(edge))
                            : new DirectedDealer(some, nodes, local.get(dealers.size()).sources));
        }
        return new Cut(input, byType, dealers);
    }

    /** Returns one end of each of these edges, in a new array. All of a graph's edges come in order. */
    private int[] ends(int[] edges, boolean sources) {
        if (edges.length == graph.edgeCount()) {
            return sources ? graph.sources() : graph.targets();
        }
        int[] nodes = new int[edges.length];
        for (int i = 0; i < edges.length; i++) {
            nodes[i] = sources ? graph.source(edges[i]) : graph.target(edges[i]);
        }
        return nodes;
    }

    /** Replaces each node by its number in the block, and adds those that are new to it to those seen. */
    private int[] renumber(int[] nodes, int[] seen) {
        int[] numberOfNode = numberInBlock;
        int count = numbered;
        for (int i = 0; i < nodes.length; i++) {
            int number = numberOfNode[nodes[i]];
            if (number == UNSEEN) {
                number = count++;
                numberOfNode[nodes[i]] = number;
                seen[number] = nodes[i];
            }
            nodes[i] = number;
        }
        numbered = count;
        return nodes;
    }
}
