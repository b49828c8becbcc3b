package org.curveball.cli.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.curveball.cli.report.Svg.Anchor;
import org.curveball.cli.report.Svg.Font;

/** An observed curve over the band that samples fall in, on a logarithmic horizontal axis. */
public record BandChart(String title, String xLabel, String yLabel, String bandLabel, List<Station> stations)
        implements Chart {
    private static final int HEIGHT = 380;

    /** The values at one positive x. A {@code marked} one is drawn larger. */
    public record Station(double x, double observed, double low, double high, boolean marked) {}

    @Override
    public String svg() {
        Svg svg = new Svg(Plot.PAGE_WIDTH, HEIGHT, title);
        Axis horizontal = Axis.logarithmic(
                stations.get(0).x(), stations.get(stations.size() - 1).x());
        double most = stations.stream()
                .mapToDouble(station -> Math.max(station.observed(), station.high()))
                .max()
                .orElseThrow();
        double least = stations.stream()
                .mapToDouble(station -> Math.min(station.observed(), station.low()))
                .min()
                .orElseThrow();
        double margin = Math.max(most - least, most / 10) / 20;
        Plot plot = new Plot(
                svg, Axis.linear(least - margin, most + margin, 8), yLabel, 68, Plot.PAGE_WIDTH - 36, HEIGHT - 54);
        plot.drawHorizontal(horizontal, xLabel);
        Function<ToDoubleFunction<Station>, List<double[]>> curve = value -> stations.stream()
                .map(station -> new double[] {plot.x(horizontal, station.x()), plot.y(value.applyAsDouble(station))})
                .toList();
        List<double[]> outline = new ArrayList<>(curve.apply(Station::low));
        Collections.reverse(outline);
        outline.addAll(curve.apply(Station::high));
        svg.path(outline, Svg.PALE_BLUE, Svg.PALE_BLUE);
        svg.path(curve.apply(Station::observed), Svg.RED, "none");
        stations.forEach(station -> svg.circle(
                plot.x(horizontal, station.x()), plot.y(station.observed()), station.marked() ? 4 : 1.5, Svg.RED));
        svg.line(plot.left, 46, plot.left + 20, 46, Svg.RED, 2);
        svg.text(plot.left + 26, 50, "observed", Font.LABEL, Anchor.START);
        svg.line(plot.left + 110, 46, plot.left + 130, 46, Svg.PALE_BLUE, 10);
        svg.text(plot.left + 136, 50, bandLabel, Font.LABEL, Anchor.START);
        return svg.finish();
    }
}
