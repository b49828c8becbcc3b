package org.curveball.chain;

import java.util.Arrays;

/** What degrees alone say about a space of simple graphs. */
public final class DegreeBounds {
    private DegreeBounds() {}

    /**
     * Returns whether only one graph has these degrees. That is so exactly when filling every column from the largest
     * rows down gives each row its degree: the Gale-Ryser, or without loops the Fulkerson-Chen, bounds are all tight.
     */
    public static boolean haveOneGraph(Ranking byOutThenIn, int[] outDegrees, int[] inDegrees, boolean loops) {
        int[] order = byOutThenIn.items;
        int[] change = new int[order.length + 2];
        for (int rank = 0; rank < order.length; rank++) {
            int filled = inDegrees[order[rank]];
            if (!loops && rank < filled) {
                change[rank]--;
                change[rank + 1]++;
                filled++;
            }
            change[0]++;
            change[filled]--;
        }
        for (int rank = 0, received = 0; rank < order.length; rank++) {
            received += change[rank];
            if (received != outDegrees[order[rank]]) {
                return false;
            }
        }
        return true;
    }

    /**
     * Sums over all pairs of rows, which are the same in every graph of the space.
     *
     * @param shorter the entries of the shorter row
     * @param unshared those of them that the longer row lacks; at least 1
     */
    public record Freedom(long shorter, long unshared) {
        /** A forbidden diagonal passes for unshared entries, so it is counted both empty and full. */
        public static Freedom of(int[] outDegrees, int[] inDegrees, boolean loops) {
            long shorter = sumOfShorter(outDegrees);
            long unshared = shorter - sumOfShared(inDegrees);
            if (!loops) {
                int[] fullRows = withDiagonal(outDegrees, inDegrees);
                unshared =
                        Math.min(unshared, sumOfShorter(fullRows) - sumOfShared(withDiagonal(inDegrees, outDegrees)));
            }
            return new Freedom(shorter, Math.max(1, unshared));
        }

        /** Returns how many entries of the shorter row there are for each that can move. */
        public double rarity() {
            return (double) shorter / unshared;
        }

        private static int[] withDiagonal(int[] degrees, int[] crossing) {
            int[] more = new int[degrees.length];
            Arrays.setAll(more, node -> degrees[node] + (degrees[node] > 0 && crossing[node] > 0 ? 1 : 0));
            return more;
        }

        private static long sumOfShorter(int[] rowDegrees) {
            int[] falling = new Ranking(rowDegrees).inOrder(rowDegrees);
            long sum = 0;
            for (int rank = 0; rank < falling.length; rank++) {
                sum += (long) rank * falling[rank];
            }
            return sum;
        }

        private static long sumOfShared(int[] columnDegrees) {
            return Arrays.stream(columnDegrees)
                    .mapToLong(degree -> degree * (degree - 1L) / 2)
                    .sum();
        }
    }
}
