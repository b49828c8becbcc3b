package org.curveball.chain;

/** A reversible Markov chain with a fixed start. Implementations are immutable, and each run has a state of its own. */
public interface Chain {
    /** Returns a step count that mixes, judged only by what no move changes. */
    long defaultSteps();

    /** Returns true only if the start is the one state. */
    boolean isRigid();

    /** Returns the classes of nodes that may exchange names without leaving the space. */
    Ranking interchangeableNodes();

    /** Returns a new state at the start. */
    ChainState start();
}
