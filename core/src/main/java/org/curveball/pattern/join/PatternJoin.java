package org.curveball.pattern.join;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.curveball.chain.Rng;
import org.jspecify.annotations.Nullable;

/**
 * Counts the matches in one graph, binding the variables in one order. If there is a key, the order starts with one of
 * its variables.
 */
final class PatternJoin {
    /** What binding a variable, and adding to a key, cost in steps along a row. */
    private static final int BINDING = 12;

    private static final int STEPS_BETWEEN_CHECKS = 1 << 20;

    private final JoinStep[] steps;
    private final int[] bound;
    private final int[] keyVariables;

    /** How many variables are bound when a key is complete, or 0. */
    private final int keyDepth;

    /** From this depth on the variables are interchangeable, and their nodes are counted without being listed. */
    private final int countedDepth;

    private final @Nullable WedgeCounts wedges;
    private final int[] key;
    private final TupleTable ofFirstNode;
    private final Amounts amounts;

    /** What each node is part of, if every node of a match is a key. */
    private final long @Nullable [] ofNode;

    private final Runnable checkCancelled;
    private @Nullable Consumer<int[]> onMatch;
    private long unchecked;

    /** With {@code byWedges}, counted nodes that lie between two bound ones are read from {@link WedgeCounts}. */
    PatternJoin(GraphTables tables, int[] order, boolean byWedges, Runnable checkCancelled) {
        this.checkCancelled = checkCancelled;
        bound = tables.query.newSlots();
        amounts = tables.query.amounts();
        ofNode = tables.query.byEveryNode() ? new long[tables.arcs.starts.length] : null;
        BitSet boundSlots = new BitSet();
        steps = new JoinStep[order.length];
        Arrays.setAll(steps, depth -> new JoinStep(tables, order, depth, boundSlots, bound));
        keyVariables = tables.query.keys();
        keyDepth = IntStream.rangeClosed(1, order.length)
                .filter(depth -> Arrays.stream(keyVariables).anyMatch(variable -> variable == order[depth - 1]))
                .max()
                .orElse(0);
        key = new int[keyVariables.length];
        ofFirstNode = new TupleTable(key.length, amounts);
        countedDepth = findCountedDepth();
        wedges = byWedges && countsBetweenTwo() ? wedgesOf(steps[countedDepth], tables) : null;
    }

    private int findCountedDepth() {
        JoinStep last = steps[steps.length - 1];
        if (keyDepth == steps.length || ofNode != null || !last.isCountable()) {
            return steps.length;
        }
        int depth = steps.length - 1;
        while (depth > keyDepth && steps[depth - 1].isInterchangeable(last)) {
            depth--;
        }
        return depth;
    }

    /** Returns whether wedges could serve this order. */
    boolean countsBetweenTwo() {
        return countedDepth < steps.length && steps[countedDepth].anchors.length == 2;
    }

    private static WedgeCounts wedgesOf(JoinStep step, GraphTables tables) {
        return new WedgeCounts(step.anchors[0].table, tables.of(step.variable, step.anchors[1].variable));
    }

    /** Hands over the slots of each match, in an array that is used again. Every link has to be an edge link. */
    void list(Consumer<int[]> action) {
        onMatch = action;
        count((nodes, amount) -> {});
    }

    /** Returns the amount of all matches, and hands over each key that has any, once. */
    long count(JoinPlan.KeySink keys) {
        JoinStep first = steps[0];
        long total = 0;
        for (int node = first.allowed.nextSetBit(0); node >= 0; node = first.allowed.nextSetBit(node + 1)) {
            total = amounts.plus(total, bind(0, node, first.weight(node, null), 1));
            for (int tuple = 0; tuple < ofFirstNode.size(); tuple++) {
                ofFirstNode.copy(tuple, key);
                keys.accept(key, ofFirstNode.count(tuple));
            }
            ofFirstNode.clear();
        }
        for (int[] node = {0}; ofNode != null && node[0] < ofNode.length; node[0]++) {
            if (ofNode[node[0]] != 0) {
                keys.accept(node, ofNode[node[0]]);
            }
        }
        return total;
    }

    /** Returns the matches that go on with this node, given in how many ways the part up to it fits and the product of its factors. */
    private long bind(int depth, int node, long weight, double value) {
        JoinStep step = steps[depth];
        bound[step.variable] = node;
        if (weight == 0 || !step.stage.holds(bound)) {
            return 0;
        }
        double scaled = step.stage.scale(value, bound);
        long matches =
                step.edgeSteps.length == 0 ? extend(depth + 1, weight, scaled) : bindEdges(depth, 0, weight, scaled);
        if (ofNode != null) {
            ofNode[node] = amounts.plus(ofNode[node], matches);
        }
        if (depth + 1 == keyDepth && matches != 0) {
            for (int i = 0; i < key.length; i++) {
                key[i] = bound[keyVariables[i]];
            }
            ofFirstNode.add(key, matches);
            JoinPlan.requireRoomForKeys(ofFirstNode.size());
        }
        return matches;
    }

    private long bindEdges(int depth, int link, long weight, double value) {
        if (link == steps[depth].edgeSteps.length) {
            return extend(depth + 1, weight, value);
        }
        EdgeStep step = steps[depth].edgeSteps[link];
        long matches = 0;
        for (int arc = step.firstArc(); step.isBetween(arc); arc++) {
            spend(BINDING);
            if (step.bind(arc)) {
                matches = amounts.plus(matches, bindEdges(depth, link + 1, weight, step.stage.scale(value, bound)));
            }
        }
        return matches;
    }

    private void spend(int cost) {
        unchecked += cost;
        if (unchecked > STEPS_BETWEEN_CHECKS) {
            unchecked = 0;
            checkCancelled.run();
        }
    }

    private long extend(int depth, long weight, double value) {
        if (depth < steps.length) {
            return tryNodes(depth, weight, value);
        }
        if (onMatch != null) {
            onMatch.accept(bound);
        }
        return amounts.of(weight, value);
    }

    private long tryNodes(int depth, long weight, double value) {
        JoinStep step = steps[depth];
        RowLookup walked = step.choose();
        spend(BINDING + (walked == null ? step.allowed.length() : walked.length()));
        long matches = 0;
        if (walked == null) {
            for (int node = step.allowed.nextSetBit(0); node >= 0; node = step.allowed.nextSetBit(node + 1)) {
                matches = amounts.plus(
                        matches, bind(depth, node, Math.multiplyExact(weight, step.weight(node, null)), value));
            }
            return matches;
        }
        if (depth == countedDepth) {
            return amounts.of(Math.multiplyExact(weight, countRest(step, walked)), value);
        }
        step.expectWalkAlong(walked);
        PairWeights table = walked.table;
        for (int at = table.starts[walked.row], end = table.starts[walked.row + 1]; at < end; at++) {
            long ways = step.weight(table.partners[at], walked);
            if (ways > 0) {
                ways = Math.multiplyExact(Math.multiplyExact(ways, table.weightAt(at)), weight);
                matches = amounts.plus(matches, bind(depth, table.partners[at], ways, value));
            }
        }
        return matches;
    }

    /** Returns the ways to give each counted variable another of the nodes that fit. */
    private long countRest(JoinStep step, RowLookup walked) {
        if (wedges == null) {
            step.expectWalkAlong(walked);
        }
        long fitting = step.count(walked, wedges);
        long ways = 1;
        for (int taken = 0; taken < steps.length - countedDepth; taken++) {
            ways = Math.multiplyExact(ways, fitting - taken);
        }
        return ways;
    }

    /** Estimates the steps that counting takes, from random descents (Knuth 1975). */
    double estimateSteps(int descents) {
        Rng random = new Rng(descents);
        double sum = 0;
        for (int i = 0; i < descents; i++) {
            sum += descend(random);
        }
        return sum / descents;
    }

    private double descend(Rng random) {
        // Starting at a random pair, and not at a random node, finds the hubs.
        PairWeights pairs = steps.length > 1 && steps[1].anchors.length > 0 ? steps[1].anchors[0].table : null;
        double branches = 1;
        double cost = 0;
        for (int depth = 0; depth < steps.length && branches > 0; depth++) {
            JoinStep step = steps[depth];
            RowLookup walked = step.choose();
            int choices = walked != null
                    ? walked.length()
                    : depth == 0 && pairs != null ? pairs.size() : step.allowed.length();
            cost += branches
                    * (BINDING + (walked == null ? choices : step.cost(walked, depth == countedDepth, wedges != null)));
            if (choices == 0 || depth == countedDepth) {
                break;
            }
            int node = random.nextInt(choices);
            branches *= choices;
            if (walked != null) {
                node = walked.table.partners[walked.table.starts[walked.row] + node];
            } else if (depth == 0 && pairs != null) {
                node = pairs.rowAt(node);
                branches /= pairs.length(node);
            }
            bound[step.variable] = node;
            branches =
                    step.allowed.get(node) && step.weight(node, walked) > 0 && step.stage.holds(bound) ? branches : 0;
            for (int link = 0; link < step.edgeSteps.length && branches > 0; link++) {
                EdgeStep edges = step.edgeSteps[link];
                int first = edges.firstArc();
                int arcs = 1;
                while (edges.isBetween(first + arcs)) {
                    arcs++;
                }
                cost += branches * (RowLookup.SEARCH + arcs * (2.0 + BINDING * edges.stage.size()));
                branches = edges.bind(first + random.nextInt(arcs)) ? branches * arcs : 0;
            }
            cost += depth + 1 == keyDepth ? branches * BINDING : 0;
            if (wedges != null && step.variable == steps[countedDepth].anchors[0].variable) {
                cost += branches * wedges.estimateSteps(node, random);
            }
        }
        return cost;
    }
}
