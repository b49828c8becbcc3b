package org.curveball.cli.format.edges;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.curveball.cli.format.table.CellValues;

/** How well a column's values agree among the rows that share a node at one end. */
final class ColumnEvidence {
    /** Typing errors may spoil a few rows. */
    private static final double LEAST_AGREEMENT = 0.9;

    // Weights repeat by accident all the time, and moving one with the target would change the null model.
    private static final double LUCK_FOR_NUMBERS = 0.001;
    private static final double LUCK_FOR_TEXT = 0.125;

    private final Map<Integer, String> valueOfNode = new HashMap<>();
    private final boolean numbers;
    private final double chance;
    private int repeats;
    private int agreeing;

    ColumnEvidence(String[] valueOfEdge, IntUnaryOperator nodeOfEdge) {
        Map<String, Integer> counts = new HashMap<>();
        double equalPairs = 0;
        double present = 0;
        for (int edge = 0; edge < valueOfEdge.length; edge++) {
            String value = valueOfEdge[edge];
            if (!CellValues.isMissing(value)) {
                present++;
                equalPairs += counts.merge(value, 1, Integer::sum) - 1;
                String earlier = valueOfNode.putIfAbsent(nodeOfEdge.applyAsInt(edge), value);
                repeats += earlier == null ? 0 : 1;
                agreeing += value.equals(earlier) ? 1 : 0;
            }
        }
        chance = equalPairs / Math.max(1, present * (present - 1) / 2);
        numbers = Arrays.stream(valueOfEdge)
                .limit(100)
                .allMatch(value -> CellValues.isNumber(value) || CellValues.isMissing(value));
    }

    /** Returns whether repeated nodes show that the column describes them. */
    boolean shows() {
        if (agreeing == 0 || chance == 1) {
            return false;
        }
        double share = agreeing / (double) repeats;
        // Chernoff's bound on so many rows agreeing by luck.
        double surprise = agreeing * Math.log(share / chance)
                + (share == 1 ? 0 : (repeats - agreeing) * Math.log((1 - share) / (1 - chance)));
        return (share - chance) / (1 - chance) >= LEAST_AGREEMENT
                && Math.exp(-surprise) <= (numbers ? LUCK_FOR_NUMBERS : LUCK_FOR_TEXT);
    }

    /** Returns whether the rows leave it possible that the column describes these nodes. */
    boolean allows() {
        return 2 * agreeing >= repeats;
    }

    /** Returns whether another column says the same of the nodes that both have met. */
    boolean matches(ColumnEvidence other) {
        int shared = 0;
        int equal = 0;
        for (Map.Entry<Integer, String> entry : valueOfNode.entrySet()) {
            String value = other.valueOfNode.get(entry.getKey());
            shared += value == null ? 0 : 1;
            equal += entry.getValue().equals(value) ? 1 : 0;
        }
        return shared > 0 && equal >= LEAST_AGREEMENT * shared;
    }
}
