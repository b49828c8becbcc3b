package org.curveball.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.curveball.cli.console.Output;
import org.curveball.cli.console.Summary;
import org.curveball.cli.format.nodes.NodeTable;
import org.curveball.cli.format.pairs.PairFile;
import org.curveball.cli.program.OutsideProgram;
import org.curveball.cli.result.PairPage;
import org.curveball.cli.result.ResultPrinter;
import org.curveball.cli.result.TestPage;
import org.curveball.model.Paths;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.statistics.EdgeStudy;
import org.curveball.statistics.PairOptions;
import org.curveball.statistics.PairTest;
import org.curveball.statistics.SampleCount;
import org.curveball.statistics.SignificanceTest;
import org.curveball.statistics.Statistic;
import org.curveball.statistics.TestOptions;
import org.curveball.study.Monitor;
import org.curveball.study.Result;

/** {@code curveball test}, {@code edges} and {@code pairs}. */
final class StudyCommand {
    /** Writes what a command gives besides its rows. */
    private interface Extra<T> {
        void write(Job job, Result<T> result) throws IOException;
    }

    /** Runs a study, once its graph has been read. */
    private interface StudyRun<T> {
        Result<T> run(Job job, Monitor monitor) throws IOException;
    }

    private StudyCommand() {}

    static void edges(Invocation call) throws IOException {
        int samples = SampleCount.of(call.settings());
        run(
                call,
                samples,
                List.of(),
                (job, monitor) -> edgeStudy(call.settings(), job, samples).run(monitor),
                (job, result) -> {});
    }

    private static EdgeStudy edgeStudy(Settings settings, Job job, int samples) throws IOException {
        if (!settings.has(Option.CANDIDATES)) {
            return new EdgeStudy(job.sampler(), null, samples);
        }
        Path path = Path.of(settings.text(Option.CANDIDATES).orElseThrow());
        PairFile file = PairFile.readWithColumns(
                path, ReadingOptions.charset(settings), job.sampler().observed());
        if (file.pairs().isEmpty()) {
            throw new InputException("%s lists no pair. Give it a row for each, or leave out --candidates.", path);
        }
        job.summary().line("candidates", file.description());
        return new EdgeStudy(job.sampler(), file.pairs(), file.carriedColumns(), samples);
    }

    static void pairs(Invocation call) throws IOException {
        PairOptions options = new PairOptions(call.settings());
        Output page = call.output(Option.REPORT);
        run(
                call,
                options.samples(),
                List.of(),
                (job, monitor) -> PairTest.of(job.sampler(), withListedNodes(options, job))
                        .run(monitor),
                (job, result) -> job.write(page, () -> new PairPage(job.setup(), result).html(call.graphName())));
    }

    private static PairOptions withListedNodes(PairOptions options, Job job) throws IOException {
        Settings settings = options.settings();
        if (!settings.has(Option.AMONG)) {
            return options;
        }
        int[] nodes = NodeTable.readList(
                Path.of(settings.text(Option.AMONG).orElseThrow()),
                ReadingOptions.charset(settings),
                job.sampler().observed());
        job.summary().line("among", Summary.count(nodes.length, "node"));
        return options.among(nodes);
    }

    static void test(Invocation call) throws IOException {
        TestOptions options = new TestOptions(call.settings()).requireConsistent();
        Output page = call.output(Option.REPORT);
        boolean byProgram = !call.program().isEmpty();
        run(
                call,
                options.samples(),
                options.attributes(),
                (job, monitor) -> byProgram
                        ? new OutsideProgram(
                                        call.program(),
                                        job.writer(false),
                                        job.input().charset(),
                                        Paths.areChosen(call.settings()) ? "paths.csv" : call.graphName(),
                                        job.summary())
                                .run(job.sampler(), options, monitor)
                        : SignificanceTest.of(job.sampler(), options).run(monitor),
                (job, result) -> job.write(
                        page,
                        () -> new TestPage(job.setup(), options.samples(), result, byProgram).html(call.graphName())));
    }

    private static <T> void run(
            Invocation call, int samples, List<String> attributes, StudyRun<T> study, Extra<T> extra)
            throws IOException {
        String file = call.settings().text(Option.OUTPUT).orElse("-");
        boolean askedForJson = call.settings().flag(Option.JSON);
        boolean values = call.settings().flag(Option.VALUES);
        boolean json = askedForJson || values;
        boolean csv = call.settings().flag(Option.CSV);
        if (json && csv) {
            throw new InputException(
                    askedForJson
                            ? "--json and --csv are two forms of one result. Choose one."
                            : "--values are given as JSON. Leave out --csv.");
        }
        if (values && !askedForJson && hasExtension(file, "csv")) {
            throw new InputException("--values are given as JSON. Give -o a name that ends in .json, not '%s'.", file);
        }
        Output output = call.output(file);
        Job job = Job.open(call, attributes);
        // Only an outside program, the weighted statistics and some patterns see the properties of the edges.
        job.introduce(
                true,
                call.program().isEmpty()
                                && !TestOptions.readEdgeProperties(call.settings())
                                && call.settings().choices(Option.STATISTICS, Statistic.class).stream()
                                        .noneMatch(Statistic::readsWeights)
                        ? job.sampler().nullModelOfLinks()
                        : job.sampler().nullModel());
        Result<T> result = job.run(samples, () -> study.run(job, new TimeEstimates(job.summary())));
        job.summary().line("drew", Summary.count(samples, "sample"));
        if (job.sampler().model().movesSources() && !call.quiet()) {
            job.sampler()
                    .typicalSample(0)
                    .departure()
                    .ofWeights()
                    .ifPresent(words -> job.summary().line("weights", "in one sample, " + words));
        }
        result.notes().forEach(note -> job.summary().line(note.label(), note.text()));
        result.messages().forEach(job.summary()::warn);
        ResultPrinter<T> printer = new ResultPrinter<>(result);
        Output.Content rows = json || (!csv && hasExtension(file, "json"))
                ? printer::printJson
                : csv || hasExtension(file, "csv") ? printer::printCsv : printer::printTable;
        Output.deliverAll(() -> extra.write(job, result), () -> output.write(UTF_8, rows));
    }

    private static boolean hasExtension(String file, String extension) {
        return file.matches("(?is).*\\." + extension + "(\\.gz)?");
    }
}
