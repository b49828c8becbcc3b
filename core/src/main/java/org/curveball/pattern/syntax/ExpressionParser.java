package org.curveball.pattern.syntax;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.curveball.attribute.ValueParser;
import org.curveball.option.Dialect;
import org.curveball.option.Message;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.pattern.syntax.Expression.Constant;
import org.curveball.pattern.syntax.Expression.Operation;
import org.curveball.pattern.syntax.GraphPattern.Word;
import org.jspecify.annotations.Nullable;

/** Reads a condition or a value by recursive descent, with Cypher's precedence. */
final class ExpressionParser {
    private static final int DEEPEST = 20;
    private static final int MOST_OPERATIONS = 200;

    /** A symbol comes before those that it starts with. */
    private static final List<Map.Entry<String, Operator>> COMPARISONS = List.of(
            Map.entry("<>", Operator.DIFFERENT),
            Map.entry("<=", Operator.AT_MOST),
            Map.entry(">=", Operator.AT_LEAST),
            Map.entry("=", Operator.EQUAL),
            Map.entry("<", Operator.BELOW),
            Map.entry(">", Operator.ABOVE));

    private static final Map<String, ChronoUnit> UNITS = Map.of(
            "years",
            ChronoUnit.YEARS,
            "months",
            ChronoUnit.MONTHS,
            "weeks",
            ChronoUnit.WEEKS,
            "days",
            ChronoUnit.DAYS,
            "hours",
            ChronoUnit.HOURS,
            "minutes",
            ChronoUnit.MINUTES,
            "seconds",
            ChronoUnit.SECONDS,
            "milliseconds",
            ChronoUnit.MILLIS);

    /** Reads what only the pattern knows the meaning of. */
    interface OwnNames {
        /** Returns what follows from a name that has just been read. Given none, it may return null. */
        @Nullable
        Expression read(@Nullable Word name);
    }

    private final PatternScanner scanner;
    private final Settings settings;
    private final OwnNames ownNames;
    private int depth;
    private int operations;

    ExpressionParser(PatternScanner scanner, Settings settings, OwnNames ownNames) {
        this.scanner = scanner;
        this.settings = settings;
        this.ownNames = ownNames;
    }

    Expression condition() {
        Expression left = conjunction();
        while (scanner.takeKeyword("OR")) {
            left = operation(Operator.OR, left, conjunction());
        }
        return left;
    }

    private Expression operation(Operator operator, Expression... operands) {
        if (++operations > MOST_OPERATIONS) {
            throw scanner.place()
                    .error(
                            "a pattern has at most %s operators. For a choice of values write a.kind IN ['x', 'y'].",
                            MOST_OPERATIONS);
        }
        return new Operation(operator, List.of(operands), operands[0].place());
    }

    private Expression nested(Supplier<Expression> inner) {
        if (++depth > DEEPEST) {
            throw scanner.expected("a condition, not more brackets");
        }
        Expression read = inner.get();
        depth--;
        return read;
    }

    private Expression conjunction() {
        Expression left = negation();
        while (scanner.takeKeyword("AND")) {
            left = operation(Operator.AND, left, negation());
        }
        return left;
    }

    private Expression negation() {
        return scanner.takeKeyword("NOT") ? operation(Operator.NOT, nested(this::negation)) : comparison();
    }

    private Expression comparison() {
        Expression left = sum();
        if (scanner.takeKeyword("IS")) {
            boolean not = scanner.takeKeyword("NOT");
            if (!scanner.takeKeyword("NULL")) {
                throw scanner.expected("NULL");
            }
            Expression missing = operation(Operator.IS_NULL, left);
            return not ? operation(Operator.NOT, missing) : missing;
        }
        if (scanner.takeKeyword("IN")) {
            Constant list = constant();
            if (!(list.value() instanceof List)) {
                throw list.place().error("expected a list, such as ['x', 'y'].");
            }
            return operation(Operator.IN, left, list);
        }
        Expression chain = null;
        for (Operator operator; (operator = takeComparison()) != null; ) {
            Expression right = sum();
            Expression step = operation(operator, left, right);
            chain = chain == null ? step : operation(Operator.AND, chain, step);
            left = right;
        }
        return chain == null ? left : chain;
    }

    private @Nullable Operator takeComparison() {
        return scanner.sees("=~")
                ? null
                : COMPARISONS.stream()
                        .filter(entry -> scanner.take(entry.getKey()))
                        .map(Map.Entry::getValue)
                        .findFirst()
                        .orElse(null);
    }

    private Expression sum() {
        Expression left = product();
        for (boolean plus; (plus = scanner.take("+")) || scanner.take("-"); ) {
            left = operation(plus ? Operator.PLUS : Operator.MINUS, left, product());
        }
        return left;
    }

    private Expression product() {
        Expression left = atom();
        for (boolean times; (times = scanner.take("*")) || scanner.take("/"); ) {
            left = operation(times ? Operator.TIMES : Operator.DIVIDED, left, atom());
        }
        return left;
    }

    private Expression atom() {
        Place start = scanner.place();
        Expression read = takeLiteral();
        read = read != null ? read : ownNames.read(null);
        if (read != null) {
            return read;
        }
        if (scanner.take("-")) {
            return operation(Operator.MINUS, new Constant(0L, start), nested(this::atom));
        }
        if (scanner.sees("(")) {
            return bracketed();
        }
        Word name = scanner.requireName("an attribute as in b.name, a number, true, false or a 'string' in quotes");
        return switch (scanner.sees("(") ? name.text().toLowerCase(Locale.ROOT) : "") {
            case "" -> {
                if (scanner.sees("{")
                        || (name.text().matches("(?i)case|duration|null")
                                && !scanner.sees(":")
                                && !scanner.sees(PatternScanner.PROPERTY))) {
                    throw start.outside("'" + name.text() + "' in this form", "");
                }
                yield Objects.requireNonNull(ownNames.read(name));
            }
            case "abs" -> operation(Operator.ABS, bracketed());
            case "tofloat" -> bracketed();
            default -> function(name);
        };
    }

    private Expression bracketed() {
        scanner.require("(");
        Expression inner = nested(this::condition);
        scanner.require(")");
        return inner;
    }

    /** Reads what is the same in every match. */
    Constant constant() {
        Place start = scanner.place();
        Constant literal = takeLiteral();
        Word name = literal == null ? scanner.takeName() : null;
        if (literal == null && (name == null || !scanner.sees("("))) {
            throw start.error("expected a number, true, false or a 'string' in quotes.");
        }
        return literal != null ? literal : (Constant) nested(() -> function(Objects.requireNonNull(name)));
    }

    private @Nullable Constant takeLiteral() {
        Place start = scanner.place();
        if (scanner.take("[")) {
            List<Object> items = new ArrayList<>();
            do {
                items.add(((Constant) nested(this::constant)).value());
            } while (scanner.take(","));
            scanner.require("]");
            return new Constant(items, start);
        }
        Object given =
                scanner.take("$") ? parameter(scanner.requireName("the name of a parameter")) : scanner.takeConstant();
        return given == null ? null : new Constant(parsed(given, start), start);
    }

    private static Object parsed(@Nullable Object given, Place place) {
        if (given == null) {
            throw place.error("this list holds null. Leave that out.");
        }
        return given instanceof List<?> list
                ? list.stream().map(item -> parsed(item, place)).toList()
                : ValueParser.valueOf(given);
    }

    private Object parameter(Word name) {
        Object value = settings.value(Option.PARAMETERS).orElse(null) instanceof Map<?, ?> given
                ? given.get(name.text())
                : null;
        if (value == null) {
            throw name.place()
                    .error(
                            "$%s has no value. %s",
                            name.text(),
                            Message.byDialect(dialect -> dialect == Dialect.CYPHER
                                    ? "Give it one in the map " + dialect.spell(Option.PARAMETERS) + "."
                                    : "Write the value in its place."));
        }
        return value;
    }

    /** Reads the call of a function that makes a time or a duration. */
    private Constant function(Word name) {
        String function = name.text().toLowerCase(Locale.ROOT);
        if (!function.matches("duration|date|(local)?(date)?time")) {
            throw name.place().outside("the function " + name.text(), "It has abs, duration, date and datetime.");
        }
        scanner.require("(");
        Object value;
        try {
            value = function.equals("duration")
                    ? duration()
                    : time(function, constant().value());
        } catch (DateTimeException | ArithmeticException e) {
            throw name.place()
                    .error(
                            function.equals("duration")
                                    ? "write a duration in whole units, as duration('P1D'), duration('PT90M') or duration({days: 1})."
                                    : "write a time in ISO form, as date('2020-03-31') or datetime('2020-03-31T12:00Z').");
        }
        scanner.require(")");
        return new Constant(value, name.place());
    }

    private TimeSpan duration() {
        if (!scanner.take("{")) {
            return TimeSpan.parse(constant().value().toString());
        }
        TimeSpan span = TimeSpan.ZERO;
        do {
            ChronoUnit unit =
                    UNITS.get(scanner.requireName("a unit, such as days").text());
            scanner.require(":");
            if (unit == null || !(constant().value() instanceof Long count)) {
                throw new DateTimeException("no whole number of a unit");
            }
            span = span.plus(count, unit);
        } while (scanner.take(","));
        scanner.require("}");
        return span;
    }

    /** As in Cypher, a date stands for its start, and {@code datetime} without a zone is in UTC. */
    private static Object time(String function, Object given) {
        if (!(given instanceof Temporal)) {
            throw new DateTimeException("no time");
        }
        Object time = function.endsWith("datetime") && given instanceof LocalDate day ? day.atStartOfDay() : given;
        return function.equals("datetime") && time instanceof LocalDateTime local
                ? local.toInstant(ZoneOffset.UTC)
                : time;
    }
}
