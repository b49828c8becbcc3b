package org.curveball.neo4j.guard;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.curveball.option.InputException;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.GraphDatabaseService;
import org.neo4j.graphdb.Transaction;
import org.neo4j.graphdb.TransactionTerminatedException;
import org.neo4j.procedure.TerminationGuard;

/**
 * Transactions that a procedure runs beside its caller's, one at a time.
 *
 * <p>Neo4j does not know that the caller waits for them. It neither terminates them with the caller, nor sees a
 * deadlock that leads through the caller. So a caller with locks is refused, and a watchdog does the rest: the caller
 * may hold index and schema locks, which a third transaction can wait for while it blocks an inner one.
 */
public final class InnerTransactions implements AutoCloseable {
    private static final int LOCK_WAIT_SECONDS = 30;
    private static final int TICKS_A_SECOND = 20;

    private final GraphDatabaseService database;
    private final TerminationGuard guard;
    private final Thread caller = Thread.currentThread();
    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread watchdog = new Thread(this::watch, "curveball-watchdog");
    private @Nullable Transaction current;
    private int secondsWaited;

    public InnerTransactions(GraphDatabaseService database, TerminationGuard guard) {
        this.database = database;
        this.guard = guard;
        watchdog.setDaemon(true);
        watchdog.start();
    }

    /** Refuses a caller whose changes an inner transaction would miss, or whose locks it could wait for. */
    public static void requireIdle(Transaction caller, String feature) {
        boolean changed = KernelAccess.hasChanges(caller);
        if (changed || KernelAccess.locksEntities(caller)) {
            throw new InputException(
                    "%s works in transactions of its own, but the calling transaction %s."
                            + " Commit first, and make this call in a new transaction.",
                    feature,
                    changed
                            ? "has uncommitted changes that they would not see"
                            : "holds locks that they could wait for forever");
        }
    }

    /** Does the work in a new transaction, which is rolled back unless the work commits it. */
    public <T> T run(Function<Transaction, T> work) {
        guard.check();
        try (Transaction transaction = database.beginTx()) {
            setCurrent(transaction);
            try {
                return work.apply(transaction);
            } catch (RuntimeException e) {
                guard.check();
                requireNotStalled();
                throw e;
            } finally {
                setCurrent(null);
            }
        }
    }

    private synchronized void setCurrent(@Nullable Transaction transaction) {
        current = transaction;
        secondsWaited = 0;
    }

    private synchronized void requireNotStalled() {
        if (secondsWaited >= LOCK_WAIT_SECONDS) {
            throw new InputException(
                    "Gave up after waiting %s seconds for a lock. Call again when the other transaction or schema"
                            + " change has ended; SHOW TRANSACTIONS lists them.",
                    LOCK_WAIT_SECONDS);
        }
    }

    private void watch() {
        try {
            for (long tick = 1; !closed.await(1000 / TICKS_A_SECOND, TimeUnit.MILLISECONDS); tick++) {
                inspect(tick % TICKS_A_SECOND == 0);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized void inspect(boolean secondPassed) {
        if (current == null) {
            return;
        }
        if (secondPassed && secondsWaited < LOCK_WAIT_SECONDS) {
            secondsWaited = KernelAccess.isInLockManager(caller) ? secondsWaited + 1 : 0;
        }
        if (secondsWaited >= LOCK_WAIT_SECONDS || isCallerTerminated()) {
            current.terminate();
        }
    }

    private boolean isCallerTerminated() {
        try {
            guard.check();
            return false;
        } catch (TransactionTerminatedException e) {
            return true;
        }
    }

    @Override
    public void close() {
        closed.countDown();
        try {
            watchdog.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
