package org.curveball.sampling.block;

import org.curveball.chain.Chain;

/**
 * The edges of one type that move among themselves. Blocks that share a state follow each other. Those of exclusive types also share their nodes.
 *
 * @param typeInChain which of the types on these nodes this is
 * @param inState which of the blocks of one state this is
 * @param nodes the graph's node for each of the chain's
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Block(int type, int[] edges, int[] nodes, Chain chain, int typeInChain, int inState, Dealer dealer) {}
