package org.curveball.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Suggestion;
import org.jspecify.annotations.Nullable;

/**
 * An immutable list of edges between nodes numbered from 0. Each edge has a type; a graph without types has one, whose
 * name is empty. In a bipartite graph the rows come first: column {@code c} is node {@code rowCount() + c}.
 *
 * <p>Arrays passed in are copied.
 */
public final class IntGraph {
    /** The most nodes, and the most edges, that a graph may have. */
    public static final int MAX_SIZE = 500_000_000;

    /** The most events that the counts of a graph may add up to. */
    public static final long MAX_EVENTS = 1_000_000_000_000L;

    private record Nodes(
            int count, int rows, IntFunction<String> names, NodeLabels labels, Map<String, List<?>> attributes) {
        Nodes(int count, int rows, IntFunction<String> names) {
            this(count, rows, names, NodeLabels.NONE, Map.of());
        }
    }

    private record Types(List<String> names, List<Kind> kinds) {}

    /** What the edges carry. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Loads(long @Nullable [] counts, double @Nullable [] weights) {
        static final Loads NONE = new Loads(null, null);

        Loads select(int[] edges) {
            return new Loads(
                    counts == null
                            ? null
                            : Arrays.stream(edges)
                                    .mapToLong(edge -> counts[edge])
                                    .toArray(),
                    weights == null
                            ? null
                            : Arrays.stream(edges)
                                    .mapToDouble(edge -> weights[edge])
                                    .toArray());
        }
    }

    private final Nodes nodes;
    private final Types types;
    private final int[] sources;
    private final int[] targets;
    private final int @Nullable [] edgeTypes;
    private final Loads loads;

    private IntGraph(Nodes nodes, Types types, int[] sources, int[] targets, int @Nullable [] edgeTypes, Loads loads) {
        this.loads = loads;
        this.nodes = nodes;
        this.types = types;
        this.sources = sources;
        this.targets = targets;
        this.edgeTypes = edgeTypes;
    }

    /** Returns the directed graph with an edge from each {@code sources[i]} to {@code targets[i]}. */
    public static IntGraph of(int nodeCount, int[] sources, int[] targets) {
        requireSize(nodeCount, "nodes");
        requireEnds(sources, nodeCount, targets, nodeCount);
        return untyped(new Nodes(nodeCount, 0, Integer::toString), Kind.DIRECTED, sources.clone(), targets.clone());
    }

    /** Returns the bipartite graph with a one in each cell {@code (rows[i], columns[i])}, both numbered from 0. */
    public static IntGraph bipartite(int rowCount, int columnCount, int[] rows, int[] columns) {
        requireSize(rowCount, "rows");
        requireSize(columnCount, "columns");
        requireSize(rowCount + columnCount, "nodes");
        requireEnds(rows, rowCount, columns, columnCount);
        int[] targets = new int[columns.length];
        Arrays.setAll(targets, edge -> rowCount + columns[edge]);
        IntFunction<String> names = node -> node < rowCount ? "row " + node : "column " + (node - rowCount);
        return untyped(new Nodes(rowCount + columnCount, rowCount, names), Kind.BIPARTITE, rows.clone(), targets);
    }

    /** Returns the bipartite graph of a rectangular matrix, with its edges in reading order. */
    public static IntGraph bipartite(boolean[][] matrix) {
        int width = matrix.length == 0 ? 0 : matrix[0].length;
        IntStream.Builder rows = IntStream.builder();
        IntStream.Builder columns = IntStream.builder();
        for (int row = 0; row < matrix.length; row++) {
            if (matrix[row].length != width) {
                throw new InputException(
                        "Row %s has %s cells, but row 0 has %s. Give all rows one length.",
                        row, matrix[row].length, width);
            }
            for (int column = 0; column < width; column++) {
                if (matrix[row][column]) {
                    rows.add(row);
                    columns.add(column);
                }
            }
        }
        return bipartite(
                matrix.length, width, rows.build().toArray(), columns.build().toArray());
    }

    /**
     * Returns an undirected graph with these degrees, without loops and repeats. It is far from random; its samples are.
     *
     * @throws InputException with the inequality that fails, if there is none
     */
    public static IntGraph ofDegrees(int[] degrees) {
        return ofDegrees(degrees, degrees, Kind.UNDIRECTED);
    }

    /** Does the same for a directed graph. */
    public static IntGraph ofDegrees(int[] outDegrees, int[] inDegrees) {
        return ofDegrees(outDegrees, inDegrees, Kind.DIRECTED);
    }

    /** Does the same for any kind, given the row and column sums of its matrix. */
    public static IntGraph ofDegrees(int[] rowSums, int[] columnSums, Kind kind) {
        DegreeSequence.Ends ends = new DegreeSequence(rowSums, columnSums, kind).realize();
        return kind == Kind.BIPARTITE
                ? bipartite(rowSums.length, columnSums.length, ends.rows(), ends.columns())
                : of(rowSums.length, ends.rows(), ends.columns()).withUndirected(type -> kind == Kind.UNDIRECTED);
    }

    private static IntGraph untyped(Nodes nodes, Kind kind, int[] sources, int[] targets) {
        return new IntGraph(nodes, new Types(List.of(""), List.of(kind)), sources, targets, null, Loads.NONE);
    }

    /** Returns this graph with edge {@code i} of the type called {@code names.get(typeOfEdge[i])}. */
    public IntGraph withTypes(int[] typeOfEdge, List<String> names) {
        requireOnePerEdge(typeOfEdge.length, "types");
        requireBelow(typeOfEdge, names.size(), "type");
        if (names.isEmpty()) {
            return this;
        }
        Types named = new Types(
                List.copyOf(names), names.stream().map(name -> kind(0)).toList());
        return new IntGraph(nodes, named, sources, targets, names.size() == 1 ? null : typeOfEdge.clone(), loads);
    }

    /** Returns this graph with so many events on each edge. Only the null model {@code counts()} takes such a graph. */
    public IntGraph withCounts(long[] countOfEdge) {
        requireOnePerEdge(countOfEdge.length, "counts");
        long total = 0;
        for (int edge = 0; edge < countOfEdge.length; edge++) {
            if (countOfEdge[edge] < 0 || countOfEdge[edge] > MAX_EVENTS - total) {
                throw new InputException(
                        "Edge %s has the count %,d, but none may be negative and all may add up to at most %,d.",
                        edge, countOfEdge[edge], MAX_EVENTS);
            }
            total += countOfEdge[edge];
        }
        return new IntGraph(nodes, types, sources, targets, edgeTypes, new Loads(countOfEdge.clone(), loads.weights));
    }

    /** Returns this graph with a weight on each edge, for {@code keepStrengths} and the weighted statistics. Edge e of a sample has the weight of edge e. */
    public IntGraph withWeights(double[] weightOfEdge) {
        requireOnePerEdge(weightOfEdge.length, "weights");
        return new IntGraph(nodes, types, sources, targets, edgeTypes, new Loads(loads.counts, weightOfEdge.clone()));
    }

    /** Returns the graph of these edges, with this one's nodes and types. */
    public IntGraph withEdges(int[] newSources, int[] newTargets, int[] typeOfEdge) {
        IntGraph graph = new IntGraph(
                nodes, types, newSources, newTargets, typeCount() == 1 ? null : typeOfEdge.clone(), Loads.NONE);
        graph.requireOnePerEdge(typeOfEdge.length, "types");
        requireBelow(typeOfEdge, typeCount(), "type");
        return graph.withSources(newSources).withTargets(newTargets);
    }

    /** Returns this graph with the names that messages and results give its nodes. */
    public IntGraph withNodeNames(IntFunction<String> names) {
        return new IntGraph(
                new Nodes(nodes.count, nodes.rows, names, nodes.labels, nodes.attributes),
                types,
                sources,
                targets,
                edgeTypes,
                loads);
    }

    /** Returns this graph, which may be neither bipartite nor have attributes, with so many more nodes after its own. */
    public IntGraph withMoreNodes(int more, IntFunction<String> names) {
        if (isBipartite() || !nodes.attributes.isEmpty()) {
            throw new IllegalStateException("The new nodes would lack a side or a value.");
        }
        int count = nodes.count + more;
        requireSize(count, "nodes");
        IntFunction<String> all =
                node -> node < nodes.count ? nodes.names.apply(node) : names.apply(node - nodes.count);
        return new IntGraph(
                new Nodes(count, 0, all, nodes.labels.extendedTo(count), Map.of()),
                types,
                sources,
                targets,
                edgeTypes,
                loads);
    }

    /** Returns this graph with labels on its nodes. By default samples keep each edge between the same labels. */
    public IntGraph withNodeLabels(NodeLabels labels) {
        if (!labels.fits(nodes.count)) {
            throw new InputException("Give the labels of each of the %s nodes.", nodes.count);
        }
        return new IntGraph(
                new Nodes(nodes.count, nodes.rows, nodes.names, labels, nodes.attributes),
                types,
                sources,
                targets,
                edgeTypes,
                loads);
    }

    /** Returns this graph with a value for each node, or null where it has none, for patterns and homophily. */
    public IntGraph withNodeAttribute(String name, List<?> valueOfNode) {
        if (valueOfNode.size() != nodes.count) {
            throw new InputException(
                    "There are %s values of '%s' for %s nodes. Give one for each node.",
                    valueOfNode.size(), name, nodes.count);
        }
        Map<String, List<?>> attributes = new TreeMap<>(nodes.attributes);
        attributes.put(name, Collections.unmodifiableList(new ArrayList<>(valueOfNode)));
        return new IntGraph(
                new Nodes(nodes.count, nodes.rows, nodes.names, nodes.labels, Collections.unmodifiableMap(attributes)),
                types,
                sources,
                targets,
                edgeTypes,
                loads);
    }

    /** Returns this graph with the chosen directed types read as undirected. */
    public IntGraph withUndirected(IntPredicate chosenTypes) {
        List<Kind> kinds = IntStream.range(0, typeCount())
                .mapToObj(type -> kind(type) == Kind.DIRECTED && chosenTypes.test(type) ? Kind.UNDIRECTED : kind(type))
                .toList();
        return new IntGraph(nodes, new Types(types.names, kinds), sources, targets, edgeTypes, loads);
    }

    /** Returns this graph with each edge led to another node. */
    public IntGraph withTargets(int[] newTargets) {
        requireOnePerEdge(newTargets.length, "targets");
        requireWithin(newTargets, nodes.rows, nodes.count, "target");
        return new IntGraph(nodes, types, sources, newTargets.clone(), edgeTypes, loads);
    }

    /** Returns this graph with each edge starting at another node. */
    public IntGraph withSources(int[] newSources) {
        requireOnePerEdge(newSources.length, "sources");
        requireBelow(newSources, isBipartite() ? nodes.rows : nodes.count, "source");
        return new IntGraph(nodes, types, newSources.clone(), targets, edgeTypes, loads);
    }

    /** Returns the graph of the given edges, in that order, with all nodes and types. */
    public IntGraph select(int[] edges) {
        return new IntGraph(
                nodes,
                types,
                gather(edges, this::source),
                gather(edges, this::target),
                edgeTypes == null ? null : gather(edges, this::type),
                loads.select(edges));
    }

    private static int[] gather(int[] edges, IntUnaryOperator value) {
        return Arrays.stream(edges).map(value).toArray();
    }

    public int nodeCount() {
        return nodes.count;
    }

    public int edgeCount() {
        return sources.length;
    }

    public int source(int edge) {
        return sources[edge];
    }

    public int target(int edge) {
        return targets[edge];
    }

    public int type(int edge) {
        return edgeTypes == null ? 0 : edgeTypes[edge];
    }

    /** Returns how many events an edge stands for: 1, unless the graph {@link #hasCounts}. */
    public long count(int edge) {
        return loads.counts == null ? 1 : loads.counts[edge];
    }

    /** Returns an edge's weight, which is its count unless the graph {@link #hasWeights}. */
    public double weight(int edge) {
        return loads.weights == null ? (double) count(edge) : loads.weights[edge];
    }

    public boolean hasWeights() {
        return loads.weights != null;
    }

    /** Returns a number that edges share if they join the same pair, in the same direction unless they have none. */
    public long pairKey(int edge) {
        boolean turned = kind(type(edge)) == Kind.UNDIRECTED && sources[edge] > targets[edge];
        return turned ? (long) targets[edge] << 32 | sources[edge] : (long) sources[edge] << 32 | targets[edge];
    }

    public boolean hasCounts() {
        return loads.counts != null;
    }

    /** Returns a copy of all edges' sources. */
    public int[] sources() {
        return sources.clone();
    }

    /** Returns a copy of all edges' targets. */
    public int[] targets() {
        return targets.clone();
    }

    /** Returns a copy of all edges' types. */
    public int[] types() {
        return edgeTypes == null ? new int[edgeCount()] : edgeTypes.clone();
    }

    public int typeCount() {
        return types.names.size();
    }

    public List<String> typeNames() {
        return types.names;
    }

    public Kind kind(int type) {
        return types.kinds.get(type);
    }

    /** Returns whether any type is of this kind. */
    public boolean has(Kind kind) {
        return types.kinds.contains(kind);
    }

    /** Returns the number of the type that an option names, and refuses an unknown name. */
    public int typeNamed(String name, Option option) {
        if (types.names.equals(List.of("")) && !name.isEmpty()) {
            throw new InputException(
                    "%s names '%s', but this graph has no types. Say which column holds them.", option, name);
        }
        if (!types.names.contains(name)) {
            throw new InputException(
                    "%s names '%s', which is not a type of this graph. %s",
                    option, name, Suggestion.among(types.names, name));
        }
        return types.names.indexOf(name);
    }

    public String nodeName(int node) {
        return nodes.names.apply(Objects.checkIndex(node, nodes.count));
    }

    public NodeLabels nodeLabels() {
        return nodes.labels;
    }

    /** Returns each attribute's values by node. */
    public Map<String, List<?>> nodeAttributes() {
        return nodes.attributes;
    }

    public boolean isBipartite() {
        return kind(0) == Kind.BIPARTITE;
    }

    /** Returns the height of this graph's matrix: all nodes, unless it is bipartite. */
    public int rowCount() {
        return isBipartite() ? nodes.rows : nodes.count;
    }

    /** Returns the width of this graph's matrix: all nodes, unless it is bipartite. */
    public int columnCount() {
        return nodes.count - nodes.rows;
    }

    /** Returns the matrix column of an edge's target. */
    public int column(int edge) {
        return targets[edge] - nodes.rows;
    }

    /** Returns the matrix of all types together. An undirected edge sets both its cells. */
    public boolean[][] toMatrix() {
        boolean[][] matrix = new boolean[rowCount()][columnCount()];
        for (int edge = 0; edge < edgeCount(); edge++) {
            matrix[source(edge)][column(edge)] = true;
            if (kind(type(edge)) == Kind.UNDIRECTED) {
                matrix[target(edge)][source(edge)] = true;
            }
        }
        return matrix;
    }

    private void requireOnePerEdge(int values, String what) {
        if (values != edgeCount()) {
            throw new InputException(
                    "There are %s %s for %s edges. Give one for each edge.", values, what, edgeCount());
        }
    }

    private static void requireEnds(int[] sources, int sourceBound, int[] targets, int targetBound) {
        if (sources.length != targets.length) {
            throw new InputException(
                    "There are %s sources but %s targets. Give one of each for every edge.",
                    sources.length, targets.length);
        }
        requireSize(sources.length, "edges");
        requireBelow(sources, sourceBound, "source");
        requireBelow(targets, targetBound, "target");
    }

    private static void requireSize(int count, String what) {
        if (count < 0 || count > MAX_SIZE) {
            throw new InputException("A graph has from 0 to %,d %s, not %,d.", MAX_SIZE, what, count);
        }
    }

    private static void requireBelow(int[] values, int bound, String what) {
        requireWithin(values, 0, bound, what);
    }

    private static void requireWithin(int[] values, int least, int bound, String what) {
        for (int edge = 0; edge < values.length; edge++) {
            if (values[edge] < least || values[edge] >= bound) {
                throw new InputException(
                        "Edge %s has %s %s, but it must be at least %s and below %s.",
                        edge, what, values[edge], least, bound);
            }
        }
    }
}
