package org.curveball.pattern.join;

/**
 * Looks nodes up in the row of a bound variable. It searches the sorted row until that has cost as much as spreading the
 * row over an array, and then does that. So a hub is cheap whether it is met once or often.
 */
final class RowLookup {
    /** What a binary search costs, in steps along a row. */
    static final int SEARCH = 8;

    private static final long[] NONE = {};

    final int variable;
    final PairWeights table;
    int row = -1;
    private long[] spread = NONE;
    private boolean isSpread;
    private long spent;

    RowLookup(int variable, PairWeights table) {
        this.variable = variable;
        this.table = table;
    }

    void moveTo(int newRow) {
        if (newRow != row) {
            for (int at = isSpread ? table.starts[row] : 0, end = isSpread ? table.starts[row + 1] : 0;
                    at < end;
                    at++) {
                spread[table.partners[at]] = 0;
            }
            row = newRow;
            isSpread = false;
            spent = 0;
        }
    }

    /** Prepares for so many look-ups. */
    void expect(int lookups) {
        spent += (long) SEARCH * lookups;
        if (!isSpread && spent > length()) {
            spread = spread == NONE ? new long[table.starts.length] : spread;
            for (int at = table.starts[row]; at < table.starts[row + 1]; at++) {
                spread[table.partners[at]] = table.weightAt(at);
            }
            isSpread = true;
        }
    }

    int length() {
        return table.length(row);
    }

    long weight(int node) {
        return isSpread ? spread[node] : table.weight(row, node);
    }

    /** Returns the sum over the nodes of both rows of the product of their weights. */
    long dot(RowLookup other) {
        PairWeights listed = other.table;
        int[] nodes = listed.partners;
        int end = listed.starts[other.row + 1];
        long sum = 0;
        if (isSpread && !listed.isWeighted()) {
            long[] weights = spread;
            for (int at = listed.starts[other.row]; at < end; at++) {
                sum += weights[nodes[at]];
            }
            return sum;
        }
        for (int at = listed.starts[other.row]; at < end; at++) {
            sum = Math.addExact(sum, Math.multiplyExact(listed.weightAt(at), weight(nodes[at])));
        }
        return sum;
    }
}
