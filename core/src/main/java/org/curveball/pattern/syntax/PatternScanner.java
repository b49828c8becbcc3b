package org.curveball.pattern.syntax;

import static java.util.Objects.requireNonNull;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.curveball.option.InputException;
import org.curveball.pattern.syntax.GraphPattern.Word;
import org.jspecify.annotations.Nullable;

/** Takes symbols, names and constants off the front of a pattern's text. */
final class PatternScanner {
    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}]*");
    private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{M}\\p{N}_]*|`(?:[^`]|``)++`");
    private static final Pattern NUMBER = Pattern.compile("-?(\\d+(\\.\\d+)?|\\.\\d+)([eE][+-]?\\d+)?");
    private static final Pattern WHOLE = Pattern.compile("-?\\d+");
    private static final Pattern TEXT = Pattern.compile("'(?:[^'\\\\]|\\\\.)*+'|\"(?:[^\"\\\\]|\\\\.)*+\"");

    /** Follows the name of a node or relationship, and not that of a function such as {@code duration.between}. */
    static final Pattern PROPERTY = Pattern.compile("\\.\\s*+\\w*+(?!\\s*\\()");

    private static final Pattern OTHER_CYPHER = Pattern.compile(
            "(?i)(XOR|STARTS WITH|ENDS WITH|CONTAINS|WITH|OPTIONAL|MATCH|UNWIND|CALL|LIMIT)\\b|=~|[%^{.]");

    private final String subject;
    private final String text;
    private int at;

    /** Takes what messages call the text. */
    PatternScanner(String subject, String text) {
        this.subject = subject;
        this.text = text;
    }

    /** Returns that of the next symbol. */
    Place place() {
        return new Place(subject, text, position());
    }

    InputException expected(String what) {
        Place place = place();
        String other = peek(OTHER_CYPHER);
        return other != null ? place.outside("'" + other + "' in this place", "") : place.error("expected %s.", what);
    }

    /** Returns where the next symbol starts. */
    private int position() {
        at += requireNonNull(peek(SPACE)).length();
        return at;
    }

    void requireEnd(String expected) {
        if (position() < text.length()) {
            throw expected(expected);
        }
    }

    private @Nullable String peek(Pattern token) {
        Matcher matcher = token.matcher(text).region(at, text.length());
        return matcher.lookingAt() ? matcher.group() : null;
    }

    boolean sees(Pattern ahead) {
        position();
        return peek(ahead) != null;
    }

    boolean sees(String symbol) {
        return text.startsWith(symbol, position());
    }

    private @Nullable String take(Pattern token) {
        position();
        String found = peek(token);
        at += found == null ? 0 : found.length();
        return found;
    }

    boolean take(String symbol) {
        boolean found = sees(symbol);
        at += found ? symbol.length() : 0;
        return found;
    }

    void require(String symbol) {
        if (!take(symbol)) {
            throw expected("'" + symbol + "'");
        }
    }

    boolean takeKeyword(String keyword) {
        position();
        return keyword.equalsIgnoreCase(peek(NAME)) && take(NAME) != null;
    }

    @Nullable
    Word takeName() {
        Place start = place();
        String name = take(NAME);
        return name == null ? null : new Word(name.startsWith("`") ? inner(name).replace("``", "`") : name, start);
    }

    Word requireName(String what) {
        Word name = takeName();
        if (name == null) {
            throw expected(what + ". Put a name that is not a plain word in `backticks`");
        }
        return name;
    }

    /** Returns a string, a number or a truth value, if one comes next. */
    @Nullable
    Object takeConstant() {
        Place start = place();
        String quoted = take(TEXT);
        if (quoted != null) {
            return inner(quoted).replaceAll("\\\\(['\"\\\\])", "$1");
        }
        String number = take(NUMBER);
        try {
            if (number != null) {
                return WHOLE.matcher(number).matches() ? (Object) Long.valueOf(number) : Double.valueOf(number);
            }
        } catch (NumberFormatException e) {
            throw start.error("this number is too large. If it is a name, put it in quotes.");
        }
        return takeKeyword("true") ? Boolean.TRUE : takeKeyword("false") ? Boolean.FALSE : null;
    }

    private static String inner(String quoted) {
        return quoted.substring(1, quoted.length() - 1);
    }
}
