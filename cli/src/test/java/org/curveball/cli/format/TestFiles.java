package org.curveball.cli.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.cli.Cli;
import org.curveball.cli.format.base.FileOptions;
import org.curveball.cli.format.table.TableSyntax;
import org.curveball.graph.IntGraph;

/** Short ways for tests to put text through the readers. A {@code /} with spaces around it stands for a line end. */
final class TestFiles {
    static final FileOptions DEFAULTS = new FileOptions(
            null,
            null,
            new TableSyntax(UTF_8, null, null, null),
            new FileOptions.Columns(null, null, null, List.of(), List.of()),
            false);

    private TestFiles() {}

    static String lines(String text) {
        return text.isEmpty() || text.endsWith("\n") || text.endsWith("\r") ? text : text.replace(" / ", "\n") + "\n";
    }

    static IntGraph graph(String text) {
        try {
            return GraphFiles.read("-", new ByteArrayInputStream(lines(text).getBytes(UTF_8)), DEFAULTS)
                    .graph();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the edges as in {@code a>b c>d}. */
    static String edges(IntGraph graph) {
        return String.join(" ", pairs(graph));
    }

    static List<String> pairs(IntGraph graph) {
        return IntStream.range(0, graph.edgeCount())
                .mapToObj(edge -> graph.nodeName(graph.source(edge)) + ">" + graph.nodeName(graph.target(edge)))
                .toList();
    }

    /** Runs {@code randomize} on the text, with seed 1 unless the options give one. */
    static Cli.Result randomize(String text, String options) {
        return Cli.pipe(lines(text), arguments("-", options));
    }

    static Object[] arguments(Object graph, String options) {
        String seeded = options.contains("--seed") ? options : "--seed 1 " + options;
        return Stream.concat(
                        Stream.of("randomize", graph), Stream.of(seeded.strip().split(" +")))
                .toArray();
    }

    /** Returns the rows of some output, cut at every delimiter. */
    static List<List<String>> cells(String text, String delimiter) {
        return text.lines().map(line -> List.of(line.split(delimiter, -1))).toList();
    }
}
