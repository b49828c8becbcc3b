package org.curveball.cli.program;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.curveball.cli.console.Summary;
import org.curveball.cli.source.GraphInput;
import org.curveball.frontend.ResultTable;
import org.curveball.frontend.Study;
import org.curveball.frontend.TestStudy;
import org.curveball.option.Dialect;
import org.curveball.sampling.Sampler;
import org.curveball.statistics.Finding;
import org.curveball.statistics.OwnNumbers;
import org.curveball.statistics.SignificanceTest;
import org.curveball.statistics.Statistic;
import org.curveball.statistics.TestOptions;
import org.curveball.statistics.view.ComputedList;

/**
 * {@code test GRAPH -- PROGRAM}: the rows of what the program measures, and then those of any statistic or pattern that is named.
 *
 * @param source the GRAPH argument, whose extension the program's files get
 */
public record ProgramStudy(List<String> command, TestOptions options, GraphInput input, String source, Summary summary)
        implements Study<Finding> {
    private static final Pattern EXTENSION = Pattern.compile("(\\.\\w+?)(?i:\\.gz)?\\z");

    @Override
    public int samples() {
        return options.samples();
    }

    @Override
    public ResultTable<Finding> run(Sampler sampler, Dialect dialect, Study.Listener listener) {
        boolean named = !options.statistics().isEmpty() || !options.patterns().isEmpty();
        // Every test of a multigraph has filled-cells, which says whether that null model suits it.
        SignificanceTest builtIn =
                SignificanceTest.of(sampler, named ? options : options.withStatistics(List.of(Statistic.FILLED_CELLS)));
        List<Finding> own = measure(sampler);
        List<Finding> findings =
                named || sampler.space().isMultigraph() ? ComputedList.joined(List.of(own, builtIn.run())) : own;
        return TestStudy.table(findings, sampler, options, dialect);
    }

    private List<Finding> measure(Sampler sampler) {
        Matcher extension = EXTENSION.matcher(source.contains("://") ? ".csv" : source);
        try (ProgramPool pool = new ProgramPool(
                command,
                input.writer(sampler, false),
                input.charset(),
                extension.find() && !extension.group(1).equalsIgnoreCase(".gz") ? extension.group(1) : "",
                () -> summary.line(
                        "waiting",
                        "the program has not answered yet. It has to read one line at a time, and flush each answer."))) {
            List<Finding> findings = OwnNumbers.test(sampler, options, pool::measure);
            pool.finish().forEach(line -> summary.line("stderr", line));
            return findings;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
