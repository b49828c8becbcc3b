package org.curveball.chain.ruled;

/** Which slots the ends of the edges are in. The two ends of an edge are 2e and 2e + 1. */
final class Wiring {
    static final int ABSENT = -1;

    private final Lines lines;
    final int[] slotOfEnd;
    final int[] lineOfEnd;
    final int[] endInSlot;

    /** For each slot, the line at the other end of its edge. */
    final int[] partners;

    /** For two hubs, one more than the first one's slot whose edge leads to the second, or 0. */
    private final int[] betweenHubs;

    /** Takes an array that nothing else uses. */
    Wiring(Lines lines, int[] slotOfEnd) {
        this.lines = lines;
        this.slotOfEnd = slotOfEnd;
        lineOfEnd = new int[slotOfEnd.length];
        endInSlot = new int[slotOfEnd.length];
        partners = new int[slotOfEnd.length];
        betweenHubs = new int[lines.hubCount * lines.hubCount];
        for (int end = 0; end < slotOfEnd.length; end++) {
            lineOfEnd[end] = lines.ofSlot[slotOfEnd[end]];
            endInSlot[slotOfEnd[end]] = end;
        }
        for (int end = 0; end < slotOfEnd.length; end += 2) {
            link(end);
        }
    }

    private void link(int end) {
        partners[slotOfEnd[end]] = lineOfEnd[end ^ 1];
        partners[slotOfEnd[end ^ 1]] = lineOfEnd[end];
        noteHubs(end, slotOfEnd[end] + 1, slotOfEnd[end ^ 1] + 1);
    }

    private void noteHubs(int end, int atEnd, int atOtherEnd) {
        int first = lines.hub[lineOfEnd[end]];
        int second = lines.hub[lineOfEnd[end ^ 1]];
        if ((first | second) >= 0) {
            betweenHubs[first * lines.hubCount + second] = atEnd;
            betweenHubs[second * lines.hubCount + first] = atOtherEnd;
        }
    }

    /** Returns the end at the first line of the edge between the two, or {@link #ABSENT}. */
    int endBetween(int line, int other) {
        int first = lines.hub[line];
        int second = lines.hub[other];
        if ((first | second) >= 0) {
            int slot = betweenHubs[first * lines.hubCount + second] - 1;
            return slot < 0 ? ABSENT : endInSlot[slot];
        }
        int turned = (lines.length(other) - lines.length(line)) >>> 31;
        int shorter = turned == 0 ? line : other;
        int sought = line ^ other ^ shorter;
        for (int slot = lines.starts[shorter], end = lines.starts[shorter + 1]; slot < end; slot++) {
            if (partners[slot] == sought) {
                return endInSlot[slot] ^ turned;
            }
        }
        return ABSENT;
    }

    /** Returns whether the graph stays simple, and off the blocked pairs, if two ends at different lines change places. */
    boolean canExchange(int end, int other) {
        int far = lineOfEnd[end ^ 1];
        int otherFar = lineOfEnd[other ^ 1];
        return far == otherFar || (isFree(far, lineOfEnd[other]) && isFree(otherFar, lineOfEnd[end]));
    }

    private boolean isFree(int line, int other) {
        return lines.mayJoin(line, other) && endBetween(line, other) == ABSENT;
    }

    /** Makes two ends change places. Doing so again undoes it. */
    void exchange(int end, int other) {
        if (lineOfEnd[end ^ 1] == lineOfEnd[other ^ 1]) {
            exchangeEdges(end, other);
        } else {
            noteHubs(end, 0, 0);
            noteHubs(other, 0, 0);
            swap(end, other);
            link(end);
            link(other);
        }
    }

    /** Makes the edges of two ends change places, so that only their weights move. */
    void exchangeEdges(int end, int other) {
        swap(end, other);
        swap(end ^ 1, other ^ 1);
    }

    private void swap(int end, int other) {
        int slot = slotOfEnd[end];
        int line = lineOfEnd[end];
        slotOfEnd[end] = slotOfEnd[other];
        lineOfEnd[end] = lineOfEnd[other];
        slotOfEnd[other] = slot;
        lineOfEnd[other] = line;
        endInSlot[slotOfEnd[end]] = end;
        endInSlot[slot] = other;
    }
}
