package org.curveball.pattern.join;

import java.util.BitSet;
import java.util.function.Function;
import org.curveball.pattern.syntax.GraphPattern;
import org.jspecify.annotations.Nullable;

/**
 * A value that depends on what some places of a match stand for. A <em>slot</em> is such a place: one for each node, and then two for each link, which
 * hold its edge and the edge that gives it the properties that follow the target.
 *
 * @param function takes what stands in each slot
 */
public record Term(BitSet slots, Function<int[], @Nullable Object> function) {
    static final int FIRST_LINK = GraphPattern.MOST_NODES;

    public static int slotOfLink(int link, boolean ofDonor) {
        return FIRST_LINK + 2 * link + (ofDonor ? 1 : 0);
    }

    public @Nullable Object value(int[] bound) {
        return function.apply(bound);
    }

    static boolean allHold(Term[] conditions, int[] bound) {
        for (Term condition : conditions) {
            if (!(condition.value(bound) instanceof Boolean truth && truth)) {
                return false;
            }
        }
        return true;
    }
}
