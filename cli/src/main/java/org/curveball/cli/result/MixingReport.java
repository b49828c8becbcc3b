package org.curveball.cli.result;

import static org.curveball.cli.console.Summary.count;
import static org.curveball.option.Option.word;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.curveball.cli.report.Json;
import org.curveball.cli.report.LineChart;
import org.curveball.cli.report.Page;
import org.curveball.cli.report.Table;
import org.curveball.cli.report.Text;
import org.curveball.mixing.Curve;
import org.curveball.mixing.EdgeGroup;
import org.curveball.mixing.Estimate;
import org.curveball.mixing.Point;
import org.curveball.option.Dialect;

/** What {@code curveball mixing} prints and draws. All curves are of one graph, so they share their hub. */
public record MixingReport(Setup setup, List<Curve> curves) {
    private static final String HOW_TO_READ = "The score is the share of the observed edges that a run no longer has."
            + " Each point is the mean of runs of its own from the observed graph, without the relabelling that ends a"
            + " real sample. Work counts how often each edge was looked at, on average: once in a round, while a trade"
            + " looks at two rows and a switch at two edges. A level curve is needed for uniform samples, but does not"
            + " prove them (Carstens 2015, Phys. Rev. E 91, 042812).";

    public void printJson(Writer out) throws IOException {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("seed", setup.sampler().seed());
        json.put("nullModel", setup.sampler().nullModelOfLinks());
        json.put("warnings", setup.sampler().warnings());
        json.put("curves", curves);
        Json.print(json, out);
    }

    public void printText(Writer out) throws IOException {
        for (Curve curve : curves) {
            out.write(word(curve.method()) + "\n");
            table(curve).print(out);
            out.write(Text.printable(worstGroup(curve)) + "\n\n");
        }
        out.write("Each row is the mean of " + count(runs(), "run") + ". Hub: " + Text.printable(hub()) + "."
                + ofWeights() + "\n");
        for (String conclusion : conclusions()) {
            out.write(Text.printable(conclusion) + "\n");
        }
    }

    public Page page(String graphName) {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("Null model", setup.sampler().nullModelOfLinks());
        facts.put("Graph", setup.describeGraph());
        facts.put("Largest hub", hub());
        facts.put("Runs for each point", Integer.toString(runs()));
        facts.put("Seed", Long.toString(setup.sampler().seed()));
        Page page = new Page("Mixing", graphName)
                .facts(facts)
                .warnings(setup.sampler().warnings())
                .heading("Has it run long enough?")
                .list(conclusions())
                .charts(List.of(overallChart(), chart("Edges of the largest hub", Point::hubScore)))
                .paragraph(HOW_TO_READ + ofWeights());
        curves.forEach(
                curve -> page.heading(word(curve.method())).table(table(curve)).paragraph(worstGroup(curve)));
        return page;
    }

    public LineChart overallChart() {
        return chart("All edges", Point::score);
    }

    private String ofWeights() {
        return setup.sampler().model().movesSources()
                ? " Edges count by their weight, so a score is the share of the weight that moved."
                : "";
    }

    private int runs() {
        return curves.get(0).runs();
    }

    private String hub() {
        Curve curve = curves.get(0);
        return curve.hub() == null ? "none" : curve.hub() + ", with " + count(curve.hubEdges(), "edge");
    }

    private static String worstGroup(Curve curve) {
        EdgeGroup group = curve.group();
        return group == null
                ? "No edge can move, so there is no group to judge."
                : "Of " + count(curve.groups(), "group") + ", the furthest from level gives the group score: "
                        + group.scoreInWords() + ", such as " + group.source() + " to " + group.target() + ".";
    }

    private List<String> conclusions() {
        return curves.stream()
                .map(curve -> word(curve.method()) + ": " + curve.conclusion(Dialect.CLI))
                .toList();
    }

    private static Table table(Curve curve) {
        Table table = new Table("steps", "work", "score", "se", "hub score", "se", "group score", "se", "");
        for (Point point : curve.points()) {
            table.row(
                    point.steps(),
                    point.work(),
                    fourPlaces(point.score().mean()),
                    fourPlaces(point.score().standardError()),
                    fourPlaces(point.hubScore().mean()),
                    fourPlaces(point.hubScore().standardError()),
                    fourPlaces(point.groupScore().mean()),
                    fourPlaces(point.groupScore().standardError()),
                    point.steps() == curve.defaultSteps()
                            ? "<- default"
                            : point.steps() == curve.steps() ? "<- given" : "");
        }
        return table;
    }

    private static BigDecimal fourPlaces(double value) {
        return BigDecimal.valueOf(value).setScale(4, RoundingMode.HALF_EVEN);
    }

    /** One method is drawn against its own steps, several against their work. */
    private LineChart chart(String title, Function<Point, Estimate> score) {
        boolean alone = curves.size() == 1;
        List<LineChart.Line> lines = curves.stream()
                .map(curve -> {
                    double scale = alone
                            ? 1
                            : curve.points().get(0).work()
                                    / curve.points().get(0).steps();
                    List<LineChart.Point> points = curve.points().stream()
                            .map(point -> new LineChart.Point(
                                    scale * point.steps(), score.apply(point).mean()))
                            .toList();
                    return new LineChart.Line(word(curve.method()), points, scale * curve.steps());
                })
                .toList();
        boolean defaults = curves.stream().allMatch(curve -> curve.steps() == curve.defaultSteps());
        String xLabel = (alone ? "steps" : "work, in looks at each edge") + " (dashed: the "
                + (defaults ? "default" : "given") + " step count)";
        return new LineChart(title, xLabel, "mean perturbation score", lines);
    }
}
