package org.curveball.pattern.join;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pairs of one graph that meet a rule, in sorted rows, and in how many ways each does. */
final class PairWeights {
    /** Conditions on the variables of the rows and of the columns. */
    record Filter(int from, int to, List<Term> conditions) {

        IntBiPredicate forOneThread() {
            int[] bound = new int[Term.FIRST_LINK];
            Term[] all = conditions.toArray(Term[]::new);
            return (row, column) -> {
                bound[from] = row;
                bound[to] = column;
                return Term.allHold(all, bound);
            };
        }
    }

    private interface IntBiPredicate {
        boolean test(int row, int column);
    }

    /** What decides the pairs. Constraints that ask the same share one table. */
    record Source(
            PairRule rule,
            BitSet rows,
            BitSet columns,
            @Nullable Filter filter,
            boolean loops) {}

    final int[] starts;
    final int[] partners;

    /** Running sums of the weights, or null if all are 1. */
    private long @Nullable [] sums;

    PairWeights(Source source, ArcLists arcs, int typeCount) {
        long[] ofLoneArc = new long[2 * typeCount];
        Arrays.setAll(ofLoneArc, code -> source.rule.weight(new int[] {code}, 0, 1));
        starts = new int[arcs.starts.length];
        partners = new int[arcs.partners.length];
        int size = 0;
        IntBiPredicate filter = source.filter == null ? null : source.filter.forOneThread();
        for (int row = 0; row + 1 < starts.length; row++) {
            int end = source.rows.get(row) ? arcs.starts[row + 1] : 0;
            for (int at = arcs.starts[row], next; at < end; at = next) {
                int partner = arcs.partners[at];
                next = at + 1;
                while (next < end && arcs.partners[next] == partner) {
                    next++;
                }
                long weight = next == at + 1 ? ofLoneArc[arcs.codes[at]] : source.rule.weight(arcs.codes, at, next);
                if (weight > 0
                        && (partner == row) == source.loops
                        && source.columns.get(partner)
                        && (filter == null || filter.test(row, partner))) {
                    put(size++, partner, weight);
                }
            }
            starts[row + 1] = size;
        }
    }

    private void put(int at, int partner, long weight) {
        partners[at] = partner;
        if (sums == null && weight > 1) {
            sums = new long[partners.length + 1];
            Arrays.setAll(sums, place -> place);
        }
        if (sums != null) {
            sums[at + 1] = Math.addExact(sums[at], weight);
        }
    }

    boolean isWeighted() {
        return sums != null;
    }

    int size() {
        return starts[starts.length - 1];
    }

    int length(int row) {
        return starts[row + 1] - starts[row];
    }

    long weightAt(int at) {
        return sums == null ? 1 : sums[at + 1] - sums[at];
    }

    long total(int row) {
        return sums == null ? length(row) : sums[starts[row + 1]] - sums[starts[row]];
    }

    long weight(int row, int partner) {
        int at = Arrays.binarySearch(partners, starts[row], starts[row + 1], partner);
        return at < 0 ? 0 : weightAt(at);
    }

    int rowAt(int at) {
        int low = 0;
        for (int high = starts.length - 1; high - low > 1; ) {
            int middle = (low + high) >>> 1;
            if (starts[middle] <= at) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
