package org.curveball.chain.trade;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class BitsTest {
    @Test
    void selectFindsEverySetBit() {
        for (long word : new Random(1)
                .longs(200)
                .flatMap(w -> LongStream.of(w, w & (w << 7), -1L))
                .toArray()) {
            long rest = word;
            for (int rank = 0; rest != 0; rank++, rest &= rest - 1) {
                assertThat(Bits.select(word, rank)).isEqualTo(Long.lowestOneBit(rest));
            }
        }
    }
}
