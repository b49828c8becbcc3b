package org.curveball.statistics;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** Tells once how long a run will take, from a graph that is measured after the code has been compiled. Any thread may use it. */
final class TimeEstimate {
    private static final Duration WARM_UP = Duration.ofSeconds(3);

    private final long start = System.nanoTime();
    private final AtomicBoolean told = new AtomicBoolean();
    private final long graphsInSequence;
    private final Consumer<Duration> listener;

    TimeEstimate(long graphsInSequence, Consumer<Duration> listener) {
        this.graphsInSequence = graphsInSequence;
        this.listener = listener;
    }

    /** Does the work on one graph. */
    void time(Runnable work) {
        long before = System.nanoTime();
        work.run();
        long after = System.nanoTime();
        if (after - start > WARM_UP.toNanos() && !told.getAndSet(true)) {
            listener.accept(Duration.ofNanos(after - before).multipliedBy(graphsInSequence));
        }
    }
}
