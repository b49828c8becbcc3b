package org.curveball.pattern.join;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the nodes for one variable, given those of the variables before it. */
final class JoinStep {

    final int variable;
    final BitSet allowed;

    /** The rows that must hold the node, the most recently bound last. */
    final RowLookup[] anchors;

    private final RowLookup[] barriers;

    /** What the node makes known. */
    final Stage stage;

    /** For the links that it completes. */
    final EdgeStep[] edgeSteps;

    /**
     * The earlier variables whose nodes must be ruled out one by one. An anchor rules out its own, since no row holds
     * its own node.
     */
    private final int[] strangers;

    private final @Nullable PairWeights loops;
    private final boolean needsLoop;
    private final int[] bound;

    /** What stands in each slot is in {@code bound}, which the steps of one join share. It adds its own slots to the bound ones. */
    JoinStep(GraphTables tables, int[] order, int depth, BitSet boundSlots, int[] bound) {
        JoinQuery query = tables.query;
        this.bound = bound;
        variable = order[depth];
        allowed = query.allowed().get(variable);
        List<RowLookup> joined = new ArrayList<>();
        List<RowLookup> barred = new ArrayList<>();

        for (int earlier : Arrays.copyOf(order, depth)) {
            JoinQuery.PairConstraint constraint = query.constraint(earlier, variable);
            if (constraint.rule().joins()) {
                joined.add(new RowLookup(earlier, tables.of(earlier, variable)));
                continue;
            }
            if (!constraint.rule().forbidden().isEmpty()) {
                barred.add(new RowLookup(earlier, tables.of(earlier, variable)));
            }
        }
        anchors = joined.toArray(RowLookup[]::new);
        barriers = barred.toArray(RowLookup[]::new);
        stage = new Stage(query, boundSlots, variable);
        edgeSteps = query.edgeLinks().stream()
                .filter(link -> (link.from() == variable && boundSlots.get(link.to()))
                        || (link.to() == variable && boundSlots.get(link.from())))
                .map(link -> new EdgeStep(tables, link, boundSlots, bound))
                .toArray(EdgeStep[]::new);
        strangers = Arrays.stream(order, 0, depth)
                .filter(earlier -> !query.constraint(earlier, variable).rule().joins())
                .toArray();
        PairRule own = query.constraint(variable, variable).rule();
        needsLoop = own.joins();
        loops = needsLoop || !own.forbidden().isEmpty() ? tables.of(variable, variable) : null;
    }

    /** Turns to the nodes that are now bound, and returns the row to walk along, or null to walk along all nodes. */
    @Nullable
    RowLookup choose() {
        for (RowLookup barrier : barriers) {
            barrier.moveTo(bound[barrier.variable]);
        }
        RowLookup shortest = null;
        for (RowLookup anchor : anchors) {
            anchor.moveTo(bound[anchor.variable]);
            shortest = shortest == null || anchor.length() < shortest.length() ? anchor : shortest;
        }
        if (shortest == null) {
            return null;
        }
        // The latest row is walked unless another is much shorter. The earlier rows change less often, so their
        // look-up arrays stay valid.
        RowLookup latest = anchors[anchors.length - 1];
        return (long) RowLookup.SEARCH * shortest.length() < latest.length() ? shortest : latest;
    }

    void expectWalkAlong(RowLookup walked) {
        for (RowLookup anchor : anchors) {
            if (anchor != walked) {
                anchor.expect(walked.length());
            }
        }
        for (RowLookup barrier : barriers) {
            barrier.expect(walked.length());
        }
    }

    /** Returns in how many ways a node fits, apart from the row that it was found in. */
    long weight(int node, @Nullable RowLookup walked) {
        long weight = 1;
        for (RowLookup anchor : anchors) {
            if (anchor != walked && (weight = Math.multiplyExact(weight, anchor.weight(node))) == 0) {
                return 0;
            }
        }
        for (int stranger : strangers) {
            if (bound[stranger] == node) {
                return 0;
            }
        }
        for (RowLookup barrier : barriers) {
            if (barrier.weight(node) > 0) {
                return 0;
            }
        }

        long looped = loops == null ? 0 : loops.weight(node, node);
        return needsLoop ? Math.multiplyExact(weight, looped) : looped > 0 ? 0 : weight;
    }

    /** Returns whether the nodes that fit can be counted without listing them. */
    boolean isCountable() {
        return (anchors.length == 1 || anchors.length == 2)
                && barriers.length + stage.size() + edgeSteps.length == 0
                && loops == null;
    }

    /** Returns whether the same nodes fit both steps, each in one way, if only they differ from each other. */
    boolean isInterchangeable(JoinStep other) {
        return isCountable()
                && other.isCountable()
                && anchors.length == other.anchors.length
                && IntStream.range(0, anchors.length)
                        .allMatch(i -> anchors[i].variable == other.anchors[i].variable
                                && anchors[i].table == other.anchors[i].table
                                && !anchors[i].table.isWeighted());
    }

    /**
     * Counts the nodes that fit: those that the rows have in common, less those that the match has already.
     *
     * @param wedges the paths between two anchors, if they are not to be found by walking
     */
    long count(RowLookup walked, @Nullable WedgeCounts wedges) {
        RowLookup other = anchors[anchors[0] == walked ? anchors.length - 1 : 0];
        long count = wedges != null
                ? wedges.between(anchors[0].row, anchors[1].row)
                : other == walked ? walked.table.total(walked.row) : other.dot(walked);
        for (int stranger : strangers) {
            long inOther = count == 0 ? 0 : other == walked ? 1 : other.weight(bound[stranger]);
            count -= inOther == 0 ? 0 : inOther * walked.weight(bound[stranger]);
        }
        return count;
    }

    /** Returns about what finding the nodes along a row costs, in steps. */
    double cost(RowLookup walked, boolean counted, boolean byWedges) {
        int searches = walked == anchors[anchors.length - 1] ? 1 : RowLookup.SEARCH;
        return counted
                ? RowLookup.SEARCH * strangers.length
                        + (byWedges ? 1 : (anchors.length - 1.0) * searches * walked.length())
                : (2.0 + searches + anchors.length + barriers.length + 4 * stage.size()) * walked.length();
    }
}
