package org.curveball.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PaceTest {
    @Test
    void tellsOnceAfterTheWarmUpFromTheShareDone() {
        long[] seconds = {0};
        List<Duration> told = new ArrayList<>();
        Pace pace = new Pace(
                100,
                new Monitor() {
                    @Override
                    public void expects(Duration time) {
                        told.add(time);
                    }
                },
                () -> seconds[0] * 1_000_000_000);
        for (seconds[0] = 1; seconds[0] < 9; seconds[0]++) {
            pace.accept(0.25);
            assertThat(told).hasSize(seconds[0] < 4 ? 0 : 1);
        }
        assertThat(told).containsExactly(Duration.ofSeconds(400));
    }
}
