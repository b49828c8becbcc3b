package org.curveball.option;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;

/** How each interface spells an option, so that a message gives a remedy that can be pasted. */
public enum Dialect {
    /** {@code duplicates(Duplicates.MERGE)}. */
    JAVA,
    /** {@code --duplicates merge}. */
    CLI,
    /** {@code duplicates: 'merge'}. */
    CYPHER;

    /** Returns the option with its value, if it has one. */
    public String spell(Option option) {
        String name = nameOf(option.name());
        Object value = option.value();
        if (value == null) {
            return name;
        }
        boolean flag = value.equals(true) && !option.name().equals("keepLabels");
        return switch (this) {
            case JAVA -> name + "(" + (flag ? "" : literal(value)) + ")";
            case CLI -> flag ? name : name + " " + literal(value);
            case CYPHER -> name + ": " + literal(value);
        };
    }

    private String nameOf(String name) {
        return switch (this) {
            case JAVA -> name;
            case CLI -> "--" + name.replaceAll("([A-Z])", "-$1").toLowerCase(Locale.ROOT);
            case CYPHER ->
                switch (name) {
                    case "seed" -> "randomSeed";
                    case "threads" -> "concurrency";
                    case "undirectedTypes" -> "undirectedRelationshipTypes";
                    default -> name;
                };
        };
    }

    private String literal(Object value) {
        if (value instanceof List<?> list) {
            String items = list.stream().map(this::literal).collect(joining(this == CLI ? "," : ", "));
            return this == CYPHER ? "[" + items + "]" : items;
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
            case JAVA -> '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
            case CLI -> text.matches("[\\w.:/-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
            case CYPHER -> "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'";
        };
    }
}
