package org.curveball.pattern.join;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A pattern in terms of one graph's numbers.
 *
 * @param edges those edges of the graph, and so of each sample, that any link could take
 * @param allowed for each variable, the nodes that it may stand for
 * @param ties for each variable, what ties it to each variable, itself included
 * @param keys the variables whose nodes make a key, if any
 */
@SuppressWarnings("ArrayRecordComponent") // Queries are never compared.
public record JoinQuery(int[] edges, List<BitSet> allowed, List<List<Tie>> ties, int[] keys) {
    /** What must hold from one variable's node to another's. */
    public record Tie(PairRule rule, @Nullable NodePairFilter filter) {}

    int size() {
        return allowed.size();
    }

    Tie tie(int from, int to) {
        return ties.get(from).get(to);
    }
}
