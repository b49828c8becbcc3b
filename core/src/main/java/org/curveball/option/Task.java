package org.curveball.option;

/** What a user asks for: a command, a procedure, or both under one name. */
public enum Task {
    RANDOMIZE,
    STREAM,
    WRITE,
    REWIRE,
    TEST,
    TEST_QUERY,
    EDGES,
    PAIRS,
    MIXING,
    EXACT,
    TEST_WRITE,
    PAIRS_WRITE;

    /** Returns the task whose result this one stores, or else itself. */
    Task study() {
        return this == TEST_WRITE ? TEST : this == PAIRS_WRITE ? PAIRS : this;
    }
}
