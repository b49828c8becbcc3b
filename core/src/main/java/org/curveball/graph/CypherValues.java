package org.curveball.graph;

import java.lang.reflect.Array;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Property values as Cypher compares them, whether the server's API or the driver gave them. */
public final class CypherValues {
    private CypherValues() {}

    /** Returns an object that equals another's if the values are equal in Cypher, where 1 = 1.0 and [1] = [1.0]. */
    public static Object comparable(Object value) {
        if (value instanceof Double || value instanceof Float) {
            double real = ((Number) value).doubleValue();
            return real == Math.rint(real) && Math.abs(real) < 0x1p63 ? (Object) (long) real : (Object) real;
        }
        if (value instanceof Number whole) {
            return whole.longValue();
        }
        if (value instanceof List<?> list) {
            return list.stream().map(CypherValues::comparable).toList();
        }
        if (value instanceof Map<?, ?> map) {
            Map<Object, Object> entries = new HashMap<>();
            map.forEach((key, entry) -> entries.put(key, comparable(entry)));
            return entries;
        }
        if (value.getClass().isArray()) {
            return IntStream.range(0, Array.getLength(value))
                    .mapToObj(index -> comparable(Array.get(value, index)))
                    .toList();
        }
        return value instanceof Character ? value.toString() : value;
    }
}
