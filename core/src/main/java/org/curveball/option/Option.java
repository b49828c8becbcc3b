package org.curveball.option;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * An option, and perhaps a value for it, as a message refers to it. A {@link Dialect} spells it.
 *
 * @param name the name in camel case, as the Java builder has it
 * @param value the value meant, or null for the option itself
 */
public record Option(String name, @Nullable Object value) {
    public static final Option SEED = named("seed");
    public static final Option THREADS = named("threads");
    public static final Option STEPS = named("steps");
    public static final Option METHOD = named("method");
    public static final Option SAMPLES = named("samples");
    public static final Option FIRST_SAMPLE = named("firstSample");
    public static final Option DIRECTED = named("directed");
    public static final Option UNDIRECTED = named("undirected");
    public static final Option UNDIRECTED_TYPES = named("undirectedTypes");
    public static final Option BIPARTITE = named("bipartite");
    public static final Option LOOPS = named("loops");
    public static final Option DUPLICATES = named("duplicates");
    public static final Option KEEP_MUTUAL = named("keepMutual");
    public static final Option WITHIN = named("within");
    public static final Option KEEP_LABELS = named("keepLabels");

    /** Returns the option of this camel-case name. */
    public static Option named(String name) {
        return new Option(name, null);
    }

    /** Returns this option set to a value: true for a flag, or a number, text, enum constant or list. */
    public Option is(Object value) {
        return new Option(name, value);
    }

    /** Returns the number if it lies between the bounds, both included, and refuses it otherwise. */
    public long requireBetween(long number, long least, long most) {
        if (number < least) {
            throw new InputException("%s must be at least %s, but is %s.", this, least, number);
        }
        if (number > most) {
            throw new InputException("%s must be at most %s, but is %s.", this, most, number);
        }
        return number;
    }

    /** Returns the constant that users write as this text, in any case, and refuses any other text. */
    public <E extends Enum<E>> E parse(Class<E> choices, String text) {
        E[] constants = choices.getEnumConstants();
        List<String> words = Arrays.stream(constants).map(Option::word).toList();
        int index = words.indexOf(text.toLowerCase(Locale.ROOT).replace('_', '-'));
        if (index < 0) {
            throw new InputException("%s cannot be '%s'. %s", this, text, Suggestion.among(words, text));
        }
        return constants[index];
    }

    /** Returns a constant as users write it: {@code good-shuffle} for {@code GOOD_SHUFFLE}. */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
