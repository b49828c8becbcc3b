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
    EXACT
}
