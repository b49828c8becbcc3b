package org.curveball.chain.trade;

import org.curveball.chain.Rng;
import org.curveball.chain.schedule.Trader;

/**
 * The Curveball trade on rows of several words. The partner first draws each pooled column with about the right
 * probability, 64 at a time; uniformly chosen columns are then added or removed until its count is exact. Both stages
 * treat all pooled columns alike, so every subset of that size is equally likely.
 */
public final class BitTrader implements Trader {
    private final long[] words;
    private final int[] forbidden;
    private final long[] movable;
    private final int width;
    private final long[] pool;
    private final long[] drawn;
    private final long[] candidates;
    private final int[] candidatesBefore;

    public BitTrader(long[] words, int[] forbidden, long[] movable) {
        this.words = words;
        this.forbidden = forbidden;
        this.movable = movable;
        width = movable.length;
        // A row that forbids nothing names the column after the last, which may lie in a further word.
        pool = new long[width + 1];
        // Padded to a power of two, so that random bits name a word.
        candidates = new long[Integer.highestOneBit(2 * width - 1)];
        drawn = new long[candidates.length];
        candidatesBefore = new int[width];
    }

    @Override
    public void trade(int[] pairs, int from, int to, Rng rng) {
        for (int i = from; i < to; i += 2) {
            trade(pairs[i], pairs[i + 1], rng);
        }
    }

    private void trade(int leader, int partner, Rng rng) {
        int leaderStart = leader * width;
        int partnerStart = partner * width;
        for (int word = 0; word < width; word++) {
            pool[word] = (words[leaderStart + word] ^ words[partnerStart + word]) & movable[word];
        }
        pool[forbidden[leader] >> 6] &= ~(1L << forbidden[leader]);
        pool[forbidden[partner] >> 6] &= ~(1L << forbidden[partner]);
        int size = 0;
        int owed = 0;
        for (int word = 0; word < width; word++) {
            size += Long.bitCount(pool[word]);
            owed += Long.bitCount(pool[word] & words[partnerStart + word]);
        }
        if (owed == 0 || owed == size) {
            return;
        }
        correct(drawRoughly(owed, size, rng) - owed, rng);
        for (int word = 0; word < width; word++) {
            long moved = (words[partnerStart + word] & pool[word]) ^ drawn[word];
            words[leaderStart + word] ^= moved;
            words[partnerStart + word] ^= moved;
        }
    }

    /** Draws with probability {@code owed / size} in as many binary digits as are worth it. Returns the count. */
    private int drawRoughly(int owed, int size, Rng rng) {
        int digits = (33 - Integer.numberOfLeadingZeros(size)) / 2 - 1;
        int numerator = (int) ((((long) owed << digits) + size / 2) / size);
        int lowestDigit = Integer.numberOfTrailingZeros(numerator);
        long start = -(numerator >> digits);
        int count = 0;
        for (int word = 0; word < width; word++) {
            long mask = start;
            for (int digit = lowestDigit; digit < digits; digit++) {
                long coins = rng.nextLong();
                mask = (mask & coins) | ((mask | coins) & -((numerator >> digit) & 1));
            }
            drawn[word] = mask & pool[word];
            count += Long.bitCount(drawn[word]);
        }
        return count;
    }

    private void correct(int surplus, Rng rng) {
        long adding = surplus >> 31;
        int total = 0;
        for (int word = 0; word < width; word++) {
            candidates[word] = drawn[word] ^ (pool[word] & adding);
            candidatesBefore[word] = total;
            total += Long.bitCount(candidates[word]);
        }
        int count = Math.abs(surplus);
        if (total - count >= 8 * width) {
            flipByPosition(count, rng);
        } else {
            flipByRank(count, total, adding, rng);
        }
    }

    /** Where candidates are many, trying positions at random is quickest. One random word holds several. */
    private void flipByPosition(int count, Rng rng) {
        int positionBits = Integer.numberOfTrailingZeros(64 * candidates.length);
        for (int left = count; left > 0; ) {
            long random = rng.nextLong();
            for (int unused = 64; unused >= positionBits && left > 0; unused -= positionBits) {
                int word = (int) (random >>> 6) & (candidates.length - 1);
                long bit = candidates[word] & (1L << random);
                candidates[word] ^= bit;
                drawn[word] ^= bit;
                left -= Long.bitCount(bit);
                random >>>= positionBits;
            }
        }
    }

    private void flipByRank(int count, int total, long adding, Rng rng) {
        for (int left = count; left > 0; ) {
            int rank = rng.nextInt(total);
            int word = wordOf(rank);
            long bit = Bits.select(candidates[word], rank - candidatesBefore[word]);
            long unchanged = bit & (drawn[word] ^ adding);
            drawn[word] ^= unchanged;
            left -= Long.bitCount(unchanged);
        }
    }

    /** A binary search without branches. */
    private int wordOf(int rank) {
        int word = 0;
        for (int span = width; span > 1; span -= span >> 1) {
            word += (span >> 1) & ~((rank - candidatesBefore[word + (span >> 1)]) >> 31);
        }
        return word;
    }
}
