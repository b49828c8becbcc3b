package org.curveball.pattern;

import java.time.temporal.Temporal;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.curveball.attribute.ValueOrder;
import org.curveball.option.Suggestion;
import org.curveball.pattern.join.Term;
import org.curveball.pattern.syntax.Expression;
import org.curveball.pattern.syntax.Expression.Constant;
import org.curveball.pattern.syntax.Expression.HasLabel;
import org.curveball.pattern.syntax.Expression.Operation;
import org.curveball.pattern.syntax.Expression.Property;
import org.curveball.pattern.syntax.Operator;
import org.jspecify.annotations.Nullable;

/**
 * Turns expressions into terms on one graph. What depends on one node or edge alone is computed for each beforehand. An expression that could never
 * hold, for the forms of its values or for a constant that nothing has, is refused.
 */
final class TermCompiler {
    /**
     * A term and its values.
     *
     * @param values by node or edge if it has one slot; otherwise one value of its form
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Compiled(
            Expression written, Term term, @Nullable Object[] values) {

        Stream<Object> present() {
            return Arrays.stream(values).filter(Objects::nonNull);
        }

        List<String> forms() {
            return present().map(ValueOrder::formOf).distinct().toList();
        }

        String name() {
            return written instanceof Property property
                    ? property.name()
                    : written instanceof Constant constant ? TermCompiler.written(constant.value()) : "the value at ^";
        }
    }

    private final PatternValues values;

    TermCompiler(PatternValues values) {
        this.values = values;
    }

    Term condition(Expression written) {
        return requireForm(
                        compile(written, false),
                        Boolean.class,
                        "a condition. Compare it by =, <>, <, <=, >, >=, IN or IS NULL")
                .term;
    }

    Term number(Expression written) {
        return requireForm(compile(written, true), Number.class, "a number. Give one, as in p.amount").term;
    }

    private static Compiled requireForm(Compiled value, Class<?> form, String wanted) {
        value.present().filter(one -> !form.isInstance(one)).findFirst().ifPresent(other -> {
            throw value.written.place().error("%s is %s, and not %s.", value.name(), ValueOrder.formOf(other), wanted);
        });
        return value;
    }

    private Compiled compile(Expression written, boolean ordered) {
        if (written instanceof Constant constant) {
            return constant(written, constant.value());
        }
        if (written instanceof Property property) {
            return table(written, values.slotOf(property), values.of(property, ordered));
        }
        if (written instanceof HasLabel test) {
            return table(written, test.node(), values.of(test));
        }
        Operation operation = (Operation) written;
        Operator operator = operation.operator();
        List<Compiled> operands = operation.operands().stream()
                .map(operand -> compile(operand, operator.orders() || operator.computes()))
                .toList();
        Compiled left = operands.get(0);
        Compiled right = operands.get(operands.size() - 1);
        requireSuitable(operator, left, right);
        return combine(
                operation,
                left,
                operator == Operator.IN
                        ? constant(right.written, Set.copyOf((List<?>) ((Constant) right.written).value()))
                        : right);
    }

    private static Compiled constant(Expression written, @Nullable Object value) {
        return new Compiled(written, new Term(new BitSet(), bound -> value), new @Nullable Object[] {value});
    }

    private static Compiled table(Expression written, int slot, @Nullable Object[] values) {
        BitSet slots = new BitSet();
        slots.set(slot);
        return new Compiled(written, new Term(slots, bound -> values[bound[slot]]), values);
    }

    private static Compiled combine(Operation operation, Compiled left, Compiled right) {
        Operator operator = operation.operator();
        BitSet slots = (BitSet) left.term.slots().clone();
        slots.or(right.term.slots());
        if (slots.cardinality() > 1) {
            Function<int[], @Nullable Object> first = left.term.function();
            Function<int[], @Nullable Object> second = right.term.function();
            Term term = new Term(
                    slots,
                    operation.operands().size() == 1
                            ? first.andThen(value -> operator.apply(value, value))
                            : bound -> operator.apply(first.apply(bound), second.apply(bound)));
            return new Compiled(operation, term, new @Nullable Object[] {
                operator.computes() ? example(operator, left, right) : (Object) true
            });
        }
        @Nullable Object[] results = new Object[Math.max(left.values.length, right.values.length)];
        Arrays.setAll(
                results,
                item -> operator.apply(
                        left.values[item % left.values.length], right.values[item % right.values.length]));
        return slots.isEmpty() ? constant(operation, results[0]) : table(operation, slots.nextSetBit(0), results);
    }

    /** Returns a value of the form that a computation has, or null if it has none. */
    private static @Nullable Object example(Operator operator, Compiled left, Compiled right) {
        Function<Compiled, Object> typical = operand -> operand.present()
                .findFirst()
                .filter(value -> !(value instanceof Number))
                .orElse(1L);
        return operator.apply(typical.apply(left), typical.apply(right));
    }

    private static void requireSuitable(Operator operator, Compiled left, Compiled right) {
        if (operator.isLogical()) {
            Stream.of(left, right).forEach(operand -> requireForm(operand, Boolean.class, "a condition"));
        } else if (operator.computes()) {
            if (example(operator, left, right) == null) {
                throw left.written
                        .place()
                        .error(
                                "%s is %s, and cannot be computed with so. Numbers go with numbers, as in p.seconds + 86400, and a time with a duration, as in q.time < p.time + duration('P1D').",
                                left.name(), left.forms().get(0));
            }
        } else if (operator != Operator.IS_NULL) {
            requireComparable(operator, left, right);
        }
    }

    private static void requireComparable(Operator operator, Compiled left, Compiled right) {
        if (left.written instanceof Constant && right.written instanceof Property) {
            requireComparable(operator, /* left= */ right, /* right= */ left);
        } else if (left.written instanceof Property property && right.written instanceof Constant constant) {
            List<Object> present = left.present().distinct().toList();
            (operator == Operator.IN ? (List<?>) constant.value() : List.of(constant.value()))
                    .forEach(one -> requireAmong(operator, property, present, one));
        } else if (operator.orders() && left.present().noneMatch(ValueOrder::hasOrder)) {
            throw left.written
                    .place()
                    .error(
                            "the values of %s have no order. Compare numbers, strings or times, or use = or <>.",
                            left.name());
        } else if (operator != Operator.IN && Collections.disjoint(left.forms(), right.forms())) {
            throw left.written
                    .place()
                    .error(
                            "%s is %s and %s is %s, so they cannot be compared. Give both in one form.",
                            left.name(),
                            left.forms().stream().findFirst().orElse("missing"),
                            right.written instanceof Operation ? "the other" : right.name(),
                            right.forms().stream().findFirst().orElse("missing"));
        }
    }

    private static void requireAmong(Operator operator, Property property, List<Object> present, Object constant) {
        if (present.stream()
                .anyMatch(
                        value -> operator.orders() ? ValueOrder.areOrdered(value, constant) : value.equals(constant))) {
            return;
        }
        if (!present.isEmpty()
                && present.stream()
                        .allMatch(value -> value instanceof Temporal && !ValueOrder.areOrdered(value, constant))) {
            throw property.place()
                    .error(
                            "%s holds times, so write %s in the form %s.",
                            property.name(), written(constant), written(present.get(0)));
        }
        throw property.place()
                .error(
                        operator.orders() ? "no %s's %s can be compared with %s. %s%s" : "no %s's %s is %s. %s%s",
                        property.ofLink() ? "relationship" : "node",
                        property.name(),
                        written(constant),
                        Suggestion.among(
                                        present.stream()
                                                .map(TermCompiler::written)
                                                .toList(),
                                        written(constant))
                                .replace("''", "'"),
                        isQuoted(constant) == present.stream().anyMatch(TermCompiler::isQuoted)
                                ? ""
                                : " Only strings have quotes.");
    }

    private static boolean isQuoted(Object value) {
        return value instanceof String || value instanceof Temporal;
    }

    private static String written(Object value) {
        return isQuoted(value) ? "'" + value + "'" : value.toString();
    }
}
