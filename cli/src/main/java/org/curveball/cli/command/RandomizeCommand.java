package org.curveball.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.curveball.option.Option.FIRST_SAMPLE;
import static org.curveball.option.Option.SAMPLES;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Locale;
import org.curveball.cli.bolt.BoltRequest.Purpose;
import org.curveball.cli.console.Console;
import org.curveball.cli.console.Output;
import org.curveball.cli.console.Summary;
import org.curveball.cli.report.Json;
import org.curveball.cli.source.SampleWriter;
import org.curveball.option.InputException;
import org.curveball.option.Method;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code curveball randomize}. */
@Command(
        name = "randomize",
        description = "Write the graph back with its edges moved at random and every degree kept.",
        footer = {
            "%nExamples:",
            "  curveball randomize edges.csv -o random.csv",
            "  curveball randomize edges.csv --samples 100 --seed 42 -o samples.csv.gz",
            "  curveball randomize matrix.csv --samples 100 -o 'null-{}.csv'",
            "  curveball randomize triples.tsv --type 2 --target 3 --duplicates merge",
            "  curveball randomize neo4j://localhost --relationship-types VOTES --write"
        })
public final class RandomizeCommand implements Subcommand {
    private static final String INDEX = "{}";

    private record Run(
            long seed,
            long samples,
            long firstSample,
            Method method,
            long steps,
            String nullModel,
            double perturbationScore) {}

    @Parameters(paramLabel = "GRAPH", description = GraphOptions.GRAPH)
    private String graph = "";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Default: standard output. With {} in the name, each sample gets a file of its own.")
    private Path file = Path.of("-");

    @Option(
            names = "--samples",
            paramLabel = "N",
            description = "Default: 1. With several in one file, an edge list gains a first column 'sample'.")
    private long samples = 1;

    @Option(
            names = "--first-sample",
            paramLabel = "I",
            description = "The index to start at, to continue or share out a run with the same seed. Default: 0.")
    private long firstSample;

    @Option(names = "--json", description = "Print the seed, null model and score as JSON; the samples go to -o.")
    private boolean json;

    @Mixin
    private WriteOptions database = new WriteOptions();

    @Mixin
    private GraphOptions options = new GraphOptions();

    @Override
    public void run(Console console) throws IOException {
        SAMPLES.requireBetween(samples, 1, Long.MAX_VALUE);
        FIRST_SAMPLE.requireBetween(firstSample, 0, Long.MAX_VALUE - samples);
        Output output = output(console, firstSample);
        boolean store = database.chosen(graph, !file.toString().equals("-"));
        if (json && !store && output.isStandard()) {
            throw new InputException("--json prints to standard output, so the samples need a file. Give -o FILE.");
        }
        Job job = options.open(console, graph, store ? Purpose.STORE : Purpose.PRINT);
        ScoredSamples drawn = new ScoredSamples(job.sampler(), firstSample, samples, json || !options.quiet());
        // Storing a sample counts for as much as drawing it.
        String destination = store
                ? job.withProgress(2 * samples, () -> database.store(console, job, drawn, samples > 1))
                : job.withProgress(samples, () -> write(console, job, drawn, output));
        conclude(job, destination, drawn.meanScore());
        if (json) {
            Sampler sampler = job.sampler();
            Run run = new Run(
                    sampler.seed(),
                    samples,
                    firstSample,
                    sampler.method(),
                    sampler.steps(),
                    sampler.nullModel(),
                    drawn.meanScore());
            Output.standard(console).write(UTF_8, out -> Json.print(run, out));
        }
    }

    private void conclude(Job job, String destination, double meanScore) {
        String score = String.format(Locale.ROOT, "%sperturbation score %.4f", samples > 1 ? "mean " : "", meanScore);
        job.summary().line("wrote", Summary.count(samples, "sample") + " to " + destination + "; " + score);
        if (job.sampler().isRigid()) {
            String dealt = job.input().hasProperties() ? "; properties were dealt afresh" : "";
            job.summary().line("note", "no edge moved, because no other graph has these degrees" + dealt);
        }
    }

    /** Writes the samples as text and returns where they went. */
    private String write(Console console, Job job, Iterator<Sample> drawn, Output first) throws IOException {
        SampleWriter writer = job.input().writer(job.sampler(), samples > 1 && !fileEach());
        Charset charset = job.input().charset();
        long perFile = fileEach() ? 1 : samples;
        for (long done = 0; done < samples; done += perFile) {
            output(console, firstSample + done).write(charset, out -> {
                for (long i = 0; i < perFile; i++) {
                    writer.write(drawn.next(), i == 0, out);
                }
            });
        }
        return fileEach() ? "'" + file + "'" : first.toString();
    }

    private boolean fileEach() {
        return file.toString().contains(INDEX);
    }

    private Output output(Console console, long index) throws IOException {
        return options.output(console, graph, Path.of(file.toString().replace(INDEX, Long.toString(index))));
    }
}
