package org.curveball.sampling;

import java.util.concurrent.CancellationException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.DoubleConsumer;
import org.curveball.option.Method;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.jspecify.annotations.Nullable;

/** How to run the chain. {@code Curveball.Builder} describes the options; null steps mean the default. */
public record Run(
        long seed,
        Method method,
        @Nullable Long steps,
        int threads,
        Runnable cancellationCheck,
        DoubleConsumer progress) {
    public static final long MAX_STEPS = Option.STEPS.most();

    /** Fills in what is not set. A fresh seed is one that a JSON or JavaScript number holds exactly. */
    public static Run of(Settings settings, Runnable cancellationCheck, DoubleConsumer progress) {
        return new Run(
                settings.integer(Option.SEED)
                        .orElseGet(() -> ThreadLocalRandom.current().nextLong(1L << 53)),
                settings.choice(Option.METHOD, Method.class).orElseThrow(),
                settings.integer(Option.STEPS).orElse(null),
                settings.integer(Option.THREADS)
                        .orElse(Math.min(
                                Option.THREADS.most(), Runtime.getRuntime().availableProcessors()))
                        .intValue(),
                cancellationCheck,
                progress);
    }

    Run with(Method otherMethod, @Nullable Long otherSteps) {
        return new Run(seed, otherMethod, otherSteps, threads, cancellationCheck, progress);
    }

    /** Returns a check, for any thread, that also notices when the present thread is interrupted. */
    public Runnable checkForCaller() {
        Thread caller = Thread.currentThread();
        return () -> {
            if (caller.isInterrupted()) {
                throw new CancellationException("The calling thread was interrupted.");
            }
            cancellationCheck.run();
        };
    }
}
