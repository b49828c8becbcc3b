package org.curveball.statistics;

import org.curveball.option.Option;
import org.curveball.option.Settings;

/** How many samples an analysis draws. */
public final class SampleCount {
    /** With the observed graph this makes 1,000 values, so p-values are multiples of 0.001. */
    public static final int DEFAULT = 999;

    public static final int MAX = 1_000_000_000;

    private SampleCount() {}

    /** Returns the count that is set, or the default. */
    public static int of(Settings settings) {
        return require(settings.integer(Option.SAMPLES).orElse((long) DEFAULT));
    }

    /** Returns the count, or refuses it if it is out of range. */
    public static int require(long samples) {
        return (int) Option.SAMPLES.requireBetween(samples, 1, MAX);
    }
}
