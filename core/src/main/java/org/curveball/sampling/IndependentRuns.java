package org.curveball.sampling;

import java.util.function.DoubleConsumer;

/** The design in which the observed graph and every sample are each one full run from the centre. An arm has one sample. */
final class IndependentRuns extends Design {

    IndependentRuns(Sampler sampler, int samples) {
        super(sampler, samples);
    }

    @Override
    public int armCount() {
        return samples;
    }

    @Override
    public Centre centre(DoubleConsumer work) {
        return sampler.midpoint(work);
    }

    /** Each run reports its own progress. */
    @Override
    Arms from(Centre centre, double progress) {
        Sampler fromCentre = sampler.startingAt(centre);
        return (arm, measure, workers) -> measure.add(fromCentre.draw(arm, workers), false);
    }
}
