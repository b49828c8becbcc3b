package org.curveball.cli.format;

import java.util.Map;
import org.curveball.cli.text.TextFile;
import org.curveball.option.InputException;

/** Other programs' formats, which are refused by name because their lines could pass for edges. */
final class ForeignFormats {
    private static final Map<String, String> OPENINGS = Map.of(
            "<(\\?xml|graph\\b|!doctype|html).*", "HTML, or XML other than GraphML and GEXF",
            "\\*(vertices|network)\\b.*", "a Pajek file",
            "/\\* created by igraph.*|(strict +)?(di)?graph\\b[^,;\t]*\\{.*|digraph( \\S+)?", "DOT",
            "[\\[{]|\\[?\\{ *\".*|\\[ *\\[.*", "JSON",
            "dl[ ,]+n *=.*", "a UCINET DL file",
            "version https://git-lfs.*", "a Git LFS pointer");

    private ForeignFormats() {}

    static void refuse(TextFile file) {
        String opening = file.opening()
                .lines()
                .filter(line -> !line.isBlank() && !TextFile.isPlainComment(line))
                .findFirst()
                .orElse("")
                .strip();
        // NetworkX dates its adjacency lists, and no edge list.
        boolean dated = file.opening()
                .lines()
                .skip(1)
                .findFirst()
                .orElse("")
                .matches("# gmt \\w{3} \\w{3} +\\d+ [\\d:]{8} \\d{4}");
        String found = dated || file.extension().matches("adjlist|lgl") ? "an adjacency list" : null;
        for (Map.Entry<String, String> foreign : OPENINGS.entrySet()) {
            found = opening.matches(foreign.getKey()) ? foreign.getValue() : found;
        }
        if (found != null) {
            throw new InputException(
                    "%s looks like %s, which cannot be read. Export GraphML, an edge list or a matrix, or give --format if it is one.",
                    file.name(), found);
        }
    }
}
