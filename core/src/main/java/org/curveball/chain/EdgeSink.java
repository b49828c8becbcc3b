package org.curveball.chain;

/** Receives the edges of a chain's last state. */
public interface EdgeSink {
    void accept(int source, int target);

    /** Takes so many edges between one pair. */
    default void accept(int source, int target, long count) {
        for (long left = count; left > 0; left--) {
            accept(source, target);
        }
    }
}
