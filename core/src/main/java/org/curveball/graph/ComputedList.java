package org.curveball.graph;

import java.util.AbstractList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A read-only list whose elements are made on demand, so that long results can stay in primitive arrays. */
public final class ComputedList<T extends @Nullable Object> extends AbstractList<T> implements RandomAccess {
    private final int size;
    private final IntFunction<T> element;

    public ComputedList(int size, IntFunction<T> element) {
        this.size = size;
        this.element = element;
    }

    /** Returns a view of some lists, one after another. */
    public static <T> List<T> joined(List<? extends List<T>> parts) {
        NavigableMap<Integer, List<T>> partAt = new TreeMap<>();
        int size = 0;
        for (List<T> part : parts) {
            partAt.put(size, part);
            size += part.size();
        }
        return new ComputedList<>(size, index -> {
            Map.Entry<Integer, List<T>> part = Objects.requireNonNull(partAt.floorEntry(index));
            return part.getValue().get(index - part.getKey());
        });
    }

    @Override
    public T get(int index) {
        return element.apply(Objects.checkIndex(index, size));
    }

    @Override
    public int size() {
        return size;
    }
}
