package org.curveball.neo4j.query;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.curveball.neo4j.guard.HeapReservation;
import org.curveball.statistics.Correction;
import org.curveball.statistics.Finding;
import org.curveball.statistics.KeyedTest;
import org.curveball.statistics.TestOptions;
import org.curveball.statistics.view.ComputedList;

/** One column of a query over the samples so far. Its keys are corrected together. */
final class ColumnTally {
    private static final int BYTES_A_KEY = 600;

    private final String name;
    private final TestOptions options;
    private final HeapReservation reservation;
    private final Correction correction;
    private final KeyedTest<RowKey> test;
    private final Set<RowKey> reserved = new HashSet<>();
    private final Map<RowKey, double[]> kept = new HashMap<>();
    private int added;

    ColumnTally(String name, QueryValues stored, TestOptions options, HeapReservation reservation) {
        this.name = name;
        this.options = options;
        this.reservation = reservation;
        correction = options.by().isEmpty() ? Correction.NONE : options.correction();
        Set<RowKey> listed = stored.column(name).keySet();
        reserve(listed);
        test = new KeyedTest<>(stored.column(name), options.samples(), correction);
        if (options.keepsValues()) {
            reservation.growBy(bytesOfValues() * listed.size());
            listed.forEach(key -> kept.put(key, new double[options.samples()]));
        }
    }

    private long bytesOfValues() {
        return Double.BYTES * (options.samples() + 1L);
    }

    /** A correction also stores the keys that only samples have. */
    private void reserve(Set<RowKey> keys) {
        int before = reserved.size();
        reserved.addAll(keys);
        reservation.growBy(
                (reserved.size() - before) * (BYTES_A_KEY + (correction == Correction.NONE ? 0 : bytesOfValues())));
    }

    void add(QueryValues sample) {
        if (correction != Correction.NONE) {
            reserve(sample.column(name).keySet());
        }
        test.addArm(List.of(sample.column(name)), 0);
        kept.forEach((key, values) -> {
            Number value = sample.get(name, key);
            values[added] = value == null ? Double.NaN : value.doubleValue();
        });
        added++;
    }

    /** Hands over a finding for each key of the stored graph, the strongest first. */
    void finish(String type, BiConsumer<Finding, RowKey> action) {
        boolean keyed = !options.by().isEmpty();
        for (KeyedTest.Keyed<RowKey> row : test.result()) {
            double[] values = kept.getOrDefault(row.key(), new double[0]);
            action.accept(
                    new Finding(
                            null,
                            name,
                            null,
                            type,
                            null,
                            row.comparison(),
                            List.of(),
                            keyed ? new Finding.Key(row.key().names(), List.of()) : null,
                            keyed ? row.pAdjusted() : null,
                            new ComputedList<>(values.length, sample -> values[sample])),
                    row.key());
        }
    }
}
