package org.curveball.statistics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.curveball.graph.IntGraph;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.sampling.Sampler;
import org.curveball.statistics.family.StoredFamily;
import org.jspecify.annotations.Nullable;

/**
 * Tests a statistic that yields a number for each key, and corrects for the number of keys. A key that a graph lacks
 * counts 0, and a null or NaN is left out. Keys that only samples have count towards the correction, but are not listed.
 * Instances are not thread-safe.
 *
 * @param <K> the keys, which are compared with {@code equals}
 */
public final class KeyedTest<K> {
    /** A key of the observed graph. {@code pAdjusted} is two-sided, and null where the observed value is undefined. */
    public record Keyed<K>(
            K key, Comparison comparison, @Nullable Double pAdjusted) {}

    private final Correction correction;
    private final int samples;
    private final Map<K, NullDistribution> listed = new LinkedHashMap<>();
    private final Map<K, double[]> values = new LinkedHashMap<>();
    private int graphs;

    /** Starts with the observed graph's values. Exactly so many samples must follow. */
    public KeyedTest(Map<K, ? extends @Nullable Number> observed, int samples, Correction correction) {
        correction.requireForKeys();
        this.correction = correction;
        this.samples = samples;
        observed.forEach((key, value) -> listed.put(key, new NullDistribution(value)));
        store(observed);
    }

    /** Tests a function of a graph, which is called from several threads at once. */
    public static <K> List<Keyed<K>> run(
            Sampler sampler,
            Function<IntGraph, ? extends Map<K, ? extends @Nullable Number>> statistic,
            long samples,
            Correction correction) {
        sampler.requireEdges();
        KeyedTest<K> test =
                new KeyedTest<>(statistic.apply(sampler.observed()), SampleCount.require(samples), correction);
        sampler.tree(test.samples)
                .<Map<K, ? extends @Nullable Number>>map(sample -> statistic.apply(sample.graph()), test::addArm);
        return test.result();
    }

    /** Adds samples as {@link NullDistribution#addArm} does. An independent sample is an arm by itself. */
    public void addArm(List<? extends Map<K, ? extends @Nullable Number>> arm, int near) {
        arm.forEach(this::store);
        listed.forEach((key, distribution) -> {
            List<@Nullable Number> ofKey = new ArrayList<>();
            arm.forEach(sample -> ofKey.add(sample.containsKey(key) ? sample.get(key) : Integer.valueOf(0)));
            distribution.addArm(ofKey, near);
        });
    }

    private void store(Map<K, ? extends @Nullable Number> graph) {
        if (correction == Correction.NONE) {
            return;
        }
        graph.forEach((key, value) -> values.computeIfAbsent(key, unseen -> room())[graphs] =
                value == null ? Double.NaN : value.doubleValue());
        graphs++;
    }

    private double[] room() {
        if ((values.size() + 1L) * (samples + 1) > StoredFamily.MOST_VALUES) {
            throw new InputException(
                    "The graph and its samples have more than %,d keys, which takes them past the limit of %,d stored values. Ask for fewer keys or %s, or use %s.",
                    values.size(), StoredFamily.MOST_VALUES, Option.SAMPLES, Option.CORRECTION.is(Correction.NONE));
        }
        return new double[samples + 1];
    }

    /** Returns the observed graph's keys by rising adjusted p-value, the highest scores first. Call it once. */
    public List<Keyed<K>> result() {
        StoredFamily family = new StoredFamily(List.copyOf(values.values()), listed.size());
        List<Keyed<K>> keyed = new ArrayList<>();
        listed.forEach((key, distribution) -> {
            Comparison comparison = distribution.comparison();
            boolean adjusts = correction != Correction.NONE && comparison.observed() != null;
            keyed.add(new Keyed<>(
                    key,
                    comparison,
                    adjusts
                            ? (Double) correction.adjust(family.adjustment(), family.score(keyed.size()))
                            : comparison.pTwoSided()));
        });
        return IntStream.range(0, keyed.size())
                .boxed()
                .sorted(Comparator.<Integer>comparingDouble(
                                key -> Objects.requireNonNullElse(keyed.get(key).pAdjusted, 2.0))
                        .thenComparingDouble(key -> values.isEmpty() ? 0 : -family.score(key)))
                .map(keyed::get)
                .toList();
    }
}
