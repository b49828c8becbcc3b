package org.curveball.measure.view;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.curveball.graph.Buckets;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.model.Paths;
import org.curveball.model.Weights;
import org.curveball.sampling.Sampler;

/**
 * What all samples have in common in one type: which edges are of it, and which nodes they touch. Numbering only those
 * nodes keeps the cost of a small type small in a large graph.
 *
 * <p>Methods that take a {@code scratch} array need it as long as the graph has nodes, and overwrite it.
 */
public final class TypeLayer {
    private final Sampler sampler;
    private final IntGraph observed;
    private final int type;
    private final boolean loopsAreCells;
    private final int[] edges;
    private final int[] nodesByDegree;
    private final int[] rows;
    private final int[] columns;
    private final boolean twoSided;
    private final boolean isWeighted;
    private final TypeSizes.Size size;

    private TypeLayer(Sampler sampler, int type, int[] edges, int[] zeros, TypeSizes sizes) {
        this.sampler = sampler;
        this.observed = sampler.observed();
        this.type = type;
        this.loopsAreCells = sampler.model().allowsLoops();
        this.edges = edges;
        isWeighted = observed.hasWeights() && Weights.areWanted(sampler.model().settings());
        twoSided = sampler.isTwoSided(type);
        nodesByDegree = byFrequency(concat(sources(observed), targets(observed)), zeros);
        rows = isSymmetric() ? nodesByDegree.clone() : byFrequency(cellEnds(observed, false), zeros);
        columns = isSymmetric() ? rows : byFrequency(cellEnds(observed, true), zeros);
        Arrays.sort(rows);
        Arrays.sort(columns);
        TypeSizes.Size linked = sizes.of(nodesByDegree, rows, columns, twoSided);
        size = twoSided && observed.typeCount() == 1 && sampler.statedSideSize(false) > 0
                ? new TypeSizes.Size(linked.nodes(), sampler.statedSideSize(false), sampler.statedSideSize(true))
                : linked;
    }

    /** Returns the types that have an edge, and refuses a graph with none. */
    public static List<TypeLayer> of(Sampler sampler) {
        sampler.requireEdges();
        IntGraph graph = sampler.observed();
        Buckets byType = Buckets.ofRange(graph.edgeCount(), graph.typeCount(), graph::type);
        int[] zeros = new int[graph.nodeCount()];
        TypeSizes sizes = new TypeSizes(graph, Paths.areChosen(sampler.model().settings()));
        return IntStream.range(0, graph.typeCount())
                .filter(type -> byType.start(type) < byType.end(type))
                .mapToObj(type -> new TypeLayer(sampler, type, byType.items(type), zeros, sizes))
                .toList();
    }

    /** Returns the most heap that the layers of a graph take, with their dyads and cells for each sample at work. */
    public static long estimateBytes(Sampler sampler, int samples) {
        long edges = sampler.observed().edgeCount();
        long nodes = sampler.observed().nodeCount();
        long nodesOfAllTypes = Math.min(2 * edges, nodes * sampler.observed().typeCount());
        return 4 * edges + 12 * nodesOfAllTypes + sampler.samplesAtOnce(samples) * (64 * edges + 128 * nodes);
    }

    /** Returns the distinct nodes, rarest first. The counts are zero before and after. */
    private static int[] byFrequency(int[] nodes, int[] counts) {
        IntStream.Builder seen = IntStream.builder();
        for (int node : nodes) {
            if (counts[node]++ == 0) {
                seen.add(node);
            }
        }
        int[] distinct = Buckets.of(seen.build().toArray(), nodes.length + 1, node -> counts[node])
                .items();
        for (int node : distinct) {
            counts[node] = 0;
        }
        return distinct;
    }

    public String name() {
        return observed.typeNames().get(type);
    }

    public Kind kind() {
        return observed.kind(type);
    }

    /** Returns the kind that decides the default statistics. */
    public Kind shape() {
        return twoSided ? Kind.BIPARTITE : kind();
    }

    public int nodeCount() {
        return size.nodes();
    }

    public boolean isUndirected() {
        return kind() == Kind.UNDIRECTED;
    }

    /** Returns whether the type's matrix has each edge in two cells, so that its rows are its columns. */
    public boolean isSymmetric() {
        return isUndirected() && !twoSided;
    }

    /** Returns the number of pairs on one side of the type, empty members included. */
    public long pairCount(boolean ofColumns) {
        return CellMatrix.pairs(ofColumns ? size.columns() : size.rows());
    }

    /** Returns the node of each row, or column, of {@link TypeView#cells}. */
    public int[] members(boolean ofColumns) {
        return ofColumns ? columns : rows;
    }

    /** Returns how many edges each of the {@link #members} has, repeats included. */
    public int[] edgeCounts(boolean ofColumns) {

        int[] members = members(ofColumns);
        int[] counts = new int[members.length];
        for (int node : cellEnds(observed, ofColumns)) {
            counts[Arrays.binarySearch(members, node)]++;
        }
        return counts;
    }

    public IntGraph observed() {
        return observed;
    }

    /** Returns the graph's node for each of {@link TypeView#dyads}. */
    public int[] linkedNodes() {
        return nodesByDegree;
    }

    /** Returns how many edges, or events, each of the {@link #linkedNodes} has in every sample, out and in. Loops that stay are left out. */
    public long[] keptDegrees() {
        long[] degrees = new long[observed.nodeCount()];
        for (int edge : sampler.distinctEdges()) {
            if (observed.type(edge) == type && (loopsAreCells || observed.source(edge) != observed.target(edge))) {
                degrees[observed.source(edge)] += observed.count(edge);
                degrees[observed.target(edge)] += observed.count(edge);
            }
        }
        return Arrays.stream(nodesByDegree).mapToLong(node -> degrees[node]).toArray();
    }

    Dyads dyads(IntGraph graph, int[] scratch) {
        int[] sources = sources(graph);
        int[] targets = targets(graph);
        renumber(sources, nodesByDegree, scratch);
        renumber(targets, nodesByDegree, scratch);
        return new Dyads(nodesByDegree.length, sources, targets, isUndirected());
    }

    /** Returns the row's node, or the column's, of each cell that an edge fills. */
    private int[] cellEnds(IntGraph graph, boolean ofColumns) {
        int[] ends = ofColumns ? targets(graph) : sources(graph);
        if (!isUndirected()) {
            return ends;
        }
        int[] others = ofColumns ? sources(graph) : targets(graph);
        if (!twoSided) {
            return concat(ends, others);
        }
        Arrays.setAll(ends, i -> sampler.startsAtColumn(edges[i]) ? others[i] : ends[i]);
        return ends;
    }

    CellMatrix cells(IntGraph graph, int[] scratch) {
        int[] cellRows = cellEnds(graph, false);
        int[] cellColumns = cellEnds(graph, true);
        renumber(cellRows, rows, scratch);
        for (int cell = 0; cell < cellRows.length; cell++) {
            if (!loopsAreCells && rows[cellRows[cell]] == cellColumns[cell]) {
                cellRows[cell] = -1;
            }
        }
        renumber(cellColumns, columns, scratch);
        return CellMatrix.of(rows.length, columns.length, cellRows, cellColumns);
    }

    /** A sample may have edges of its own. */
    private int[] edgesIn(IntGraph graph) {
        return sampler.model().replacesEdges()
                ? edges
                : IntStream.range(0, graph.edgeCount())
                        .filter(edge -> graph.type(edge) == type)
                        .toArray();
    }

    /** Returns the events, or the weight, in each cell. In a symmetric matrix, an edge counts in both of its cells. */
    CountTable table(IntGraph graph, boolean ofWeights, int[] scratch) {
        double[] amounts = ofWeights && isWeighted
                ? weights(graph, loopsAreCells)
                : Arrays.stream(edgesIn(graph)).mapToDouble(graph::count).toArray();
        int[] cellRows = cellEnds(graph, false);
        int[] cellColumns = cellEnds(graph, true);
        renumber(cellRows, rows, scratch);
        renumber(cellColumns, columns, scratch);
        return new CountTable(
                rows.length, columns.length, cellRows, cellColumns, cell -> amounts[cell % amounts.length]);
    }

    private double[] weights(IntGraph graph, boolean withLoops) {
        return Arrays.stream(edgesIn(graph))
                .mapToDouble(edge -> !withLoops && graph.source(edge) == graph.target(edge)
                        ? 0
                        : sampler.model().replacesEdges() ? sampler.weightAdded(edge) : (double) graph.count(edge))
                .toArray();
    }

    /** Returns the weights between the {@link #linkedNodes}, loops aside. An undirected edge is in the row of its lower end. */
    CountTable weightedEdges(IntGraph graph, int[] scratch) {
        double[] weights = weights(graph, false);
        int[] sources = sources(graph);
        int[] targets = targets(graph);
        renumber(sources, nodesByDegree, scratch);
        renumber(targets, nodesByDegree, scratch);
        for (int edge = isUndirected() ? 0 : sources.length; edge < sources.length; edge++) {
            int source = sources[edge];
            sources[edge] = Math.min(source, targets[edge]);
            targets[edge] = Math.max(source, targets[edge]);
        }
        return new CountTable(nodesByDegree.length, nodesByDegree.length, sources, targets, edge -> weights[edge]);
    }

    /** Returns the observed graph's table. */
    public CountTable observedTable() {
        return table(observed, false, new int[observed.nodeCount()]);
    }

    private static int[] atEdges(int[] edges, IntUnaryOperator end) {
        int[] nodes = new int[edges.length];
        for (int i = 0; i < nodes.length; i++) {
            nodes[i] = end.applyAsInt(edges[i]);
        }
        return nodes;
    }

    int[] sources(IntGraph graph) {
        return graph.typeCount() == 1 ? graph.sources() : atEdges(edgesIn(graph), graph::source);
    }

    int[] targets(IntGraph graph) {
        return graph.typeCount() == 1 ? graph.targets() : atEdges(edgesIn(graph), graph::target);
    }

    /** Replaces each node by its position in {@code order}. */
    private static void renumber(int[] nodes, int[] order, int[] scratch) {
        for (int position = 0; position < order.length; position++) {
            scratch[order[position]] = position;
        }
        for (int i = 0; i < nodes.length; i++) {
            nodes[i] = scratch[nodes[i]];
        }
    }

    private static int[] concat(int[] first, int[] second) {
        int[] both = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, both, first.length, second.length);
        return both;
    }
}
