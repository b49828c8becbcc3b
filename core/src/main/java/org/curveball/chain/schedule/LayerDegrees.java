package org.curveball.chain.schedule;

import java.util.List;

/**
 * The degrees of a state seen as a matrix.
 *
 * @param columns positive and falling
 * @param ownRows for each column, the degree of the row that may not hold it, or 0
 * @param rowsAreColumns whether each entry is also an entry of its column's row, as in an undirected graph
 * @param groupings what a mask asks of the schedule
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record LayerDegrees(
        int[] rows, int[] columns, int[] ownRows, boolean rowsAreColumns, List<RowGrouping> groupings) {}
