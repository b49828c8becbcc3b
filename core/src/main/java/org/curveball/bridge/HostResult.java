package org.curveball.bridge;

import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import org.curveball.option.Dialect;
import org.curveball.statistics.Finding;
import org.curveball.statistics.Methods;
import org.curveball.study.Result;

/** A study's result in what another language can fetch in bulk. */
public final class HostResult {
    private static final int MOST_HISTOGRAMS = 24;

    private final Result<?> result;
    private final Dialect dialect;
    private final List<ResultColumn> columns;

    HostResult(Result<?> result, Dialect dialect) {
        this.result = result;
        this.dialect = dialect;
        columns = ResultColumn.of(result);
    }

    public ResultColumn[] columns() {
        return columns.toArray(ResultColumn[]::new);
    }

    public int rowCount() {
        return result.size();
    }

    /** Returns it as text, since R has no integers of 64 bits. */
    public String seed() {
        return Long.toString(result.seed());
    }

    public String nullModel() {
        return result.nullModel();
    }

    /** Returns the methods paragraph, and after a blank line its references. */
    public String methods() {
        Methods methods = new Methods(result, false);
        return methods.paragraph() + "\n\n" + String.join("\n", methods.references());
    }

    /** Returns those of the study. The null model's have been told before. */
    String[] warnings() {
        return result.messages().stream()
                .filter(message -> !result.sampler().warnings().contains(message))
                .map(message -> message.in(dialect))
                .toArray(String[]::new);
    }

    /** Returns what to draw of a test: for each of its first numbers that vary, the observed value and then those of the samples. */
    public ResultColumn[] histograms() {
        return result.stream()
                .takeWhile(Finding.class::isInstance)
                .map(Finding.class::cast)
                .limit(1000)
                .filter(row -> row.comparison().z() != null && !row.deviations().isEmpty())
                .limit(MOST_HISTOGRAMS)
                .map(row -> {
                    double observed =
                            Objects.requireNonNull(row.comparison().observed()).doubleValue();
                    return new ResultColumn(
                            (row.type().isEmpty() ? "" : row.type() + ": ") + row.title(),
                            "real",
                            DoubleStream.concat(
                                            DoubleStream.of(observed),
                                            row.deviations().stream().mapToDouble(deviation -> observed + deviation))
                                    .toArray(),
                            new int[0],
                            new String[] {
                                "two-sided p = " + row.rounded(row.comparison().pTwoSided())
                            });
                })
                .toArray(ResultColumn[]::new);
    }
}
