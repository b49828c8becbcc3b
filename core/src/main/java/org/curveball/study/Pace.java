package org.curveball.study;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.function.DoubleConsumer;
import java.util.function.LongSupplier;

/** Is told of the progress of some work, on any thread, and after a few seconds says once how long all of it will take. */
public final class Pace implements DoubleConsumer {
    private final double total;
    private final Monitor monitor;
    private final LongSupplier nanoTime;
    private final long start;
    private final DoubleAdder done = new DoubleAdder();
    private final AtomicBoolean told = new AtomicBoolean();

    /** The work starts now. */
    public Pace(double total, Monitor monitor, LongSupplier nanoTime) {
        this.total = total;
        this.monitor = monitor;
        this.nanoTime = nanoTime;
        start = nanoTime.getAsLong();
    }

    @Override
    public void accept(double more) {
        if (more > 0 && !told.get()) {
            done.add(more);
            long elapsed = nanoTime.getAsLong() - start;
            if (elapsed > Scheduler.WARM_UP.toNanos() && !told.getAndSet(true)) {
                monitor.expects(Duration.ofMillis(Math.round((double) elapsed / 1e6 * total / done.sum())));
            }
        }
    }
}
