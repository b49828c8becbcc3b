package org.curveball.neo4j.read;

import java.lang.reflect.Array;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The size of the part of a property's value that has no fixed length. */
public final class PropertyBytes {
    /** Neo4j 5, which the plugin is compiled against, has no vectors. */
    private static final @Nullable Class<?> VECTOR = findVector();

    private PropertyBytes() {}

    private static @Nullable Class<?> findVector() {
        try {
            return Class.forName("org.neo4j.graphdb.Vector");
        } catch (ClassNotFoundException neo4j5) {
            return null;
        }
    }

    public static long of(Object value) {
        if (value instanceof String text) {
            return text.length();
        }
        if (value instanceof String[] texts) {
            return Arrays.stream(texts).mapToLong(String::length).sum();
        }
        if (VECTOR != null && VECTOR.isInstance(value)) {
            return ofVector(VECTOR, value);
        }
        return value.getClass().isArray() ? Array.getLength(value) * (value instanceof byte[] ? 1L : Long.BYTES) : 0;
    }

    private static long ofVector(Class<?> type, Object vector) {
        try {
            // The name ends in the number of bits, as FLOAT32 does.
            String coordinate = ((Enum<?>) type.getMethod("coordinateType").invoke(vector)).name();
            long bits = Long.parseLong(coordinate.replaceAll("\\D", ""));
            return (Integer) type.getMethod("dimensions").invoke(vector) * bits / Byte.SIZE;
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("This version of Neo4j does not tell a vector's size: " + e);
        }
    }
}
