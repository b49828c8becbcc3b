package org.curveball.graph;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The named values of a graph's edges, or of its nodes. Both parts are computed only if they are asked for.
 *
 * @param values gives one for each edge or node, with null where it has none; for an unknown name, all are null or there are none
 */
public record Columns(Supplier<List<String>> names, Function<String, List<?>> values) {
    public static final Columns NONE = of(Map.of());

    public static Columns of(Map<String, ? extends List<?>> byName) {
        return new Columns(
                () -> List.copyOf(byName.keySet()),
                name -> byName.containsKey(name) ? Objects.requireNonNull(byName.get(name)) : List.of());
    }

    /** Returns the columns of so many items that each have a map of values. */
    public static Columns ofRows(int count, IntFunction<Map<String, ?>> row) {
        return new Columns(
                () -> IntStream.range(0, count)
                        .mapToObj(row)
                        .flatMap(values -> values.keySet().stream())
                        .distinct()
                        .sorted()
                        .toList(),
                name -> IntStream.range(0, count)
                        .<@Nullable Object>mapToObj(item -> row.apply(item).get(name))
                        .toList());
    }

    /** Returns these columns, each of which is computed only once. */
    public Columns kept() {
        Map<String, List<?>> read = new ConcurrentHashMap<>();
        return new Columns(names, name -> read.computeIfAbsent(name, values));
    }

    /** Returns the values of a name, unless nothing has one. */
    public Optional<List<?>> find(String name) {
        List<?> found = values.apply(name);
        return found.stream().allMatch(Objects::isNull) ? Optional.empty() : Optional.of(found);
    }

    /** Returns the values that each item has, by name. */
    public IntFunction<Map<String, Object>> rows() {
        Map<String, List<?>> all = new LinkedHashMap<>();
        names.get().forEach(name -> all.put(name, values.apply(name)));
        return item -> {
            Map<String, Object> row = new LinkedHashMap<>();
            all.forEach(
                    (name, column) -> Optional.ofNullable(column.get(item)).ifPresent(value -> row.put(name, value)));
            return row;
        };
    }

    /** Returns the columns of so many other items, each of which has the values of one of these. */
    public Columns select(int count, IntUnaryOperator item) {
        return new Columns(names, name -> select(values.apply(name), count, item));
    }

    /** Does the same for the values of one name. */
    public static List<?> select(List<?> values, int count, IntUnaryOperator item) {
        return values.isEmpty()
                ? values
                : new ComputedList<@Nullable Object>(count, index -> values.get(item.applyAsInt(index)));
    }
}
