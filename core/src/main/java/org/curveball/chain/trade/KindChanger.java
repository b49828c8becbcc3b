package org.curveball.chain.trade;

import java.util.Arrays;
import java.util.BitSet;
import org.curveball.chain.Rng;
import org.curveball.chain.Workers;

/**
 * Changes the kinds of the ties between hubs. Trades can do that only by way of a graph in which the two are not tied, and such graphs
 * may be one in millions.
 *
 * <p>A tie is <em>free</em> if it touches no hub. The ties ab and xy (free) of one kind become ax and by, and the ties au and bv of another
 * become ab and uv (free). The reverse is a move of the same form, and the Metropolis rule makes both as likely.
 */
public final class KindChanger {
    private final LinkedCells cells;
    private final RowLayout lists;
    private final int kinds;
    private final int[] sides;
    private final int[] cellOfEnd;

    /** An end keeps its kind and its side wherever it moves. */
    private final byte[] kindOfEnd;

    private final Edges hubTies = new Edges();

    /** By the lower of the kinds at their two ends. */
    private final Edges[] freeTies;

    private BitSet hubs = new BitSet();

    /** Nothing else may move the cells while this is in use. */
    public KindChanger(LinkedCells cells, RowLayout lists, int kinds, int[] sides) {
        this.cells = cells;
        this.lists = lists;
        this.kinds = kinds;
        this.sides = sides;
        cellOfEnd = new int[cells.columns.length];
        kindOfEnd = new byte[cellOfEnd.length];
        for (int list = 0; list < lists.rowCount(); list++) {
            for (int cell = lists.start(list); cell < lists.end(list); cell++) {
                cellOfEnd[cells.endIn(cell)] = cell;
                kindOfEnd[cells.endIn(cell)] = (byte) (list % kinds);
            }
        }
        freeTies = new Edges[kinds];
        Arrays.setAll(freeTies, kind -> new Edges());
    }

    /** In each sweep, every tie between these hubs is offered each kind about once. No move changes how many such ties there are. */
    public void sweep(BitSet hubs, long sweeps, Rng rng, Workers workers) {
        this.hubs = hubs;
        hubTies.count = 0;
        Arrays.stream(freeTies).forEach(ties -> ties.count = 0);
        for (int end = 0; end < cellOfEnd.length; end += 2) {
            if (isAtHub(end) == isAtHub(end + 1)) {
                (isAtHub(end) ? hubTies : freeTiesLike(end)).add(end);
            }
        }
        for (long pass = 0; pass < sweeps * kinds; pass++) {
            workers.checkCancelled();
            for (int i = 0; i < hubTies.count; i++) {
                attempt(rng.nextInt(hubTies.count), rng);
            }
        }
    }

    /** Each variable is an end, named by its node and then the node at the other end. */
    private void attempt(int hubTie, Rng rng) {
        int ab = hubTies.ends[hubTie];
        int a = cells.nodeAt(ab);
        int b = cells.nodeAt(ab ^ 1);
        int newKind = (kindOfEnd[ab] + 1 + rng.nextInt(kinds - 1)) % kinds;
        Edges losing = freeTiesLike(ab);
        if (losing.count == 0 || degree(a, newKind) == 0) {
            return;
        }
        int au = randomEnd(a, newKind, rng);
        if (degree(b, kindOfEnd[au ^ 1]) == 0) {
            return;
        }
        int bv = randomEnd(b, kindOfEnd[au ^ 1], rng);
        int freeTie = rng.nextInt(losing.count);
        int yx = losing.ends[freeTie] ^ rng.nextInt(2);
        Edges gaining = freeTiesLike(au);
        double waysThere = losing.count * choices(au, bv);
        double waysBack = (gaining.count + (gaining == losing ? 0 : 1)) * choices(ab, ab ^ 1);
        if (kindOfEnd[yx] == kindOfEnd[ab]
                && sides[cells.nodeAt(yx)] == sides[a]
                && !isAtHub(au ^ 1)
                && !isAtHub(bv ^ 1)
                && rng.nextDouble() * waysBack < waysThere
                && mayJoin(cells.nodeAt(yx ^ 1), a)
                && mayJoin(cells.nodeAt(yx), b)
                && mayJoin(cells.nodeAt(au ^ 1), cells.nodeAt(bv ^ 1))) {
            exchangeNodes(ab, yx);
            exchangeNodes(au, bv ^ 1);
            hubTies.ends[hubTie] = bv;
            losing.ends[freeTie] = losing.ends[--losing.count];
            gaining.add(au);
        }
    }

    private boolean isAtHub(int end) {
        return hubs.get(cells.nodeAt(end));
    }

    private Edges freeTiesLike(int end) {
        return freeTies[Math.min(kindOfEnd[end], kindOfEnd[end ^ 1])];
    }

    private int degree(int node, int kind) {
        return lists.end(kinds * node + kind) - lists.start(kinds * node + kind);
    }

    private int randomEnd(int node, int kind, Rng rng) {
        return cells.endIn(lists.start(kinds * node + kind) + rng.nextInt(degree(node, kind)));
    }

    /** Returns the ways to pick an end from each of the lists in which these two lie. */
    private double choices(int first, int second) {
        return (double) degree(cells.nodeAt(first), kindOfEnd[first]) * degree(cells.nodeAt(second), kindOfEnd[second]);
    }

    /** Reads the first node's lists, which are short since it is no hub. */
    private boolean mayJoin(int node, int other) {
        for (int cell = lists.start(kinds * node); cell < lists.end(kinds * node + kinds - 1); cell++) {
            if (cells.nodeAt(cells.endIn(cell) ^ 1) == other) {
                return false;
            }
        }
        return other != lists.forbidden(kinds * node);
    }

    private void exchangeNodes(int firstEnd, int secondEnd) {
        cells.swap(cellOfEnd[firstEnd], cellOfEnd[secondEnd]);
        RowCells.exchange(cellOfEnd, firstEnd, secondEnd);
    }

    /** Edges, each by either of its ends. */
    private static final class Edges {
        int[] ends = new int[16];
        int count;

        void add(int end) {
            if (count == ends.length) {
                ends = Arrays.copyOf(ends, 2 * count);
            }
            ends[count++] = end;
        }
    }
}
