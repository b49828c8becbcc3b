package org.curveball.option;

import java.io.Serializable;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A sentence for the user, in which each interface spells the options its own way. */
public final class Message implements Serializable {
    private static final long serialVersionUID = 1;

    private final EnumMap<Dialect, String> texts = new EnumMap<>(Dialect.class);

    private Message(Function<Dialect, String> text) {
        for (Dialect dialect : Dialect.values()) {
            texts.put(dialect, text.apply(dialect));
        }
    }

    /**
     * Fills a {@link String#format} template. Users' text belongs in the arguments, never in the template. An argument
     * that is an {@link Option}, a {@link Setting} or a message is spelled in the reader's dialect.
     */
    public static Message of(String template, Object... arguments) {
        return new Message(dialect -> String.format(
                Locale.ROOT,
                template,
                Arrays.stream(arguments)
                        .map(argument -> spelled(argument, dialect))
                        .toArray()));
    }

    /** Returns a message that differs between the interfaces in more than its options. */
    public static Message byDialect(Function<Dialect, String> text) {
        return new Message(text);
    }

    private static Object spelled(Object argument, Dialect dialect) {
        if (argument instanceof Option option) {
            return dialect.spell(option);
        }
        if (argument instanceof Setting setting) {
            return dialect.spell(setting);
        }
        return argument instanceof Message message ? message.in(dialect) : argument;
    }

    /** Returns the user's text in quotes, cut short if it is long. */
    public static String quote(String text) {
        int longest = 60;
        return "'" + (text.length() > longest ? text.substring(0, longest) + "..." : text) + "'";
    }

    /** Returns this message as the start of a sentence. */
    public Message capitalized() {
        return new Message(dialect -> Pattern.compile("^\\p{Ll}")
                .matcher(in(dialect))
                .replaceFirst(letter -> letter.group().toUpperCase(Locale.ROOT)));
    }

    public String in(Dialect dialect) {
        return Objects.requireNonNull(texts.get(dialect));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Message message && texts.equals(message.texts);
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    @Override
    public String toString() {
        return in(Dialect.JAVA);
    }
}
