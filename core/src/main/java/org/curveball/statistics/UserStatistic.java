package org.curveball.statistics;

import java.util.List;
import java.util.Map;
import org.curveball.sampling.Sample;
import org.jspecify.annotations.Nullable;

/** Numbers that the user's own code measures on a graph. It gets the observed graph just as it gets a sample, and first. */
public interface UserStatistic {
    /**
     * Returns the numbers by name, with the same names in the same order for every graph. A value is a number, or a map from
     * keys to numbers, which are corrected together. Null and NaN are undefined, and a key that a graph lacks counts 0. A key
     * gets a row if the observed graph or most samples have it.
     */
    Map<String, ?> measure(Sample sample);

    /** Returns whether measuring a graph costs more than drawing it afresh, so that each sample should be a full run. */
    default boolean isCostly() {
        return false;
    }

    /** Returns whether several threads may call it at once. If not, only the one that runs the test does. */
    default boolean isThreadSafe() {
        return true;
    }

    /** Returns whether it can measure a graph whose edges are paths of the input. */
    default boolean takesPath() {
        return true;
    }

    /** Returns the name of the type that its rows are about, if they are about one. */
    default String type() {
        return "";
    }

    /** Returns what results call a key. */
    default List<String> namesOf(@Nullable Object key) {
        return List.of(String.valueOf(key));
    }
}
