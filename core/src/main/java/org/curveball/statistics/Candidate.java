package org.curveball.statistics;

/** A pair of nodes that may or may not have an edge of a type. In a bipartite graph, columns are numbered after the rows. */
public record Candidate(int type, int source, int target) {}
