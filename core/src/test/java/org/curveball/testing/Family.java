package org.curveball.testing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;

/** All graphs that share what a null model keeps, found by brute force, each with its weight. */
public record Family(List<IntGraph> graphs, Map<List<Long>, Long> weights) {
    /** The strata of {@link #ofTwoHubs}. */
    public static final List<Integer> HUBS_AND_LEAVES = List.of(0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1);

    public IntGraph first() {
        return graphs.get(0);
    }

    @Override
    public String toString() {
        return graphs.size() + " graphs like " + Arrays.toString(Graphs.ends(first()));
    }

    /** Returns one family for each degree sequence, up to the order of nodes, that has several digraphs. */
    public static List<Family> digraphs(int nodes, boolean loops) {
        return group(
                allDigraphs(nodes, (from, to) -> loops || !from.equals(to)), graph -> sorted(degrees(graph, false)));
    }

    public static List<Family> keepingMutual(int nodes) {
        return group(allDigraphs(nodes, (from, to) -> !from.equals(to)), graph -> sorted(degrees(graph, true)));
    }

    public static List<Family> undirected(int nodes) {
        return group(allUndirected(nodes), graph -> sorted(degrees(graph, false)));
    }

    /** Returns the family of each way that nodes can have degrees towards the groups, in every order. */
    public static List<Family> within(List<Integer> groups, boolean undirected, boolean mutual) {
        int nodes = groups.size();
        return group(undirected ? allUndirected(nodes) : allDigraphs(nodes, (from, to) -> !from.equals(to)), graph -> {
            List<Integer> towards = new ArrayList<>();
            for (int group : groups.stream().distinct().toList()) {
                towards.addAll(degrees(graph, mutual, node -> groups.get(node) == group));
            }
            return towards;
        });
    }

    /** Returns the family of a small bipartite or loopless directed graph. */
    public static Family of(IntGraph graph) {
        List<Integer> wanted = degrees(graph, false);
        List<IntGraph> all = new ArrayList<>();
        fill(graph, 0, new ArrayList<>(), all);
        return family(all.stream()
                .filter(other -> degrees(other, false).equals(wanted))
                .toList());
    }

    /** Returns a family that keeps mutual pairs, in which two hubs differ at ten leaves, in every way there is. */
    public static Family ofTwoHubs() {
        // For each leaf, the kinds of its ties to the hubs: 1 out, 2 in, 3 both.
        String[] leaves = "31 13 12 23 03 30 10 01 02 20".split(" ", -1);
        List<IntGraph> all = IntStream.range(0, 1 << leaves.length)
                .mapToObj(turned -> Graphs.digraph(2 + leaves.length, (from, to) -> {
                    int hub = Math.min(from, to);
                    int leaf = Math.max(from, to) - 2;
                    return hub < 2
                            && leaf >= 0
                            && (leaves[leaf].charAt(hub ^ (turned >> leaf & 1)) & (from == hub ? 1 : 2)) != 0;
                }))
                .toList();
        return family(all).withMutualCountsOf(all.get(0));
    }

    /** Returns the part of this family in which each node has as many ties of each kind as in this graph. */
    public Family withMutualCountsOf(IntGraph graph) {
        List<Integer> wanted = degrees(graph, true);
        return family(graphs.stream()
                .filter(other -> degrees(other, true).equals(wanted))
                .toList());
    }

    /** Tries every target for every edge, each source's targets rising. */
    private static void fill(IntGraph graph, int edge, List<Integer> targets, List<IntGraph> found) {
        if (edge == graph.edgeCount()) {
            found.add(graph.withTargets(
                    targets.stream().mapToInt(Integer::intValue).toArray()));
            return;
        }
        boolean sameSource = edge > 0 && graph.source(edge - 1) == graph.source(edge);
        for (int target = sameSource ? targets.get(edge - 1) + 1 : 0; target < graph.nodeCount(); target++) {
            int node = target;
            long room = IntStream.range(0, graph.edgeCount())
                    .filter(e -> graph.target(e) == node)
                    .count();
            if (target != graph.source(edge) && Collections.frequency(targets, target) < room) {
                targets.add(target);
                fill(graph, edge + 1, targets, found);
                targets.remove(edge);
            }
        }
    }

    /** Returns the multigraphs with this one's degrees, weighted by their number of stub matchings. */
    public static Family stubMatchings(IntGraph graph, boolean loops) {
        Map<List<Long>, Long> weights = new LinkedHashMap<>();
        Map<List<Long>, IntGraph> graphs = new LinkedHashMap<>();
        match(graph, Graphs.ends(graph), 0, matched -> {
            if (loops
                    || IntStream.range(0, matched.edgeCount()).allMatch(e -> matched.source(e) != matched.target(e))) {
                weights.merge(Graphs.state(matched), 1L, Long::sum);
                graphs.putIfAbsent(Graphs.state(matched), matched);
            }
        });
        return new Family(List.copyOf(graphs.values()), weights);
    }

    private static void match(IntGraph graph, int[] ends, int edge, Consumer<IntGraph> found) {
        int count = graph.edgeCount();
        if (edge == count) {
            found.accept(graph.withSources(
                            IntStream.range(0, count).map(e -> ends[2 * e]).toArray())
                    .withTargets(
                            IntStream.range(0, count).map(e -> ends[2 * e + 1]).toArray()));
            return;
        }
        for (int other = 2 * edge + 1; other < ends.length; other += graph.kind(0) == Kind.UNDIRECTED ? 1 : 2) {
            int[] swapped = ends.clone();
            swapped[other] = ends[2 * edge + 1];
            swapped[2 * edge + 1] = ends[other];
            match(graph, swapped, edge + 1, found);
        }
    }

    private static Stream<IntGraph> allUndirected(int nodes) {
        return allDigraphs(nodes, (from, to) -> from < to).map(graph -> graph.withUndirected(type -> true));
    }

    public static Stream<IntGraph> allDigraphs(int nodes, BiPredicate<Integer, Integer> allowed) {
        return subgraphs(Graphs.digraph(nodes, allowed));
    }

    public static Stream<IntGraph> subgraphs(IntGraph complete) {
        int cells = complete.edgeCount();
        return IntStream.range(0, 1 << cells)
                .mapToObj(bits -> complete.select(IntStream.range(0, cells)
                        .filter(cell -> (bits >> cell & 1) == 1)
                        .toArray()));
    }

    /** Returns the families of the graphs that have only allowed pairs. */
    public static List<Family> masked(Stream<IntGraph> graphs) {
        return group(graphs, graph -> degrees(graph, false));
    }

    /** Returns a family for each way, up to the order of nodes, that nodes can have degrees in types that share none of these pairs. */
    public static List<Family> exclusive(IntGraph pairs, List<String> types) {
        int values = types.size() + 1;
        Stream<IntGraph> all = IntStream.range(0, (int) Math.pow(values, pairs.edgeCount()))
                .mapToObj(code -> {
                    int[] digits = IntStream.iterate(code, rest -> rest / values)
                            .limit(pairs.edgeCount())
                            .map(rest -> rest % values)
                            .toArray();
                    return pairs.select(IntStream.range(0, digits.length)
                                    .filter(cell -> digits[cell] > 0)
                                    .toArray())
                            .withTypes(
                                    Arrays.stream(digits)
                                            .filter(digit -> digit > 0)
                                            .map(digit -> digit - 1)
                                            .toArray(),
                                    types);
                });
        return group(all, graph -> {
            List<Integer> degrees = IntStream.range(0, types.size())
                    .mapToObj(type -> degrees(
                            graph.select(IntStream.range(0, graph.edgeCount())
                                    .filter(edge -> graph.type(edge) == type)
                                    .toArray()),
                            false))
                    .flatMap(List::stream)
                    .toList();
            return graph.isBipartite()
                            || !sorted(degrees.subList(0, graph.nodeCount())).isEmpty()
                    ? degrees
                    : List.of();
        });
    }

    /** Groups by a signature, leaving out graphs whose signature is empty and families of one. */
    private static List<Family> group(Stream<IntGraph> graphs, Function<IntGraph, List<Integer>> signature) {
        Map<List<Integer>, List<IntGraph>> groups = new LinkedHashMap<>();
        graphs.forEach(graph -> {
            List<Integer> key = signature.apply(graph);
            if (!key.isEmpty()) {
                groups.computeIfAbsent(key, unseen -> new ArrayList<>()).add(graph);
            }
        });
        return groups.values().stream()
                .filter(group -> group.size() > 1)
                .map(Family::family)
                .toList();
    }

    private static Family family(List<IntGraph> graphs) {
        return new Family(
                graphs, Frequencies.uniform(graphs.stream().map(Graphs::state).toList()));
    }

    private static List<Integer> sorted(List<Integer> degrees) {
        return degrees.equals(degrees.stream().sorted().toList()) ? degrees : List.of();
    }

    public static List<Integer> degrees(IntGraph graph, boolean mutual) {
        return degrees(graph, mutual, node -> true);
    }

    /** Returns for each node its out, in and mutual counts towards the chosen nodes, as the digits of one number. */
    private static List<Integer> degrees(IntGraph graph, boolean mutual, IntPredicate chosen) {
        int[] codes = new int[graph.nodeCount()];
        boolean[][] matrix = mutual ? graph.toMatrix() : null;
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            int source = graph.source(edge);
            int target = graph.target(edge);
            codes[source] += !chosen.test(target) ? 0 : mutual && matrix[target][source] ? 10_000 : 100;
            codes[target] += !chosen.test(source) ? 0 : graph.kind(0) == Kind.UNDIRECTED ? 100 : 1;
        }
        return Arrays.stream(codes).boxed().toList();
    }
}
