package org.curveball.neo4j.guard;

import org.curveball.option.InputException;

/** Another transaction changed the chosen graph under a call that had not yet committed anything. */
public final class ConcurrentChangeException extends InputException {
    private static final long serialVersionUID = 1;

    public ConcurrentChangeException() {
        super("A chosen relationship or node was deleted, or a relationship added, before the call could finish."
                + " Nothing was changed. Call again when other writers are done.");
    }
}
