package org.curveball.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.curveball.cli.console.Console;
import org.curveball.cli.console.Output;
import org.curveball.cli.console.Summary;
import org.curveball.cli.report.Json;
import org.curveball.cli.result.Findings;
import org.curveball.cli.result.TestPage;
import org.curveball.option.Dialect;
import org.curveball.statistics.Finding;
import org.curveball.statistics.SignificanceTest;
import org.curveball.statistics.Statistic;
import org.curveball.statistics.TestOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code curveball test}. */
@Command(
        name = "test",
        description = "Test whether a pattern is more, or less, than the degrees explain.",
        footer = {
            "%nExamples:",
            "  curveball test edges.csv",
            "  curveball test edges.csv --statistic triads --report triads.html",
            "  curveball test matrix.csv --statistic c-score --between columns --samples 9999 --json"
        })
public final class TestCommand implements Subcommand {
    @Parameters(paramLabel = "GRAPH", description = GraphOptions.GRAPH)
    private String graph = "";

    @Option(
            names = {"--statistic", "--statistics"},
            paramLabel = "NAME",
            split = ",",
            completionCandidates = Statistics.class,
            description = "Any of ${COMPLETION-CANDIDATES}. Default: those that suit the graph.")
    private List<String> statistics = new ArrayList<>();

    @Mixin
    private SampleOptions samples = new SampleOptions();

    @Mixin
    private SideOption between = new SideOption();

    @Option(names = "--json", description = "Print JSON in place of the table.")
    private boolean json;

    @Option(names = "--report", paramLabel = "FILE.html", description = "Also write a page with charts and methods.")
    private @Nullable Path report;

    @Mixin
    private GraphOptions options = new GraphOptions();

    @Override
    public void run(Console console) throws IOException {
        TestOptions chosen =
                new TestOptions(statistics.stream().map(Statistic::parse).toList(), between.side(), samples.count());
        Output page = report == null ? null : options.output(console, graph, report);
        Job job = options.open(console, graph);
        SignificanceTest test = SignificanceTest.of(job.sampler(), chosen);
        List<Finding> findings = job.withProgress(chosen.samples(), test::run);
        samples.summarize(job);
        Findings.notes(findings, chosen.samples()).forEach(note -> job.summary().line("note", note));
        // It changes what every row means, so --quiet does not hide it.
        Summary always = new Summary(console, false);
        findings.forEach(finding -> finding.warning(Dialect.CLI).ifPresent(text -> always.line("warning", text)));
        // The page first: a reader of the table may close the pipe early.
        if (page != null) {
            page.write(new TestPage(job.setup(), chosen.samples()).html(graph, findings));
            job.summary().line("wrote", page.toString());
        }
        Output.standard(console).write(UTF_8, out -> {
            if (json) {
                Map<String, Object> document = samples.json(job.sampler());
                document.put("statistics", Findings.json(findings));
                Json.print(document, out);
            } else {
                Findings.table(findings).print(out);
            }
        });
    }

    static final class Statistics extends Words {
        Statistics() {
            super(Statistic.values());
        }
    }
}
