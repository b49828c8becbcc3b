package org.curveball.option;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** One way to answer a {@link Question}: the settings to add, and what they mean for this input. */
public record Offer(List<Setting> settings, String meaning) {
    private static final int ROWS_SHOWN = 3;

    public static Offer of(String meaning, Setting... settings) {
        return new Offer(List.of(settings), meaning);
    }

    /** Returns this offer with the first of so many rows, as it would read them. */
    public Offer showing(int rows, IntFunction<String> row) {
        String shown =
                IntStream.range(0, Math.min(rows, ROWS_SHOWN)).mapToObj(row).collect(joining(", "));
        return rows == 0 ? this : new Offer(settings, meaning + ": " + shown + (rows > ROWS_SHOWN ? ", ..." : ""));
    }

    /** Returns the settings as they are written in one interface. */
    public String spelled(Dialect dialect) {
        String separator = switch (dialect) {
            case JAVA -> ".";
            case CLI -> " ";
            case CYPHER, PYTHON, R -> ", ";
        };
        return settings.stream().map(dialect::spell).collect(joining(separator));
    }
}
