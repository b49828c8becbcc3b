package org.curveball.statistics;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.curveball.model.NullModel;
import org.curveball.option.Message;
import org.curveball.option.Option;
import org.curveball.sampling.Run;
import org.curveball.sampling.Sampler;
import org.curveball.study.Warning;
import org.curveball.tally.Standing;

/** What findings say against themselves, or against their null model. */
final class FindingWarnings {
    /** Fewer samples agree by chance too often. */
    private static final int FEWEST_SAMPLES = 19;

    private static final double LEVEL = 0.05;

    /** For runs with too few samples to reach the level. */
    private static final double EXTREME_Z = 4;

    private static final int MOST_ROWS_READ = 1_000;

    private FindingWarnings() {}

    /** Takes the rows of each name, none of them empty. */
    static List<Warning<Finding>> of(List<List<Finding>> byName, Sampler sampler) {
        List<Finding> firsts = byName.stream().map(rows -> rows.get(0)).toList();
        boolean anyIgnoresCounts = firsts.stream().anyMatch(FindingWarnings::seesOnlyFilledCells);
        List<Warning<Finding>> warnings = new ArrayList<>();
        firsts.stream()
                .filter(finding -> finding.statistic() == Statistic.FILLED_CELLS)
                .forEach(filled -> aboutFilledPairs(
                                sampler.model(), filled.type(), filled.comparison(), anyIgnoresCounts)
                        .ifPresent(text -> warnings.add(
                                new Warning<>(text, row -> row.type().equals(filled.type())))));
        byName.stream()
                .filter(rows -> rows.get(0).statistic() == null)
                .forEach(rows -> aboutConstant(rows, sampler).ifPresent(warnings::add));
        aboutFewEffectiveSamples(byName, sampler).ifPresent(warnings::add);
        return warnings;
    }

    private static Optional<Warning<Finding>> aboutFewEffectiveSamples(List<List<Finding>> byName, Sampler sampler) {
        List<Finding> worst = byName.stream()
                .flatMap(rows -> withFewEffectiveSamples(rows).stream())
                .sorted(Comparator.comparingDouble(row -> row.comparison().effectiveSamples()))
                .toList();
        if (worst.isEmpty() || sampler.model().isExact()) {
            return Optional.empty();
        }
        Comparison comparison = worst.get(0).comparison();
        return Optional.of(new Warning<>(
                Message.of(
                        "The %,d samples of '%s' are worth only %,d independent ones (effectiveSamples). The p-values are valid,"
                                + " but may miss a real effect, and mean, sd and z may be off. Try %s.",
                        comparison.samples(),
                        worst.get(0).title(),
                        Math.round(comparison.effectiveSamples()),
                        Option.STEPS.is(
                                Math.min(Run.MAX_STEPS, Math.max(sampler.defaultSteps(), 4 * sampler.steps())))),
                FindingWarnings::hasFewEffectiveSamples));
    }

    /** Among very many keys, the estimate of a few is low by chance. So keys count only if it is low for a tenth of them. */
    private static List<Finding> withFewEffectiveSamples(List<Finding> rows) {
        if (rows.get(0).key() == null && hasFewEffectiveSamples(rows.get(0))) {
            return List.of(rows.get(0));
        }
        int read = Math.min(MOST_ROWS_READ, rows.size());
        List<Finding> few = IntStream.range(0, read)
                .mapToObj(i -> rows.get((int) ((long) i * rows.size() / read)))
                .filter(FindingWarnings::hasFewEffectiveSamples)
                .toList();
        return 10 * few.size() >= read ? few : List.of();
    }

    private static boolean hasFewEffectiveSamples(Finding row) {
        Comparison comparison = row.comparison();
        return comparison.samples() >= FEWEST_SAMPLES && 4 * comparison.effectiveSamples() < comparison.samples();
    }

    /** Says what was lost if a pattern had more keys in the samples than a pilot holds. */
    static Warning<Finding> aboutMissingPilot(String pattern) {
        return new Warning<>(
                Message.of(
                        "Samples have too many keys of '%s' to learn what to expect of each. So keys that the graph lacks may"
                                + " not be listed, and finds may be missed. Give %s fewer nodes, or narrow the pattern.",
                        pattern, Option.BY),
                row -> row.name().equals(pattern));
    }

    private static boolean seesOnlyFilledCells(Finding finding) {
        Statistic statistic = finding.statistic();
        return statistic != Statistic.FILLED_CELLS
                && (statistic == null || !(statistic.definition.readsCounts() || statistic.definition.readsWeights()));
    }

    /** If samples repeat pairs far more or less often than the graph does, that drives every result. */
    static Optional<Message> aboutFilledPairs(
            NullModel model, String type, Comparison filled, boolean anyIgnoresCounts) {
        if (filled.observed() == null || filled.mean() == null || filled.pTwoSided() == null) {
            return Optional.empty();
        }
        boolean extreme = filled.pTwoSided() <= LEVEL || (filled.z() != null && Math.abs(filled.z()) >= EXTREME_Z);
        return extreme
                ? model.filledPairsWarning(
                        type.isEmpty() ? "" : " of type '" + type + "'",
                        filled.observed().longValue(),
                        filled.mean(),
                        anyIgnoresCounts)
                : Optional.empty();
    }

    /** The p-value of 1 of a user's number that no sample changes would be read as "nothing unusual". */
    private static Optional<Warning<Finding>> aboutConstant(List<Finding> rows, Sampler sampler) {
        boolean labelsKeptUnasked = sampler.isStratified()
                && sampler.observed().nodeLabels().setCount() > 1
                && !sampler.model().settings().has(Option.KEEP_LABELS);
        if (!rows.stream().allMatch(row -> isConstant(row.comparison().standing, labelsKeptUnasked))) {
            return Optional.empty();
        }
        String name = rows.get(0).name();
        Message advice = labelsKeptUnasked
                ? Message.of(
                        "Samples keep each edge between the same labels. To test how those link, give %s.",
                        Option.KEEP_LABELS.is(false))
                : Message.of(
                        "Check that it reads the edges that are randomized, and more of them than the null model keeps.");
        return Optional.of(new Warning<>(
                Message.of("'%s' is the same on every sample, so its p-value tests nothing. %s", name, advice),
                row -> row.name().equals(name)));
    }

    /** What is always 0 may just be rare, unless labels can be what rules it out. */
    private static boolean isConstant(Standing standing, boolean evenIfZero) {
        return standing.isConstant()
                && standing.samples() >= FEWEST_SAMPLES
                && (evenIfZero || requireNonNull(standing.observed()).doubleValue() != 0);
    }
}
