package org.curveball.attribute;

import static org.curveball.option.Message.quote;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.Year;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.curveball.graph.CypherValues;
import org.curveball.option.Message;
import org.curveball.option.Option;
import org.jspecify.annotations.Nullable;

/**
 * Reads the values of one attribute, whatever their source, into a form in which equal values are equal objects. A Java object
 * or a database's value keeps its type, and so does a {@link Literal} that has one. The other literals take the type of their column.
 */
public final class ValueParser {
    private static final Pattern TRUTH = Pattern.compile("(?i)true|false");

    /** Groups, years and days recur, and are read once. Remembering a million different values would only cost time. */
    private static final int MOST_REMEMBERED = 1 << 16;

    private ValueParser() {}

    /** Returns the values, with null for NaN and for blank text. */
    public static @Nullable Object[] parse(List<?> given, Refusal refusal) {
        Literal.Type column = typeOfUndeclared(given);
        Map<Object, @Nullable Object> known = new HashMap<>();
        @Nullable Object[] values = given.toArray(new Object[0]);
        for (int index = 0; index < values.length; index++) {
            Object one = values[index];
            int place = index;
            values[index] = one == null || known.size() == MOST_REMEMBERED
                    ? read(one, column, place, refusal)
                    : known.computeIfAbsent(one, unseen -> read(one, column, place, refusal));
        }
        return values;
    }

    private static Literal.Type typeOfUndeclared(List<?> given) {
        List<String> texts = new ArrayList<>();
        long numbersLessWords = 0;
        for (Object one : given) {
            if (one instanceof Literal literal
                    && literal.type() == Literal.Type.UNDECLARED
                    && !MissingTexts.isUsual(literal.text())) {
                texts.add(literal.text());
                numbersLessWords += Numerals.isNumber(literal.text()) ? 1 : -1;
            }
        }
        if (numbersLessWords > 0) {
            return Numerals.firstUnclear(texts).isEmpty() ? Literal.Type.NUMBER : Literal.Type.TEXT;
        }
        return texts.stream().allMatch(TRUTH.asMatchPredicate()) ? Literal.Type.TRUTH : Literal.Type.TEXT;
    }

    private static @Nullable Object read(@Nullable Object given, Literal.Type column, int index, Refusal refusal) {
        if (given instanceof List<?> list) {
            return list.stream()
                    .<@Nullable Object>map(element -> read(element, column, index, refusal))
                    .toList();
        }
        if (given instanceof Literal literal) {
            return read(literal, column, index, refusal);
        }
        return given == null
                        || (given instanceof String text && text.isBlank())
                        || (given instanceof Number number && Double.isNaN(number.doubleValue()))
                ? null
                : valueOf(given);
    }

    private static @Nullable Object read(Literal literal, Literal.Type column, int index, Refusal refusal) {
        boolean declared = literal.type() != Literal.Type.UNDECLARED;
        Literal.Type type = declared ? literal.type() : column;
        String text = literal.text().strip();
        if (type == Literal.Type.NUMBER && Numerals.isNumber(text) && !(declared && text.contains(","))) {
            return Numerals.parse(text);
        }
        if (type == Literal.Type.TRUTH && (TRUTH.matcher(text).matches() || text.equals("0") || text.equals("1"))) {
            return text.equals("1") || Boolean.parseBoolean(text);
        }
        if (!declared || type == Literal.Type.TEXT) {
            return text.isEmpty() ? null : valueOf(literal.text());
        }
        if (text.isEmpty() || MissingTexts.isUsual(text)) {
            return null;
        }
        throw refusal.of(
                index,
                Message.of(
                        "the value %s, but is declared to hold %s. Correct the value or the type, or give %s if it means no value.",
                        quote(text),
                        type == Literal.Type.NUMBER ? "numbers" : "true or false",
                        Option.NA.is(List.of(text))));
    }

    /** Returns one value whose type is known, such as a pattern's constant, in the form of those that {@link #parse} gives. */
    @SuppressWarnings("JavaUtilDate") // Users' objects may be of that class.
    public static Object valueOf(Object given) {
        if (given instanceof String text) {
            return IsoTimes.parseOrKeep(text);
        }
        if (given instanceof BigInteger whole) {
            return Numerals.narrowed(whole);
        }
        if (given instanceof BigDecimal real) {
            return real.stripTrailingZeros().scale() <= 0
                    ? Numerals.narrowed(real.toBigInteger())
                    : CypherValues.comparable(real.doubleValue());
        }
        if (given instanceof Number number && (double) number.longValue() != number.doubleValue()) {
            return number.doubleValue();
        }
        if (given instanceof ZonedDateTime time) {
            return time.toInstant();
        }
        if (given instanceof OffsetDateTime time) {
            return time.toInstant();
        }
        if (given instanceof Date time) {
            return Instant.ofEpochMilli(time.getTime());
        }
        if (given instanceof Year year) {
            return (long) year.getValue();
        }
        return given instanceof Enum<?> constant ? constant.name() : CypherValues.comparable(given);
    }
}
