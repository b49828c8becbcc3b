package org.curveball.statistics.view;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.IntFunction;

/** A read-only list whose elements are made on demand, so that long results can stay in primitive arrays. */
public final class ComputedList<T> extends AbstractList<T> implements RandomAccess {
    private final int size;
    private final IntFunction<T> element;

    public ComputedList(int size, IntFunction<T> element) {
        this.size = size;
        this.element = element;
    }

    /** Returns a view of a few lists, one after another. */
    public static <T> List<T> joined(List<List<T>> parts) {
        return new ComputedList<>(parts.stream().mapToInt(List::size).sum(), index -> {
            int part = 0;
            int rest = index;
            while (rest >= parts.get(part).size()) {
                rest -= parts.get(part++).size();
            }
            return parts.get(part).get(rest);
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
