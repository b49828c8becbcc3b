package org.curveball.pattern.join;

import java.util.BitSet;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * A pattern in terms of one graph's numbers.
 *
 * @param edges those edges of the observed graph that any link could take
 * @param edgesAreShared whether each sample has these at the same indices, and not edges of its own
 * @param allowed for each variable, the nodes that it may stand for
 * @param constraints for each variable, what must hold between it and each variable, itself included
 * @param edgeLinks the links whose edges are bound one by one
 * @param conditions what else must hold
 * @param factors whose product a match adds to the result. With none, matches are counted.
 * @param keys the variables whose nodes make a key, if any
 * @param byEveryNode whether each node of a match is a key instead
 */
@SuppressWarnings("ArrayRecordComponent") // Queries are never compared.
public record JoinQuery(
        int[] edges,
        boolean edgesAreShared,
        List<BitSet> allowed,
        List<List<PairConstraint>> constraints,
        List<EdgeLink> edgeLinks,
        List<Term> conditions,
        List<Factor> factors,
        int[] keys,
        boolean byEveryNode) {

    /**
     * What must hold from one variable's node to another's.
     *
     * @param filters conditions on just the two, if the rule joins them
     */
    public record PairConstraint(PairRule rule, List<Term> filters) {}

    /** A link with the slot of its edge, and the codes of the arcs that it takes as seen from its first variable. */
    public record EdgeLink(int slot, int from, int to, BitSet codes) {}

    /** A number that depends on what stands in some slots. */
    public record Factor(BitSet slots, ToDoubleFunction<int[]> value) {}

    int size() {
        return allowed.size();
    }

    /** Returns an array with room for every slot. */
    public int[] newSlots() {
        return new int[2 + edgeLinks.stream().mapToInt(EdgeLink::slot).max().orElse(Term.FIRST_LINK)];
    }

    public Amounts amounts() {
        return factors.isEmpty() ? Amounts.COUNTS : Amounts.REALS;
    }

    PairConstraint constraint(int from, int to) {
        return constraints.get(from).get(to);
    }
}
