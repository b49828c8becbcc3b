package org.curveball.chain.schedule;

import org.curveball.chain.Rng;

/** Sorts rows into groups for one round, so that those meet which a mask lets trade. It never looks at the state. */
public interface RowGrouping {
    /** Returns each row's group, a small number. */
    int[] draw(Rng rng);

    /** Returns how many times the usual rounds its mask needs. */
    default int slowdown() {
        return 2;
    }
}
