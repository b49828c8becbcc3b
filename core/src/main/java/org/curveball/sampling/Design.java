package org.curveball.sampling;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import org.curveball.chain.Workers;

/**
 * How the samples of a study are drawn, so that under the null model the observed graph's rank among them is uniform.
 *
 * <p>They lie on arms. An arm is a unit of work: it depends only on the sampler, the {@link Centre} and its number, so it
 * can run on any thread or machine. Samples have the indices from 0, in the order of the arms.
 */
public abstract class Design {
    final Sampler sampler;
    final int samples;

    Design(Sampler sampler, int samples) {
        this.sampler = sampler;
        this.samples = samples;
    }

    public final int samples() {
        return samples;
    }

    /** Returns how many arms the sampler's threads and memory let it work on at once. */
    public final int armsAtOnce() {
        return sampler.samplesAtOnce(armCount());
    }

    /** Draws the samples of any arm. Several threads may use it at once. */
    interface Arms {
        void walk(int arm, ArmMeasure<?> measure, Workers workers);
    }

    public abstract int armCount();

    /** Walks from the observed graph to the centre, on all threads. */
    public final Centre centre() {
        return centre(done -> {});
    }

    /** Does the same, and tells how many samples' worth of steps it has made. */
    public abstract Centre centre(DoubleConsumer work);

    /** Takes what each sample counts for in the sampler's progress. */
    abstract Arms from(Centre centre, double progress);

    /** Measures one arm on the calling thread. */
    public final <P> P measure(int arm, Centre centre, ArmMeasure<P> measure) {
        try (Workers workers = new Workers(1, sampler.run().checkForCaller())) {
            from(centre, 1).walk(Objects.checkIndex(arm, armCount()), measure, workers);
            return measure.result();
        }
    }

    /**
     * Measures all arms on the sampler's threads, and hands their results over one at a time in the arms' order, so that not
     * even rounding depends on the threads.
     *
     * @param mostAtOnce how many arms may be measured at once. With 1, all is done on the calling thread.
     * @param progress what each sample counts for in the sampler's progress
     */
    public final <P> void fold(
            Centre centre,
            Supplier<? extends ArmMeasure<P>> measures,
            int mostAtOnce,
            double progress,
            Consumer<P> fold) {
        Arms arms = from(centre, progress);
        InOrder<P> results = new InOrder<>(fold);
        sampler.ensemble().forEach(armCount(), mostAtOnce, (arm, lane, workers) -> {
            ArmMeasure<P> measure = measures.get();
            arms.walk((int) arm, measure, workers);
            results.add(arm, measure.result());
        });
    }

    /** Holds a result back until all earlier ones have been handed over. */
    private static final class InOrder<P> {
        private final Consumer<P> consumer;
        private final Map<Long, P> waiting = new HashMap<>();
        private long next;

        InOrder(Consumer<P> consumer) {
            this.consumer = consumer;
        }

        synchronized void add(long arm, P result) {
            waiting.put(arm, result);
            for (P ready; (ready = waiting.remove(next)) != null; next++) {
                consumer.accept(ready);
            }
        }
    }
}
