package org.curveball.attribute;

import java.math.BigInteger;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.curveball.graph.CypherValues;

/** Texts that spell numbers, and texts that only seem to. */
final class Numerals {
    private static final Pattern NUMBER =
            Pattern.compile("[-+]?(?:(?:\\d++[.,]?+\\d*+|[.,]\\d++)(?:[eE][-+]?\\d++)?|(?i:inf(?:inity)?))");
    private static final Pattern THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2},\\d{3}");
    private static final Pattern ENDS_IN_ZERO = Pattern.compile("\\d++\\.[1-9]\\d*0");

    /** Numbers as a spreadsheet shows them: in groups, in other digits, or with a currency or per cent sign. */
    private static final Pattern FORMATTED = Pattern.compile(
            "[-+\u2212]?\\p{Sc}?(\\p{Nd}{1,3}([.,' ])\\p{Nd}{3}(\\2\\p{Nd}{3}){0,5}|\\p{Nd}+)((?!\\2)[.,]\\p{Nd}+)? ?[\\p{Sc}%]?");

    /** Any whole number of fewer characters fits a long. */
    private static final int LONG_DIGITS = 19;

    private Numerals() {}

    /** Returns whether a text is a number, with a point or a comma before its decimals. */
    static boolean isNumber(String text) {
        if (text.isEmpty() || (Character.isLetter(text.charAt(0)) && Character.toLowerCase(text.charAt(0)) != 'i')) {
            return false;
        }
        // The usual forms are told without the pattern, which would take most of the time for a large table.
        int start = signLength(text);
        int end = endOfDigits(text, start);
        return (end > start
                        && (end == text.length()
                                || (text.charAt(end) == '.' && endOfDigits(text, end + 1) == text.length())))
                || NUMBER.matcher(text).matches();
    }

    private static int signLength(String text) {
        return text.startsWith("-") || text.startsWith("+") ? 1 : 0;
    }

    private static int endOfDigits(String text, int start) {
        int end = start;
        while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
            end++;
        }
        return end;
    }

    /** Digits that are padded with zeros, or too many for a count. */
    private static boolean isCode(String text) {
        return (text.length() >= LONG_DIGITS || (text.length() > 1 && text.startsWith("0")))
                && endOfDigits(text, 0) == text.length();
    }

    /** Returns the number that such a text spells, in the form of {@link ValueParser#valueOf}. */
    static Object parse(String number) {
        if (endOfDigits(number, signLength(number)) == number.length()) {
            return number.length() < LONG_DIGITS ? Long.valueOf(number) : narrowed(new BigInteger(number));
        }
        if (Character.isLetter(number.charAt(number.length() - 1))) {
            return number.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        return CypherValues.comparable(Double.valueOf(number.replace(',', '.')));
    }

    static Object narrowed(BigInteger whole) {
        return whole.bitLength() < Long.SIZE ? (Object) whole.longValue() : whole;
    }

    /** Returns a text that keeps a column from being read as numbers, since that could give it a wrong value or merge two codes. */
    static Optional<String> firstUnclear(Collection<String> texts) {
        return texts.stream()
                .filter(text ->
                        isNumber(text) ? isCode(text) : FORMATTED.matcher(text).matches())
                .findFirst()
                .or(() -> firstAmbiguous(texts));
    }

    /** Returns a text that may spell either of two numbers, as the other texts show. */
    static Optional<String> firstAmbiguous(Collection<String> texts) {
        List<String> commas = numbersWith(',', texts);
        List<String> points = numbersWith('.', texts);
        return !commas.isEmpty() && (!points.isEmpty() || commas.stream().allMatch(THOUSANDS.asMatchPredicate()))
                ? Optional.of(commas.get(0))
                : firstVersion(points);
    }

    private static List<String> numbersWith(char mark, Collection<String> texts) {
        return texts.stream()
                .filter(text -> text.indexOf(mark) >= 0 && isNumber(text))
                .toList();
    }

    /** Beside 1.1 or 1.9, 1.10 is a version or a section: no program writes decimals so. */
    private static Optional<String> firstVersion(List<String> points) {
        Map<String, Integer> shortest = new HashMap<>();
        points.forEach(text -> shortest.merge(wholePart(text), text.length(), Math::min));
        return points.stream()
                .filter(text -> text.endsWith("0")
                        && text.length() > shortest.getOrDefault(wholePart(text), 0)
                        && ENDS_IN_ZERO.matcher(text).matches())
                .findFirst();
    }

    private static String wholePart(String number) {
        return number.substring(0, number.indexOf('.'));
    }
}
