package org.curveball.cli.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.curveball.Curveball;
import org.curveball.cli.bolt.Address;
import org.curveball.cli.bolt.BoltGraph;
import org.curveball.cli.bolt.BoltRequest.Purpose;
import org.curveball.cli.console.Console;
import org.curveball.cli.console.Output;
import org.curveball.cli.console.ProgressBar;
import org.curveball.cli.console.Summary;
import org.curveball.cli.format.GraphFiles;
import org.curveball.cli.format.nodes.NodeTable;
import org.curveball.cli.source.GraphInput;
import org.curveball.graph.EdgeProperties;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.option.Dialect;
import org.curveball.option.InputException;
import org.curveball.option.Loops;
import org.curveball.option.Method;
import org.curveball.sampling.EdgeException;
import org.curveball.sampling.MissingGroupException;
import org.curveball.sampling.Sampler;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Option;

/**
 * The mixin that takes a command from its GRAPH argument to a sampler.
 *
 * <pre>{@code
 * Output output = options.output(console, graph, file);
 * Job job = options.open(console, graph);
 * output.write(job.withProgress(samples, () -> analyse(job.sampler(), samples)));
 * }</pre>
 */
final class GraphOptions {
    /** The help for a command's GRAPH argument. */
    static final String GRAPH =
            "An edge list, matrix, SIF or Matrix Market file, gzipped or not; - for standard input; or a neo4j:// or bolt:// address.";

    @Option(
            names = {"-q", "--quiet"},
            description = "Print no summary and no progress.")
    private boolean quiet;

    @ArgGroup(validate = false, heading = "%nChain:%n")
    private ChainOptions chain = new ChainOptions();

    @ArgGroup(validate = false, heading = "%nNull model:%n")
    private SpaceOptions space = new SpaceOptions();

    @ArgGroup(validate = false, heading = "%nReading a file:%n")
    private ReadingOptions reading = new ReadingOptions();

    @ArgGroup(
            validate = false,
            heading = "%nReading from Neo4j, as NEO4J_USERNAME with NEO4J_PASSWORD or after a prompt:%n")
    private DatabaseOptions database = new DatabaseOptions();

    private boolean comparesMethods;

    /** Returns a file to write, or standard output for null. Call it before the work: it refuses the inputs. */
    Output output(Console console, @Nullable String graph, @Nullable Path file) throws IOException {
        List<Path> inputs = new ArrayList<>();
        if (graph != null && !Address.isAddress(graph)) {
            inputs.add(Path.of(graph.equals("-") ? "/dev/stdin" : graph));
        }
        if (space.nodes != null) {
            inputs.add(space.nodes);
        }
        return Output.of(console, file, inputs);
    }

    /** For a command that compares methods: call it before {@link #open}. */
    List<Method> takeMethods() {
        comparesMethods = true;
        return chain.takeMethods();
    }

    Sampler withMethod(Sampler sampler, Method method) {
        return chain.withMethod(sampler, method);
    }

    /** Reads the graph, prepares the sampler and prints the summary. */
    Job open(Console console, String graph) throws IOException {
        return open(console, graph, Purpose.ANALYSE);
    }

    /** A database sends only what the purpose needs. */
    Job open(Console console, String graph, Purpose purpose) throws IOException {
        Curveball.Builder builder = builder();
        Summary summary = new Summary(console, quiet);
        BoltGraph stored = Address.isAddress(graph)
                ? database.read(console, graph, space, reading.forDatabase(), purpose, builder)
                : null;
        GraphInput input = stored != null ? stored : readFile(console, graph);
        summary.line("read", input.description());

        IntGraph whole = input.graph();
        NodeTable nodes = null;
        if (space.nodes != null) {
            nodes = NodeTable.read(space.nodes, reading.charset(), space.within, whole);
            summary.line("nodes", nodes.description());
            whole = stored == null ? nodes.graph() : stored.selected().withLabels(nodes.graph());
            nodes.groups().ifPresent(builder::within);
        }
        if (input.declaresDirected()) {
            whole = whole.withStatedDirection();
        }
        builder.properties(input.properties());
        ProgressBar bar = new ProgressBar(console, quiet);
        try {
            return new Job(input, builder.progress(bar::advance).build(whole), summary, bar)
                    .introduce(!comparesMethods);
        } catch (MissingGroupException e) {
            throw nodes != null
                    ? nodes.missingGroup(e.node())
                    : stored != null ? stored.selected().missingGroup(e.node()) : e;
        } catch (EdgeException e) {
            String doubt = input.doubt().map(" "::concat).orElse("");
            throw input.locate(e.edge())
                    .map(place -> new InputException("%s: %s%s", place, e.message(Dialect.CLI), doubt))
                    .orElse(e);
        }
    }

    private GraphInput readFile(Console console, String file) throws IOException {
        if (database.anyGiven()) {
            throw new InputException(
                    "--relationship-types, --node-labels, --keep-labels, --key and --database need GRAPH to be a neo4j:// or bolt:// address.");
        }
        if (space.within != null && space.nodes == null) {
            throw new InputException("--within names a column of the node table. Give that table with --nodes FILE.");
        }
        return GraphFiles.read(file, console.in(), reading.toFileOptions(space.kind()));
    }

    /** Returns the sampler of a graph that the command makes itself, given the kind and the loops asked for. */
    Sampler prepare(BiFunction<@Nullable Kind, Loops, IntGraph> graph) {
        if (reading.anyGiven() || database.anyGiven() || space.nodes != null || space.within != null) {
            throw new InputException("An option for reading a file or a database needs GRAPH.");
        }
        return builder()
                .properties(EdgeProperties.NONE)
                .build(graph.apply(space.kind(), space.loops()))
                .sampler();
    }

    private Curveball.Builder builder() {
        Curveball.Builder builder = Curveball.builder();
        chain.applyTo(builder);
        space.applyTo(builder);
        return builder;
    }

    boolean quiet() {
        return quiet;
    }
}
