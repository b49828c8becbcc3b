package org.curveball.cli.format.markup;

import java.util.HashMap;
import java.util.Map;
import org.curveball.graph.Kind;
import org.jspecify.annotations.Nullable;

/** One edge, while a format reads it. */
public final class MarkupEdge {
    /** A value, and where it is typed with any quotes. */
    public record Value(String text, MarkupText.Span span) {}

    final long line;
    final long start;

    /** The edge's attributes by name, without its id. */
    public final Map<String, String> attributes = new HashMap<>();

    public @Nullable Value source;
    public @Nullable Value target;

    /** What NetworkX tells parallel edges apart by. It has to be unique only among the edges of one pair. */
    public @Nullable Value key;

    /** Null leaves it to the graph's default. */
    public @Nullable Kind kind;

    /** @param start the position of the edge's first character */
    public MarkupEdge(long line, long start) {
        this.line = line;
        this.start = start;
    }
}
