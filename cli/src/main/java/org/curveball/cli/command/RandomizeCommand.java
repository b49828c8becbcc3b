package org.curveball.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.curveball.cli.bolt.Address;
import org.curveball.cli.bolt.BoltGraph;
import org.curveball.cli.bolt.BoltRequest;
import org.curveball.cli.bolt.SampleStore;
import org.curveball.cli.console.Output;
import org.curveball.cli.console.Summary;
import org.curveball.cli.report.Json;
import org.curveball.cli.report.Text;
import org.curveball.cli.source.SampleWriter;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.sampling.Departure;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;
import org.curveball.study.Result;

/** {@code curveball randomize}. */
final class RandomizeCommand {
    private static final String INDEX = "{}";

    private final Invocation call;
    private final Settings settings;
    private final String file;
    private final long samples;
    private final long firstSample;

    RandomizeCommand(Invocation call) {
        this.call = call;
        settings = call.settings();
        file = settings.text(Option.OUTPUT).orElse("-");
        samples = settings.integer(Option.SAMPLES).orElse(1L);
        firstSample = Option.FIRST_SAMPLE.requireBetween(
                settings.integer(Option.FIRST_SAMPLE).orElseThrow(), 0, Long.MAX_VALUE - samples);
    }

    void run() throws IOException {
        Output output = output(firstSample);
        boolean store = stores();
        boolean json = settings.flag(Option.JSON);
        if (json && !store && output.isStandard()) {
            throw new InputException("--json prints to standard output, so the samples need a file. Give -o FILE.");
        }
        Job job = Job.open(call, store ? BoltRequest.Purpose.STORE : BoltRequest.Purpose.PRINT, List.of())
                .introduce(true);
        Sampler sampler = job.sampler();
        ScoredSamples drawn = new ScoredSamples(sampler, firstSample, samples, json || !call.quiet());
        // Storing a sample counts for as much as drawing it.
        String destination = store
                ? job.withEstimate(2 * samples, () -> store(job, drawn))
                : job.withEstimate(samples, () -> write(job, drawn, output));
        Departure departure = drawn.departure();
        conclude(job, destination, departure);
        if (json) {
            Map<String, Object> facts = Result.facts(sampler, samples);
            facts.put("firstSample", firstSample);
            facts.put("perturbationScore", departure.perturbationScore());
            if (departure.weightMoved() != null) {
                facts.put("strengthError", departure.strengthError());
                facts.put("weightMoved", departure.weightMoved());
            }
            Output.standard(call.console()).write(UTF_8, out -> Json.print(facts, out));
        }
    }

    /** Returns whether samples go to the database, and refuses options that contradict each other. */
    private boolean stores() {
        boolean write = settings.flag(Option.WRITE);
        if (settings.has(Option.WRITE_RELATIONSHIP_TYPE) && !write) {
            throw new InputException("--write-relationship-type only names the type. Add --write to store the sample.");
        }
        if (write && !Address.isAddress(call.graphName())) {
            throw new InputException("--write needs GRAPH to be a neo4j:// or bolt:// address. For a file, use -o.");
        }
        if (write && !file.equals("-")) {
            throw new InputException("Give only one of --write and -o. Two runs with one --seed give one sample.");
        }
        return write;
    }

    /** Stores the samples and returns where they went. */
    private String store(Job job, Iterator<Sample> drawn) throws IOException {
        SampleStore store = new SampleStore(
                (BoltGraph) job.input(),
                job.sampler(),
                settings.text(Option.WRITE_RELATIONSHIP_TYPE).orElse(null),
                samples > 1);
        store.write(
                drawn, job.bar()::advance, text -> call.console().err().println("curveball: " + Text.printable(text)));
        return store.toString();
    }

    /** Writes the samples as text and returns where they went. */
    private String write(Job job, Iterator<Sample> drawn, Output first) throws IOException {
        boolean fileEach = file.contains(INDEX);
        SampleWriter writer = job.writer(samples > 1 && !fileEach);
        long perFile = fileEach ? 1 : samples;
        for (long done = 0; done < samples; done += perFile) {
            (done == 0 ? first : output(firstSample + done)).write(job.input().charset(), out -> {
                for (long i = 0; i < perFile; i++) {
                    writer.write(drawn.next(), i == 0, out);
                }
            });
        }
        return fileEach ? "'" + file + "'" : first.toString();
    }

    private void conclude(Job job, String destination, Departure departure) {
        String score = String.format(
                Locale.ROOT, "%sperturbation score %.4f", samples > 1 ? "mean " : "", departure.perturbationScore());
        job.summary().line("wrote", Summary.count(samples, "sample") + " to " + destination + "; " + score);
        departure.ofWeights().ifPresent(words -> job.summary().line("weights", words));
        if (job.sampler().isRigid()) {
            String dealt = job.input().hasProperties() && !job.sampler().model().movesSources()
                    ? "; properties were dealt afresh"
                    : "";
            job.summary()
                    .line(
                            "note",
                            "no edge moved, because no other graph "
                                    + (job.sampler().hasMask() ? "fits this null model" : "has these degrees") + dealt);
        }
    }

    private Output output(long index) throws IOException {
        return call.output(file.replace(INDEX, Long.toString(index)));
    }
}
