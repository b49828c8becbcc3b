package org.curveball.pattern.join;

/** What matches add up to. Tables hold it in a long either way, in which 0 is nothing. */
public enum Amounts {
    COUNTS,
    /** The bits of a double. */
    REALS;

    /** Sums that differ by less than this share are equal but for the order of their terms. */
    private static final double ROUNDING = 1e-10;

    /** Returns that of so many matches of one value. */
    long of(long ways, double value) {
        return this == COUNTS ? ways : Double.doubleToRawLongBits((double) ways * value + 0.0);
    }

    long plus(long first, long second) {
        return this == COUNTS
                ? Math.addExact(first, second)
                : Double.doubleToRawLongBits(toDouble(first) + toDouble(second));
    }

    public double toDouble(long amount) {
        return this == COUNTS ? (double) amount : Double.longBitsToDouble(amount);
    }

    public Number toNumber(long amount) {
        return this == COUNTS ? (Number) amount : (Number) toDouble(amount);
    }

    /** Returns by how much one exceeds another. */
    public double excess(long amount, long other) {
        if (this == COUNTS) {
            return (double) (amount - other);
        }
        double excess = toDouble(amount) - toDouble(other);
        return Math.abs(excess) <= ROUNDING * Math.abs(toDouble(other)) ? 0 : excess;
    }
}
