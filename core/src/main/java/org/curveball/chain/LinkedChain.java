package org.curveball.chain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.curveball.graph.Buckets;

/** The balanced chain for undirected graphs, and for directed graphs that keep their mutual pairs. */
final class LinkedChain implements Chain {
    private final int[] nodes;
    private final LinkedGraph start;
    private final Phases phases;
    private final Ranking nodeClasses;
    private final int edgeCount;
    private final boolean rigid;

    private LinkedChain(
            Edges mutual,
            Edges oneWay,
            int kinds,
            int[] sides,
            boolean rigid,
            Function<LayerDegrees, List<Band>> finder) {
        this.rigid = rigid;
        edgeCount = mutual.count() + oneWay.count();
        int[] mutualDegrees = mutual.degrees();
        int[] degrees = oneWay.degrees();
        Arrays.setAll(degrees, node -> degrees[node] + mutualDegrees[node]);
        nodeClasses = new Ranking(degrees, mutualDegrees, oneWay.outDegrees, sides);
        nodes = nodeClasses.items;

        int[][] ofKind = {mutualDegrees, oneWay.outDegrees, oneWay.inDegrees};
        int[] sideOf = nodeClasses.inOrder(sides);
        int lastSide = Arrays.stream(sides).max().orElse(0);
        List<LinkedGraph.Ties> ties = new ArrayList<>();
        List<Phases.Layer> layers = new ArrayList<>();
        // A kind that is rare, or spread differently from the rest, needs rounds by its own degrees.
        for (int kind = 0; kind < kinds; kind++) {
            for (int side = 0; side <= lastSide; side++) {
                int[] rows = onSide(nodeClasses.inOrder(ofKind[kind]), sideOf, side);
                int[] columns = onSide(nodeClasses.inOrder(ofKind[(kinds - kind) % kinds]), sideOf, lastSide - side);
                boolean[] trading = new boolean[nodes.length];
                for (int node = 0; node < nodes.length; node++) {
                    trading[node] = rows[node] > 0;
                }
                Ranking ranking = new Ranking(columns);
                boolean rowsAreColumns = kind == LinkedGraph.MUTUAL && lastSide == 0;
                Phases.Layer layer = Phases.Layer.of(
                        new LayerDegrees(rows, ranking.inOrder(columns), ranking.inOrder(rows), rowsAreColumns),
                        finder);
                if (layer.schedule().rowCount() > 0) {
                    ties.add(new LinkedGraph.Ties(kind, trading, ranking.ranks(nodes.length), rowsAreColumns));
                    layers.add(layer);
                }
            }
        }
        if (layers.size() == 1) {
            // It is its own transpose.
            ties.add(ties.get(0));
            layers.add(layers.get(0));
        }
        start = LinkedGraph.of(mutual, oneWay, kinds, nodeClasses.ranks(nodes.length), ties);
        phases = new Phases(layers);
    }

    private static int[] onSide(int[] degrees, int[] sides, int side) {
        Arrays.setAll(degrees, node -> sides[node] == side ? degrees[node] : 0);
        return degrees;
    }

    /** Returns the chain for a simple undirected graph, each edge given once and each node having one. */
    static Chain undirected(Edges edges, Function<LayerDegrees, List<Band>> finder) {
        int[] degrees = edges.degrees();
        Edges none = select(edges, edge -> false);
        return new LinkedChain(
                edges,
                none,
                1,
                new int[degrees.length],
                Degrees.haveOneGraph(new Ranking(degrees), degrees, degrees, false),
                finder);
    }

    /** Returns the chain that keeps mutual pairs. Nodes trade only within their side, 0 or 1. */
    static Chain keepingMutual(Edges edges, int[] sides, Function<LayerDegrees, List<Band>> finder) {
        BitSet returned = returnedEdges(edges);
        return new LinkedChain(
                select(edges, edge -> returned.get(edge) && edges.sources[edge] < edges.targets[edge]),
                select(edges, edge -> !returned.get(edge)),
                LinkedGraph.KINDS,
                sides,
                Degrees.haveOneGraph(
                        new Ranking(edges.outDegrees, edges.inDegrees), edges.outDegrees, edges.inDegrees, false),
                finder);
    }

    private static BitSet returnedEdges(Edges edges) {
        Buckets leaving = Buckets.ofKeys(edges.sources, edges.nodeCount());
        Buckets entering = Buckets.ofKeys(edges.targets, edges.nodeCount());
        int[] pointsAt = new int[edges.nodeCount()];
        Arrays.fill(pointsAt, -1);
        BitSet returned = new BitSet();
        for (int node = 0; node < edges.nodeCount(); node++) {
            for (int edge : entering.items(node)) {
                pointsAt[edges.sources[edge]] = node;
            }
            for (int edge : leaving.items(node)) {
                if (pointsAt[edges.targets[edge]] == node) {
                    returned.set(edge);
                }
            }
        }
        return returned;
    }

    private static Edges select(Edges edges, IntPredicate chosen) {
        int[] kept = IntStream.range(0, edges.count()).filter(chosen).toArray();
        return new Edges(
                edges.nodeCount(),
                Arrays.stream(kept).map(edge -> edges.sources[edge]).toArray(),
                Arrays.stream(kept).map(edge -> edges.targets[edge]).toArray());
    }

    @Override
    public long defaultSteps() {
        return Phases.defaultRounds(edgeCount);
    }

    @Override
    public boolean isRigid() {
        return rigid;
    }

    @Override
    public Ranking interchangeableNodes() {
        return nodeClasses;
    }

    @Override
    public void run(Walk walk, EdgeSink sink) {
        Rows state = rigid ? start.copy() : phases.run(start.copy(), walk);
        state.forEachEntry((source, target) -> sink.accept(nodes[source], nodes[target]));
    }
}
