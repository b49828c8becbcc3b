package org.curveball.cli.format.edges;

import java.util.List;
import org.curveball.cli.format.table.TextTable;
import org.curveball.graph.Kind;
import org.jspecify.annotations.Nullable;

/**
 * What has been understood about an edge list before its body is read.
 *
 * @param kind what options or the file say, if anything
 * @param declared whether an option or a banner says that every row is an edge, whatever its further cells hold
 * @param mayBeHeader whether the first row, read as an edge, has yet to be cleared of being a header
 * @param guessed whether the endpoint columns were taken by position, although another could hold nodes
 */
record EdgeColumns(
        TextTable table, Roles roles, @Nullable Kind kind, boolean declared, boolean mayBeHeader, boolean guessed) {
    /**
     * The parts that the columns play.
     *
     * @param direction Gephi's column of Directed and Undirected
     * @param withSource the columns that the user has tied to the source
     */
    record Roles(int source, int target, int type, int direction, List<Integer> withSource, List<Integer> withTarget) {}
}
