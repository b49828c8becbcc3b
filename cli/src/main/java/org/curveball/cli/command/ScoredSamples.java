package org.curveball.cli.command;

import java.util.Iterator;
import java.util.concurrent.ForkJoinTask;
import org.curveball.sampling.Departure;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;
import org.jspecify.annotations.Nullable;

/** The samples of a run in order, and how far they are from the input. */
final class ScoredSamples implements Iterator<Sample> {
    private record Scored(Sample sample, ForkJoinTask<Departure> score) {}

    private final Iterator<Scored> samples;
    private Departure total = Departure.NONE;
    private @Nullable ForkJoinTask<Departure> pending;

    /** A score takes about as long as writing its sample, so it is left at 0 unless it is {@code wanted}. */
    ScoredSamples(Sampler sampler, long first, long count, boolean wanted) {
        samples = sampler.map(first, count, sample -> {
                    ForkJoinTask<Departure> score =
                            ForkJoinTask.adapt(() -> wanted ? sample.departure() : Departure.NONE);
                    if (count == 1 && sampler.threads() > 1) {
                        // With no further sample to draw, a thread is free while this one is written.
                        return new Scored(sample, score.fork());
                    }
                    score.quietlyInvoke();
                    return new Scored(sample, score);
                })
                .iterator();
    }

    @Override
    public boolean hasNext() {
        return samples.hasNext();
    }

    @Override
    public Sample next() {
        collect();
        Scored next = samples.next();
        pending = next.score();
        return next.sample();
    }

    /** Returns that of the samples taken so far. */
    Departure departure() {
        collect();
        return total;
    }

    private void collect() {
        if (pending != null) {
            total = total.plus(pending.join());
            pending = null;
        }
    }
}
