package org.curveball.chain;

import static org.curveball.chain.LeaderIndex.ABSENT;
import static org.curveball.chain.LinkedGraph.KINDS;

import java.util.Arrays;

/**
 * The trade that keeps each node's numbers of mutual, out-only and in-only partners.
 *
 * <p>A <em>difference</em> is a third node to which the two traders are tied differently, or their own one-way edge.
 * Exchanging it keeps the third node's counts, so any set of differences may be exchanged that keeps the leader's. Most
 * trades deal uniformly within each pair of kinds, and some first redraw how many go round each three. The others pick
 * a few differences and choose uniformly among all their valid subsets, which also goes round four. Both are symmetric.
 */
final class MutualTrader implements Trader {
    static final int ALL_KINDS = -1;

    private static final int NONE = KINDS;
    private static final int FEW = 6;

    private final ListTrader kernel;
    private final Cells cells;
    private final Layout lists;
    private final int movingKind;

    /** Where the entries end, by kind, that the other trader lacks. */
    private final int[] leaderEnds = new int[KINDS];

    private final int[] partnerEnds = new int[KINDS];

    /** Differences as four ints: the leader's cell and kind, then the partner's. */
    private int[] differences = new int[64];

    private int differenceCount;
    private boolean[] exchanged = new boolean[16];
    private final int[] inPool = new int[2 * KINDS];
    private final int[] picked = new int[FEW];
    private final int[] balances = new int[1 << FEW];

    /** Numbers of differences, by the leader's kind and the partner's. */
    private final int[][] counts = new int[KINDS + 1][KINDS + 1];

    private int leaderList;
    private int partnerList;

    /** Unless all kinds move, the lists of the one that does may be cut short. */
    MutualTrader(ListTrader kernel, Cells cells, Layout lists, int movingKind) {
        this.movingKind = movingKind;
        this.kernel = kernel;
        this.cells = cells;
        this.lists = lists;
    }

    @Override
    public void trade(int[] pairs, int from, int to, Rng rng) {
        for (int i = from; i < to; i += 2) {
            leaderList = KINDS * pairs[i];
            partnerList = KINDS * pairs[i + 1];
            if (i == from || pairs[i] != pairs[i - 2]) {
                kernel.lead(lists.start(leaderList), lists.end(leaderList + KINDS - 1), pairs[i]);
            }
            setSharedAside(pairs[i], pairs[i + 1]);
            if (movingKind != ALL_KINDS) {
                dealUnshared(movingKind, rng);
                continue;
            }
            int all = differenceCount;
            for (int kind = 0; kind < KINDS; kind++) {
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
        int end = leaderEnds[KINDS - 1];
        for (int kind = 0; kind < KINDS; kind++) {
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
                }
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
        for (int kind = 0; kind < KINDS; kind++) {
            Arrays.fill(counts[kind], 0);
            counts[kind][NONE] = leaderEnds[kind] - lists.start(leaderList + kind);
            counts[NONE][kind] = partnerEnds[kind] - lists.start(partnerList + kind);
        }
        int recorded = differenceCount;
        for (int difference = 0; difference < recorded; difference++) {
            counts[leaderKind(difference)][partnerKind(difference)]++;
        }
        int backwards = rng.nextBoolean() ? 3 : 0;
        for (int i = 0; i < 4; i++) {
            int leftOut = i ^ backwards;
            Triangles.redraw(counts, leftOut ^ 1, leftOut ^ 2, leftOut ^ 3, rng);
        }
        boolean any = false;
        for (int difference = 0; difference < recorded; difference++) {
            exchanged[difference] = counts[leaderKind(difference)][partnerKind(difference)]-- <= 0;
            any |= exchanged[difference];
        }
        for (int kind = 0; kind < KINDS; kind++) {
            for (int cell = lists.start(leaderList + kind) + counts[kind][NONE]; cell < leaderEnds[kind]; cell++) {
                addDifference(cell, kind, ABSENT, NONE);
            }
            for (int cell = lists.start(partnerList + kind) + counts[NONE][kind]; cell < partnerEnds[kind]; cell++) {
                addDifference(ABSENT, NONE, cell, kind);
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
        for (int kind = 0; kind < KINDS; kind++) {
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
        return 2 * (leaderKind + partnerKind - 1) + (leaderKind < partnerKind ? 0 : 1);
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
            // One byte for each kind holds the change in the leader's count.
            int change = (1 << (8 * partnerKind(picked[i]))) - (1 << (8 * leaderKind(picked[i])));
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
                return addDifference(cell, kind, ABSENT, NONE);
            }
            cell += lists.start(partnerList + kind) - leaderEnds[kind];
            if (cell < partnerEnds[kind]) {
                return addDifference(ABSENT, NONE, cell, kind);
            }
            index = cell - partnerEnds[kind];
        }
    }

    /** For each kind the traders give up equally many cells, so these swap in pairs. */
    private void exchangeChosen() {
        for (int kind = 0; kind < KINDS; kind++) {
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
            if (exchanged[given] && leaderKind(given) != NONE) {
                int cell = differences[4 * given];
                cells.refresh(cell, cell + 1);
                kernel.index.put(cells.columns[cell], cell);
            }
        }
    }
}
