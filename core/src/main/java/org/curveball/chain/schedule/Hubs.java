package org.curveball.chain.schedule;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The sets of nodes that touch nearly all ties of some kind, found from degrees alone. Such hubs are nearly always tied to each other.
 *
 * @param tiers each set holds the one before it; most graphs have none
 * @param sides of all nodes
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Hubs(List<BitSet> tiers, int[] sides) {
    private static final int DEGREE_STEP = 4;

    /** Trades do the work where more of a kind's ties touch no hub. */
    private static final double FEW_FREE = 1 / 4.0;

    /** Finds them, given each kind's degrees and the kind at the other end of its ties. */
    public static Hubs of(int[][] degreesOfKind, int[] opposite, int[] sides) {
        long[] ends = Arrays.stream(degreesOfKind)
                .mapToLong(degrees -> Arrays.stream(degrees).asLongStream().sum())
                .toArray();
        long ties = Arrays.stream(ends).sum() / 2;
        List<BitSet> tiers = new ArrayList<>();
        for (long parts = DEGREE_STEP; parts < DEGREE_STEP * ties && ends.length > 1; parts *= DEGREE_STEP) {
            BitSet hubs = holdingOneIn(parts, degreesOfKind, ends);
            long count = hubs.cardinality();
            if (count * count > ties) {
                // So many cannot all be tied, or have few other ties.
                break;
            }
            double[] shares = new double[ends.length];
            Arrays.setAll(shares, kind -> share(hubs, degreesOfKind[kind], ends[kind]));
            if (count > 1
                    && !tiers.contains(hubs)
                    && IntStream.range(0, ends.length)
                            .anyMatch(kind -> shares[kind] + shares[opposite[kind]] >= 1 - FEW_FREE)) {
                tiers.add(hubs);
            }
        }
        return new Hubs(List.copyOf(tiers), sides);
    }

    private static BitSet holdingOneIn(long parts, int[][] degreesOfKind, long[] ends) {
        BitSet hubs = new BitSet();
        for (int kind = 0; kind < ends.length; kind++) {
            long least = Math.max(2, ends[kind] / parts);
            for (int node = 0; node < degreesOfKind[kind].length; node++) {
                if (degreesOfKind[kind][node] >= least) {
                    hubs.set(node);
                }
            }
        }
        return hubs;
    }

    private static double share(BitSet hubs, int[] degrees, long ends) {
        return hubs.stream().mapToDouble(node -> degrees[node]).sum() / Math.max(1, ends);
    }
}
