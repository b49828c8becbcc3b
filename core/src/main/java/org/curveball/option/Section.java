package org.curveball.option;

/** A group of options in the help. Every task takes all groups, and its {@link #OWN} options. */
public enum Section {
    OWN,
    QUESTION,
    CHAIN,
    NULL_MODEL,
    FILE,
    DATABASE
}
