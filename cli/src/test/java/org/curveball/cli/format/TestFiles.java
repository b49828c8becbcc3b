package org.curveball.cli.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.cli.Cli;
import org.curveball.cli.format.contract.FileOptions;
import org.curveball.cli.format.contract.GraphFile;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.option.Dialect;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.option.Task;

/** Short ways for tests to put text through the readers. A {@code /} with spaces around it stands for a line end. */
final class TestFiles {
    private TestFiles() {}

    static String lines(String text) {
        return text.isEmpty() || text.endsWith("\n") || text.endsWith("\r") ? text : text.replace(" / ", "\n") + "\n";
    }

    static IntGraph graph(String text) {
        return graph(text, "");
    }

    static IntGraph graph(String text, String options) {
        return read("-", lines(text).getBytes(UTF_8), options).graph();
    }

    /** Reads a file, or these bytes for {@code -}, with those of the options that a reader takes. */
    static GraphFile read(Object name, byte[] input, String options) {
        List<String> words = words(options);
        Settings settings = Settings.NONE;
        for (Option option : Option.acceptedBy(Task.RANDOMIZE, Dialect.CLI)) {
            String flag = Dialect.CLI.spell(option);
            String value = words.get(Math.min(words.lastIndexOf(flag) + 1, words.size() - 1));
            if (words.contains(flag)) {
                settings = switch (option.type()) {
                    case FLAG, NEGATABLE, BOOLEAN -> settings.with(option, true);
                    case TEXT -> settings.with(option, value);
                    case NAMES -> settings.with(option, List.of(value.split(",", -1)));
                    default -> settings;
                };
            } else if (words.contains(flag.replace("--", "--no-"))) {
                settings = settings.with(option, false);
            }
        }
        FileOptions chosen = new FileOptions(
                settings,
                Stream.of(Kind.values())
                        .filter(kind -> words.contains("--" + Option.word(kind)))
                        .findFirst()
                        .orElse(null),
                null,
                settings.text(Option.DELIMITER)
                        .map(word ->
                                word.replace("space", " ").replace("tab", "\t").charAt(0))
                        .orElse(null));
        try {
            return GraphFiles.read(name.toString(), new ByteArrayInputStream(input), chosen);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns one of the files on which a reader easily goes wrong. */
    static Path sample(String name) {
        return Path.of("src", "test", "resources", "cases", name);
    }

    /** Returns so many lines, each made from its number. */
    static String rows(int count, IntFunction<String> row) {
        return IntStream.range(0, count).mapToObj(row).collect(joining("\n", "", "\n"));
    }

    private static List<String> words(String options) {
        return Stream.of(options.strip().split(" +(?=(?:[^']*'[^']*')*[^']*$)"))
                .map(word -> word.replaceAll("^'(.*)'$", "$1"))
                .toList();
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
        return Stream.concat(Stream.of("randomize", graph), words(seeded).stream())
                .toArray();
    }

    /** Returns the rows of some output, cut at every delimiter. */
    static List<List<String>> cells(String text, String delimiter) {
        return text.lines().map(line -> List.of(line.split(delimiter, -1))).toList();
    }
}
