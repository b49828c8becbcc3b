package org.curveball.option;

/** What to do when a pair is repeated within a type. With no choice made, such input is refused. */
public enum Duplicates {
    /** Move all edges of a pair together as one. Each node keeps its number of partners and the edges that it sends. */
    BUNDLE,

    /** Keep the first edge of each pair and drop the others. */
    MERGE,
    /** Keep every edge, and sample uniformly over the matchings of edge ends. */
    MULTIGRAPH
}
