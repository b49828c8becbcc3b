package org.curveball.cli.report;

import java.util.List;
import org.curveball.cli.report.Svg.Anchor;
import org.curveball.cli.report.Svg.Font;

/** A row for each label, with an observed value beside the range of the samples. Each row has a scale of its own. */
public record RangeChart(String title, String legend, List<Range> ranges) implements Chart {
    private static final int TOP = 68;
    private static final int ROW_HEIGHT = 24;
    private static final int WIDEST_LABEL = 400;
    private static final int NOTE_WIDTH = 290;

    /** One row. All its numbers are finite. */
    public record Range(String label, double observed, double low, double high, String note) {}

    @Override
    public String svg() {
        Svg svg = new Svg(Plot.PAGE_WIDTH, TOP + ROW_HEIGHT * ranges.size(), title);
        svg.text(16, 44, legend, Font.TICK, Anchor.START);
        double labels = Math.min(
                WIDEST_LABEL,
                ranges.stream()
                        .mapToDouble(range -> Font.LABEL.width(range.label()))
                        .max()
                        .orElse(0));
        double left = 32 + labels;
        double width = Plot.PAGE_WIDTH - NOTE_WIDTH - left;
        for (int row = 0; row < ranges.size(); row++) {
            Range range = ranges.get(row);
            double y = TOP + ROW_HEIGHT * row;
            double least = Math.min(0, Math.min(range.observed(), range.low()));
            double span = Math.max(0, Math.max(range.observed(), range.high())) - least;
            double scale = span > 0 ? width / span : 0;
            svg.text(16, y + 4, Font.LABEL.shorten(range.label(), WIDEST_LABEL), Font.LABEL, Anchor.START);
            svg.line(left, y, left + width, y, Svg.GRID, 1);
            svg.line(left - scale * least, y - 8, left - scale * least, y + 8, Svg.MUTED, 1);
            svg.rectangle(
                    left + scale * (range.low() - least),
                    y - 6,
                    Math.max(2, scale * (range.high() - range.low())),
                    12,
                    "#6aaed6");
            svg.circle(left + scale * (range.observed() - least), y, 4.5, Svg.RED);
            svg.text(left + width + 16, y + 4, range.note(), Font.TICK, Anchor.START);
        }
        return svg.finish();
    }
}
