package org.curveball.cli.result;

import java.util.List;
import org.curveball.cli.console.Summary;
import org.curveball.cli.report.Chart;
import org.curveball.cli.report.Numbers;
import org.curveball.cli.report.Page;
import org.curveball.cli.report.RangeChart;
import org.curveball.option.Option;
import org.curveball.statistics.Methods;
import org.curveball.statistics.PairFamily;
import org.curveball.statistics.PairTest;
import org.curveball.study.Result;

/** The page that {@code pairs --report} writes. */
public record PairPage(Setup setup, Result<PairTest.Row> result) {
    private static final int LISTED = 50;

    @SuppressWarnings("ReferenceEquality") // Comparing families would compare all their pairs.
    public String html(String source) {
        Page page = setup.startPage(source, result);
        result.notes().forEach(note -> page.paragraph(note.label() + ": " + note.text()));
        for (int start = 0; start < result.size(); ) {
            PairFamily family = result.get(start).family();
            List<PairTest.Row> strongest = result.subList(
                    start, start + Math.min(LISTED, family.pairs().size()));
            page.heading("Pairs of " + Option.word(family.between())
                            + (family.type().isEmpty() ? "" : " in type " + family.type()))
                    .charts(List.of(chart(strongest.subList(0, Math.min(KeyCharts.STRONGEST, strongest.size())))))
                    .paragraph("The strongest " + strongest.size() + " of "
                            + Summary.count(family.pairs().size(), "listed pair") + ":")
                    .table(new ResultPrinter<>(result).table(strongest));
            start += family.pairs().size();
        }
        return page.methods(new Methods(result, false), "").html();
    }

    private Chart chart(List<PairTest.Row> rows) {
        return new RangeChart(
                "Shared neighbours",
                "A dot is the observed number, and a mark the mean of the samples. Each row has its own scale, from 0.",
                rows.stream()
                        .map(PairTest.Row::pair)
                        .map(pair -> new RangeChart.Range(
                                result.graph().nodeName(pair.first()) + " | "
                                        + result.graph().nodeName(pair.second()),
                                pair.observed(),
                                pair.expected(),
                                pair.expected(),
                                pair.observed() + " against " + Numbers.format(pair.expected()) + "; adjusted p = "
                                        + Numbers.format(pair.pAdjusted())))
                        .toList());
    }
}
