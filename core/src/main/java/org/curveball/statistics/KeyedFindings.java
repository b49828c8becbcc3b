package org.curveball.statistics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.curveball.statistics.family.StoredFamily;

/** Corrects the keys of one statistic together. */
final class KeyedFindings {
    private KeyedFindings() {}

    /** Returns the findings of the tallies. Consecutive keys of one name, type and side are a family. */
    static List<Finding> of(List<MeasureTally> tallies, Correction correction) {
        List<Finding> findings = new ArrayList<>();
        for (int start = 0; start < tallies.size(); ) {
            MeasureTally.Subject first = tallies.get(start).subject;
            List<MeasureTally> family = tallies.subList(start, tallies.size()).stream()
                    .takeWhile(tally -> tally.subject.key() != null
                            && tally.subject.name().equals(first.name())
                            && tally.subject.type().equals(first.type())
                            && tally.subject.between() == first.between())
                    .toList();
            findings.addAll(family.isEmpty() ? List.of(tallies.get(start).finding()) : ofFamily(family, correction));
            start += Math.max(1, family.size());
        }
        return findings;
    }

    private static List<Finding> ofFamily(List<MeasureTally> family, Correction correction) {
        StoredFamily stored = new StoredFamily(
                family.stream().map(MeasureTally::valuesOfAllGraphs).toList(), family.size());
        List<Finding> findings = new ArrayList<>();
        for (MeasureTally tally : family) {
            Finding finding = tally.finding();
            boolean adjusts = correction.usesScores() && finding.comparison().observed() != null;
            findings.add(finding.withAdjusted(
                    adjusts
                            ? (Double) correction.adjust(stored.adjustment(), stored.score(findings.size()))
                            : finding.comparison().pTwoSided()));
        }
        Statistic statistic = findings.get(0).statistic();
        if (statistic != null && statistic.definition.ordersKeys()) {
            return findings;
        }
        int[] order = strongestFirst(
                findings.stream()
                        .mapToDouble(finding -> Objects.requireNonNullElse(finding.pAdjusted(), 2.0))
                        .toArray(),
                IntStream.range(0, findings.size()).mapToDouble(stored::score).toArray());
        // Most kinds of motif occur nowhere.
        return Arrays.stream(order)
                .filter(key ->
                        Arrays.stream(family.get(key).valuesOfAllGraphs()).anyMatch(value -> value != 0))
                .mapToObj(findings::get)
                .toList();
    }

    static int[] strongestFirst(double[] adjusted, double[] scores) {
        return IntStream.range(0, adjusted.length)
                .boxed()
                .sorted(Comparator.<Integer>comparingDouble(key -> adjusted[key])
                        .thenComparingDouble(key -> -scores[key]))
                .mapToInt(key -> key)
                .toArray();
    }
}
