package org.curveball.option;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;

/** How each interface spells an option, so that a message gives a remedy that can be pasted. */
public enum Dialect {
    /** {@code duplicates(Duplicates.MERGE)}. */
    JAVA,
    /** {@code --duplicates merge}. */
    CLI,
    /** {@code duplicates: 'merge'}. */
    CYPHER,
    /** {@code duplicates="merge"}. */
    PYTHON,
    /** {@code duplicates = "merge"}. */
    R;

    /** Returns the option's name. */
    public String spell(Option option) {
        if (this == CLI) {
            return option.flags().get(0);
        }
        if (this == PYTHON || this == R) {
            return option.flags().get(0).substring(2).replace('-', '_');
        }
        String camelCase = Pattern.compile("-(.)")
                .matcher(Option.word(option))
                .replaceAll(letter -> letter.group(1).toUpperCase(Locale.ROOT));
        return this == CYPHER ? Objects.requireNonNullElse(option.row.key, camelCase) : camelCase;
    }

    /** Returns the option with its value. */
    public String spell(Setting setting) {
        String name = spell(setting.option());
        Object value = setting.value();
        boolean bare = value instanceof Boolean && setting.option().type() != ValueType.BOOLEAN;
        return switch (this) {
            case JAVA -> name + "(" + (bare ? "" : literal(value)) + ")";
            case CLI -> value.equals(true) ? name : bare ? name.replace("--", "--no-") : name + " " + literal(value);
            case CYPHER -> name + ": " + literal(value);
            case PYTHON -> name + "=" + literal(value);
            case R -> name + " = " + literal(value);
        };
    }

    private String literal(Object value) {
        if (value instanceof List<?> list) {
            String items = list.stream().map(this::literal).collect(joining(this == CLI ? "," : ", "));
            return this == CYPHER || this == PYTHON ? "[" + items + "]" : this == R ? "c(" + items + ")" : items;
        }
        if (value instanceof Boolean truth && (this == PYTHON || this == R)) {
            String word = truth ? "True" : "False";
            return this == R ? word.toUpperCase(Locale.ROOT) : word;
        }
        if (value instanceof Enum<?> constant) {
            return this == JAVA
                    ? constant.getDeclaringClass().getSimpleName() + "." + constant.name()
                    : literal(Option.word(constant));
        }
        return value instanceof String text ? quote(text) : value.toString();
    }

    private String quote(String text) {
        return switch (this) {
            case JAVA, PYTHON, R -> '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
            case CLI -> text.matches("[\\w.:/-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
            case CYPHER -> "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'";
        };
    }
}
