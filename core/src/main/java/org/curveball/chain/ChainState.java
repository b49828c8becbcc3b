package org.curveball.chain;

/** Where a walk of one chain stands. One thread uses it at a time. */
public interface ChainState {
    /** Runs the chain, which must not be rigid. */
    void advance(Walk walk);

    /** Hands over the edges of one of the blocks that share this state. Most chains have only block 0. */
    void emit(int block, EdgeSink sink);

    /** Returns this state as plain data. It may share the state's arrays, so it is valid only until the state next advances. */
    Snapshot snapshot();
}
