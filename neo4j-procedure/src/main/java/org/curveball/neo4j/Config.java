package org.curveball.neo4j;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import org.curveball.option.Dialect;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Suggestion;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;

/** A procedure's configuration map, read with checks. A key whose value is null counts as absent. */
final class Config {
    /** JavaScript clients send every number as a float, which is exact below this. */
    private static final double EXACT_FLOATS = 0x1p53;

    private final Map<String, Object> values = new TreeMap<>();

    Config(@Nullable Map<String, Object> given, List<Option> allowed) {
        if (given == null) {
            return;
        }
        List<String> known = allowed.stream().map(Config::key).toList();
        for (String key : new TreeSet<>(given.keySet())) {
            if (!known.contains(key)) {
                // Users of the command line know some keys by another name.
                String meant = allowed.stream()
                        .filter(option -> Dialect.JAVA.spell(option).equals(key))
                        .map(Config::key)
                        .findFirst()
                        .orElse(key);
                throw new InputException("This procedure has no key '%s'. %s", key, Suggestion.among(known, meant));
            }
            Object value = given.get(key);
            if (value != null) {
                values.put(key, value);
            }
        }
    }

    static String key(Option option) {
        return Dialect.CYPHER.spell(option);
    }

    Optional<Object> value(Option option) {
        return Optional.ofNullable(values.get(key(option)));
    }

    boolean has(Option option) {
        return value(option).isPresent();
    }

    Optional<Long> integer(Option option) {
        return value(option)
                .map(value -> value instanceof Double real && real == Math.rint(real) && Math.abs(real) < EXACT_FLOATS
                        ? real.longValue()
                        : cast(option, value, Long.class, "an integer"));
    }

    Optional<Double> number(Option option) {
        return value(option)
                .map(value -> cast(option, value, Number.class, "a number").doubleValue());
    }

    boolean flag(Option option) {
        return value(option)
                .map(value -> cast(option, value, Boolean.class, "true or false"))
                .orElse(false);
    }

    Optional<String> text(Option option) {
        return value(option).map(value -> {
            String text = cast(option, value, String.class, "a string");
            if (text.isBlank()) {
                throw new InputException("%s is blank. Give it a value.", option);
            }
            return text;
        });
    }

    <E extends Enum<E>> Optional<E> choice(Option option, Class<E> choices) {
        return text(option).map(text -> option.parse(choices, text));
    }

    /** Returns a list of distinct strings, which is not empty. One string stands for a list of one. */
    Optional<List<String>> names(Option option) {
        return value(option).map(value -> {
            List<String> names = value instanceof String name
                    ? List.of(name)
                    : list(option, value, String.class, "a list of strings");
            if (names.isEmpty()) {
                throw new InputException("%s is an empty list. Name at least one.", option);
            }
            return names.stream().distinct().toList();
        });
    }

    Optional<List<Relationship>> relationships(Option option) {
        return value(option)
                .map(value -> list(option, value, Relationship.class, "a list of relationships, such as collect(r)"));
    }

    Map<String, Object> map(Option option) {
        Map<String, Object> map = new TreeMap<>();
        value(option).ifPresent(value -> {
            Map<?, ?> given = cast(option, value, Map.class, "a map");
            given.forEach((key, entry) -> map.put(key.toString(), entry));
        });
        return map;
    }

    /** Returns a copy of what was given, less the list of relationships, which can be huge. */
    Map<String, Object> echo() {
        Map<String, Object> echo = new TreeMap<>(values);
        echo.remove(key(Option.RELATIONSHIPS));
        return echo;
    }

    private static <T> List<T> list(Option option, Object value, Class<T> itemType, String expected) {
        List<?> items = cast(option, value, List.class, expected);
        for (Object item : items) {
            if (!itemType.isInstance(item)) {
                throw new InputException("%s must be %s, but holds %s.", option, expected, describe(item));
            }
        }
        return items.stream().map(itemType::cast).toList();
    }

    private static <T> T cast(Option option, Object value, Class<T> type, String expected) {
        if (!type.isInstance(value)) {
            throw new InputException("%s must be %s, but is %s.", option, expected, describe(value));
        }
        return type.cast(value);
    }

    /** Names a Cypher value for a message. */
    static String describe(@Nullable Object value) {
        if (value instanceof String text) {
            return "the string '" + text + "'";
        }
        if (value instanceof List) {
            return "a list";
        }
        if (value instanceof Map) {
            return "a map";
        }
        if (value instanceof Node) {
            return "a node";
        }
        return value instanceof Relationship ? "a relationship" : String.valueOf(value);
    }
}
