package org.curveball.chain.ruled;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Proves that a graph is connected as its edges are switched. Most switches miss the tree and cost nothing. A unit that loses its parent
 * searches outwards for one that still leads to the root. The answer is exact, so which tree it is never changes a sample.
 */
final class SpanningTree {
    private static final int ORPHAN = -1;
    private static final int ROOT = -2;

    /** Mending deepens the tree, so it is grown afresh when the searches have taken so many steps for each slot. */
    private static final int STEPS_BEFORE_REGROWING = 4;

    private final Lines lines;
    private final Wiring wiring;
    private final int root;
    private final int[] parents;

    /** The slot of each unit whose edge leads to its parent. */
    private final int[] upSlots;

    private final int[] queue;

    /** The slot by which the search came to each unit. It belongs to the unit before. */
    private final int[] cameBy;

    /** Holds the search's stamp for a unit that does not lead to the root, and one more once it has been queued. */
    private final long[] marks;

    private final int[] orphans = new int[16];
    private int orphanCount;
    private long stamp;
    private long steps;

    /** Takes a graph that is connected. */
    SpanningTree(Lines lines, Wiring wiring) {
        this.lines = lines;
        this.wiring = wiring;
        parents = new int[lines.firstOfUnit.length - 1];
        upSlots = new int[parents.length];
        queue = new int[parents.length];
        cameBy = new int[parents.length];
        marks = new long[parents.length];
        root = IntStream.range(0, parents.length)
                .reduce((best, unit) ->
                        firstSlot(unit + 1) - firstSlot(unit) > firstSlot(best + 1) - firstSlot(best) ? unit : best)
                .orElseThrow();
        grow();
    }

    private int firstSlot(int unit) {
        return lines.starts[lines.firstOfUnit[unit]];
    }

    private void grow() {
        Arrays.fill(parents, ORPHAN);
        parents[root] = ROOT;
        upSlots[root] = ROOT;
        queue[0] = root;
        for (int next = 0, size = 1; size < parents.length; next++) {
            for (int slot = firstSlot(queue[next]), end = firstSlot(queue[next] + 1); slot < end; slot++) {
                int child = lines.unit[wiring.partners[slot]];
                if (parents[child] == ORPHAN) {
                    parents[child] = queue[next];
                    upSlots[child] = wiring.slotOfEnd[wiring.endInSlot[slot] ^ 1];
                    queue[size++] = child;
                }
            }
        }
        steps = 0;
    }

    /** Is told that the edge of this end has just come to join other lines. */
    void moved(int end) {
        cutAt(end);
        cutAt(end ^ 1);
    }

    private void cutAt(int end) {
        int unit = lines.unit[wiring.lineOfEnd[end]];
        if (upSlots[unit] == wiring.slotOfEnd[end]) {
            upSlots[unit] = ORPHAN;
            parents[unit] = ORPHAN;
            orphans[orphanCount++] = unit;
        }
    }

    /** Returns whether the graph is connected. If not, the caller has to undo the move, report that, and call this again. */
    boolean mend() {
        for (; orphanCount > 0; orphanCount--) {
            int unit = orphans[orphanCount - 1];
            if (parents[unit] == ORPHAN && !attach(unit)) {
                return false;
            }
        }
        if (steps > (long) STEPS_BEFORE_REGROWING * wiring.partners.length) {
            grow();
        }
        return true;
    }

    private boolean attach(int orphan) {
        stamp += 2;
        marks[orphan] = stamp + 1;
        queue[0] = orphan;
        for (int next = 0, size = 1; next < size; next++) {
            for (int slot = firstSlot(queue[next]), end = firstSlot(queue[next] + 1); slot < end; slot++) {
                int unit = lines.unit[wiring.partners[slot]];
                if (marks[unit] > stamp) {
                    continue;
                }
                if (leadsToRoot(unit)) {
                    hang(orphan, slot);
                    return true;
                }
                marks[unit] = stamp + 1;
                cameBy[unit] = slot;
                queue[size++] = unit;
            }
        }
        return false;
    }

    /** It marks the units on the way. If they do lead to the root, the search ends, and the marks lose their meaning. */
    private boolean leadsToRoot(int start) {
        int unit = start;
        for (; unit >= 0 && marks[unit] < stamp; unit = parents[unit]) {
            marks[unit] = stamp;
            steps++;
        }
        return unit == ROOT;
    }

    /** Makes the path of the search, up to its last slot, the orphan's way to the root. */
    private void hang(int orphan, int lastSlot) {
        for (int slot = lastSlot, unit = ORPHAN; unit != orphan; slot = cameBy[unit]) {
            unit = lines.unit[lines.ofSlot[slot]];
            upSlots[unit] = slot;
            parents[unit] = lines.unit[wiring.partners[slot]];
        }
    }
}
