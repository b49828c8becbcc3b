package org.curveball.source.database;

import java.util.Map;
import org.curveball.graph.IntGraph;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.option.Suggestion;
import org.curveball.option.ValueType;

/** Reads the weights of a selection from a property of its relationships. */
final class StoredWeights {
    private static final String USUAL = "weight";

    private StoredWeights() {}

    /** Returns a graph of the selection's edges with their weights; or as it is, if no property is named and the usual one is not in use. */
    static IntGraph read(SelectedGraph<?, ?> selected, IntGraph graph, Settings settings) {
        if (settings.flag(Option.KEEP_STRENGTHS) && settings.has(Option.WITH_SOURCE)) {
            throw new InputException(
                    "With %s a relationship gets a new source, and its properties stay with its weight. Leave out %s.",
                    Option.KEEP_STRENGTHS, Option.WITH_SOURCE);
        }
        String key = settings.text(Option.WEIGHT).orElse(USUAL);
        if (!settings.has(Option.WEIGHT)
                && (graph.edgeCount() == 0 || !selected.propertiesOf(0).containsKey(USUAL))) {
            return graph;
        }
        double[] weights = new double[graph.edgeCount()];
        for (int edge = 0; edge < weights.length; edge++) {
            Map<String, ?> properties = selected.propertiesOf(edge);
            if (!(properties.get(key) instanceof Number weight)) {
                throw refusal(key, "a number", properties, graph, edge);
            }
            weights[edge] = weight.doubleValue();
        }
        return graph.withWeights(weights);
    }

    /** Returns the error for a relationship whose weight is not what is needed. */
    static InputException refusal(String key, String needed, Map<String, ?> properties, IntGraph graph, int edge) {
        Object value = properties.get(key);
        return new InputException(
                "%s needs %s, but the %s relationship from %s to %s has %s",
                Option.WEIGHT.is(key),
                needed,
                graph.typeNames().get(graph.type(edge)),
                graph.nodeName(graph.source(edge)),
                graph.nodeName(graph.target(edge)),
                value == null
                        ? "none. Set it, or name another property. " + Suggestion.among(properties.keySet(), key)
                        : ValueType.describe(value) + ". Correct it, or name another property.");
    }
}
