package org.curveball.chain.ruled;

import org.curveball.chain.Rng;

/**
 * Keeps each line's strength in its cell of a logarithmic grid. The grid is shifted at random for each line, so the input is a typical
 * member of its cells, and every graph within them has the same ones.
 */
final class StrengthCells {
    /** The cells are so much narrower than the tolerance, which leaves room for the rounding of the weights. */
    private static final double SPARE = 1 / 256.0;

    /** For each line, how far its strength is above the lowest of its cell, and then how far it may be. */
    private final long[] cells;

    private final double relativeWidth;

    /** @param weights by edge, as the wiring numbers them */
    StrengthCells(Lines lines, Wiring wiring, long[] weights, double tolerance, long key) {
        cells = new long[2 * lines.count()];
        for (int end = 0; end < wiring.lineOfEnd.length; end++) {
            cells[2 * wiring.lineOfEnd[end]] += weights[end >> 1];
        }
        relativeWidth = tolerance / (1 + tolerance);
        double step = StrictMath.log1p(tolerance * (1 - SPARE));
        for (int line = 0; line < lines.count(); line++) {
            long strength = cells[2 * line];
            if (strength > 0) {
                double shift = new Rng(Rng.key(key, lines.name(line))).nextDouble();
                long cell = (long) Math.floor(StrictMath.log((double) strength) / step - shift) - 1;
                long low = bound(cell, shift, step);
                long high = bound(++cell, shift, step);
                for (; high <= strength; high = bound(++cell, shift, step)) {
                    low = high;
                }
                cells[2 * line] = strength - low;
                cells[2 * line + 1] = high - 1 - low;
            }
        }
    }

    private static long bound(long cell, double shift, double step) {
        return (long) Math.ceil(StrictMath.exp(((double) cell + shift) * step));
    }

    /** Returns the least share of its block's weight that a strength of so many edges needs, or rounding could take it past the tolerance. */
    static double leastShare(int edges, double tolerance) {
        return 4 * edges / (tolerance * SPARE) * 0x1p-61;
    }

    /** Returns about the least width of a cell over a strength in it. */
    double relativeWidth() {
        return relativeWidth;
    }

    long width(int line) {
        return cells[2 * line + 1];
    }

    /** Returns whether one line can gain so much while another loses it. */
    boolean allowTransfer(int gaining, int losing, long amount) {
        return (room(gaining, amount) | room(losing, -amount)) >= 0;
    }

    /** Is negative if the change would take the line out of its cell. */
    private long room(int line, long change) {
        long above = cells[2 * line] + change;
        return above | (cells[2 * line + 1] - above);
    }

    void transfer(int gaining, int losing, long amount) {
        cells[2 * gaining] += amount;
        cells[2 * losing] -= amount;
    }
}
