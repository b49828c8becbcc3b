package org.curveball.model;

import org.curveball.graph.EdgeException;
import org.curveball.graph.IntGraph;
import org.curveball.option.Dialect;
import org.curveball.option.InputException;
import org.curveball.option.Message;
import org.curveball.option.Option;
import org.curveball.option.Settings;

/** When a run reads the weights of its edges, and what they have to be. */
public final class Weights {
    private Weights() {}

    /** Returns whether a source has to give weights, or say why it cannot. */
    public static boolean areRequired(Settings settings) {
        return !settings.flag(Option.COUNTS) && (settings.flag(Option.KEEP_STRENGTHS) || settings.has(Option.WEIGHT));
    }

    /** Returns whether a source should give weights if it plainly has some. */
    public static boolean areWanted(Settings settings) {
        return !settings.flag(Option.COUNTS) && (settings.has(Option.KEEP_STRENGTHS) || settings.has(Option.WEIGHT));
    }

    /** Returns the error for a graph that lacks the weights which something needs. */
    public static InputException missing(Object neededBy) {
        return new InputException(
                "%s needs weights, and the edges have none. %s",
                neededBy,
                Message.byDialect(dialect -> dialect == Dialect.JAVA
                        ? "Give them with IntGraph.withWeights, or use a weighted graph."
                        : "Name them with " + dialect.spell(Option.WEIGHT) + "."));
    }

    static void requireValid(IntGraph graph, Settings settings) {
        if (areRequired(settings) && !graph.hasWeights()) {
            throw missing(settings.flag(Option.KEEP_STRENGTHS) ? Option.KEEP_STRENGTHS : Option.WEIGHT);
        }
        for (int edge = 0; areWanted(settings) && edge < graph.edgeCount(); edge++) {
            double weight = graph.weight(edge);
            if (!(weight >= 0 && weight < Double.POSITIVE_INFINITY)) {
                throw new EdgeException(
                        edge,
                        "%s%s has the weight %s. %s",
                        EdgeException.pairOf(graph, edge),
                        EdgeException.typeOf(graph, edge),
                        weight,
                        Double.isFinite(weight)
                                ? "Negative weights could cancel in a strength. Leave those edges out, or give their absolute values with the sign as the type."
                                : "Give it a finite one, or leave the edge out.");
            }
        }
    }
}
