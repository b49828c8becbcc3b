package org.curveball.exact;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Finds binary matrices with given sums by alternating paths, as in a maximum flow. It uses no chain's moves, so it can
 * judge whether a chain reaches everything, and it meets no dead ends, so its time follows the number found.
 *
 * <p>A matrix is an array of rows of bits. A second array of that shape tells which cells are open to change.
 */
final class Enumeration {
    private Enumeration() {}

    /** Returns the matrices with the sums of {@code first} that differ from it in open cells only, up to a number. */
    static List<long[]> all(long[] first, long[] open, int most) {
        List<long[]> found = new ArrayList<>();
        collect(first, changeable(first, open), found, most);
        return found;
    }

    /** Every other matrix has one first open cell in which it differs from this one. Uses up {@code open}. */
    private static void collect(long[] matrix, long[] open, List<long[]> found, int most) {
        found.add(matrix);
        for (int row = 0; row < open.length; row++) {
            while (open[row] != 0 && found.size() < most) {
                long cell = Long.lowestOneBit(open[row]);
                open[row] ^= cell;
                Optional<long[]> other = flipped(matrix, open, row, cell);
                if (other.isPresent()) {
                    collect(other.get(), open.clone(), found, most);
                }
            }
        }
    }

    /** Closes the cells on which all matrices agree, so that they are tried once and not in every branch. */
    private static long[] changeable(long[] matrix, long[] open) {
        long[] changeable = open.clone();
        for (int row = 0; row < open.length; row++) {
            for (long rest = open[row]; rest != 0; rest &= rest - 1) {
                long cell = Long.lowestOneBit(rest);
                changeable[row] ^= cell;
                if (flipped(matrix, changeable, row, cell).isPresent()) {
                    changeable[row] ^= cell;
                }
            }
        }
        return changeable;
    }

    /** Returns a matrix with the same sums in which one closed cell is flipped. */
    private static Optional<long[]> flipped(long[] matrix, long[] open, int row, long cell) {
        // Setting a cell is clearing it in the complement.
        long complement = (matrix[row] & cell) == 0 ? -1L : 0;
        long[] other = new long[matrix.length];
        Arrays.setAll(other, r -> matrix[r] ^ complement);
        other[row] ^= cell;
        if (new Path(other, open, cell).addOneTo(row) < 0) {
            return Optional.empty();
        }
        Arrays.setAll(other, r -> other[r] ^ complement);
        return Optional.of(other);
    }

    /** One search for a way to raise a row's sum and a wanted column's by one, and no other. */
    private static final class Path {
        private final long[] matrix;
        private final long[] open;
        private final long wantedColumns;
        private long seenRows;

        Path(long[] matrix, long[] open, long wantedColumns) {
            this.matrix = matrix;
            this.open = open;
            this.wantedColumns = wantedColumns;
        }

        /** Changes the matrix and returns the column that gained, or leaves it and returns -1. */
        int addOneTo(int row) {
            seenRows |= 1L << row;
            long empty = ~matrix[row] & open[row];
            if ((empty & wantedColumns) != 0) {
                int column = Long.numberOfTrailingZeros(empty & wantedColumns);
                matrix[row] ^= 1L << column;
                return column;
            }
            for (int donor = 0; donor < matrix.length; donor++) {
                long gift = Long.lowestOneBit(matrix[donor] & open[donor] & empty);
                int column = gift == 0 || (seenRows >>> donor & 1) != 0 ? -1 : addOneTo(donor);
                if (column >= 0) {
                    matrix[row] ^= gift;
                    matrix[donor] ^= gift;
                    return column;
                }
            }
            return -1;
        }
    }
}
