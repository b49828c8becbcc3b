package org.curveball.chain;

import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Collects pairs with their counts, leaving out those of 0. */
public final class FilledCellList implements EdgeSink {
    private final IntStream.Builder sources = IntStream.builder();
    private final IntStream.Builder targets = IntStream.builder();
    private final LongStream.Builder counts = LongStream.builder();
    private int size;

    @Override
    public void accept(int source, int target) {
        accept(source, target, 1);
    }

    @Override
    public void accept(int source, int target, long count) {
        if (count > 0) {
            sources.add(source);
            targets.add(target);
            counts.add(count);
            size++;
        }
    }

    /** Returns a sink that adds to this list, taking node {@code i} for {@code names[i]}. */
    public EdgeSink renamingBy(int[] names) {
        return new EdgeSink() {
            @Override
            public void accept(int source, int target) {
                accept(source, target, 1);
            }

            @Override
            public void accept(int source, int target, long count) {
                FilledCellList.this.accept(names[source], names[target], count);
            }
        };
    }

    public int size() {
        return size;
    }

    /** Like the two that follow, this can be called once, after the last cell. */
    public int[] sources() {
        return sources.build().toArray();
    }

    public int[] targets() {
        return targets.build().toArray();
    }

    public long[] counts() {
        return counts.build().toArray();
    }
}
