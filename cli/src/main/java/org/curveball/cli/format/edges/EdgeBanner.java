package org.curveball.cli.format.edges;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.curveball.cli.text.TextFile;
import org.curveball.graph.Kind;
import org.jspecify.annotations.Nullable;

/**
 * What KONECT and SNAP say in a file's first line. SNAP also calls a graph directed when it lists undirected edges both
 * ways, so that word gives no kind.
 *
 * @param dynamic whether the third column says if a row adds its edge or removes it
 */
record EdgeBanner(boolean exists, @Nullable Kind kind, boolean dynamic) {
    private static final Pattern BANNER =
            Pattern.compile("% *(bip|sym|asym)\\b.*|# *(?:(undirected)|directed) graph.*");
    private static final Map<String, Kind> KINDS =
            Map.of("bip", Kind.BIPARTITE, "sym", Kind.UNDIRECTED, "asym", Kind.DIRECTED, "undirected", Kind.UNDIRECTED);

    static EdgeBanner of(TextFile file) {
        Matcher banner = BANNER.matcher(file.banner());
        return banner.matches()
                ? new EdgeBanner(
                        true,
                        KINDS.get(banner.replaceFirst("$1$2")),
                        file.banner().matches("%.*\\bdynamic\\b.*"))
                : new EdgeBanner(false, null, false);
    }
}
