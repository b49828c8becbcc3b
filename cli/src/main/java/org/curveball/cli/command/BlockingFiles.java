package org.curveball.cli.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.curveball.Curveball;
import org.curveball.cli.console.Summary;
import org.curveball.cli.format.pairs.PairFile;
import org.curveball.cli.source.GraphInput;
import org.curveball.cli.source.NodeAttributes;
import org.curveball.graph.IntGraph;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.pattern.AttributeValues;
import org.curveball.statistics.Candidate;

/** Tells the builder which pairs the options block in a graph from a file. */
final class BlockingFiles {
    private BlockingFiles() {}

    /** Forbids the pairs in {@code --forbid} and a matrix's missing cells. The whole graph has the node table's nodes too. */
    static void forbid(Curveball.Builder builder, Settings settings, GraphInput input, IntGraph whole, Summary summary)
            throws IOException {
        if (settings.has(Option.MISSING)) {
            IntGraph cells = input.missingCells()
                    .orElseThrow(() -> new InputException(
                            "%s is for the cells of a matrix, and this graph is not read as one. List the pairs with %s.",
                            Option.MISSING, Option.FORBID));
            builder.forbid(whole.withEdges(cells.sources(), cells.targets(), cells.types()));
        }
        if (settings.has(Option.FORBID)) {
            PairFile file = PairFile.read(
                    Path.of(settings.text(Option.FORBID).orElseThrow()), ReadingOptions.charset(settings), whole);
            summary.line("forbid", file.description());
            List<Candidate> pairs = file.pairs();
            builder.forbid(whole.withEdges(
                    pairs.stream().mapToInt(Candidate::source).toArray(),
                    pairs.stream().mapToInt(Candidate::target).toArray(),
                    pairs.stream().mapToInt(Candidate::type).toArray()));
        }
    }

    /** Orders the nodes by an attribute, or by their names if it is {@code name} and there is no such attribute. */
    static void order(Curveball.Builder builder, Settings settings, NodeAttributes source, IntGraph whole) {
        settings.text(Option.ORDER)
                .ifPresent(name -> builder.order(
                        name.equals(AttributeValues.NAME) && !source.hasNodeAttribute(name)
                                ? IntStream.range(0, whole.nodeCount())
                                        .mapToObj(whole::nodeName)
                                        .toList()
                                : source.nodeAttribute(name)));
    }
}
