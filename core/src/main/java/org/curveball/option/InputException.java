package org.curveball.option;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Objects;

/** Input or options that the user has to change. The message names the place and the remedy. */
public class InputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final EnumMap<Dialect, String> messages = new EnumMap<>(Dialect.class);

    /**
     * Creates the error from a {@link String#format} template. Users' text belongs in the arguments, never in the
     * template. An argument that is an {@link Option} or a {@link Setting} is spelled in the reader's dialect.
     */
    public InputException(String template, Object... arguments) {
        for (Dialect dialect : Dialect.values()) {
            Object[] spelled = Arrays.stream(arguments)
                    .map(argument -> argument instanceof Option option
                            ? dialect.spell(option)
                            : argument instanceof Setting setting ? dialect.spell(setting) : argument)
                    .toArray();
            messages.put(dialect, String.format(Locale.ROOT, template, spelled));
        }
    }

    /** Returns the message with options spelled as one interface has them. */
    public String message(Dialect dialect) {
        return Objects.requireNonNull(messages.get(dialect));
    }

    @Override
    public String getMessage() {
        return message(Dialect.JAVA);
    }
}
