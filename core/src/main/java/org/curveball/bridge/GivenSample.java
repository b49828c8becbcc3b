package org.curveball.bridge;

import java.util.Arrays;
import java.util.Map;
import org.curveball.graph.Buckets;

/**
 * A sample in the terms of a {@link GivenGraph}.
 *
 * @param sources the index of each edge's label, or the row of each cell; likewise {@code targets}
 * @param rows the given edge whose values each edge has; none for a matrix
 * @param moving the same for the columns that move otherwise
 * @param values of the cells or, for edges, their counts; none if all are 1
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record GivenSample(
        long index, int[] sources, int[] targets, int[] rows, Map<String, int[]> moving, double[] values) {

    /** Returns the given edge whose value of a column each edge has. */
    public int[] rowsOf(String column) {
        return moving.getOrDefault(column, rows);
    }

    /** Returns the cells of a matrix column by column, each from the top. */
    public GivenSample byColumns(int height, int width) {
        int[] order = Buckets.of(Buckets.ofKeys(sources, height).items(), width, cell -> targets[cell])
                .items();
        int[] newSources = new int[order.length];
        int[] newTargets = new int[order.length];
        double[] newValues = new double[values.length];
        for (int place = 0; place < order.length; place++) {
            newSources[place] = sources[order[place]];
            newTargets[place] = targets[order[place]];
        }
        Arrays.setAll(newValues, place -> values[order[place]]);
        return new GivenSample(index, newSources, newTargets, rows, moving, newValues);
    }
}
