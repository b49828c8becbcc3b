package org.curveball.option;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What an option's value is. */
public enum ValueType {
    /** True if it is named. */
    FLAG("true or false"),
    /** True or false, or left open. On the command line its name alone means true. */
    BOOLEAN("true or false"),
    /** True, false or left open. The command line has a second flag that starts with "no". */
    NEGATABLE("true or false"),
    INTEGER("an integer"),
    NUMBER("a number"),
    TEXT("a string"),
    /** The command line parts them by commas. In Cypher, one string stands for a list of one. */
    NAMES("a list of strings"),
    /** Strings that may hold commas, so that the command line takes one for each flag. */
    TEXTS("a list of strings"),
    /** A value of Cypher's that only the plugin can read. */
    ANY("any value");

    /** JavaScript clients send every number as a float, which is exact below this. */
    private static final double EXACT_FLOATS = 0x1p53;

    private final String description;

    ValueType(String description) {
        this.description = description;
    }

    /** Returns the type in words, such as "an integer". */
    public String description() {
        return description;
    }

    /** Returns the value as a Boolean, Long, Double, String or list of strings, or refuses it. */
    Object checked(Option option, Object given) {
        Object value = given instanceof Enum<?> constant ? Option.word(constant) : given;
        return switch (this) {
            case FLAG, BOOLEAN, NEGATABLE -> cast(option, value, Boolean.class);
            case INTEGER ->
                value instanceof Integer
                                || (value instanceof Double real
                                        && real == Math.rint(real)
                                        && Math.abs(real) < EXACT_FLOATS)
                        ? ((Number) value).longValue()
                        : cast(option, value, Long.class);
            case NUMBER -> cast(option, value, Number.class).doubleValue();
            case TEXT -> cast(option, value, String.class);
            case NAMES, TEXTS -> {
                List<?> items = value instanceof String ? List.of(value) : cast(option, value, List.class);
                yield items.stream()
                        .map(item -> {
                            if (!(item instanceof String || item instanceof Enum)) {
                                throw new InputException(
                                        "%s must be %s, but holds %s.", option, description, describe(item));
                            }
                            return TEXT.checked(option, item);
                        })
                        .toList();
            }
            case ANY -> value;
        };
    }

    /** Returns the value that some texts spell, or else the texts for {@link #checked} to refuse. What a file would list stays a list. */
    Object parsed(Option option, List<String> texts) {
        if (texts.size() != 1
                || this == NAMES
                || this == TEXTS
                || (this == ANY && option.label().equals("FILE"))) {
            return texts;
        }
        String text = texts.get(0);
        try {
            return switch (this) {
                case FLAG, BOOLEAN, NEGATABLE -> text.matches("(?i)true|false") ? (Object) Boolean.valueOf(text) : text;
                case INTEGER -> new BigDecimal(text).longValueExact();
                case NUMBER -> Double.valueOf(text);
                default -> text;
            };
        } catch (NumberFormatException | ArithmeticException e) {
            return text;
        }
    }

    private <T> T cast(Option option, Object value, Class<T> type) {
        if (!type.isInstance(value)) {
            throw new InputException("%s must be %s, but is %s.", option, description, describe(value));
        }
        return type.cast(value);
    }

    /** Names a value for a message. */
    public static String describe(@Nullable Object value) {
        if (value instanceof String text) {
            return "the string '" + text + "'";
        }
        return value instanceof List ? "a list" : value instanceof Map ? "a map" : String.valueOf(value);
    }
}
