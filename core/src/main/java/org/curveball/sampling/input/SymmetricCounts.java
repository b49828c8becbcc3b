package org.curveball.sampling.input;

import java.util.stream.IntStream;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.option.Duplicates;
import org.curveball.option.InputException;
import org.curveball.option.Option;

/** Finds a table of counts that is the same both ways, as one of co-occurrences is. A directed sample of it would not be. */
final class SymmetricCounts {
    private static final int FEWEST_CELLS = 6;

    private SymmetricCounts() {}

    static void refuse(IntGraph table) {
        IntGraph undirected = table.withUndirected(type -> true);
        int[] cells = new int[table.typeCount()];
        int[] matched = new int[table.typeCount()];
        IntStream.range(0, table.edgeCount())
                .filter(cell -> table.source(cell) != table.target(cell))
                .forEach(cell -> cells[table.type(cell)]++);
        Mirrors mirrors = new Mirrors(undirected, type -> undirected.kind(type) == Kind.UNDIRECTED);
        mirrors.forEach(
                cell -> matched[table.type(cell)] += table.count(cell) == table.count(mirrors.original(cell)) ? 2 : 0);
        for (int type = 0; type < cells.length; type++) {
            if (cells[type] >= FEWEST_CELLS && matched[type] >= BothWays.WORTH_ASKING * cells[type]) {
                throw new InputException(
                        "The counts are symmetric in %,d of %,d cells, and no undirected table can be drawn rightly. If direction means nothing, give a"
                                + " row for each event with %s and %s, or leave out %s. If it does, use %s.",
                        matched[type],
                        cells[type],
                        Option.UNDIRECTED.is(true),
                        Option.DUPLICATES.is(Duplicates.MULTIGRAPH),
                        Option.COUNTS,
                        Option.DIRECTED.is(true));
            }
        }
    }
}
