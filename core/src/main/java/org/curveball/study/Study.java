package org.curveball.study;

import java.io.Serializable;
import java.util.Optional;
import java.util.function.BinaryOperator;

/**
 * An analysis of a graph and its samples. It takes one or more passes over the arms of a design.
 *
 * <p>What an arm yields is plain data. It depends only on the sampler, the study's options, the pass's brief and the
 * design's centre, so an equal study on another machine yields the same.
 *
 * @param <T> a row of the result
 */
public interface Study<T> {
    /** Returns the pass of a brief that {@link #run} gave to the scheduler. */
    Pass pass(Serializable brief);

    /** Has the scheduler run each pass, and folds the arms into the result. */
    Result<T> run(Scheduler scheduler, Monitor monitor);

    /**
     * Returns the means to make one partial result of two consecutive ones of a pass, if they are large. It may change the first. Its arithmetic is exact, so
     * how arms are grouped never changes the result.
     */
    default Optional<BinaryOperator<Serializable>> joiner(Serializable brief) {
        return Optional.empty();
    }

    /** Runs on the sampler's threads. */
    default Result<T> run(Monitor monitor) {
        return run(Scheduler.onThreads(monitor), monitor);
    }
}
