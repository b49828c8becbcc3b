package org.curveball.chain.store;

import java.util.List;
import org.curveball.chain.BlockEdges;

/** Edges of one kind in a {@link LinkedGraph}, and in which of a node's lists their two ends lie. */
public record TieSet(BlockEdges edges, int atSource, int atTarget) {
    /** Returns for each kind of list how long it is at each node. */
    public static int[][] degrees(List<TieSet> sets) {
        int[][] degrees = new int[sets.get(sets.size() - 1).atTarget + 1][];
        for (TieSet set : sets) {
            degrees[set.atSource] = set.edges.outDegrees;
            degrees[set.atTarget] = set.atSource == set.atTarget ? set.edges.degrees() : set.edges.inDegrees;
        }
        return degrees;
    }

    /** Returns for each kind of list the kind in which the other ends of its ties lie. */
    public static int[] opposites(List<TieSet> sets) {
        int[] opposites = new int[sets.get(sets.size() - 1).atTarget + 1];
        for (TieSet set : sets) {
            opposites[set.atSource] = set.atTarget;
            opposites[set.atTarget] = set.atSource;
        }
        return opposites;
    }
}
