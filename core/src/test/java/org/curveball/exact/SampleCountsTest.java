package org.curveball.exact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.data.Percentage.withPercentage;

import java.util.Random;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SampleCountsTest {
    @ParameterizedTest
    @ValueSource(ints = {2, 3, 6, 15, 400, 2500})
    void agreesWithTheChiSquareDistribution(int states) {
        Random random = new Random(states);
        for (int spread : new int[] {1, 10, 45, 50, 55, 80}) {
            SampleCounts counts = SampleCounts.of(
                    "any", 1, random.longs(states, 200, 200 + spread).toArray());

            assertThat(counts.pValue())
                    .isCloseTo(
                            ChiSquaredDistribution.of(states - 1).survivalProbability(counts.chiSquare()),
                            withPercentage(1e-6));
        }
    }
}
