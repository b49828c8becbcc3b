package org.curveball.pattern.join;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.curveball.graph.IntGraph;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.jspecify.annotations.Nullable;

/**
 * The order of variables that is cheapest on the observed graph, which starts from the rarest part of the pattern. The
 * order never changes a count. Safe to share between threads.
 */
public final class JoinPlan {
    /** The most keys of one graph that are held at once. */
    public static final int MOST_KEYS = 2_000_000;

    private static final int DESCENTS_TO_COMPARE = 1_000;
    private static final int DESCENTS_TO_ESTIMATE = 30_000;

    /** Takes the nodes of a key, in an array that is used again, and the {@linkplain Amounts amount} of its matches. */
    public interface KeySink {
        void accept(int[] nodes, long count);
    }

    private final JoinQuery query;
    private final Runnable checkCancelled;
    private final double steps;
    private int[] order = {};
    private boolean byWedges;
    private double cheapest = Double.POSITIVE_INFINITY;

    public JoinPlan(JoinQuery query, IntGraph observed, Runnable checkCancelled) {
        this.query = query;
        this.checkCancelled = checkCancelled;
        GraphTables tables = new GraphTables(query, observed, null);
        search(new int[0], tables);
        steps = new PatternJoin(tables, order, byWedges, checkCancelled).estimateSteps(DESCENTS_TO_ESTIMATE);
    }

    private void search(int[] start, GraphTables tables) {
        if (start.length == query.size()) {
            if (consider(start, false, tables).countsBetweenTwo()) {
                consider(start, true, tables);
            }
            return;
        }
        int[] free = IntStream.range(0, query.size())
                .filter(variable -> Arrays.stream(start).noneMatch(taken -> taken == variable))
                .toArray();
        int[] preferred = start.length == 0
                ? query.keys()
                : Arrays.stream(free)
                        .filter(variable -> Arrays.stream(start)
                                .anyMatch(taken ->
                                        query.constraint(taken, variable).rule().joins()))
                        .toArray();
        for (int variable : preferred.length > 0 ? preferred : free) {
            int[] longer = Arrays.copyOf(start, start.length + 1);
            longer[start.length] = variable;
            search(longer, tables);
        }
    }

    private PatternJoin consider(int[] candidate, boolean withWedges, GraphTables tables) {
        checkCancelled.run();
        PatternJoin join = new PatternJoin(tables, candidate, withWedges, checkCancelled);
        double cost = join.estimateSteps(DESCENTS_TO_COMPARE);
        if (cost < cheapest) {
            cheapest = cost;
            order = candidate;
            byWedges = withWedges;
        }
        return join;
    }

    /** Returns about how many steps along a list of neighbours the observed graph takes. */
    public double steps() {
        return steps;
    }

    /** Returns about the most heap that counting takes on one graph, keys aside. */
    public long estimateBytes(long nodes) {
        long constraints = query.constraints().stream()
                .flatMap(List::stream)
                .map(JoinQuery.PairConstraint::rule)
                .filter(rule -> rule.joins() || !rule.forbidden().isEmpty())
                .count();
        return ((query.edgeLinks().isEmpty() ? 32 : 64) + 12 * constraints) * query.edges().length
                + (20 + 8 * constraints) * nodes;
    }

    /**
     * Returns the amount of all matches, and hands over each key that has any, once.
     *
     * @param donors for each edge the one whose properties follow the target to it, or null if that is itself
     */
    public long count(IntGraph graph, int @Nullable [] donors, KeySink keys) {
        return new PatternJoin(new GraphTables(query, graph, donors), order, byWedges, checkCancelled).count(keys);
    }

    /** Hands over the slots of each match, in an array that is used again. Every link has to be an edge link. */
    public void list(IntGraph graph, Consumer<int[]> action) {
        new PatternJoin(new GraphTables(query, graph, null), order, byWedges, checkCancelled).list(action);
    }

    /** Refuses more keys than are held. */
    public static void requireRoomForKeys(int keys) {
        if (keys > MOST_KEYS) {
            throw new InputException(
                    "The pattern has more than %,d keys, which is too many to list. Give %s fewer nodes, or narrow the pattern by types, labels or attributes.",
                    MOST_KEYS, Option.BY);
        }
    }
}
