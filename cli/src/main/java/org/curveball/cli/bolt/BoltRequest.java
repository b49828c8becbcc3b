package org.curveball.cli.bolt;

import java.util.List;
import org.curveball.cli.source.NodeAttributes;
import org.curveball.graph.PropertyEnds;
import org.curveball.model.Paths;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.source.database.Selection;

/**
 * What to read from a database. A type or label that the database lacks is taken as a list with commas.
 *
 * @param settings without those that a node table answers
 * @param attributes the node properties that the analysis reads
 */
public record BoltRequest(Settings settings, List<String> attributes, Purpose purpose) {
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

    Selection selection() {
        return new Selection(
                settings.names(Option.RELATIONSHIP_TYPES),
                settings.names(Option.NODE_LABELS),
                settings.flag(Option.BIPARTITE),
                settings.text(Option.WITHIN).orElse(null),
                List.of(),
                PropertyEnds.of(Paths.forInput(settings)));
    }

    /** Returns the values of {@code --key}. With none, element ids name the nodes. */
    List<String> keys() {
        return settings.names(Option.KEY);
    }

    List<String> forbiddenTypes() {
        return settings.names(Option.FORBID);
    }

    /** Returns the node properties that the analysis, the order or the sides read. */
    List<String> nodeProperties() {
        return NodeAttributes.namesRead(attributes, settings);
    }
}
