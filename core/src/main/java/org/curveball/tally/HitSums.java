package org.curveball.tally;

import java.io.Serializable;

/** By class of pairs, exact sums over some arms of its hits, their squares, and their products with the arm's length. */
final class HitSums implements Serializable {
    private static final long serialVersionUID = 1;

    /** How many of each class's pairs the samples of one arm have, and how many samples those are. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record ArmHits(long[] hits, int length) implements Serializable {}

    final long[] hits;
    final long[] products;

    /** A square can pass 64 bits, so its lower 32 are added up apart. */
    private final long[] lowSquares;

    private final long[] highSquares;
    long places;
    long squaredLengths;
    int arms;

    HitSums(int classes) {
        hits = new long[classes];
        products = new long[classes];
        lowSquares = new long[classes];
        highSquares = new long[classes];
    }

    /** Adds the result of an arm, or other sums. */
    HitSums add(Serializable part) {
        if (part instanceof HitSums other) {
            arms += other.arms;
            places += other.places;
            squaredLengths += other.squaredLengths;
            for (int i = 0; i < hits.length; i++) {
                add(i, other.hits[i], other.products[i], other.lowSquares[i], other.highSquares[i]);
            }
            return this;
        }
        ArmHits arm = (ArmHits) part;
        arms += arm.length > 0 ? 1 : 0;
        places += arm.length;
        squaredLengths += (long) arm.length * arm.length;
        for (int i = 0; i < hits.length; i++) {
            long count = arm.hits[i];
            add(
                    i,
                    count,
                    count * arm.length,
                    (count * count) & 0xFFFF_FFFFL,
                    (Math.multiplyHigh(count, count) << 32) | ((count * count) >>> 32));
        }
        return this;
    }

    private void add(int i, long count, long product, long lowSquare, long highSquare) {
        hits[i] += count;
        products[i] += product;
        lowSquares[i] += lowSquare;
        highSquares[i] += highSquare;
    }

    double squares(int i) {
        return 0x1p32 * (double) highSquares[i] + (double) lowSquares[i];
    }
}
