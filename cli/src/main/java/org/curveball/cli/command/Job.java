package org.curveball.cli.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.curveball.Curveball;
import org.curveball.cli.bolt.Address;
import org.curveball.cli.bolt.BoltGraph;
import org.curveball.cli.bolt.BoltRequest;
import org.curveball.cli.bolt.BoltServer;
import org.curveball.cli.console.Output;
import org.curveball.cli.console.ProgressBar;
import org.curveball.cli.console.Summary;
import org.curveball.cli.format.GraphFiles;
import org.curveball.cli.format.nodes.NodeTable;
import org.curveball.cli.format.nodes.TypedAttributes;
import org.curveball.cli.result.Setup;
import org.curveball.cli.source.GraphInput;
import org.curveball.frontend.Choices;
import org.curveball.frontend.selection.PropertyEnds;
import org.curveball.frontend.selection.Selection;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.option.Dialect;
import org.curveball.option.Duplicates;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Section;
import org.curveball.option.Settings;
import org.curveball.sampling.Sampler;
import org.curveball.space.EdgeException;
import org.curveball.space.MissingGroupException;
import org.curveball.space.NodeException;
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
        boolean compares = settings.has(Option.WITH_SOURCE)
                || settings.has(Option.WITH_TARGET)
                || settings.has(Option.WEIGHT)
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
        Curveball.Builder builder = Curveball.builder().settings(settings).progress(bar::advance);
        List<String> ofInput = settings.has(Option.NODES) ? List.of() : attributes;
        BoltGraph stored = Address.isAddress(call.graphName()) ? readDatabase(call, purpose, ofInput) : null;
        if (stored != null) {
            stored.selected().groups().ifPresent(builder::within);
        }
        GraphInput input = stored != null ? stored : readFile(call, builder);
        summary.line("read", input.description());
        IntGraph whole = stored == null ? input.graph() : stored.selected().withAttributes(ofInput);
        NodeTable nodes = null;
        if (settings.has(Option.NODES)) {
            nodes = NodeTable.read(
                    Path.of(settings.text(Option.NODES).orElseThrow()),
                    ReadingOptions.charset(settings),
                    settings.text(Option.WITHIN).orElse(null),
                    Stream.concat(attributes.stream(), settings.text(Option.ORDER).stream())
                            .distinct()
                            .toList(),
                    whole);
            summary.line("nodes", nodes.description());
            whole = stored == null ? nodes.graph() : stored.selected().withLabels(nodes.graph());
            nodes.groups().ifPresent(builder::within);
        }
        if (stored == null) {
            BlockingFiles.forbid(builder, settings, input, whole, summary);
        }
        if (nodes != null || stored == null) {
            BlockingFiles.order(builder, settings, nodes != null ? nodes : input, whole);
            whole = TypedAttributes.add(whole, nodes != null ? nodes : input, attributes);
            whole.nodeAttributes().forEach((name, values) -> {
                if (values.stream().anyMatch("NA"::equals)) {
                    summary.line(
                            "note",
                            "in '" + name + "', NA is a value like any other. If it means none, leave the cell empty.");
                }
            });
        }
        if (stored != null) {
            whole = stored.constrain(builder, settings, whole);
        }
        try {
            Sampler sampler = builder.properties(input.properties())
                    .build(input.declaresDirected() ? whole.withStatedDirection() : whole)
                    .sampler();
            input.confirm(sampler);
            sampler.warnings().forEach(text -> new Summary(call.console(), false).line("warning", text));
            return new Job(input, sampler, summary, bar);
        } catch (MissingGroupException e) {
            throw nodes != null
                    ? nodes.missingGroup(e.node())
                    : stored != null ? stored.selected().missingGroup(e.node()) : e;
        } catch (NodeException e) {
            throw nodes == null
                    ? e
                    : new InputException("%s: %s", settings.text(Option.NODES).orElseThrow(), e.message(Dialect.CLI));
        } catch (EdgeException e) {
            String doubt = input.doubt().map(" "::concat).orElse("");
            throw input.locate(e.edge())
                    .map(place -> new InputException("%s: %s%s", place, e.message(Dialect.CLI), doubt))
                    .orElse(e);
        }
    }

    private static GraphInput readFile(Invocation call, Curveball.Builder builder) throws IOException {
        Settings settings = call.settings();
        settings.anyOf(Section.DATABASE).ifPresent(option -> {
            throw new InputException("%s needs GRAPH to be a neo4j:// or bolt:// address.", option);
        });
        GraphInput input =
                GraphFiles.read(call.graphName(), call.console().in(), ReadingOptions.of(settings, call.kind()));
        if (settings.has(Option.WITHIN) && !settings.has(Option.NODES)) {
            builder.within(input.nodeAttribute(settings.text(Option.WITHIN).orElseThrow()));
        }
        if (!settings.has(Option.DUPLICATES)) {
            input.duplicates().ifPresent(builder::duplicates);
        }
        return input;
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
        Selection selection = new Selection(
                settings.names(Option.RELATIONSHIP_TYPES),
                settings.names(Option.NODE_LABELS),
                call.kind() == Kind.BIPARTITE,
                settings.has(Option.NODES) ? null : settings.text(Option.WITHIN).orElse(null),
                List.of(),
                PropertyEnds.of(settings));
        List<String> nodeProperties = new ArrayList<>(attributes);
        if (!settings.has(Option.NODES)) {
            settings.text(Option.ORDER).ifPresent(nodeProperties::add);
        }
        return BoltGraph.read(
                new BoltServer(
                        call.graphName(),
                        settings.text(Option.DATABASE).orElse(null),
                        call.console().environment()),
                new BoltRequest(
                        selection, settings.names(Option.KEY), nodeProperties, settings.names(Option.FORBID), purpose));
    }

    /** Does work that draws so many samples, under a progress bar. */
    <T> T withProgress(long samples, Work<T> work) throws IOException {
        bar.start((double) samples);
        try {
            return work.run();
        } finally {
            bar.stop();
        }
    }

    /** Prints the summary's lines on the graph, the null model, the chain and the seed. */
    Job introduce(boolean oneChain) {
        summary.line("graph", setup().describeGraph());
        summary.line("null model", sampler.nullModel());
        if (oneChain) {
            summary.line("chain", Option.word(sampler.method()) + ", " + setup().describeSteps());
        }
        summary.line("seed", Long.toString(sampler.seed()));
        return this;
    }

    /** Writes a page or a picture, if one was asked for. */
    void write(@Nullable Output output, Supplier<String> text) throws IOException {
        if (output != null) {
            output.write(text.get());
            summary.line("wrote", output.toString());
        }
    }

    Setup setup() {
        return new Setup(sampler, input.graph().edgeCount());
    }
}
