package org.curveball.cli.bolt;

import java.util.List;
import org.curveball.frontend.selection.Selection;
import org.jspecify.annotations.Nullable;

/**
 * What to read from a database. A type or label that the database lacks is taken as a list with commas.
 *
 * @param key the node property that names nodes, or null for element ids
 * @param attributes the node properties that the analysis reads
 */
public record BoltRequest(Selection selection, @Nullable String key, List<String> attributes, Purpose purpose) {
    /** What the graph is read for, which decides how much has to cross the network. */
    public enum Purpose {
        /** The structure alone. */
        ANALYSE,
        /** The null model also compares the relationships' properties. */
        COMPARE,
        /** Samples are written as text, with those properties. */
        PRINT,
        /** Samples go back to the database, where their nodes have to be recognized. */
        STORE
    }
}
