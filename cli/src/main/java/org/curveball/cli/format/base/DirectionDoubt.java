package org.curveball.cli.format.base;

import static org.curveball.cli.text.TextFile.quote;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.curveball.Curveball;
import org.curveball.cli.source.Question;
import org.curveball.cli.text.IntList;
import org.curveball.graph.Buckets;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.option.Dialect;
import org.curveball.option.Duplicates;
import org.curveball.option.Method;
import org.curveball.option.Option;
import org.curveball.option.Setting;
import org.curveball.sampling.Sampler;

/**
 * Asks whether a type is undirected with each edge listed once. Programs write such edges from the earlier node to the
 * later, which leaves no cycle; read as directed, the samples get cycles that the data never could have.
 */
final class DirectionDoubt {
    private static final double LEAST_CYCLES_PREDICTED = 5;
    private static final int FEWEST_ORDERED_EDGES = 20;
    private static final byte ON_PATH = 1;
    private static final byte DONE = 2;

    private final GraphFile file;
    private final IntGraph graph;

    // A node's edges are a linked list, each as one more than its number. The search uses them up.
    private final int[] firstEdge;
    private final int[] nextEdge;
    private final byte[] states;

    private DirectionDoubt(GraphFile file, IntGraph graph) {
        this.file = file;
        this.graph = graph;
        firstEdge = new int[graph.nodeCount()];
        nextEdge = new int[graph.edgeCount()];
        states = new byte[graph.nodeCount()];
    }

    static void confirm(GraphFile file, Sampler sampler) {
        IntGraph graph = sampler.observed();
        if (sampler.space().settings().flag(Option.DIRECTED)
                || sampler.space().keepMutual()
                || sampler.space().isCounts()
                || sampler.space().settings().has(Option.ORDER)
                || sampler.isRigid()
                || IntStream.range(0, graph.typeCount()).noneMatch(type -> graph.kind(type) == Kind.DIRECTED)) {
            return;
        }
        DirectionDoubt doubt = new DirectionDoubt(file, graph);
        Buckets byType = Buckets.ofKeys(graph.types(), graph.typeCount());
        BitSet doubtful = new BitSet();
        String reason = "";
        int first = 0;
        for (int type = 0; type < graph.typeCount(); type++) {
            String found = graph.kind(type) == Kind.DIRECTED
                    ? doubt.reason(graph.typeCount() == 1 ? byType.items() : byType.items(type))
                    : "";
            doubtful.set(type, !found.isEmpty());
            if (reason.isEmpty() && !found.isEmpty()) {
                reason = found;
                first = byType.items()[byType.start(type)];
            }
        }
        if (!reason.isEmpty()) {
            String type = graph.typeNames().get(graph.type(first));
            List<String> undirected = sampler.space().undirectedTogether(graph, doubtful::get);
            Setting option = undirected.size() == graph.typeCount()
                    ? Option.UNDIRECTED.is(true)
                    : Option.UNDIRECTED_TYPES.is(undirected);
            List<Question.Offer> offers =
                    new ArrayList<>(EdgeDirections.offers(graph, first, Dialect.CLI.spell(option)));
            boolean byName = doubt.followsNames()
                    && sampler.space().exclusiveTypes(graph).isEmpty()
                    && !sampler.space().isMultigraph()
                    && sampler.method() == Method.BALANCED;
            if (byName) {
                offers.add(EdgeDirections.offer(
                        graph, first, "--order name", "always this way in the nodes' numbers", " -> "));
            }
            throw file.file.ask(
                    file.line(sampler.inputEdge(first)),
                    offers,
                    "the edges%s %s, as if they were undirected and each listed once. If they follow time, as citations do, give each node's date"
                            + " with --nodes FILE --order COLUMN.",
                    type.isEmpty() ? "" : " of type " + quote(type),
                    reason);
        }
    }

    /** Returns why the edges of a type look undirected, or nothing. */
    private String reason(int[] all) {
        if (hasCycle(all)) {
            return "";
        }
        int[] edges = Arrays.stream(all)
                .filter(edge -> graph.source(edge) != graph.target(edge))
                .toArray();
        double onward = pathsOfTwo(edges) / (double) Math.max(1, edges.length);
        double cycles = onward * onward / 2 + onward * onward * onward / 3;
        String reason = cycles >= LEAST_CYCLES_PREDICTED
                ? String.format(Locale.ROOT, "form no cycle, where their degrees predict %,.0f short ones", cycles)
                : onward == 0 || edges.length < FEWEST_ORDERED_EDGES
                        ? ""
                        : allRun(edges, 1)
                                ? "all run from a lower number to a higher"
                                : allRun(edges, -1) ? "all run from a higher number to a lower" : "";
        return reason.isEmpty() || isRigid(edges) ? "" : reason;
    }

    private boolean followsNames() {
        int[] edges = IntStream.range(0, graph.edgeCount())
                .filter(edge -> graph.source(edge) != graph.target(edge))
                .toArray();
        return IntStream.range(0, graph.nodeCount())
                        .allMatch(node -> graph.nodeName(node).equals(Long.toString(file.number(node)))
                                || graph.nodeName(node).equals(Long.toString(file.number(node) + 1)))
                && (allRun(edges, 1) || allRun(edges, -1));
    }

    private boolean allRun(int[] edges, int sign) {
        return Arrays.stream(edges).allMatch(edge -> {
            long source = file.number(graph.source(edge));
            long target = file.number(graph.target(edge));
            return source >= 0 && target >= 0 && Long.compare(target, source) == sign;
        });
    }

    private boolean isRigid(int[] edges) {
        return graph.typeCount() > 1
                && Curveball.builder()
                        .directed()
                        .duplicates(Duplicates.MERGE)
                        .build(graph.select(edges))
                        .sampler()
                        .isRigid();
    }

    /** Returns the sum over nodes of in-degree times out-degree. */
    private long pathsOfTwo(int[] edges) {
        int[] outDegrees = firstEdge;
        Arrays.stream(edges).forEach(edge -> outDegrees[graph.source(edge)]++);
        long paths = Arrays.stream(edges)
                .mapToLong(edge -> outDegrees[graph.target(edge)])
                .sum();
        Arrays.stream(edges).forEach(edge -> outDegrees[graph.source(edge)] = 0);
        return paths;
    }

    /** Searches depth first, loops aside, and leaves the arrays clean for the next type. */
    private boolean hasCycle(int[] edges) {
        for (int edge : edges) {
            nextEdge[edge] = firstEdge[graph.source(edge)];
            firstEdge[graph.source(edge)] = edge + 1;
        }
        IntList path = new IntList();
        boolean found = false;
        for (int i = 0; i < edges.length && !found; i++) {
            found = reachesCycle(graph.source(edges[i]), path);
        }
        for (int i = 0; i < edges.length && graph.typeCount() > 1; i++) {
            firstEdge[graph.source(edges[i])] = 0;
            states[graph.source(edges[i])] = 0;
            states[graph.target(edges[i])] = 0;
        }
        return found;
    }

    private boolean reachesCycle(int start, IntList path) {
        path.set(0, start);
        for (int depth = 0; depth >= 0; ) {
            int node = path.get(depth);
            int edge = firstEdge[node] - 1;
            states[node] = edge < 0 ? DONE : ON_PATH;
            if (edge < 0) {
                depth--;
                continue;
            }
            firstEdge[node] = nextEdge[edge];
            int target = graph.target(edge);
            if (states[target] == ON_PATH && target != node) {
                return true;
            }
            if (states[target] == 0) {
                path.set(++depth, target);
            }
        }
        return false;
    }
}
