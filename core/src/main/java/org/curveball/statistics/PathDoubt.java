package org.curveball.statistics;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.chain.Rng;
import org.curveball.graph.Buckets;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.graph.NodeLabels;
import org.curveball.model.Paths;
import org.curveball.option.Message;
import org.curveball.option.Offer;
import org.curveball.option.Option;
import org.curveball.option.Question;
import org.curveball.option.Setting;
import org.curveball.pattern.PatternCounter;
import org.curveball.sampling.Sampler;

/**
 * Asks about events that are stored as nodes, as a payment is between its sender and its receiver. Samples of the two types apart would scatter the
 * repeated payments of a pair, and so make ordinary accounts look unusual.
 */
final class PathDoubt {
    private static final int FEWEST_EVENTS = 10;
    private static final int MOST_COMPARED = 16;
    private static final int SHUFFLES = 19;
    private static final double TELLING_Z = 4;

    /** The nodes at one end of a type, each of which has one such edge. The code is that of the arc which they see. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Spokes(int code, int count, int[] farEndOfNode) {}

    private final IntGraph graph;

    private PathDoubt(IntGraph graph) {
        this.graph = graph;
    }

    /**
     * Raises the question unless {@code path} is set.
     *
     * @param patterns if nothing else is tested; one of them then has to run through the events
     */
    static void requireNone(Sampler sampler, List<PatternCounter> patterns, boolean takesPath) {
        IntGraph graph = sampler.distinctGraph();
        if (graph.typeCount() < 2 || sampler.model().settings().has(Option.PATH)) {
            return;
        }
        PathDoubt doubt = new PathDoubt(graph);
        List<Spokes> all = doubt.spokes();
        for (int second = 0; second < all.size(); second++) {
            for (Spokes one : all.subList(0, second)) {
                Spokes other = all.get(second);
                if (one.code / 2 != other.code / 2
                        && (patterns.isEmpty()
                                || patterns.stream().anyMatch(pattern -> pattern.runsThrough(one.code, other.code)))) {
                    // The edge that points at the event comes first.
                    boolean turned = other.code % 2 > one.code % 2;
                    doubt.examine(turned ? other : one, turned ? one : other, takesPath);
                }
            }
        }
    }

    private List<Spokes> spokes() {
        Buckets byType = Buckets.ofKeys(graph.types(), graph.typeCount());
        int[] lastSeen = new int[graph.nodeCount()];
        return IntStream.range(0, 2 * graph.typeCount())
                .filter(code -> byType.end(code / 2) - byType.start(code / 2) >= FEWEST_EVENTS)
                .filter(code -> Arrays.stream(byType.items(code / 2))
                        .map(edge -> end(edge, code))
                        .allMatch(node -> {
                            boolean isNew = lastSeen[node] != code + 1;
                            lastSeen[node] = code + 1;
                            return isNew;
                        }))
                .boxed()
                .sorted(Comparator.comparingInt(code -> byType.start(code / 2) - byType.end(code / 2)))
                .limit(MOST_COMPARED)
                .map(code -> {
                    int[] edges = byType.items(code / 2);
                    int[] farEnds = new int[graph.nodeCount()];
                    Arrays.fill(farEnds, -1);
                    Arrays.stream(edges).forEach(edge -> farEnds[end(edge, code)] = end(edge, code ^ 1));
                    return new Spokes(code, edges.length, farEnds);
                })
                .toList();
    }

    private int end(int edge, int code) {
        return code % 2 == 0 ? graph.source(edge) : graph.target(edge);
    }

    private void examine(Spokes first, Spokes second, boolean takesPath) {
        int[] events = IntStream.range(0, graph.nodeCount())
                .filter(node -> first.farEndOfNode[node] >= 0 && second.farEndOfNode[node] >= 0)
                .toArray();
        int[] starts =
                Arrays.stream(events).map(node -> first.farEndOfNode[node]).toArray();
        int[] ends =
                Arrays.stream(events).map(node -> second.farEndOfNode[node]).toArray();
        if (2 * events.length < Math.min(first.count, second.count) || !areOfOneKind(starts, ends)) {
            return;
        }
        long observed = repeats(starts, ends);
        Rng random = new Rng(SHUFFLES);
        double expected = 0;
        for (int shuffle = 0; shuffle < SHUFFLES && observed > 0; shuffle++) {
            random.shuffle(ends, 0, ends.length);
            expected += (double) repeats(starts, ends) / SHUFFLES;
        }
        if ((double) observed <= expected + TELLING_Z * Math.sqrt(expected + 1)) {
            return;
        }
        Setting path = Option.PATH.is("(a)" + arrow(first.code ^ 1) + "(t)" + arrow(second.code) + "(b)");
        Offer asItIs = Offer.of("each type is randomized apart, and repeats count as a finding", Paths.NONE);
        throw new Question(
                Message.of(
                        "%,d nodes each join two others by one '%s' and one '%s', as payments or messages do. %,d of them repeat a pair, where the degrees explain %,.0f. Samples would scatter those, and so make ordinary nodes stand out.%s",
                        events.length,
                        graph.typeNames().get(first.code / 2),
                        graph.typeNames().get(second.code / 2),
                        observed,
                        expected,
                        takesPath ? "" : Message.of(" To take each as one edge, use curveball.test with %s.", path)),
                takesPath
                        ? List.of(
                                Offer.of(
                                        "each such node is one edge, with its properties; write patterns in those edges, as (a)-[p]->(b)",
                                        path),
                                asItIs)
                        : List.of(asItIs));
    }

    /** Whether a node, or a label, is at both ends. */
    private boolean areOfOneKind(int[] starts, int[] ends) {
        NodeLabels labels = graph.nodeLabels();
        Function<int[], Set<Object>> marks = nodes -> Stream.<Object>concat(
                        Arrays.stream(nodes).boxed(),
                        Arrays.stream(nodes)
                                .map(labels::setOf)
                                .distinct()
                                .mapToObj(labels::labels)
                                .flatMap(List::stream))
                .collect(Collectors.toSet());
        return !Collections.disjoint(marks.apply(starts), marks.apply(ends));
    }

    private static long repeats(int[] starts, int[] ends) {
        long[] pairs = IntStream.range(0, starts.length)
                .mapToLong(event -> (long) starts[event] << Integer.SIZE | ends[event])
                .sorted()
                .toArray();
        return IntStream.range(1, pairs.length)
                .filter(at -> pairs[at] == pairs[at - 1])
                .count();
    }

    private String arrow(int code) {
        String name = graph.typeNames().get(code / 2);
        String type = "-[:" + (name.matches("[A-Za-z_]\\w*") ? name : "`" + name.replace("`", "``") + "`") + "]-";
        return graph.kind(code / 2) == Kind.UNDIRECTED ? type : code % 2 == 0 ? type + ">" : "<" + type;
    }
}
