package org.curveball.pattern.join;

import java.util.BitSet;
import java.util.List;

/**
 * What a pattern asks of the edges between two of its nodes. Each set holds the codes of the arcs that a link accepts.
 * A code is twice the type, plus one for an edge that points at the first node.
 *
 * @param matched a set for each link that needs an edge of its own
 * @param required a set for each link that only asks that some edge exists
 * @param forbidden the arcs that must be absent
 */
public record PairRule(List<BitSet> matched, List<BitSet> required, BitSet forbidden) {
    /** Returns whether the two nodes must have an edge. */
    public boolean joins() {
        return !matched.isEmpty() || !required.isEmpty();
    }

    /** Returns in how many ways these arcs meet the rule. As in Cypher, no edge serves two matched links. */
    long weight(int[] codes, int from, int to) {
        int[] distinct = new int[to - from];
        int[] copies = new int[to - from];
        int size = 0;
        for (int at = from; at < to; at++) {
            if (forbidden.get(codes[at])) {
                return 0;
            }
            int i = 0;
            while (i < size && distinct[i] != codes[at]) {
                i++;
            }
            size = Math.max(size, i + 1);
            distinct[i] = codes[at];
            copies[i]++;
        }
        for (BitSet link : required) {
            int i = 0;
            while (i < size && !link.get(distinct[i])) {
                i++;
            }
            if (i == size) {
                return 0;
            }
        }
        return assignments(0, distinct, copies, size);
    }

    private long assignments(int link, int[] codes, int[] unused, int size) {
        if (link == matched.size()) {
            return 1;
        }
        long sum = 0;
        for (int i = 0; i < size; i++) {
            if (unused[i] > 0 && matched.get(link).get(codes[i])) {
                long choices = unused[i]--;
                sum = Math.addExact(sum, Math.multiplyExact(choices, assignments(link + 1, codes, unused, size)));
                unused[i]++;
            }
        }
        return sum;
    }
}
