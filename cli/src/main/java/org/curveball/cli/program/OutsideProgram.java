package org.curveball.cli.program;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.curveball.cli.console.Summary;
import org.curveball.cli.source.SampleWriter;
import org.curveball.model.RepeatRule;
import org.curveball.sampling.Sampler;
import org.curveball.statistics.Finding;
import org.curveball.statistics.SignificanceTest;
import org.curveball.statistics.Statistic;
import org.curveball.statistics.TestOptions;
import org.curveball.study.Monitor;
import org.curveball.study.Result;

/**
 * {@code test GRAPH -- PROGRAM}: a program as the user's statistic.
 *
 * @param source the GRAPH argument, whose extension the program's files get
 */
public record OutsideProgram(
        List<String> command, SampleWriter writer, Charset charset, String source, Summary summary) {
    private static final Pattern EXTENSION = Pattern.compile("(\\.\\w+?)(?i:\\.gz)?\\z");

    /** Returns the rows of what the program measures, and then those of any statistic or pattern that is named. */
    public Result<Finding> run(Sampler sampler, TestOptions options, Monitor monitor) throws IOException {
        Matcher extension = EXTENSION.matcher(source.contains("://") ? ".csv" : source);
        // The command line lists filled-cells in every test of a multigraph.
        TestOptions listed = sampler.model().repeatRule() == RepeatRule.PARALLEL
                        && options.statistics().isEmpty()
                ? options.withStatistics(List.of(Statistic.FILLED_CELLS))
                : options;
        try (ProgramPool pool = new ProgramPool(
                command,
                writer,
                charset,
                extension.find() && !extension.group(1).equalsIgnoreCase(".gz") ? extension.group(1) : "",
                () -> summary.line(
                        "waiting",
                        "the program has not answered yet. It has to read one line at a time, and flush each answer."))) {
            Result<Finding> result = SignificanceTest.of(sampler, listed, pool).run(monitor);
            pool.finish().forEach(line -> summary.line("stderr", line));
            return result;
        }
    }
}
