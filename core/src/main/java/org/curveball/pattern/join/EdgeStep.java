package org.curveball.pattern.join;

import java.util.BitSet;

/** Finds the edges for one link, given the nodes at its ends. */
final class EdgeStep {
    final Stage stage;
    private final JoinQuery.EdgeLink link;
    private final GraphTables tables;
    private final ArcLists arcs;
    private final int[] bound;

    /** The slots of the earlier links between the same nodes. As in Cypher, no edge serves two. */
    private final int[] rivals;

    /** Adds the link's slots to the bound ones. */
    EdgeStep(GraphTables tables, JoinQuery.EdgeLink link, BitSet boundSlots, int[] bound) {
        this.tables = tables;
        this.link = link;
        this.bound = bound;
        arcs = tables.arcs;
        rivals = tables.query.edgeLinks().stream()
                .filter(other -> boundSlots.get(other.slot()) && other.from() + other.to() == link.from() + link.to())
                .mapToInt(JoinQuery.EdgeLink::slot)
                .toArray();
        stage = new Stage(tables.query, boundSlots, link.slot(), link.slot() + 1);
    }

    /** Returns the first arc between the two nodes. */
    int firstArc() {
        int partner = bound[link.to()];
        int low = arcs.starts[bound[link.from()]];
        for (int high = arcs.starts[bound[link.from()] + 1]; low < high; ) {
            int middle = (low + high) >>> 1;
            if (arcs.partners[middle] < partner) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Returns whether an arc at or after the first is between the two nodes. */
    boolean isBetween(int arc) {
        return arc < arcs.starts[bound[link.from()] + 1] && arcs.partners[arc] == bound[link.to()];
    }

    /** Binds the edge of such an arc, and returns whether it fits. */
    boolean bind(int arc) {
        int edge = arcs.edges[arc];
        for (int rival : rivals) {
            if (bound[rival] == edge) {
                return false;
            }
        }
        bound[link.slot()] = edge;
        bound[link.slot() + 1] = tables.donors == null ? edge : tables.donors[edge];
        return link.codes().get(arcs.codes[arc]) && stage.holds(bound);
    }
}
