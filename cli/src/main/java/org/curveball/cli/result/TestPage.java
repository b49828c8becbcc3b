package org.curveball.cli.result;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.curveball.cli.console.Summary;
import org.curveball.cli.report.BarChart;
import org.curveball.cli.report.Histogram;
import org.curveball.cli.report.Numbers;
import org.curveball.cli.report.Page;
import org.curveball.statistics.Comparison;
import org.curveball.statistics.Finding;
import org.curveball.statistics.Methods;
import org.curveball.study.Result;
import org.jspecify.annotations.Nullable;

/** The page that {@code test --report} writes. */
public record TestPage(Setup setup, int samples, Result<Finding> result, boolean byProgram) {
    /** Beyond this a histogram shows differences: the values would make long labels, and soon outgrow a double. */
    private static final double LARGEST_ON_AXIS = 1e9;

    public String html(String source) {
        Page page = setup.startPage(source, result);
        // Of what may be millions of keys, only the first few of each name are held.
        Map<String, List<Finding>> byType = new LinkedHashMap<>();
        Map<List<String>, Long> keyCounts = new HashMap<>();
        for (Finding finding : result) {
            long rank =
                    finding.key() == null ? 0 : keyCounts.merge(List.of(finding.type(), finding.name()), 1L, Long::sum);
            if (rank <= KeyCharts.STRONGEST || isOfCurve(finding)) {
                byType.computeIfAbsent(finding.type(), unseen -> new ArrayList<>())
                        .add(finding);
            }
        }
        byType.forEach((type, ofType) -> {
            if (!type.isEmpty()) {
                page.heading("Type " + type);
            }
            addResults(
                    page,
                    ofType.stream().filter(finding -> finding.key() == null).toList());
            ofType.stream()
                    .filter(finding -> finding.key() != null)
                    .collect(groupingBy(Finding::name, LinkedHashMap::new, toList()))
                    .forEach((name, keys) -> (isOfCurve(keys.get(0))
                                    ? KeyCharts.richClub(keys)
                                    : KeyCharts.strongest(keys, keyCounts.getOrDefault(List.of(type, name), 0L)))
                            .ifPresent(chart -> page.charts(List.of(chart))));
        });
        return page.methods(
                        new Methods(result, byProgram),
                        samples <= Finding.MAX_DEVIATIONS
                                ? ""
                                : " The histograms show the first " + Summary.count(Finding.MAX_DEVIATIONS, "sample")
                                        + ".")
                .html();
    }

    private static boolean isOfCurve(Finding finding) {
        return finding.statistic() != null && finding.statistic().isCurve();
    }

    private void addResults(Page page, List<Finding> findings) {
        if (findings.isEmpty()) {
            return;
        }
        page.table(new ResultPrinter<>(result).table(findings));

        findings.forEach(finding -> finding.note(samples).ifPresent(note -> page.paragraph(note + ".")));
        List<BarChart.Bar> profile = TriadProfile.of(findings).entrySet().stream()
                .map(triad -> new BarChart.Bar(triad.getKey(), triad.getValue()))
                .toList();
        if (!profile.isEmpty()) {
            page.charts(List.of(new BarChart("Triad profile", "z, scaled to length 1", profile)));
        }
        page.charts(findings.stream()
                .filter(TestPage::varies)
                .map(TestPage::histogram)
                .toList());
        String constant = findings.stream()
                .filter(finding -> finding.comparison().observed() != null && !varies(finding))
                .map(Finding::title)
                .collect(joining(", "));
        if (!constant.isEmpty()) {
            page.paragraph("The same in the graph and in every sample, and so not drawn: " + constant + ".");
        }
    }

    private static boolean varies(Finding finding) {
        Comparison comparison = finding.comparison();
        return comparison.z() != null || finding.deviations().stream().anyMatch(deviation -> deviation != 0);
    }

    private static Histogram histogram(Finding finding) {
        Comparison comparison = finding.comparison();
        double observed = value(comparison.observed());
        boolean relative = Math.abs(observed) > LARGEST_ON_AXIS;
        double mark = relative ? 0 : observed;
        String shown = comparison.observed() instanceof Double
                ? Numbers.format(observed)
                : String.valueOf(comparison.observed());
        return new Histogram(
                finding.title() + (finding.description() == null ? "" : ": " + finding.description()),
                (relative ? "sample minus observed; " : "") + "two-sided p = "
                        + finding.rounded(comparison.pTwoSided())
                        + (finding.pAdjusted() == null ? "" : "; adjusted p = " + finding.rounded(finding.pAdjusted())),
                finding.deviations().stream()
                        .mapToDouble(deviation -> mark + deviation)
                        .toArray(),
                mark,
                "observed " + shown);
    }

    private static double value(@Nullable Number number) {
        return number == null ? Double.NaN : number.doubleValue();
    }
}
