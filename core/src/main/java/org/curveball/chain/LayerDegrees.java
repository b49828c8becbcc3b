package org.curveball.chain;

import java.util.Arrays;

/**
 * The degrees of a state seen as a matrix.
 *
 * @param columns positive and falling
 * @param ownRows for each column, the degree of the row that may not hold it, or 0
 * @param rowsAreColumns whether each entry is also an entry of its column's row, as in an undirected graph
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record LayerDegrees(int[] rows, int[] columns, int[] ownRows, boolean rowsAreColumns) {
    static LayerDegrees of(Axis rows, Axis columns) {
        int[] own = Arrays.stream(columns.forbidden)
                .map(row -> row < rows.size() ? rows.degrees[row] : 0)
                .toArray();
        return new LayerDegrees(rows.degrees, columns.degrees, own, false);
    }
}
