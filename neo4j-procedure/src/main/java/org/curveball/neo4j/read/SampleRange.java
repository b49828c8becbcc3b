package org.curveball.neo4j.read;

import java.util.stream.LongStream;
import org.curveball.option.Option;
import org.curveball.option.Settings;

/** The samples that {@code firstSample} and {@code samples} ask for. */
public record SampleRange(long first, long count) {
    public static SampleRange of(Settings settings) {
        long count = settings.integer(Option.SAMPLES).orElse(1L);
        long first = Option.FIRST_SAMPLE.requireBetween(
                settings.integer(Option.FIRST_SAMPLE).orElseThrow(), 0, Long.MAX_VALUE - count);
        return new SampleRange(first, count);
    }

    public LongStream indices() {
        return LongStream.range(first, first + count);
    }
}
