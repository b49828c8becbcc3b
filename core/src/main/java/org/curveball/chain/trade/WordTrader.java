package org.curveball.chain.trade;

import org.curveball.chain.Rng;
import org.curveball.chain.schedule.Trader;

/** The Curveball trade on rows of at most 63 columns, one word each. The spare bit stands for "nothing forbidden". */
public final class WordTrader implements Trader {
    private final long[] rows;
    private final int[] forbidden;
    private final long movable;

    public WordTrader(long[] rows, int[] forbidden, long movable) {
        this.rows = rows;
        this.forbidden = forbidden;
        this.movable = movable;
    }

    @Override
    public void trade(int[] pairs, int from, int to, Rng rng) {
        for (int i = from; i < to; i += 2) {
            int leader = pairs[i];
            int partner = pairs[i + 1];
            long pool =
                    (rows[leader] ^ rows[partner]) & movable & ~(1L << forbidden[leader] | 1L << forbidden[partner]);
            long given = rows[partner] & pool;
            long left = pool;
            for (int size = Long.bitCount(pool), owed = Long.bitCount(given); owed > 0; owed--, size--) {
                left ^= Bits.select(left, rng.nextInt(size));
            }
            long moved = given ^ pool ^ left;
            rows[leader] ^= moved;
            rows[partner] ^= moved;
        }
    }
}
