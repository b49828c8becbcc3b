package org.curveball.cli.command;

import java.nio.charset.Charset;
import java.util.Iterator;
import java.util.List;
import org.curveball.cli.format.GraphFiles;
import org.curveball.cli.format.base.FileOptions;
import org.curveball.cli.format.table.TableSyntax;
import org.curveball.frontend.selection.PropertyEnds;
import org.curveball.graph.Kind;
import org.curveball.option.InputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that settle what a file leaves open. */
final class ReadingOptions {
    @Option(
            names = "--format",
            paramLabel = "NAME",
            completionCandidates = Formats.class,
            description = "One of ${COMPLETION-CANDIDATES}. Default: found from the file.")
    private @Nullable String format;

    @Option(names = "--source", paramLabel = "COLUMN", description = "By name, or by number from 1.")
    private @Nullable String source;

    @Option(names = "--target", paramLabel = "COLUMN", description = "By name, or by number from 1.")
    private @Nullable String target;

    @Option(
            names = "--type",
            paramLabel = "COLUMN",
            description = "The relationship type, or 'none'. Each type is randomized apart.")
    private @Nullable String type;

    @Option(names = "--header", negatable = true, description = "Whether the first row names the columns.")
    private @Nullable Boolean header;

    @Option(names = "--comments", negatable = true, description = "Whether rows such as #a,b are comments.")
    private @Nullable Boolean comments;

    @Option(names = "--delimiter", paramLabel = "CHAR", description = "One character, or 'tab' or 'space'.")
    private @Nullable String delimiter;

    @Option(names = "--encoding", paramLabel = "NAME", description = "For reading and writing. Default: UTF-8.")
    private String encoding = "UTF-8";

    @Option(names = "--binarize", description = "Read a matrix of counts as 1 wherever it is not 0.")
    private boolean binarize;

    @Option(
            names = "--with-source",
            paramLabel = "COLUMN",
            split = ",",
            description = "These columns, or properties in Neo4j, stay with the source.")
    private String[] withSource = {};

    @Option(
            names = "--with-target",
            paramLabel = "COLUMN",
            split = ",",
            description = "These columns, or properties in Neo4j, describe the target and follow it.")
    private String[] withTarget = {};

    boolean anyGiven() {
        return !toFileOptions(null).equals(new ReadingOptions().toFileOptions(null));
    }

    /** Returns the choice of ends, which a database takes too, and refuses the options that only a file takes. */
    PropertyEnds forDatabase() {
        ReadingOptions allowed = new ReadingOptions();
        allowed.withSource = withSource;
        allowed.withTarget = withTarget;
        if (!toFileOptions(null).equals(allowed.toFileOptions(null))) {
            throw new InputException("GRAPH is an address, so leave out the options for reading a file.");
        }
        return new PropertyEnds(List.of(withSource), List.of(withTarget));
    }

    FileOptions toFileOptions(@Nullable Kind kind) {
        return new FileOptions(
                format,
                kind,
                new TableSyntax(charset(), delimiter(), header, comments),
                new FileOptions.Columns(source, target, type, List.of(withSource), List.of(withTarget)),
                binarize);
    }

    Charset charset() {
        Charset charset;
        try {
            charset = Charset.forName(encoding);
        } catch (IllegalArgumentException e) {
            throw new InputException(
                    "--encoding '%s' is not known. Usual ones are UTF-8, windows-1252 and UTF-16.", encoding);
        }
        if (!charset.canEncode()) {
            throw new InputException("--encoding '%s' cannot be written. Name the file's own encoding.", encoding);
        }
        return charset;
    }

    private @Nullable Character delimiter() {
        if (delimiter == null) {
            return null;
        }
        String text = switch (delimiter) {
            case "tab", "\\t" -> "\t";
            case "space" -> " ";
            case "comma" -> ",";
            case "semicolon" -> ";";
            default -> delimiter;
        };
        if (text.length() != 1 || "\"\r\n".contains(text)) {
            throw new InputException(
                    "--delimiter cannot be '%s'. Give one character other than a quote, or 'tab' or 'space'.", text);
        }
        return text.charAt(0);
    }

    static final class Formats implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return GraphFiles.formatNames().iterator();
        }
    }
}
