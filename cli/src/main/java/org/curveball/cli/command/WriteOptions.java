package org.curveball.cli.command;

import java.io.IOException;
import java.util.Iterator;
import org.curveball.cli.bolt.Address;
import org.curveball.cli.bolt.BoltGraph;
import org.curveball.cli.bolt.SampleStore;
import org.curveball.cli.console.Console;
import org.curveball.cli.report.Text;
import org.curveball.option.InputException;
import org.curveball.sampling.Sample;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code randomize} that store samples in Neo4j. */
final class WriteOptions {
    @Option(
            names = "--write",
            description = "Store the sample in the database that GRAPH names, beside the originals, as TYPE_RANDOM.")
    private boolean write;

    @Option(names = "--write-relationship-type", paramLabel = "NAME", description = "In place of TYPE_RANDOM.")
    private @Nullable String type;

    /** Returns whether samples go to the database, and refuses options that contradict each other. */
    boolean chosen(String graph, boolean toFile) {
        if (type != null && !write) {
            throw new InputException("--write-relationship-type only names the type. Add --write to store the sample.");
        }
        if (write && !Address.isAddress(graph)) {
            throw new InputException("--write needs GRAPH to be a neo4j:// or bolt:// address. For a file, use -o.");
        }
        if (write && toFile) {
            throw new InputException("Give only one of --write and -o. Two runs with one --seed give one sample.");
        }
        return write;
    }

    /** Stores the samples and returns where they went. */
    String store(Console console, Job job, Iterator<Sample> samples, boolean numbered) throws IOException {
        SampleStore store = new SampleStore((BoltGraph) job.input(), job.sampler(), type, numbered);
        store.write(samples, job.bar()::advance, text -> console.err().println("curveball: " + Text.printable(text)));
        return store.toString();
    }
}
