package org.curveball.frontend;

import java.util.function.LongConsumer;
import org.curveball.option.Dialect;
import org.curveball.sampling.Sampler;

/** An analysis whose options have been checked, and that only needs its graph. */
public interface Study<T> {
    int samples();

    /**
     * Draws the samples.
     *
     * @param dialect how warnings spell their remedies
     * @param reserve told before the work how much heap it needs beyond the sampler's own
     */
    ResultTable<T> run(Sampler sampler, Dialect dialect, LongConsumer reserve);
}
