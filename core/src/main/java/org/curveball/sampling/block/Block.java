package org.curveball.sampling.block;

import org.curveball.chain.Chain;

/**
 * The edges of one type that move among themselves. Blocks of exclusive types share a chain and its nodes, and follow each other.
 *
 * @param typeInChain which of the chain's types this is
 * @param nodes the graph's node for each of the chain's
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Block(int type, int[] edges, int[] nodes, Chain chain, int typeInChain, Dealer dealer) {}
