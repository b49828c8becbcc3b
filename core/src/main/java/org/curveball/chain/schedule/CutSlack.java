package org.curveball.chain.schedule;

import java.util.Arrays;

/**
 * How much freedom the degrees leave at each cut of the columns. Cut them after the k fullest: a row that holds a column after the
 * cut while it lacks one before it has a <em>displaced</em> entry. Their number is the slack of the Gale-Ryser inequality, and so
 * the same in every graph.
 */
final class CutSlack {
    final int[] rowsOfAtLeast;
    final long[] displaced;
    private final LayerDegrees layer;

    CutSlack(LayerDegrees layer) {
        this.layer = layer;
        int columns = layer.columns().length;
        rowsOfAtLeast = new int[columns + 2];
        for (int degree : layer.rows()) {
            rowsOfAtLeast[degree]++;
        }
        for (int degree = columns; degree > 0; degree--) {
            rowsOfAtLeast[degree] += rowsOfAtLeast[degree + 1];
        }
        displaced = new long[columns + 2];
        for (int column = 0; column < columns; column++) {
            displaced[column + 1] += displaced[column] + rowsOfAtLeast[column + 1] - layer.columns()[column];
            // A row that reaches past its own column lacks it by rule.
            if (layer.ownRows()[column] > column) {
                displaced[column + 1]--;
                displaced[layer.ownRows()[column] + 1]++;
            }
        }
    }

    /**
     * Returns the share that is displaced, at the tightest cut, of the entries after it or of the gaps before it, whichever are
     * fewer. It is above a half in most sparse graphs, and near 0 in a nested one.
     */
    double looseness() {
        long after = Arrays.stream(layer.columns()).asLongStream().sum();
        long gaps = 0;
        double least = 1;
        for (int column = 0; column < layer.columns().length; column++) {
            after -= layer.columns()[column];
            gaps += rowsOfAtLeast[1] - layer.columns()[column] - Math.min(1, layer.ownRows()[column]);
            long room = Math.min(after, gaps);
            if (room > 0 && displaced[column + 1] < least * room) {
                least = (double) displaced[column + 1] / room;
            }
        }
        return least;
    }
}
