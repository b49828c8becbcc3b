package org.curveball.statistics;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;

/**
 * Tests numbers that cost more to measure than a sample does to draw, so each sample is a full run. They are
 * exchangeable with the observed graph, and the p-values exact.
 */
public final class OwnNumbers {
    /** What was measured on one graph: single numbers, and numbers by key. NaN is undefined, and a missing key counts 0. */
    public record Measured(Map<String, Number> single, Map<String, Map<String, Number>> keyed) {}

    private final Map<String, MeasureTally> singles = new LinkedHashMap<>();
    private final Map<String, KeyedTest<String>> families = new LinkedHashMap<>();

    /** By name and key, if they are wanted. */
    private final Map<List<String>, List<Double>> values = new HashMap<>();

    private OwnNumbers(Measured observed, TestOptions options) {
        options.requireRoomForValues(observed.single.size()
                + observed.keyed.values().stream().mapToLong(Map::size).sum());
        observed.single.forEach((name, value) -> singles.put(
                name,
                new MeasureTally(new MeasureTally.Subject(null, name, null, "", null, null, null), value, options)));
        observed.keyed.forEach((name, ofKey) -> {
            families.put(name, new KeyedTest<>(ofKey, options.samples(), options.correction()));
            if (options.keepsValues()) {
                ofKey.keySet().forEach(key -> values.put(List.of(name, key), new ArrayList<>()));
            }
        });
    }

    /** Tests a function that is called from several threads at once, and gives the same names for every graph. */
    public static List<Finding> test(Sampler sampler, TestOptions options, Function<Sample, Measured> measure) {
        sampler.requireEdges();
        OwnNumbers numbers = new OwnNumbers(measure.apply(sampler.observedAsSample()), options);
        sampler.exchangeable().map(0, options.samples(), measure).forEachOrdered(numbers::add);
        return numbers.findings();
    }

    private void add(Measured sample) {
        singles.forEach((name, tally) -> tally.addArm(List.of(requireNonNull(sample.single.get(name), name)), 0));
        families.forEach((name, test) -> test.addArm(List.of(requireNonNull(sample.keyed.get(name), name)), 0));
        values.forEach((key, list) -> list.add(requireNonNull(sample.keyed.get(key.get(0)))
                .getOrDefault(key.get(1), 0)
                .doubleValue()));
    }

    private List<Finding> findings() {
        List<Finding> findings = new ArrayList<>();
        singles.values().forEach(tally -> findings.add(tally.finding()));
        families.forEach((name, test) -> test.result()
                .forEach(row -> findings.add(new Finding(
                        null,
                        name,
                        null,
                        "",
                        null,
                        row.comparison(),
                        List.of(),
                        new Finding.Key(List.of(row.key()), List.of()),
                        row.pAdjusted(),
                        values.getOrDefault(List.of(name, row.key()), List.of())))));
        return findings;
    }
}
