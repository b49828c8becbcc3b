package org.curveball.model;

import java.util.function.IntUnaryOperator;

/**
 * What the chain of a whole type has to know beyond its blocks.
 *
 * @param hasFixedEdges whether any edge of the type, loops aside, is in no block
 * @param unitOfNode a number that nodes share if such edges connect them. It is valid only while the chains are built.
 * @param key for what the chain draws once in a run
 */
public record TypeRest(boolean hasFixedEdges, IntUnaryOperator unitOfNode, long key) {}
