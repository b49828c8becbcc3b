package org.curveball.chain;

import java.util.function.IntToDoubleFunction;

/** Redraws a square table of counts along a triangle, which keeps its margins and its diagonal. */
public final class TriangleRedraw {
    private TriangleRedraw() {}

    /**
     * Moves the same number from each of the cells ab, bc and ca to ba, cb and ac, or back. Each outcome is weighted by
     * one over the product of the cells' factorials, that is by the ways to deal distinct items into them.
     */
    public static void redraw(int[][] table, int a, int b, int c, Rng rng) {
        int lowest = -Math.min(table[b][a], Math.min(table[c][b], table[a][c]));
        int outcomes = Math.min(table[a][b], Math.min(table[b][c], table[c][a])) - lowest + 1;
        if (outcomes > 1) {
            IntToDoubleFunction growth = i ->
                    growth(table, a, b, lowest + i) * growth(table, b, c, lowest + i) * growth(table, c, a, lowest + i);
            int shift = lowest + draw(outcomes, growth, rng);
            move(table, a, b, shift);
            move(table, b, c, shift);
            move(table, c, a, shift);
        }
    }

    private static double growth(int[][] table, int from, int to, int shift) {
        return (table[from][to] - shift) / (table[to][from] + shift + 1.0);
    }

    private static void move(int[][] table, int from, int to, int count) {
        table[from][to] -= count;
        table[to][from] += count;
    }

    /** Draws an outcome, given the falling ratios of each next weight to its own. */
    private static int draw(int outcomes, IntToDoubleFunction growth, Rng rng) {
        // Working outwards from the mode, no weight overflows.
        int mode = 0;
        while (mode + 1 < outcomes && growth.applyAsDouble(mode) > 1) {
            mode++;
        }
        double[] weights = new double[outcomes];
        weights[mode] = 1;
        double total = 1;
        for (int i = mode + 1; i < outcomes; i++) {
            weights[i] = weights[i - 1] * growth.applyAsDouble(i - 1);
            total += weights[i];
        }
        for (int i = mode - 1; i >= 0; i--) {
            weights[i] = weights[i + 1] / growth.applyAsDouble(i);
            total += weights[i];
        }
        double left = total * rng.nextDouble();
        for (int i = 0; i < outcomes; i++) {
            left -= weights[i];
            if (left < 0) {
                return i;
            }
        }
        return mode;
    }
}
