package org.curveball.chain.schedule;

import org.curveball.chain.Rng;

/** Carries out trades on some {@link TradingRows}. It holds scratch space, so each thread has its own. */
public interface Trader {
    /**
     * Trades row {@code pairs[i]}, the leader, with row {@code pairs[i + 1]} for every second {@code i} from
     * {@code from} to before {@code to}, in that order. It is cheapest with the longer row leading.
     */
    void trade(int[] pairs, int from, int to, Rng rng);
}
