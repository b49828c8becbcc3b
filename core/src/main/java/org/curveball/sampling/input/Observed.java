package org.curveball.sampling.input;

import java.util.BitSet;
import java.util.function.IntPredicate;
import org.curveball.graph.EdgeException;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.graph.pairs.BothWays;
import org.curveball.graph.pairs.Mirrors;
import org.curveball.graph.pairs.PairOrder;
import org.curveball.graph.pairs.PairSieve;
import org.curveball.model.NullModel;
import org.curveball.model.NullModels;
import org.curveball.model.RepeatRule;
import org.curveball.model.Weights;
import org.curveball.option.Duplicates;
import org.curveball.option.Method;
import org.curveball.option.Option;
import org.jspecify.annotations.Nullable;

/** The input as the null model sees it: kinds settled, repeats dealt with and mirrors paired. */
public final class Observed {
    /** A symmetric matrix that was computed in single precision can differ from its transpose by so much. */
    private static final double ROUNDING = 1e-6;

    /** The distinct edges, which are those that the chains move. */
    public final IntGraph graph;

    public final PairSieve sieve;
    public final Repeats repeats;
    public final Strata strata;
    public final Sides sides;
    public final NullModel model;
    public final Constraints constraints;
    public final Mirrors mirrors;
    public final BlockedPairs blocked;
    public final BitSet coupledTypes;
    public final long seed;

    private volatile @Nullable PairOrder order;

    /** Takes a graph whose kinds are settled. */
    public Observed(IntGraph input, NullModel model, Constraints constraints, long seed) {
        this.model = model;
        this.constraints = constraints;
        PairSieve ofInput = new PairSieve(input);
        repeats = new Repeats(input, ofInput, model.repeatRule(), constraints.properties());
        this.seed = seed;
        IntGraph distinct = repeats.distinct;
        sieve = distinct.edgeCount() == input.edgeCount() ? ofInput : new PairSieve(distinct);
        strata = new Strata(distinct, model.settings(), constraints);
        try {
            sides = new Sides(distinct, model, constraints.sides(), seed);
        } catch (EdgeException e) {
            throw new EdgeException(repeats.inputEdgeOfDistinct(e.edge()), "%s", e.message());
        }
        blocked = new BlockedPairs(distinct, strata, model, constraints);
        coupledTypes = model.coupledTypes();
        IntPredicate undirected = type -> input.kind(type) == Kind.UNDIRECTED;
        // In a multigraph, opposite edges are parallel ones unless the whole type is written both ways.
        mirrors = new Mirrors(
                distinct,
                model.repeatRule() == RepeatRule.PARALLEL
                        ? new BothWays(distinct, undirected, BothWays.WHOLE_TYPE)::holdsFor
                        : undirected,
                sieve);
        graph = input.hasWeights() && Weights.areWanted(model.settings())
                ? distinct.withWeights(weightsOfPairs(distinct))
                : distinct;
    }

    /** A bundle weighs the sum of its rows, whichever way they point. Otherwise a mirror only repeats the weight. */
    private double[] weightsOfPairs(IntGraph distinct) {
        IntGraph rows = repeats.kept();
        double[] weights = new double[distinct.edgeCount()];
        for (int row = 0; row < rows.edgeCount(); row++) {
            weights[mirrors.original(repeats.distinctEdgeOfKept(row))] += repeatsWeight(row) ? 0 : rows.weight(row);
        }
        mirrors.forEach(mirror -> {
            weights[mirror] = weights[mirrors.original(mirror)];
            if (model.repeatRule() == RepeatRule.MERGE
                    && Math.abs(weights[mirror] - distinct.weight(mirror)) > ROUNDING * weights[mirror]) {
                throw new EdgeException(
                        repeats.inputEdgeOfDistinct(mirror),
                        "%s has the weight %s, and %s the other way, but an undirected edge has one weight. Make them equal, add them up with %s, or read the edges as directed.",
                        EdgeException.pairOf(distinct, mirror),
                        distinct.weight(mirror),
                        weights[mirror],
                        Option.DUPLICATES.is(Duplicates.BUNDLE));
            }
        });
        return weights;
    }

    /** Returns whether one of the kept edges only lists the weight of another again. */
    public boolean repeatsWeight(int row) {
        return model.repeatRule() != RepeatRule.BUNDLE && mirrors.isMirror(repeats.distinctEdgeOfKept(row));
    }

    /** Returns the group of one end of an edge, in the observed graph or a sample of it. Each side of a stratum is a group. */
    public int group(IntGraph of, int edge, boolean ofSource) {
        return 2 * strata.ofNode[ofSource ? of.source(edge) : of.target(edge)] + sides.ofEnd(edge, ofSource);
    }

    /** Returns whether no edge can come to this pair or leave it. */
    public boolean isFixed(int type, int source, int target) {
        return (source == target && !model.allowsLoops()) || blocked.blocks(type, source, target);
    }

    /** Refuses a method that cannot run this null model. */
    public void requireMethod(Method method) {
        NullModels.requireMethod(model, graph, method);
        blocked.requireAvoidable(model, method);
    }

    /** Takes an observed edge, and one of a sample on the same pair. */
    public interface SharedPair {
        void accept(int edge, int inSample);
    }

    /** Visits the edges, mirrors aside, whose pair the sample has; of repeats, as many as it has. */
    public void forEachRetained(IntGraph sample, SharedPair action) {
        PairOrder before = order;
        if (before == null) {
            before = new PairOrder(graph);
            order = before;
        }
        PairOrder after = new PairOrder(sample);
        int[] copies = new int[2 * graph.nodeCount()];
        for (int run = 0, match = 0; run < before.runCount(); run++) {
            while (match < after.runCount() && after.key(match) < before.key(run)) {
                match++;
            }
            if (match == after.runCount() || after.key(match) != before.key(run)) {
                continue;
            }
            // For each partner, how many edges the sample has to it, and one of those.
            for (int i = after.start(match); i < after.end(match); i++) {
                copies[2 * after.partner(i)] += mirrors.isMirror(after.edge(i)) ? 0 : 1;
                copies[2 * after.partner(i) + 1] = after.edge(i);
            }
            for (int i = before.start(run); i < before.end(run); i++) {
                int at = 2 * before.partner(i);
                if (copies[at] > 0 && !mirrors.isMirror(before.edge(i))) {
                    copies[at]--;
                    action.accept(before.edge(i), copies[at + 1]);
                }
            }
            for (int i = after.start(match); i < after.end(match); i++) {
                copies[2 * after.partner(i)] = 0;
            }
        }
    }
}
