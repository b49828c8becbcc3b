package org.curveball.chain;

/** The changing state of one run, seen as rows that trade columns. */
interface Rows {
    Trader newTrader();

    /** Returns how many columns each row holds, in a new array. */
    int[] degrees();

    /** Returns a view of the same state in which the columns outside the band stay where they are. */
    Rows within(Band band);

    /** Returns whether trades between different rows touch different memory. */
    boolean tradesInParallel();

    /** Returns another layer: for a matrix, its transpose. The two may share cells, so trade on one only. */
    Rows turnedTo(int layer);

    /** Hands over every entry as its row and its column. */
    void forEachEntry(EdgeSink sink);
}
