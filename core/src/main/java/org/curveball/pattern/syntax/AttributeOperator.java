package org.curveball.pattern.syntax;

import java.time.temporal.Temporal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The comparisons of a pattern. As in Cypher, one with a missing value holds neither as it is nor under NOT. */
public enum AttributeOperator {
    // A symbol comes before those that it starts with.
    DIFFERENT("<>"),
    AT_MOST("<="),
    AT_LEAST(">="),
    EQUAL("="),
    BELOW("<"),
    ABOVE(">"),
    IN(""),
    IS_NULL("");

    final String symbol;

    AttributeOperator(String symbol) {
        this.symbol = symbol;
    }

    /** Takes values in the form of {@code CypherValues.comparable}. */
    public boolean holds(@Nullable Object left, @Nullable Object right, boolean negated) {
        if (this == IS_NULL) {
            return (left == null) != negated;
        }
        if (left == null || right == null || (orders() && !areOrdered(left, right))) {
            return false;
        }
        return negated
                != switch (this) {
                    case IN -> ((List<?>) right).contains(left);
                    case DIFFERENT -> !left.equals(right);
                    case BELOW -> compare(left, right) < 0;
                    case AT_MOST -> compare(left, right) <= 0;
                    case ABOVE -> compare(left, right) > 0;
                    case AT_LEAST -> compare(left, right) >= 0;
                    default -> left.equals(right);
                };
    }

    public boolean orders() {
        return this == BELOW || this == AT_MOST || this == ABOVE || this == AT_LEAST;
    }

    /** Returns whether one value can be said to come before the other. */
    public static boolean areOrdered(Object left, Object right) {
        return left instanceof Number ? right instanceof Number : hasOrder(left) && left.getClass() == right.getClass();
    }

    /** Durations and points may be comparable to Java, but are not to Cypher. */
    public static boolean hasOrder(Object value) {
        return value instanceof Comparable
                && (value instanceof Number
                        || value instanceof String
                        || value instanceof Boolean
                        || value instanceof Temporal);
    }

    @SuppressWarnings("unchecked") // Both are of one comparable class.
    private static int compare(Object left, Object right) {
        return left.getClass() == right.getClass()
                ? ((Comparable<Object>) left).compareTo(right)
                : Double.compare(((Number) left).doubleValue(), ((Number) right).doubleValue());
    }
}
