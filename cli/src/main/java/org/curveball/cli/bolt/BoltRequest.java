package org.curveball.cli.bolt;

import java.util.List;
import org.curveball.frontend.selection.Selection;

/**
 * What to read from a database. A type or label that the database lacks is taken as a list with commas.
 *
 * @param keys the values of {@code --key}; with none, element ids name the nodes
 * @param attributes the node properties that the analysis or the null model reads
 * @param forbiddenTypes the types whose pairs no sample gains
 */
public record BoltRequest(
        Selection selection, List<String> keys, List<String> attributes, List<String> forbiddenTypes, Purpose purpose) {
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
