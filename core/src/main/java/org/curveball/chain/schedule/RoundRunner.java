package org.curveball.chain.schedule;

import java.util.Arrays;
import java.util.function.LongConsumer;
import org.curveball.chain.Rng;
import org.curveball.chain.Walk;
import org.curveball.chain.Workers;
import org.jspecify.annotations.Nullable;

/** Runs the rounds of one walk, numbering them so that each has its own random streams. */
public final class RoundRunner {
    private static final int MOST_PLANNED_AT_ONCE = 6;
    private static final int PLANNING = -1;

    private final Walk walk;
    private final double shareOfRound;
    private long done;

    /** Prepares for {@code total} rounds in all. */
    public RoundRunner(Walk walk, double total) {
        this.walk = walk;
        shareOfRound = 1.0 / total;
    }

    public void run(TradingRows rows, Schedule schedule, long count) {
        if (schedule.rowCount() < 2) {
            walk.progress().accept(count * shareOfRound);
        } else if (walk.workers().threads() > 1 && schedule.isLarge()) {
            runInParallel(rows, schedule, count);
        } else {
            runInSequence(rows, schedule, count);
        }
        done += count;
    }

    void makeOtherMoves(TradingRows rows, long sweeps) {
        rows.makeOtherMoves(sweeps, new Rng(keyOf(0)), walk.workers());
        done++;
    }

    private void runInSequence(TradingRows rows, Schedule schedule, long count) {
        RoundPlan round = new RoundPlan(schedule.rowCount());
        Trader trader = rows.newTrader();
        for (long i = 0; i < count; i++) {
            plan(rows, schedule, round, i);
            tradeAll(round, trader, keyOf(i));
            walk.progress().accept(shareOfRound);
        }
    }

    private void tradeAll(RoundPlan round, Trader trader, long key) {
        for (int chunk = 0; chunk < round.chunks(); chunk++) {
            walk.workers().checkCancelled();
            round.trade(chunk, trader, key);
        }
    }

    /** Plans do not depend on the state, so the next few are made while a round is traded. */
    private void runInParallel(TradingRows rows, Schedule schedule, long count) {
        Workers workers = walk.workers();
        int ahead = Math.min(workers.threads() / 2, MOST_PLANNED_AT_ONCE);
        RoundPlan[] ring = new RoundPlan[2 * ahead];
        Arrays.setAll(ring, i -> new RoundPlan(schedule.rowCount()));
        LongConsumer planner = i -> plan(rows, schedule, ring[(int) (i % ring.length)], i);
        @Nullable Trader[] traders = new Trader[workers.threads()];
        workers.forEach((int) Math.min(ahead, count), (worker, i) -> planner.accept(i));
        for (long i = 0; i < count; i++) {
            RoundPlan round = ring[(int) (i % ring.length)];
            long key = keyOf(i);
            long unplanned = Math.min(count, i + ahead);
            int plans = i % ahead == 0 ? (int) Math.min(ahead, count - unplanned) : 0;
            // The first trades go first, so that rows which one thread must trade stay in the caller's cache.
            workers.forEach(plans + (rows.tradesInParallel() ? round.chunks() : 1), (worker, task) -> {
                if (task > 0 && task <= plans) {
                    planner.accept(unplanned + task - 1);
                } else if (rows.tradesInParallel()) {
                    round.trade(Math.max(0, task - plans), traderOf(worker, traders, rows), key);
                } else {
                    tradeAll(round, traderOf(0, traders, rows), key);
                }
            });
            walk.progress().accept(shareOfRound);
        }
    }

    private void plan(TradingRows rows, Schedule schedule, RoundPlan round, long roundOfPhase) {
        schedule.plan(round, rows.tradesInParallel(), new Rng(Rng.key(keyOf(roundOfPhase), PLANNING)));
    }

    private static Trader traderOf(int worker, @Nullable Trader[] traders, TradingRows rows) {
        Trader trader = traders[worker];
        if (trader == null) {
            trader = rows.newTrader();
            traders[worker] = trader;
        }
        return trader;
    }

    private long keyOf(long roundOfPhase) {
        return Rng.key(walk.key(), done + roundOfPhase);
    }
}
