package org.curveball.pattern.join;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.curveball.graph.IntGraph;
import org.jspecify.annotations.Nullable;

/** The tables of one graph for one query, each built when it is first needed. */
final class GraphTables {
    final JoinQuery query;
    private final int typeCount;
    final ArcLists arcs;

    /** For each edge, the one whose properties follow the target to it; or null if that is itself. */
    final int @Nullable [] donors;

    private final Map<PairWeights.Source, PairWeights> bySource = new HashMap<>();
    private final @Nullable PairWeights[] byVariables;

    GraphTables(JoinQuery query, IntGraph graph, int @Nullable [] donors) {
        this.donors = donors;
        this.query = query;
        typeCount = graph.typeCount();

        arcs = new ArcLists(
                graph,
                query.edgesAreShared()
                        ? query.edges()
                        : IntStream.range(0, graph.edgeCount()).toArray(),
                !query.edgeLinks().isEmpty());
        byVariables = new PairWeights[query.size() * query.size()];
    }

    /** Returns the pairs that meet a constraint or, if it asks for no edge, those that have a forbidden one. */
    PairWeights of(int from, int to) {
        PairWeights table = byVariables[from * query.size() + to];
        if (table == null) {
            JoinQuery.PairConstraint constraint = query.constraint(from, to);
            boolean joins = constraint.rule().joins();
            table = bySource.computeIfAbsent(
                    new PairWeights.Source(
                            joins
                                    ? constraint.rule()
                                    : new PairRule(List.of(constraint.rule().forbidden()), List.of(), new BitSet()),
                            query.allowed().get(from),
                            query.allowed().get(to),
                            constraint.filters().isEmpty()
                                    ? null
                                    : new PairWeights.Filter(from, to, constraint.filters()),
                            from == to),
                    source -> new PairWeights(source, arcs, typeCount));
            byVariables[from * query.size() + to] = table;
        }
        return table;
    }
}
