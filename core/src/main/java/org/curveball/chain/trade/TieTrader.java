package org.curveball.chain.trade;

import static org.curveball.chain.trade.LeaderIndex.ABSENT;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.curveball.chain.Rng;
import org.curveball.chain.TriangleRedraw;
import org.curveball.chain.schedule.Trader;

/**
 * The trade that keeps each node's number of partners of each kind: mutual, out-only and in-only, or of each exclusive type.
 *
 * <p>A <em>difference</em> is a third node to which the two traders are tied differently, or their own one-way edge.
 * Exchanging it keeps the third node's counts, so any set of differences may be exchanged that keeps the leader's. Most
 * trades deal uniformly within each pair of kinds, and some first redraw how many go round each three. The others pick
 * a few differences and choose uniformly among all their valid subsets, which also goes round four. Both are symmetric.
 */
public final class TieTrader implements Trader {
    public static final int ALL_KINDS = -1;

    /** The balance of each kind, and of none, takes four bits of a long. */
    public static final int MOST_KINDS = 15;

    private static final int FEW = 6;

    private final ListTrader kernel;
    private final RowCells cells;
    private final RowLayout lists;
    private final int movingKind;
    private final int kinds;

    /** The kind of a tie that is absent. */
    private final int none;

    private final List<int[]> triangles = new ArrayList<>();

    /** Where the entries end, by kind, that the other trader lacks. */
    private final int[] leaderEnds;

    private final int[] partnerEnds;

    /** Differences as four ints: the leader's cell and kind, then the partner's. */
    private int[] differences = new int[64];

    private int differenceCount;
    private boolean[] exchanged = new boolean[16];
    private final int[] inPool;
    private final int[] picked = new int[FEW];
    private final long[] balances = new long[1 << FEW];

    /** Numbers of differences, by the leader's kind and the partner's. */
    private final int[][] counts;

    private int leaderList;
    private int partnerList;

    /** Unless all kinds move, the lists of the one that does may be cut short. */
    public TieTrader(ListTrader kernel, int kinds, int movingKind) {
        this.kernel = kernel;
        this.kinds = kinds;
        this.movingKind = movingKind;
        cells = kernel.cells;
        lists = kernel.layout;
        none = kinds;
        leaderEnds = new int[kinds];
        partnerEnds = new int[kinds];
        inPool = new int[2 * kinds * kinds];
        counts = new int[kinds + 1][kinds + 1];
        for (int third = 0; third <= kinds; third++) {
            for (int second = 0; second < third; second++) {
                for (int first = 0; first < second; first++) {
                    triangles.add(new int[] {first, second, third});
                }
            }
        }
    }

    @Override
    public void trade(int[] pairs, int from, int to, Rng rng) {
        for (int i = from; i < to; i += 2) {
            leaderList = kinds * pairs[i];
            partnerList = kinds * pairs[i + 1];
            if (i == from || pairs[i] != pairs[i - 2]) {
                kernel.lead(lists.start(leaderList), lists.end(leaderList + kinds - 1), lists.forbidden(leaderList));
            }
            setSharedAside(pairs[i], pairs[i + 1]);
            if (movingKind != ALL_KINDS) {
                dealUnshared(movingKind, rng);
                continue;
            }
            int all = differenceCount;
            for (int kind = 0; kind < kinds; kind++) {
                all += leaderEnds[kind] - lists.start(leaderList + kind);
                all += partnerEnds[kind] - lists.start(partnerList + kind);
            }
            int eighth = differenceCount > 0 ? rng.nextInt(8) : 0;
            if (differenceCount > 0 && (all <= FEW || eighth == 0)) {
                chooseAmongFew(all, rng);
            } else {
                if (eighth >= 6 && chooseRoundThreeKinds(rng)) {
                    exchangeChosen();
                    setSharedAside(pairs[i], pairs[i + 1]);
                }
                dealWithinKinds(rng);
            }
            exchangeChosen();
        }
    }

    /** Moves ties to common neighbours, and the traders' own, behind the lists' ends and records those that differ. */
    private void setSharedAside(int leader, int partner) {
        differenceCount = 0;
        Arrays.setAll(leaderEnds, kind -> lists.end(leaderList + kind));
        int end = leaderEnds[kinds - 1];
        for (int kind = 0; kind < kinds; kind++) {
            partnerEnds[kind] = lists.end(partnerList + kind);
            cells.refresh(lists.start(partnerList + kind), partnerEnds[kind]);
            for (int cell = partnerEnds[kind] - 1; cell >= lists.start(partnerList + kind); cell--) {
                int node = cells.columns[cell];
                int shared = kernel.index.find(node == leader ? partner : node, end);
                if (shared != ABSENT) {
                    int leaderKind = 0;
                    while (shared >= lists.end(leaderList + leaderKind)) {
                        leaderKind++;
                    }
                    if (shared < lists.start(leaderList + leaderKind)) {
                        // It lies in the part that was cut off the list before.
                        continue;
                    }
                    kernel.swap(shared, --leaderEnds[leaderKind]);
                    cells.swap(cell, --partnerEnds[kind]);
                    if (leaderKind != kind) {
                        addDifference(leaderEnds[leaderKind], leaderKind, partnerEnds[kind], kind);
                    }
                } else if (node == lists.forbidden(leaderList)) {
                    cells.swap(cell, --partnerEnds[kind]);
                }
            }
        }
        int wouldLoop = kernel.index.find(lists.forbidden(partnerList), end);
        for (int kind = 0; kind < kinds && wouldLoop != ABSENT; kind++) {
            if (lists.start(leaderList + kind) <= wouldLoop && wouldLoop < leaderEnds[kind]) {
                kernel.swap(wouldLoop, --leaderEnds[kind]);
            }
        }
    }

    private int addDifference(int leaderCell, int leaderKind, int partnerCell, int partnerKind) {
        if (differenceCount == exchanged.length) {
            exchanged = Arrays.copyOf(exchanged, 2 * differenceCount);
            differences = Arrays.copyOf(differences, 8 * differenceCount);
        }
        int at = 4 * differenceCount;
        differences[at] = leaderCell;
        differences[at + 1] = leaderKind;
        differences[at + 2] = partnerCell;
        differences[at + 3] = partnerKind;
        exchanged[differenceCount] = false;
        return differenceCount++;
    }

    private int leaderKind(int difference) {
        return differences[4 * difference + 1];
    }

    private int partnerKind(int difference) {
        return differences[4 * difference + 3];
    }

    /**
     * Redraws the numbers of differences along each triangle of kinds, and returns whether it chose any to exchange.
     * Which ones does not matter, since a deal follows. Picking a few at random would miss a hub's rare ones.
     */
    private boolean chooseRoundThreeKinds(Rng rng) {
        for (int kind = 0; kind < kinds; kind++) {
            Arrays.fill(counts[kind], 0);
            counts[kind][none] = leaderEnds[kind] - lists.start(leaderList + kind);
            counts[none][kind] = partnerEnds[kind] - lists.start(partnerList + kind);
        }
        int recorded = differenceCount;
        for (int difference = 0; difference < recorded; difference++) {
            counts[leaderKind(difference)][partnerKind(difference)]++;
        }
        boolean backwards = rng.nextBoolean();
        for (int i = 0; i < triangles.size(); i++) {
            int[] corners = triangles.get(backwards ? triangles.size() - 1 - i : i);
            TriangleRedraw.redraw(counts, corners[0], corners[1], corners[2], rng);
        }
        boolean any = false;
        for (int difference = 0; difference < recorded; difference++) {
            exchanged[difference] = counts[leaderKind(difference)][partnerKind(difference)]-- <= 0;
            any |= exchanged[difference];
        }
        for (int kind = 0; kind < kinds; kind++) {
            for (int cell = lists.start(leaderList + kind) + counts[kind][none]; cell < leaderEnds[kind]; cell++) {
                addDifference(cell, kind, ABSENT, none);
            }
            for (int cell = lists.start(partnerList + kind) + counts[none][kind]; cell < partnerEnds[kind]; cell++) {
                addDifference(ABSENT, none, cell, kind);
            }
        }
        Arrays.fill(exchanged, recorded, differenceCount, true);
        return any;
    }

    private void dealUnshared(int kind, Rng rng) {
        int leaderStart = lists.start(leaderList + kind);
        if (leaderStart < leaderEnds[kind]) {
            kernel.deal(leaderStart, leaderEnds[kind], lists.start(partnerList + kind), partnerEnds[kind], true, rng);
        }
    }

    private void dealWithinKinds(Rng rng) {
        for (int kind = 0; kind < kinds; kind++) {
            dealUnshared(kind, rng);
        }
        for (int difference = 0; difference < differenceCount; difference++) {
            inPool[poolOf(difference)]++;
        }
        for (int difference = 0; difference < differenceCount; difference++) {
            int pool = poolOf(difference);
            exchanged[difference] = rng.nextInt(inPool[pool] + inPool[pool ^ 1]) >= inPool[pool];
            inPool[exchanged[difference] ? pool ^ 1 : pool]--;
        }
    }

    /** Numbers the ordered pairs of kinds so that the last bit gives the order. */
    private int poolOf(int difference) {
        int leaderKind = leaderKind(difference);
        int partnerKind = partnerKind(difference);
        return 2 * (Math.min(leaderKind, partnerKind) * kinds + Math.max(leaderKind, partnerKind))
                + (leaderKind < partnerKind ? 0 : 1);
    }

    private void chooseAmongFew(int all, Rng rng) {
        int few = Math.min(all, FEW);
        for (int i = 0; i < few; i++) {
            // Floyd's sampling without replacement.
            int last = all - few + i;
            int drawn = rng.nextInt(last + 1);
            for (int j = 0; j < i; j++) {
                drawn = picked[j] == drawn ? last : drawn;
            }
            picked[i] = drawn;
        }
        int recorded = differenceCount;
        int valid = 1;
        int chosen = 0;
        for (int i = 0; i < few; i++) {
            picked[i] = picked[i] < recorded ? picked[i] : addUnshared(picked[i] - recorded);
            long change = (1L << (4 * partnerKind(picked[i]))) - (1L << (4 * leaderKind(picked[i])));
            for (int subset = 1 << i; subset < 2 << i; subset++) {
                balances[subset] = balances[subset - (1 << i)] + change;
                if (balances[subset] == 0 && rng.nextInt(++valid) == 0) {
                    chosen = subset;
                }
            }
        }
        for (int i = 0; i < few; i++) {
            exchanged[picked[i]] = (chosen >> i & 1) == 1;
        }
    }

    /** Records as a difference the entry of this index among those that only one trader has. */
    private int addUnshared(int index) {
        for (int kind = 0; ; kind++) {
            int cell = lists.start(leaderList + kind) + index;
            if (cell < leaderEnds[kind]) {
                return addDifference(cell, kind, ABSENT, none);
            }
            cell += lists.start(partnerList + kind) - leaderEnds[kind];
            if (cell < partnerEnds[kind]) {
                return addDifference(ABSENT, none, cell, kind);
            }
            index = cell - partnerEnds[kind];
        }
    }

    /** For each kind the traders give up equally many cells, so these swap in pairs. */
    private void exchangeChosen() {
        for (int kind = 0; kind < kinds; kind++) {
            for (int given = 0, taken = 0; given < differenceCount; given++) {
                if (exchanged[given] && leaderKind(given) == kind) {
                    while (!exchanged[taken] || partnerKind(taken) != kind) {
                        taken++;
                    }
                    cells.swap(differences[4 * given], differences[4 * taken++ + 2]);
                }
            }
        }
        // Only now does a reversed own edge have both its new owners.
        for (int given = 0; given < differenceCount; given++) {
            if (exchanged[given] && leaderKind(given) != none) {
                int cell = differences[4 * given];
                cells.refresh(cell, cell + 1);
                kernel.index.put(cells.columns[cell], cell);
            }
        }
    }
}
