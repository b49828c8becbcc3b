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
import org.curveball.option.Method;
import org.jspecify.annotations.Nullable;

/** The input as the null model sees it: kinds settled, repeats dealt with and mirrors paired. */
public final class Observed {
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

    private volatile @Nullable PairOrder order;

    /** Takes a graph whose kinds are settled. */
    public Observed(IntGraph input, NullModel model, Constraints constraints, long seed) {
        this.model = model;
        this.constraints = constraints;
        PairSieve ofInput = new PairSieve(input);
        repeats = new Repeats(input, ofInput, model.repeatRule(), constraints.properties());
        graph = repeats.distinct;
        sieve = graph.edgeCount() == input.edgeCount() ? ofInput : new PairSieve(graph);
        strata = new Strata(graph, model.settings(), constraints);
        try {
            sides = new Sides(graph, model, constraints.sides(), seed);
        } catch (EdgeException e) {
            throw new EdgeException(repeats.inputEdgeOfDistinct(e.edge()), "%s", e.message());
        }
        blocked = new BlockedPairs(graph, strata, model, constraints);
        coupledTypes = model.coupledTypes();
        IntPredicate undirected = type -> input.kind(type) == Kind.UNDIRECTED;
        // In a multigraph, opposite edges are parallel ones unless the whole type is written both ways.
        mirrors = new Mirrors(
                graph,
                model.repeatRule() == RepeatRule.PARALLEL
                        ? new BothWays(graph, undirected, BothWays.WHOLE_TYPE)::holdsFor
                        : undirected,
                sieve);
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

    /** Returns the edges, mirrors aside, whose pair the sample has; of repeats, as many as it has. */
    public BitSet retainedIn(IntGraph sample) {
        PairOrder before = order;
        if (before == null) {
            before = new PairOrder(graph);
            order = before;
        }
        PairOrder after = new PairOrder(sample);
        BitSet retained = new BitSet(graph.edgeCount());
        int[] copies = new int[graph.nodeCount()];
        for (int run = 0, match = 0; run < before.runCount(); run++) {
            while (match < after.runCount() && after.key(match) < before.key(run)) {
                match++;
            }
            if (match == after.runCount() || after.key(match) != before.key(run)) {
                continue;
            }
            for (int i = after.start(match); i < after.end(match); i++) {
                copies[after.partner(i)] += mirrors.isMirror(after.edge(i)) ? 0 : 1;
            }
            for (int i = before.start(run); i < before.end(run); i++) {
                int partner = before.partner(i);
                if (copies[partner] > 0 && !mirrors.isMirror(before.edge(i))) {
                    copies[partner]--;
                    retained.set(before.edge(i));
                }
            }
            for (int i = after.start(match); i < after.end(match); i++) {
                copies[after.partner(i)] = 0;
            }
        }
        return retained;
    }
}
