package org.curveball.cli.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.curveball.cli.format.contract.FileOptions;
import org.curveball.cli.format.contract.ForeignFormats;
import org.curveball.cli.format.contract.GraphFile;
import org.curveball.cli.format.contract.GraphFormat;
import org.curveball.cli.format.contract.OpenedFile;
import org.curveball.cli.format.contract.TextOpener;
import org.curveball.cli.format.edges.EdgeListFormat;
import org.curveball.cli.format.markup.GexfReader;
import org.curveball.cli.format.markup.GmlReader;
import org.curveball.cli.format.markup.GraphMlReader;
import org.curveball.cli.format.matrix.MatrixFormat;
import org.curveball.cli.format.mtx.MatrixMarketFile;
import org.curveball.cli.format.sif.SifFormat;
import org.curveball.cli.text.TextFile;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Suggestion;
import org.jspecify.annotations.Nullable;

/** Reads a graph file in whichever format it has. */
public final class GraphFiles {
    private static final GraphFormat EDGES = new EdgeListFormat();

    /** Every format. Of two with equal evidence, the earlier one gets the file. */
    private static final List<GraphFormat> FORMATS = List.of(
            EDGES,
            new MatrixFormat(),
            new SifFormat(),
            MatrixMarketFile.FORMAT,
            GraphMlReader.FORMAT,
            GexfReader.FORMAT,
            GmlReader.FORMAT);

    private interface Evidence {
        boolean speaksFor(GraphFormat format) throws IOException;
    }

    private GraphFiles() {}

    /** Returns the values of {@code --format}. */
    public static List<String> formatNames() {
        return FORMATS.stream().map(GraphFormat::name).toList();
    }

    /** Reads the file of this name, or standard input for {@code -}. */
    public static GraphFile read(String name, InputStream standardInput, FileOptions options) throws IOException {
        GraphFormat given =
                options.settings().text(Option.FORMAT).map(GraphFiles::named).orElse(null);
        boolean piped = name.equals("-");
        try (InputStream bytes = piped ? standardInput : TextFile.open(Path.of(name))) {
            TextFile text = TextOpener.open(piped ? "standard input" : name, bytes, options.charset());
            GraphFormat declared = given != null ? given : first(List.of(format -> format.knowsBanner(text)));
            if (declared != null) {
                return declared.read(new OpenedFile(text, options, declared.delimiter(text)))
                        .weighed();
            }
            ForeignFormats.refuseText(text);
            Evidence extension = format -> format.extensions().contains(text.extension());
            GraphFormat usual = first(List.of(extension));
            OpenedFile file = new OpenedFile(text, options, usual == null ? null : usual.delimiter(text));
            GraphFormat found =
                    first(List.of(format -> format.knowsNames(file), extension, format -> format.knowsShape(file)));
            return (found != null ? found : EDGES).read(file).weighed();
        }
    }

    private static GraphFormat named(String name) {
        int index = formatNames().indexOf(name.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new InputException("--format cannot be '%s'. %s", name, Suggestion.among(formatNames(), name));
        }
        return FORMATS.get(index);
    }

    private static @Nullable GraphFormat first(List<Evidence> strongestFirst) throws IOException {
        for (Evidence evidence : strongestFirst) {
            for (GraphFormat format : FORMATS) {
                if (evidence.speaksFor(format)) {
                    return format;
                }
            }
        }
        return null;
    }
}
