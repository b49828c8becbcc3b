package org.curveball.pattern.join;

import java.io.Serializable;
import java.util.Arrays;

/** Numbers tuples of nodes as they appear, and keeps a count, or another amount, for each. */
public final class TupleTable implements Serializable {
    private static final long serialVersionUID = 1;

    private final int width;
    private final Amounts amounts;
    private int[] nodes;
    private long[] counts = new long[8];

    /** One more than a tuple's number, or 0. */
    private int[] slots = new int[16];

    private int size;

    public TupleTable(int width, Amounts amounts) {
        this.amounts = amounts;
        this.width = width;
        nodes = new int[counts.length * width];
    }

    public int size() {
        return size;
    }

    public long count(int tuple) {
        return counts[tuple];
    }

    public void copy(int tuple, int[] into) {
        System.arraycopy(nodes, tuple * width, into, 0, width);
    }

    /** Returns the number of a tuple, or -1. */
    public int find(int[] tuple) {
        return slots[slotOf(tuple, 0)] - 1;
    }

    /** Adds to the count of a tuple, and returns its number. */
    public int add(int[] tuple, long count) {
        if (size == counts.length) {
            grow();
        }
        int slot = slotOf(tuple, 0);
        if (slots[slot] == 0) {
            System.arraycopy(tuple, 0, nodes, size * width, width);
            counts[size] = 0;
            slots[slot] = ++size;
        }
        counts[slots[slot] - 1] = amounts.plus(counts[slots[slot] - 1], count);
        return slots[slot] - 1;
    }

    /** Takes time in proportion to the tuples held, not to the capacity. */
    void clear() {
        // Last in, first out: no search then passes a slot that has been emptied.
        while (size > 0) {
            slots[slotOf(nodes, --size * width)] = 0;
        }
    }

    private void grow() {
        counts = Arrays.copyOf(counts, 2 * size);
        nodes = Arrays.copyOf(nodes, 2 * size * width);
        slots = new int[4 * size];
        for (int tuple = 0; tuple < size; tuple++) {
            slots[slotOf(nodes, tuple * width)] = tuple + 1;
        }
    }

    private int slotOf(int[] tuples, int start) {
        long hash = 0;
        for (int i = 0; i < width; i++) {
            hash = (hash + tuples[start + i]) * 0x9E3779B97F4A7C15L;
        }
        int mask = slots.length - 1;
        int slot = (int) (hash >>> 32) & mask;
        while (slots[slot] != 0 && !holds(slots[slot] - 1, tuples, start)) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private boolean holds(int tuple, int[] tuples, int start) {
        for (int i = 0; i < width; i++) {
            if (nodes[tuple * width + i] != tuples[start + i]) {
                return false;
            }
        }
        return true;
    }
}
