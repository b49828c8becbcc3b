package org.curveball.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.curveball.cli.console.Output;
import org.curveball.cli.console.Summary;
import org.curveball.cli.format.pairs.PairFile;
import org.curveball.cli.program.ProgramStudy;
import org.curveball.cli.result.ResultPrinter;
import org.curveball.cli.result.TestPage;
import org.curveball.frontend.EdgeStudy;
import org.curveball.frontend.ResultTable;
import org.curveball.frontend.Study;
import org.curveball.frontend.TestStudy;
import org.curveball.option.Dialect;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.statistics.TestOptions;

/** {@code curveball test}, {@code edges} and {@code pairs}. */
final class StudyCommand {
    /** Writes what a command gives besides its rows. */
    private interface Extra<T> {
        void write(Job job, ResultTable<T> result) throws IOException;
    }

    /** Returns the study to run, with what it needs besides the graph. */
    private interface Preparation<T> {
        Study<T> prepare(Job job) throws IOException;
    }

    private StudyCommand() {}

    static void edges(Invocation call) throws IOException {
        Settings settings = call.settings();
        if (!settings.has(Option.CANDIDATES)) {
            run(call, new EdgeStudy(settings, null));
            return;
        }
        Path path = Path.of(settings.text(Option.CANDIDATES).orElseThrow());
        Preparation<Integer> reading = job -> {
            PairFile file = PairFile.read(
                    path, ReadingOptions.charset(settings), job.sampler().observed());
            if (file.pairs().isEmpty()) {
                throw new InputException("%s lists no pair. Give it a row for each, or leave out --candidates.", path);
            }
            job.summary().line("candidates", file.description());
            return new EdgeStudy(settings, sampler -> file.pairs());
        };
        run(call, new EdgeStudy(settings, null), reading, (job, result) -> {});
    }

    static void test(Invocation call) throws IOException {
        TestStudy study = new TestStudy(call.settings());
        Output page = call.output(Option.REPORT);
        run(
                call,
                study,
                job -> call.program().isEmpty()
                        ? study
                        : new ProgramStudy(
                                call.program(),
                                new TestOptions(call.settings()),
                                job.input(),
                                call.graphName(),
                                job.summary()),
                (job, result) -> job.write(
                        page,
                        () -> new TestPage(
                                        job.setup(),
                                        study.samples(),
                                        result,
                                        !call.program().isEmpty())
                                .html(call.graphName())));
    }

    static <T> void run(Invocation call, Study<T> study) throws IOException {
        run(call, study, job -> study, (job, result) -> {});
    }

    private static <T> void run(Invocation call, Study<T> study, Preparation<T> preparation, Extra<T> extra)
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
        Job job = Job.open(call, study.attributes()).introduce(true);
        Study<T> prepared = preparation.prepare(job);
        ResultTable<T> result =
                job.withProgress(study.samples(), () -> prepared.run(job.sampler(), Dialect.CLI, listener(job)));
        job.summary().line("drew", Summary.count(study.samples(), "sample"));
        result.notes().forEach(note -> job.summary().line(note.label(), note.text()));
        result.warnings().forEach(text -> new Summary(call.console(), false).line("warning", text));
        // Before the rows, whose reader may close the pipe early.
        extra.write(job, result);
        ResultPrinter<T> printer = new ResultPrinter<>(result, job.sampler().observed());
        output.write(
                UTF_8,
                json || (!csv && hasExtension(file, "json"))
                        ? printer::printJson
                        : csv || hasExtension(file, "csv") ? printer::printCsv : printer::printTable);
    }

    private static Study.Listener listener(Job job) {
        return new Study.Listener() {
            @Override
            public void expects(Duration time) {
                if (time.toSeconds() >= 30) {
                    job.summary()
                            .line(
                                    "expect",
                                    "about "
                                            + (time.toMinutes() < 120
                                                    ? Summary.count(
                                                            time.plusSeconds(30).toMinutes(), "minute")
                                                    : Summary.count(
                                                            time.plusMinutes(30).toHours(), "hour")));
                }
            }
        };
    }

    private static boolean hasExtension(String file, String extension) {
        return file.matches("(?is).*\\." + extension + "(\\.gz)?");
    }
}
