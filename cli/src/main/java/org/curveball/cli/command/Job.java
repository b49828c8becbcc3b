package org.curveball.cli.command;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import org.curveball.Curveball;
import org.curveball.cli.bolt.Address;
import org.curveball.cli.bolt.BoltGraph;
import org.curveball.cli.bolt.BoltRequest;
import org.curveball.cli.bolt.BoltServer;
import org.curveball.cli.bolt.SampleCsv;
import org.curveball.cli.console.Output;
import org.curveball.cli.console.ProgressBar;
import org.curveball.cli.console.Summary;
import org.curveball.cli.format.GraphFiles;
import org.curveball.cli.result.Setup;
import org.curveball.cli.source.GraphInput;
import org.curveball.cli.source.SampleWriter;
import org.curveball.graph.Kind;
import org.curveball.help.Choices;
import org.curveball.model.Paths;
import org.curveball.model.Weights;
import org.curveball.option.Duplicates;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Section;
import org.curveball.option.Settings;
import org.curveball.sampling.Sampler;
import org.curveball.statistics.TestOptions;
import org.curveball.study.Pace;
import org.jspecify.annotations.Nullable;

/** A graph that is ready to be sampled, and the means to tell the user how that goes. */
record Job(GraphInput input, Sampler sampler, Summary summary, ProgressBar bar) {
    /** Work that draws samples. */
    interface Work<T> {
        T run() throws IOException;
    }

    /** Reads the graph for an analysis, and prepares the sampler. */
    static Job open(Invocation call) throws IOException {
        return open(call, List.of());
    }

    /** Does the same for an analysis that reads these attributes of the nodes. */
    static Job open(Invocation call, List<String> attributes) throws IOException {
        Settings settings = call.settings();
        boolean compares = Paths.areChosen(settings)
                || TestOptions.readEdgeProperties(settings)
                || settings.has(Option.WITH_SOURCE)
                || settings.has(Option.WITH_TARGET)
                || settings.has(Option.WEIGHT)
                || Weights.areWanted(settings)
                || settings.choice(Option.DUPLICATES, Duplicates.class).equals(Optional.of(Duplicates.MERGE));
        return open(
                call,
                !call.program().isEmpty()
                        ? BoltRequest.Purpose.PRINT
                        : compares ? BoltRequest.Purpose.COMPARE : BoltRequest.Purpose.ANALYSE,
                attributes);
    }

    /** A database sends only what the purpose needs. */
    static Job open(Invocation call, BoltRequest.Purpose purpose, List<String> attributes) throws IOException {
        Settings settings = call.settings();
        Choices.check(settings);
        Summary summary = new Summary(call.console(), call.quiet());
        ProgressBar bar = new ProgressBar(call.console(), call.quiet());
        GraphInput input =
                Address.isAddress(call.graphName()) ? readDatabase(call, purpose, attributes) : readFile(call);
        summary.line("read", input.description());
        Sampler sampler = Curveball.builder()
                .settings(settings)
                .progress(bar::advance)
                .build(new WithTables(input, settings, attributes, summary))
                .sampler();
        sampler.warnings().forEach(summary::warn);
        return new Job(input, sampler, summary, bar);
    }

    private static GraphInput readFile(Invocation call) throws IOException {
        Settings settings = call.settings();
        settings.anyOf(Section.DATABASE).ifPresent(option -> {
            throw new InputException("%s needs GRAPH to be a neo4j:// or bolt:// address.", option);
        });
        Kind kind = call.kind();
        return GraphFiles.read(
                call.graphName(),
                call.console().in(),
                ReadingOptions.of(
                        Paths.forInput(settings),
                        kind == Kind.UNDIRECTED && Paths.areChosen(settings) ? Kind.DIRECTED : kind));
    }

    private static BoltGraph readDatabase(Invocation call, BoltRequest.Purpose purpose, List<String> attributes)
            throws IOException {
        Settings settings = call.settings();
        // The encoding also applies to the files that come with a graph.
        (call.tables().isEmpty() ? settings : settings.with(Option.ENCODING, null))
                .anyOf(Section.FILE)
                .or(() -> Optional.of(Option.MISSING).filter(settings::has))
                .ifPresent(option -> {
                    throw new InputException(
                            "GRAPH is an address, so leave out the options for reading a file, such as %s.", option);
                });
        // This refuses kinds that contradict each other, before the database is read.
        call.kind();
        return BoltGraph.read(
                new BoltServer(
                        call.graphName(),
                        settings.text(Option.DATABASE).orElse(null),
                        call.console().environment()),
                settings.has(Option.NODES)
                        ? new BoltRequest(
                                settings.with(Option.WITHIN, null)
                                        .with(Option.ORDER, null)
                                        .with(Option.SIDES, null),
                                List.of(),
                                purpose)
                        : new BoltRequest(settings, attributes, purpose));
    }

    /** Does work that draws so many samples under a progress bar, and tells from its progress how long it will take. */
    <T> T withEstimate(long samples, Work<T> work) throws IOException {
        return run(samples, new Pace((double) samples, new TimeEstimates(summary), System::nanoTime), work);
    }

    /** Does the same for a study, which makes its own estimates. */
    <T> T run(long samples, Work<T> work) throws IOException {
        return run(samples, done -> {}, work);
    }

    private <T> T run(long samples, DoubleConsumer listener, Work<T> work) throws IOException {
        bar.start((double) samples, listener);
        try {
            return work.run();
        } finally {
            bar.stop();
        }
    }

    /** Prints the summary's lines on the graph, the null model, the chain and the seed. Several chains are compared by links alone. */
    Job introduce(boolean oneChain) {
        return introduce(oneChain, oneChain ? sampler.nullModel() : sampler.nullModelOfLinks());
    }

    /** Does the same with these words for the null model. */
    Job introduce(boolean oneChain, String nullModel) {
        summary.line("graph", setup().describeGraph());
        summary.line("null model", nullModel);
        if (oneChain) {
            summary.line(
                    "chain",
                    (sampler.model().sharesStateInType() ? "switches under a rule" : Option.word(sampler.method()))
                            + ", " + sampler.describeSteps());
        }
        summary.line("seed", Long.toString(sampler.seed()));
        return this;
    }

    /** Returns the writer of samples: in the input's form or, since paths are no rows of it, as a plain edge list. */
    SampleWriter writer(boolean numbered) {
        return Paths.areChosen(sampler.model().settings())
                ? SampleCsv.ofColumns(sampler, numbered)
                : input.writer(sampler, numbered);
    }

    /** Writes a page or a picture, if one was asked for. */
    void write(@Nullable Output output, Supplier<String> text) throws IOException {
        if (output != null) {
            output.write(text.get());
            summary.line("wrote", output.toString());
        }
    }

    Setup setup() {
        return new Setup(sampler);
    }
}
