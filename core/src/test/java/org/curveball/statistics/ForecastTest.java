package org.curveball.statistics;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.curveball.Curveball;
import org.curveball.measure.view.Progress;
import org.curveball.measure.view.TypeLayer;
import org.curveball.measure.view.TypeView;
import org.curveball.overlap.PairSide;
import org.curveball.overlap.SideTest;
import org.curveball.sampling.Sampler;
import org.curveball.study.Monitor;
import org.curveball.testing.Graphs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The estimates from within one graph, on a clock that the tests move. */
class ForecastTest {
    private static final long SECOND = 1_000_000_000;

    private final Sampler sampler = Curveball.builder()
            .seed(1)
            .threads(1)
            .directed()
            .build(Graphs.skewed(400, 2000, 1))
            .sampler();
    private final List<Duration> told = new ArrayList<>();
    private long now;

    private Forecast forecast(long nanosBetweenReadings) {
        AtomicLong readings = new AtomicLong();
        Forecast forecast = new Forecast(sampler, 9, () -> now + readings.getAndAdd(nanosBetweenReadings));
        forecast.reportTo(new Monitor() {
            @Override
            public void expects(Duration time) {
                told.add(time);
            }
        });
        return forecast;
    }

    @Test
    void aSlowLoopIsExtrapolatedToAllGraphsAfterASecond() {
        Progress progress = forecast(0).startGraph();
        now += SECOND / 2;
        for (int done = 0; done <= 5; done++, now += SECOND / 10) {
            assertThat(told).isEmpty();
            progress.at(done, 1000);
        }

        assertThat(told).containsExactly(Duration.ofMillis(100_500).multipliedBy(10));
    }

    @Test
    void aLoopThatHasJustStartedIsNotExtrapolated() {
        Progress progress = forecast(0).startGraph();
        progress.at(0, 1);
        now += 2 * SECOND;
        progress.at(0, 1_000_000);
        now += SECOND / 100;
        progress.at(1, 1_000_000);

        assertThat(told).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"PATH_LENGTH", "MOTIFS4", "CLUSTERING", "TRIADS"})
    void aStatisticReportsFromWithinTheObservedGraph(Statistic statistic) {
        new BuiltInPlan(sampler, TestOptions.DEFAULT, forecast(SECOND), layer -> List.of(statistic))
                .probe()
                .start(Monitor.NONE);

        assertThat(told).hasSizeGreaterThan(2).allMatch(time -> time.toSeconds() >= 10);
    }

    @Test
    void theScanOfPairsReportsFromWithinTheObservedGraph() {
        TypeLayer layer = TypeLayer.of(sampler).get(0);
        Progress progress = forecast(SECOND).startGraph();
        TypeView view = new TypeView(layer, sampler.observed(), new int[400], progress);

        var unused = new SideTest(
                new PairSide(sampler, PairOptions.DEFAULT.query(), layer, false, node -> true, view),
                List.of(),
                progress);

        assertThat(told).hasSizeGreaterThan(2).allMatch(time -> time.toSeconds() >= 10);
    }
}
