package org.curveball.pattern.syntax;

import java.time.temporal.Temporal;
import java.util.Collection;
import org.curveball.attribute.ValueOrder;
import org.curveball.graph.CypherValues;
import org.jspecify.annotations.Nullable;

/** What a pattern does with values. As in Cypher, null stands for a missing value and for "unknown", which is neither true nor false. */
public enum Operator {
    OR,
    AND,
    NOT,
    IS_NULL,
    IN,
    EQUAL,
    DIFFERENT,
    BELOW,
    AT_MOST,
    ABOVE,
    AT_LEAST,
    PLUS,
    MINUS,
    TIMES,
    DIVIDED,
    ABS;

    public boolean isLogical() {
        return this == OR || this == AND || this == NOT;
    }

    public boolean orders() {
        return this == BELOW || this == AT_MOST || this == ABOVE || this == AT_LEAST;
    }

    public boolean computes() {
        return compareTo(PLUS) >= 0;
    }

    /** Takes values as {@code ValueParser} gives them, and returns null for those that it does not suit. With one operand, give that twice. */
    public @Nullable Object apply(@Nullable Object left, @Nullable Object right) {
        if (this == IS_NULL) {
            return left == null;
        }
        if (this == OR || this == AND) {
            Boolean deciding = this == OR;
            return deciding.equals(left) || deciding.equals(right)
                    ? deciding
                    : left instanceof Boolean && right instanceof Boolean ? left : null;
        }
        if (left == null || right == null || (orders() && !ValueOrder.areOrdered(left, right))) {
            return null;
        }
        return switch (this) {
            case NOT -> left instanceof Boolean truth ? (Object) !truth : null;
            case IN -> ((Collection<?>) right).contains(left);
            case EQUAL -> left.equals(right);
            case DIFFERENT -> !left.equals(right);
            case BELOW -> ValueOrder.compare(left, right) < 0;
            case AT_MOST -> ValueOrder.compare(left, right) <= 0;
            case ABOVE -> ValueOrder.compare(left, right) > 0;
            case AT_LEAST -> ValueOrder.compare(left, right) >= 0;
            default ->
                left instanceof Number first && right instanceof Number second
                        ? compute(first, second)
                        : shift(left, right);
        };
    }

    private @Nullable Object compute(Number left, Number right) {
        double real = switch (this) {
            case PLUS -> left.doubleValue() + right.doubleValue();
            case MINUS -> left.doubleValue() - right.doubleValue();
            case TIMES -> left.doubleValue() * right.doubleValue();
            case DIVIDED -> left.doubleValue() / right.doubleValue();
            default -> Math.abs(left.doubleValue());
        };
        // Times in nanoseconds have more digits than a double.
        if (left instanceof Long first && right instanceof Long second && this != DIVIDED && Math.abs(real) < 0x1p63) {
            return this == PLUS
                    ? first + second
                    : this == MINUS ? first - second : this == TIMES ? first * second : Math.abs(first);
        }
        return Double.isNaN(real) ? null : CypherValues.comparable(real);
    }

    private @Nullable Object shift(Object left, Object right) {
        if (left instanceof Temporal time && (this == PLUS || this == MINUS)) {
            return TimeSpan.of(right)
                    .map(span -> span.shift(time, this == PLUS ? 1 : -1))
                    .orElse(null);
        }
        return this == PLUS && right instanceof Temporal ? shift(/* left= */ right, /* right= */ left) : null;
    }
}
