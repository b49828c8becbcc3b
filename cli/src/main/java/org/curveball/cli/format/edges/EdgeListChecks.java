package org.curveball.cli.format.edges;

import static org.curveball.cli.text.TextFile.quote;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.curveball.cli.format.table.CellValues;
import org.curveball.cli.format.table.ColumnNames;
import org.curveball.cli.format.table.TextTable;
import org.curveball.cli.text.TextFile;
import org.curveball.graph.IntGraph;

/** The rules about columns and headers that need the whole graph, and so come after reading. */
final class EdgeListChecks {
    private static final int FEWEST_EDGES = 10;

    /** Fewer edges whose targets hardly repeat either may have distinct sources by chance. */
    private static final int FEWEST_BEYOND_CHANCE = 100;

    private static final double LEAST_SHARE_ABSENT = 0.1;
    private static final int NONE = -1;

    private EdgeListChecks() {}

    /** Refuses a source column that is likely to be the row's id, or a target column that only describes the source. */
    static void confirmColumns(EdgeColumns layout, IntGraph graph) {
        if (layout.guessed() && graph.edgeCount() >= FEWEST_EDGES && sourceDecidesTarget(graph)) {
            TextTable table = layout.table();
            EdgeColumns.Roles roles = layout.roles();
            throw table.file()
                    .error(
                            table.firstLine(),
                            "each value of %s goes with only one of %s, as if the first were a row's id or the second"
                                    + " described it. If so, choose the columns of nodes with --source and --target."
                                    + " If not, give %s.",
                            table.describe(roles.source()),
                            table.describe(roles.target()),
                            ColumnGuess.options(roles.source(), roles.target()));
        }
    }

    /** Refuses a matrix in long form: with a row for every pair it would pass for a complete graph. */
    static void requireNoAbsences(
            EdgeColumns layout,
            IntGraph graph,
            int[] columns,
            BiFunction<Integer, Integer, String> valueInColumnOfEdge) {
        if (columns.length == 0 || layout.declared() || graph.edgeCount() < FEWEST_EDGES || !listsEveryPair(graph)) {
            return;
        }
        for (int column : columns) {
            List<String> values = IntStream.range(0, graph.edgeCount())
                    .mapToObj(edge -> valueInColumnOfEdge.apply(column, edge))
                    .toList();
            if (CellValues.share(values, CellValues::isText) == 0
                    && CellValues.share(values, CellValues::isZero) > LEAST_SHARE_ABSENT) {
                TextTable table = layout.table();
                throw table.file()
                        .error(
                                table.firstLine(),
                                "every pair has a row, and %s is often 0. If that means no edge, remove those rows. If"
                                        + " they are edges too, give --format edges.",
                                table.describe(column));
            }
        }
    }

    private static boolean listsEveryPair(IntGraph graph) {
        BitSet sources = new BitSet();
        BitSet targets = new BitSet();
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            sources.set(graph.source(edge));
            targets.set(graph.target(edge));
        }
        long empty = (long) sources.cardinality() * targets.cardinality() - graph.edgeCount();
        return Math.min(sources.cardinality(), targets.cardinality()) > 1
                && (empty == 0 || (sources.equals(targets) && empty == sources.cardinality()));
    }

    /** In a ring or a deep tree that holds too, but there most sources are also targets. */
    private static boolean sourceDecidesTarget(IntGraph graph) {
        int[] targetOf = new int[graph.nodeCount()];
        Arrays.fill(targetOf, NONE);
        BitSet sources = new BitSet();
        BitSet targets = new BitSet();
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            int source = graph.source(edge);
            if (targetOf[source] != NONE && targetOf[source] != graph.target(edge)) {
                return false;
            }
            targetOf[source] = graph.target(edge);
            sources.set(source);
            targets.set(graph.target(edge));
        }
        boolean justSparse =
                graph.edgeCount() < FEWEST_BEYOND_CHANCE && 4 * targets.cardinality() > 3 * graph.edgeCount();
        targets.and(sources);
        return !justSparse && 2 * targets.cardinality() < sources.cardinality();
    }

    /** Refuses an edge that is likely to be a header. */
    static void confirmHeader(EdgeColumns layout, IntGraph graph, IntToLongFunction lineOfEdge) {
        TextTable table = layout.table();
        int repeated = table.header() == null ? NONE : repeatedHeader(layout, graph);
        if (repeated != NONE) {
            throw table.file()
                    .error(
                            lineOfEdge.applyAsLong(repeated),
                            "this row repeats the header. Remove it, or give --no-header.");
        }
        if (!layout.mayBeHeader()) {
            return;
        }
        String source = graph.nodeName(graph.source(0));
        String target = graph.nodeName(graph.target(0));
        boolean numbers = TextTable.isNumber(source);
        boolean counts = numbers && areCounts(Integer.parseInt(source), Integer.parseInt(target), graph);
        boolean likePandas = source.equals("0") && target.equals("1") && table.delimiter() != TextFile.SPACES;
        if (counts || ((!numbers || likePandas) && standsApart(graph))) {
            throw table.file()
                    .error(
                            lineOfEdge.applyAsLong(0),
                            "%s and %s %s, so this row may be a header. Give --header if it is, or --no-header if it is"
                                    + " an edge.",
                            quote(source),
                            quote(target),
                            counts ? "look like the numbers of nodes and edges" : "occur nowhere else");
        }
    }

    /** Joining files leaves a header among the rows. */
    private static int repeatedHeader(EdgeColumns layout, IntGraph graph) {
        String source = layout.table().name(layout.roles().source());
        String target = layout.table().name(layout.roles().target());
        BitSet sources = new BitSet();
        IntStream.range(0, graph.nodeCount())
                .filter(node -> graph.nodeName(node).equals(source))
                .forEach(sources::set);
        return IntStream.range(0, sources.isEmpty() ? 0 : graph.edgeCount())
                .filter(edge -> sources.get(graph.source(edge))
                        && graph.nodeName(graph.target(edge)).equals(target))
                .findFirst()
                .orElse(NONE);
    }

    private static boolean areCounts(int nodes, int edges, IntGraph graph) {
        return edges == graph.edgeCount() - 1
                && edges > nodes
                && nodes >= graph.nodeCount() - 2
                && mentions(graph)[graph.target(0)] == 1;
    }

    /** Returns whether the first row's words never occur again, although most names do or they are usual in headers. */
    private static boolean standsApart(IntGraph graph) {
        int[] mentions = mentions(graph);
        List<Integer> ends = List.of(graph.source(0), graph.target(0));
        long once = IntStream.of(mentions).filter(count -> count == 1).count();
        boolean mostRecur = once - ends.size() < graph.edgeCount();
        return ends.stream().allMatch(node -> mentions[node] == 1)
                && (mostRecur || ends.stream().map(graph::nodeName).anyMatch(ColumnNames::isColumnWord));
    }

    private static int[] mentions(IntGraph graph) {
        int[] mentions = new int[graph.nodeCount()];
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            mentions[graph.source(edge)]++;
            mentions[graph.target(edge)]++;
        }
        return mentions;
    }
}
