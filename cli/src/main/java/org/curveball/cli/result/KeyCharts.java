package org.curveball.cli.result;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.curveball.cli.console.Summary;
import org.curveball.cli.report.BandChart;
import org.curveball.cli.report.Chart;
import org.curveball.cli.report.Numbers;
import org.curveball.cli.report.RangeChart;
import org.curveball.statistics.Comparison;
import org.curveball.statistics.Finding;
import org.curveball.statistics.Statistic;

/** Draws the keys of one statistic or pattern. */
final class KeyCharts {
    /** So many keys are shown. */
    static final int STRONGEST = 10;

    private static final double LEVEL = 0.05;

    private KeyCharts() {}

    /** Returns the rich-club curve as a multiple of its null mean, if that is above 0 for any positive degree. */
    static Optional<Chart> richClub(List<Finding> degrees) {
        boolean weighted = requireNonNull(degrees.get(0).statistic()).readsWeights();
        List<BandChart.Station> stations = new ArrayList<>();
        for (Finding finding : degrees) {
            double degree =
                    Double.parseDouble(requireNonNull(finding.key()).names().get(0));
            Double mean = finding.comparison().mean();
            if (degree > 0
                    && mean != null
                    && mean > 0
                    && finding.comparison().observed() != null
                    && !finding.deviations().isEmpty()) {
                double observed =
                        requireNonNull(finding.comparison().observed()).doubleValue();
                double[] sorted = finding.deviations().stream()
                        .mapToDouble(deviation -> (observed + deviation) / mean)
                        .sorted()
                        .toArray();
                int outside = (int) (sorted.length * LEVEL / 2);
                stations.add(new BandChart.Station(
                        degree,
                        observed / mean,
                        sorted[outside],
                        sorted[sorted.length - 1 - outside],
                        requireNonNull(finding.pAdjusted()) <= LEVEL));
            }
        }
        return stations.isEmpty()
                ? Optional.empty()
                : Optional.of(new BandChart(
                        weighted ? "Weighted rich club" : "Rich club",
                        "degree k; a large dot has an adjusted p of at most " + LEVEL,
                        (weighted ? "weight" : "density") + " above k, over its null mean",
                        "the middle 95% of the samples",
                        stations));
    }

    /** Returns the first keys beside their null means, unless none has one. */
    static Optional<Chart> strongest(List<Finding> keys, long of) {
        List<RangeChart.Range> ranges = new ArrayList<>();
        for (Finding finding : keys) {
            Comparison comparison = finding.comparison();
            if (comparison.observed() != null
                    && comparison.mean() != null
                    && Double.isFinite(comparison.observed().doubleValue())) {
                double observed = comparison.observed().doubleValue();
                double mean = comparison.mean();
                double margin = 2 * Objects.requireNonNullElse(comparison.sd(), 0.0);
                ranges.add(new RangeChart.Range(
                        String.join(" | ", requireNonNull(finding.key()).names())
                                + (finding.statistic() == Statistic.MOTIFS4 ? ": " + finding.brief() : ""),
                        observed,
                        // Counts are never negative.
                        comparison.observed() instanceof Long && observed >= 0 && mean >= 0
                                ? Math.max(0, mean - margin)
                                : mean - margin,
                        mean + margin,
                        Numbers.format(observed) + " against " + Numbers.format(mean) + "; adjusted p = "
                                + finding.rounded(finding.pAdjusted()) + "; score "
                                + Numbers.format(requireNonNull(finding.score()))));
            }
        }
        return ranges.isEmpty()
                ? Optional.empty()
                : Optional.of(new RangeChart(
                        keys.get(0).name() + ": " + (keys.size() < of ? "the strongest " + keys.size() + " of " : "")
                                + Summary.count(of, "key"),
                        "A dot is the observed value, and a bar the null mean and two standard deviations each way. Each row has its own scale, from 0.",
                        ranges));
    }
}
