package org.curveball.model;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.curveball.attribute.Refusal;
import org.curveball.attribute.ValueParser;
import org.curveball.graph.Columns;
import org.curveball.graph.EdgeException;
import org.curveball.graph.IntGraph;
import org.curveball.option.Dialect;
import org.curveball.option.InputException;
import org.curveball.option.Message;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.option.Suggestion;
import org.curveball.option.ValueType;
import org.jspecify.annotations.Nullable;

/** When a run reads the weights of its edges, and what they have to be. */
public final class Weights {
    /** What holds the weights unless an option says. */
    public static final String USUAL_NAME = "weight";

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

    /** Returns a graph with the weights or the counts that the settings ask for, from a column of its edges. */
    public static IntGraph readFrom(Columns columns, IntGraph graph, Settings settings) {
        boolean counts = settings.flag(Option.COUNTS);
        String name = settings.text(Option.WEIGHT).orElse(USUAL_NAME);
        if (counts
                ? !settings.has(Option.WEIGHT)
                : !areWanted(settings)
                        || (!settings.has(Option.WEIGHT) && columns.find(name).isEmpty())) {
            return graph;
        }
        Refusal refusal = (edge, problem) -> new InputException(
                "%s needs %s, but the %srelationship from %s to %s has %s",
                Option.WEIGHT.is(name),
                counts ? "a whole number of 0 or more" : "a number",
                graph.typeNames().get(graph.type(edge)).replaceFirst(".$", "$0 "),
                graph.nodeName(graph.source(edge)),
                graph.nodeName(graph.target(edge)),
                problem);
        List<?> given = columns.find(name).orElseGet(() -> Collections.nCopies(graph.edgeCount(), null));
        @Nullable Object[] values = ValueParser.parse(given, refusal);
        Number[] numbers = new Number[values.length];
        for (int edge = 0; edge < values.length; edge++) {
            if (!(values[edge] instanceof Number number) || (counts && !(number instanceof Long count && count >= 0))) {
                throw refusal.of(
                        edge,
                        Message.of(
                                "%s",
                                given.get(edge) == null
                                        ? "none. Set it, or name another property. "
                                                + Suggestion.among(
                                                        columns.names().get(), name)
                                        : ValueType.describe(given.get(edge))
                                                + ". Correct it, or name another property."));
            }
            numbers[edge] = number;
        }
        return counts
                ? graph.withCounts(
                        Arrays.stream(numbers).mapToLong(Number::longValue).toArray())
                : graph.withWeights(
                        Arrays.stream(numbers).mapToDouble(Number::doubleValue).toArray());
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
