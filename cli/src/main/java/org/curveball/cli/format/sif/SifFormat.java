package org.curveball.cli.format.sif;

import static org.curveball.cli.text.TextFile.quote;

import java.io.IOException;
import java.util.List;
import org.curveball.cli.format.base.FileOptions;
import org.curveball.cli.format.base.GraphFormat;
import org.curveball.cli.format.base.OpenedFile;
import org.curveball.cli.format.table.CellValues;
import org.curveball.cli.format.table.TableHead;
import org.curveball.cli.source.GraphInput;
import org.curveball.cli.text.TextFile;

/** SIF, which has nothing in its text to be known by. */
public final class SifFormat implements GraphFormat {
    @Override
    public String name() {
        return "sif";
    }

    @Override
    public List<String> extensions() {
        return List.of("sif");
    }

    /** Spaces part the cells, unless a tab does anywhere. */
    @Override
    public Character delimiter(TextFile file) {
        return file.headLines().stream().anyMatch(line -> line.strip().contains("\t")) ? '\t' : TextFile.SPACES;
    }

    @Override
    public GraphInput read(OpenedFile file) throws IOException {
        file.requireNoColumns();
        file.requireNoBinarize();
        FileOptions options = file.options;
        TableHead head = file.head();
        if (options.syntax().delimiter() == null
                && !head.rows().isEmpty()
                && head.comments().delimiter() == TextFile.SPACES
                && head.rows().stream().allMatch(line -> (line.cell(0) + line.cell(1)).matches(".*([,;]).+\\1.+"))) {
            throw file.text.error(
                    head.first().number(),
                    "SIF parts its cells by tabs or spaces, but this file seems to use commas or semicolons. Give --delimiter.");
        }
        for (TableHead.Line line : head.rows()) {
            if (options.format() == null && CellValues.isFraction(line.cell(3))) {
                throw file.text.error(
                        line.number(),
                        "SIF would read %s as a node. If it is a property, give --type 2 --target 3;"
                                + " otherwise --format sif.",
                        quote(line.cell(3)));
            }
        }
        boolean headed =
                Boolean.TRUE.equals(options.syntax().header()) && !head.rows().isEmpty();
        return new SifFile(headed ? head.headed(false) : head.headless(), options.kind());
    }
}
