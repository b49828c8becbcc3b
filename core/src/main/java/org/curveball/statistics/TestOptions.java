package org.curveball.statistics;

import java.util.List;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.jspecify.annotations.Nullable;

/** What a {@link SignificanceTest} measures. */
public record TestOptions(Settings settings) {
    public static final TestOptions DEFAULT = new TestOptions(Settings.NONE);

    public TestOptions {
        settings.choices(Option.STATISTICS, Statistic.class);
        settings.choice(Option.BETWEEN, Side.class);
        SampleCount.of(settings);
    }

    /** Returns the statistics in the order wanted, or none for those that suit each type. */
    public List<Statistic> statistics() {
        return settings.choices(Option.STATISTICS, Statistic.class);
    }

    /** Returns the side for statistics of pairs, or null for both. */
    public @Nullable Side between() {
        return settings.choice(Option.BETWEEN, Side.class).orElse(null);
    }

    public int samples() {
        return SampleCount.of(settings);
    }

    public TestOptions withStatistics(List<Statistic> chosen) {
        return new TestOptions(settings.with(Option.STATISTICS, chosen));
    }

    public TestOptions withBetween(@Nullable Side side) {
        return new TestOptions(settings.with(Option.BETWEEN, side));
    }

    public TestOptions withSamples(long count) {
        return new TestOptions(settings.with(Option.SAMPLES, count));
    }
}
