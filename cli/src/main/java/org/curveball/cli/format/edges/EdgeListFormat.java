package org.curveball.cli.format.edges;

import static org.curveball.cli.format.table.TextTable.ABSENT;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.curveball.cli.format.base.FileOptions;
import org.curveball.cli.format.base.GraphFormat;
import org.curveball.cli.format.base.OpenedFile;
import org.curveball.cli.format.table.ColumnNames;
import org.curveball.cli.source.GraphInput;
import org.curveball.cli.text.TextFile;
import org.curveball.graph.Kind;
import org.jspecify.annotations.Nullable;

/** Edge lists. A file that no other format knows is read as one. */
public final class EdgeListFormat implements GraphFormat {
    @Override
    public String name() {
        return "edges";
    }

    @Override
    public boolean knowsBanner(TextFile file) {
        return file.banner().matches("% *(bip|sym|asym)\\b.*|# *(un)?directed graph.*");
    }

    @Override
    public boolean knowsNames(OpenedFile file) throws IOException {
        if (file.head().rows().isEmpty()) {
            return true;
        }
        Optional<ColumnNames.Ends> ends = new HeaderRules(file.head(), file.options).ends();
        // Names such as V1 and V2 also label the columns of matrices.
        return !file.options.columns().given().isEmpty()
                || ends.filter(ColumnNames.Ends::certain).isPresent()
                || (ends.isPresent()
                        && !file.options.binarize()
                        && !file.head().withOneCellTitles().isBinaryBesideLabels());
    }

    @Override
    public List<String> extensions() {
        return List.of("edges", "edgelist", "el", "ncol");
    }

    @Override
    public GraphInput read(OpenedFile file) throws IOException {
        FileOptions options = file.options;
        Kind kind = options.kind() != null ? options.kind() : kindIn(file.text.banner());
        if (file.head().rows().isEmpty()) {
            EdgeColumns.Roles roles = new EdgeColumns.Roles(0, 1, ABSENT, ABSENT, List.of(), List.of());
            return new EdgeListFile(new EdgeColumns(file.head().headless(), roles, kind, false, false, false));
        }
        file.requireNoBinarize();
        boolean declared = options.format() != null || knowsBanner(file.text);
        return new EdgeListFile(new ColumnRules(new HeaderRules(file.head(), options), options, declared).layout(kind));
    }

    /** SNAP also calls a graph directed when it lists undirected edges both ways, so that word settles nothing. */
    private static @Nullable Kind kindIn(String banner) {
        if (banner.matches("% *sym\\b.*|# *undirected graph.*")) {
            return Kind.UNDIRECTED;
        }
        return banner.matches("% *bip\\b.*") ? Kind.BIPARTITE : banner.matches("% *asym\\b.*") ? Kind.DIRECTED : null;
    }
}
