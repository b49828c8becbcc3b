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

    /** Does the same for a sample by itself. A chain whose space is drawn at random draws it afresh from the key. */
    default ChainState start(long key) {
        return start();
    }

    /**
     * Returns a new state that goes on exactly as the snapshot's would. It never writes to the snapshot, so any number of states
     * may resume from one, on any thread. The snapshot must come from this chain or from one built from the same input, in any JVM.
     */
    ChainState resume(Snapshot snapshot);
}
