package org.curveball.frontend;

import java.time.Duration;
import java.util.List;
import org.curveball.option.Dialect;
import org.curveball.sampling.Sampler;

/** An analysis whose options have been checked, and that only needs its graph. */
public interface Study<T> {
    int samples();

    /** Returns the names of the node attributes that the graph has to bring. */
    default List<String> attributes() {
        return List.of();
    }

    /**
     * Draws the samples.
     *
     * @param dialect how warnings spell their remedies
     *
     */
    ResultTable<T> run(Sampler sampler, Dialect dialect, Listener listener);

    /** Is told before the work what it will take. */
    interface Listener {
        /** Takes the heap needed beyond the sampler's own. */
        default void needs(long bytes) {}

        default void expects(Duration time) {}
    }
}
