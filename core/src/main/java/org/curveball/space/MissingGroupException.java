package org.curveball.space;

import org.curveball.option.InputException;
import org.curveball.option.Option;

/** A node lacks a group while others on its side have one. A reader can add where the group should have been. */
public final class MissingGroupException extends InputException {
    private static final long serialVersionUID = 1;

    private final int node;

    public MissingGroupException(int node, String name) {
        super(
                "%s gives node '%s' no group. Give one to every node, or to every node of one side.",
                Option.WITHIN, name);
        this.node = node;
    }

    public int node() {
        return node;
    }
}
