package org.curveball.pattern;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.graph.Columns;
import org.curveball.graph.IntGraph;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.pattern.join.JoinPlan;
import org.curveball.pattern.join.Term;
import org.curveball.pattern.syntax.GraphPattern;
import org.curveball.pattern.syntax.GraphPattern.Link;

/** The matches of the chain that {@code path} gives, in the order of their edges in the input. Its first and last node may be the same. */
public final class PathMatches {
    private static final int MOST = 100_000_000;

    /** While they are listed, for each match and each of its steps. */
    private static final int BYTES_A_STEP = 48;

    private final GraphPattern pattern;
    private final int steps;

    /** Each has the edge of every step, and then the node before every step and after the last. */
    private final List<int[]> matches = new ArrayList<>();

    /**
     * Lists them.
     *
     * @param graph with the node attributes that the chain reads
     * @param reserve told the heap that they take, before they do
     */
    public PathMatches(
            Settings settings, IntGraph graph, Columns ofEdges, LongConsumer reserve, Runnable checkCancelled) {
        List<GraphPattern> openAndClosed = GraphPattern.parsePath(settings);
        pattern = openAndClosed.get(0);
        steps = pattern.variables().size() - 1;
        PatternValues values = new PatternValues(graph, ofEdges, List.of(), settings);
        for (GraphPattern chain : openAndClosed) {
            QueryBuilder builder = new QueryBuilder(chain, values);
            Function<IntPredicate, JoinPlan> plan = isRead -> new JoinPlan(
                    builder.build(IntStream.range(0, graph.edgeCount()), true, isRead, List.of(), List.of()),
                    graph,
                    checkCancelled);
            long count = plan.apply(chain::reads).count(graph, null, (nodes, amount) -> {});
            if (count > MOST - matches.size()) {
                throw new InputException(
                        "%s has %,d matches, which is past the limit of %,d edges. Narrow it by types, labels or attributes.",
                        Option.PATH, count, MOST);
            }
            reserve.accept(count * BYTES_A_STEP * (steps + 1));
            plan.apply(link -> link < steps)
                    .list(graph, bound -> add(bound, chain.variables().size()));
        }
        if (matches.isEmpty()) {
            throw new InputException(
                    "%s has no match, so the graph has no edge. Check the directions of its arrows.",
                    Option.PATH.is(pattern.text()));
        }
        matches.sort(Arrays::compare);
    }

    /** Returns the names of the node attributes that the chain reads. */
    public static Stream<String> attributes(Settings settings) {
        return GraphPattern.parsePath(settings).get(0).attributes().distinct();
    }

    private void add(int[] bound, int variables) {
        int[] match = new int[2 * steps + 1];
        Arrays.setAll(match, at -> at < steps ? bound[Term.slotOfLink(at, false)] : bound[(at - steps) % variables]);
        matches.add(match);
    }

    public int count() {
        return matches.size();
    }

    public int firstEdge(int match) {
        return matches.get(match)[0];
    }

    public int[] ends(boolean last) {
        return matches.stream()
                .mapToInt(match -> match[last ? 2 * steps : steps])
                .toArray();
    }

    /**
     * Returns the values of the edges and of the inner nodes, by match. A name that several have gets the variable in front, as in {@code t_id}, or
     * without one the place in the chain.
     */
    public Map<String, List<?>> columns(Columns ofEdges, Columns ofNodes) {
        Map<String, Map<String, List<?>>> byOwner = new LinkedHashMap<>();
        for (int step = 0; step < steps; step++) {
            if (step > 0) {
                String variable = pattern.variables().get(step);
                byOwner.put(variable.isEmpty() ? "node" + step : variable, present(ofNodes, steps + step));
            }
            Link link = pattern.links().get(step);
            byOwner.put(link.name() == null ? "step" + (step + 1) : link.name().text(), present(ofEdges, step));
        }
        Map<String, List<?>> columns = new LinkedHashMap<>();
        byOwner.forEach((owner, own) -> own.forEach((name, values) -> {
            String unique = byOwner.values().stream()
                                    .filter(other -> other.containsKey(name))
                                    .count()
                            > 1
                    ? owner + "_" + name
                    : name;
            if (columns.put(unique, values) != null) {
                throw new InputException(
                        "Two properties along %s would be called '%s'. Give its nodes and relationships other names.",
                        Option.PATH, unique);
            }
        }));
        return columns;
    }

    private Map<String, List<?>> present(Columns all, int at) {
        Columns chosen = all.select(count(), match -> matches.get(match)[at]);
        Map<String, List<?>> present = new LinkedHashMap<>();
        all.names().get().forEach(name -> chosen.find(name).ifPresent(values -> present.put(name, values)));
        return present;
    }
}
