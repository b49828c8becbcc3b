package org.curveball.option;

import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Values for some options, each checked against the table. An option that is not set has its default. Immutable. */
public final class Settings implements Serializable {
    private static final long serialVersionUID = 1;

    public static final Settings NONE = new Settings(Map.of());

    @SuppressWarnings("serial") // The JDK's maps are serializable, and so are the values of a run on other machines.
    private final Map<Option, Object> given;

    private Settings(Map<Option, Object> given) {
        this.given = given;
    }

    /** Reads a procedure's configuration. A key whose value is null counts as absent. */
    public static Settings fromCypher(Task task, Map<String, ?> configuration) {
        Map<String, Option> known = new LinkedHashMap<>();
        Option.acceptedBy(task, Dialect.CYPHER).forEach(option -> known.put(Dialect.CYPHER.spell(option), option));
        Settings settings = NONE;
        for (String key : new TreeSet<>(configuration.keySet())) {
            Option option = known.get(key);
            if (option == null) {
                // Users of the command line know some keys by another name.
                String meant = known.values().stream()
                        .filter(other -> Dialect.JAVA.spell(other).equals(key))
                        .map(Dialect.CYPHER::spell)
                        .findFirst()
                        .orElse(key);
                throw new InputException(
                        "This procedure has no key '%s'. %s", key, Suggestion.among(known.keySet(), meant));
            }
            Object value = configuration.get(key);
            if (value instanceof String text && text.isBlank()) {
                throw new InputException("%s is blank. Give it a value.", option);
            }
            if (value instanceof List<?> list && list.isEmpty() && option.type() != ValueType.ANY) {
                throw new InputException("%s is an empty list. Name at least one.", option);
            }
            settings = settings.with(option, value);
        }
        return settings;
    }

    /** Reads options whose values are all given as text, under the names of a dialect. */
    public static Settings fromTexts(Task task, Dialect dialect, Map<String, List<String>> texts) {
        Map<String, Option> known = new LinkedHashMap<>();
        Option.acceptedBy(task, dialect).forEach(option -> known.put(dialect.spell(option), option));
        Settings settings = NONE;
        for (Map.Entry<String, List<String>> entry : texts.entrySet()) {
            Option option = known.get(entry.getKey());
            if (option == null) {
                throw new InputException(
                        "There is no option '%s' here. %s",
                        entry.getKey(), Suggestion.among(known.keySet(), entry.getKey()));
            }
            settings = settings.with(option, option.type().parsed(option, entry.getValue()));
        }
        return settings;
    }

    /** Returns what is set as a procedure's configuration. */
    public Map<String, Object> toCypher() {
        Map<String, Object> configuration = new TreeMap<>();
        given.forEach((option, value) -> configuration.put(Dialect.CYPHER.spell(option), value));
        return configuration;
    }

    /** Returns these settings with one more, or for null with one less. An enum constant stands for its word. */
    public Settings with(Option option, @Nullable Object value) {
        Map<Option, Object> changed = new TreeMap<>(given);
        changed.remove(option);
        if (value != null) {
            Object checked = option.type().checked(option, value);
            changed.put(option, option.type() == ValueType.INTEGER ? option.require((Long) checked) : checked);
        }
        return new Settings(changed);
    }

    /** Returns whether the option was set. */
    public boolean has(Option option) {
        return given.containsKey(option);
    }

    /** Returns an option of the section that was set, if any was. */
    public Optional<Option> anyOf(Section section) {
        return given.keySet().stream()
                .filter(option -> option.section() == section)
                .findFirst();
    }

    public Optional<Object> value(Option option) {
        return Optional.ofNullable(given.getOrDefault(option, option.row.fallback));
    }

    public boolean flag(Option option) {
        return value(option).map(Boolean.class::cast).orElse(false);
    }

    public Optional<Long> integer(Option option) {
        return value(option).map(Long.class::cast);
    }

    public Optional<Double> number(Option option) {
        return value(option).map(Double.class::cast);
    }

    public Optional<String> text(Option option) {
        return value(option).map(value -> (String) ValueType.TEXT.checked(option, value));
    }

    /** Returns a list of strings as it was given, or an empty one. */
    public List<String> texts(Option option) {
        List<?> texts = (List<?>) ValueType.TEXTS.checked(option, value(option).orElse(List.of()));
        return texts.stream().map(String.class::cast).toList();
    }

    /** Returns a list of strings without its repeats, or an empty one. */
    public List<String> names(Option option) {
        return texts(option).stream().distinct().toList();
    }

    public <E extends Enum<E>> Optional<E> choice(Option option, Class<E> choices) {
        return text(option).map(text -> option.parse(choices, text));
    }

    public <E extends Enum<E>> List<E> choices(Option option, Class<E> choices) {
        return texts(option).stream()
                .map(text -> option.parse(choices, text))
                .distinct()
                .toList();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Settings settings && given.equals(settings.given);
    }

    @Override
    public int hashCode() {
        return given.hashCode();
    }

    @Override
    public String toString() {
        return given.toString();
    }

    /** Returns these settings with some more, as an offer gives them. */
    public Settings with(List<Setting> more) {
        Settings all = this;
        for (Setting setting : more) {
            all = all.with(setting.option(), setting.value());
        }
        return all;
    }

    /** Returns these settings with each of the others that is not set here. */
    public Settings orElse(Settings others) {
        Map<Option, Object> all = new TreeMap<>(others.given);
        all.putAll(given);
        return new Settings(all);
    }
}
