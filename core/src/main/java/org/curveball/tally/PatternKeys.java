package org.curveball.tally;

import java.io.Serializable;
import org.curveball.pattern.PatternCounter;
import org.curveball.pattern.join.TupleTable;
import org.curveball.scoring.PoolRecorder;
import org.curveball.scoring.PooledFamily;
import org.curveball.scoring.TuplePools;

/**
 * What is known of a pattern before its samples are counted. Nothing in it changes.
 *
 * @param matches their amount in the observed graph
 * @param keys with their amounts in that graph: its own, then those that most samples may have, then others with a pool of the pilot's
 * @param tallied how many keys the first two kinds are
 * @param pools of the keys; any other has its pool {@code byDegrees}
 * @param sizes of all pools
 * @param piloted false if the graphs of the pilot had too many keys to learn from
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record PatternKeys(
        int width,
        long matches,
        TupleTable keys,
        int tallied,
        int[] pools,
        TuplePools byDegrees,
        long[] sizes,
        boolean piloted)
        implements Serializable {

    int[] nodes(int key) {
        int[] nodes = new int[width];
        keys.copy(key, nodes);
        return nodes;
    }

    long inMatches(int key, PatternCounter counter) {
        return counter.inMatches(nodes(key), keys.count(key));
    }

    PoolRecorder newRecorder() {
        return new PoolRecorder(sizes, true, true);
    }

    /** Returns the family of all possible keys, with the observed graph in it. */
    PooledFamily newFamily(PatternCounter counter) {
        PoolRecorder recorder = newRecorder();
        for (int key = 0; key < tallied; key++) {
            recorder.add(pools[key], inMatches(key, counter));
        }
        recorder.endGraph();
        return new PooledFamily(sizes, recorder.recording());
    }
}
