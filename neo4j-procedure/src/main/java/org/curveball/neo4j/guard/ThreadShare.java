package org.curveball.neo4j.guard;

import java.util.concurrent.Semaphore;

/**
 * One call's share of the server's processors. A call always has its own thread; all calls together get fewer further
 * threads than there are processors. No call waits for one, since the number of threads never changes a result.
 */
public final class ThreadShare implements AutoCloseable {
    public static final int PROCESSORS = Runtime.getRuntime().availableProcessors();
    private static final Semaphore SPARE = new Semaphore(PROCESSORS - 1);

    private int borrowed;

    public ThreadShare(long wanted) {
        while (count() < wanted && SPARE.tryAcquire()) {
            borrowed++;
        }
    }

    public synchronized int count() {
        return 1 + borrowed;
    }

    @Override
    public synchronized void close() {
        SPARE.release(borrowed);
        borrowed = 0;
    }
}
