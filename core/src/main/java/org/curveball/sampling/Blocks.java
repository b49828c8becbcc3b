package org.curveball.sampling;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.curveball.chain.Chain;
import org.curveball.chain.Chains;
import org.curveball.chain.Edges;
import org.curveball.graph.Buckets;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.option.Method;

/** Cuts a graph into blocks, one for each type and pair of groups, and gives each the chain for its space. */
final class Blocks {
    private static final int UNSEEN = -1;

    private final IntGraph graph;
    private final Space space;
    private final Method method;
    private final int[] groups;
    private final boolean grouped;
    private final int[] numberInBlock;

    private Blocks(IntGraph graph, Observed observed, Method method) {
        this.graph = graph;
        this.space = observed.space;
        this.method = method;
        groups = observed.strata.ofNode;
        grouped = observed.strata.count > 1;
        numberInBlock = new int[graph.nodeCount()];
        Arrays.fill(numberInBlock, UNSEEN);
    }

    /** Returns the blocks of {@code start}, which is the observed graph or a sample of it. */
    static List<Block> of(IntGraph start, Observed observed, Method method, Runnable cancellationCheck) {
        Blocks cutter = new Blocks(start, observed, method);
        int[] edges = cutter.movableEdgesByBlock(observed.mirrors);
        List<Block> blocks = new ArrayList<>();
        for (int from = 0, to; from < edges.length; from = to) {
            cancellationCheck.run();
            to = cutter.endOfBlock(edges, from);
            blocks.add(cutter.block(to - from == edges.length ? edges : Arrays.copyOfRange(edges, from, to)));
        }
        return blocks;
    }

    private int[] movableEdgesByBlock(Mirrors mirrors) {
        int[] edges = new int[graph.edgeCount()];
        int count = 0;
        for (int edge = 0; edge < edges.length; edge++) {
            if (!mirrors.isMirror(edge) && (space.allowsLoops() || graph.source(edge) != graph.target(edge))) {
                edges[count++] = edge;
            }
        }
        edges = count == edges.length ? edges : Arrays.copyOf(edges, count);
        if (grouped) {
            edges = Buckets.of(edges, graph.nodeCount(), this::secondGroup).items();
            edges = Buckets.of(edges, graph.nodeCount(), this::firstGroup).items();
        }
        return graph.typeCount() == 1
                ? edges
                : Buckets.of(edges, graph.typeCount(), graph::type).items();
    }

    private int endOfBlock(int[] edges, int from) {
        if (graph.typeCount() == 1 && !grouped) {
            return edges.length;
        }
        int first = edges[from];
        int to = from + 1;
        while (to < edges.length
                && graph.type(edges[to]) == graph.type(first)
                && firstGroup(edges[to]) == firstGroup(first)
                && secondGroup(edges[to]) == secondGroup(first)) {
            to++;
        }
        return to;
    }

    /** Edges that go both ways between two groups are one block if they are undirected or may form mutual pairs. */
    private int firstGroup(int edge) {
        int ofSource = groups[graph.source(edge)];
        return isUndirected(edge) || space.keepMutual() ? Math.min(ofSource, groups[graph.target(edge)]) : ofSource;
    }

    private int secondGroup(int edge) {
        return groups[graph.source(edge)] + groups[graph.target(edge)] - firstGroup(edge);
    }

    private boolean isUndirected(int edge) {
        return graph.kind(graph.type(edge)) == Kind.UNDIRECTED;
    }

    private Block block(int[] edges) {
        int first = edges[0];
        int firstGroup = firstGroup(first);
        boolean undirected = isUndirected(first);
        boolean betweenGroups = firstGroup != secondGroup(first);
        int[] sources = new int[edges.length];
        int[] targets = new int[edges.length];
        int[] seen = new int[(int) Math.min(graph.nodeCount(), 2L * edges.length)];
        int nodeCount = 0;
        for (int i = 0; i < edges.length; i++) {
            int source = graph.source(edges[i]);
            int target = graph.target(edges[i]);
            nodeCount = number(target, seen, number(source, seen, nodeCount));
            // Undirected edges between two groups form a matrix with the first group's nodes as rows.
            boolean turned = undirected && groups[source] != firstGroup;
            sources[i] = numberInBlock[turned ? target : source];
            targets[i] = numberInBlock[turned ? source : target];
        }
        int[] nodes = Arrays.copyOf(seen, nodeCount);
        for (int node : nodes) {
            numberInBlock[node] = UNSEEN;
        }

        Edges local = new Edges(nodeCount, sources, targets);
        Chain chain;
        if (space.isMultigraph()) {
            chain = Chains.multigraph(local, undirected && !betweenGroups, space.allowsLoops());
        } else if (undirected && !betweenGroups) {
            chain = Chains.undirected(local);
        } else if (space.keepMutual() && !undirected) {
            chain = Chains.keepingMutual(
                    local,
                    Arrays.stream(nodes)
                            .map(node -> groups[node] == firstGroup ? 0 : 1)
                            .toArray());
        } else {
            chain = Chains.directed(local, space.allowsLoops(), method);
        }
        Dealer dealer = undirected
                ? new UndirectedDealer(edges, nodes, betweenGroups, edge -> groups[graph.source(edge)] != firstGroup)
                : new DirectedDealer(edges, nodes, sources);
        return new Block(graph.type(first), edges, nodes, chain, dealer);
    }

    /** Numbers the node if it is new to the block, and returns how many nodes the block then has. */
    private int number(int node, int[] seen, int count) {
        if (numberInBlock[node] != UNSEEN) {
            return count;
        }
        numberInBlock[node] = count;
        seen[count] = node;
        return count + 1;
    }
}
