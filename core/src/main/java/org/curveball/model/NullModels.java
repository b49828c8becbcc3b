package org.curveball.model;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.option.InputException;
import org.curveball.option.Loops;
import org.curveball.option.Message;
import org.curveball.option.Method;
import org.curveball.option.Option;
import org.curveball.option.Settings;

/** Chooses the null model that the settings ask for, and refuses what no chain here samples rightly. */
public final class NullModels {
    /** Every model but the default. If two are chosen, the earlier one says why they do not combine. */
    private static final List<BiFunction<Settings, IntGraph, Optional<NullModel>>> ALL = List.of(
            RuledGraphs::ifChosen,
            CountTables::ifChosen,
            Multigraphs::ifChosen,
            MutualPairs::ifChosen,
            ExclusiveTypes::ifChosen);

    private NullModels() {}

    /** Returns the model for a graph whose kinds are settled. */
    public static NullModel of(IntGraph graph, Settings settings) {
        List<NullModel> chosen = ALL.stream()
                .flatMap(model -> model.apply(settings, graph).stream())
                .toList();
        NullModel model = chosen.isEmpty() ? new SimpleGraphs(settings) : chosen.get(0);
        if (chosen.size() > 1) {
            throw refusal(chosen.get(1).name(), model.name(), model.conflictWithOthers());
        }
        Weights.requireValid(graph, settings);
        model.requireSuits(graph);
        if (graph.has(Kind.UNDIRECTED)) {
            require(model, Feature.UNDIRECTED_EDGES, "undirected edges");
        }
        if (model.duplicates().isPresent()) {
            require(model, Feature.REPEAT_RULE, Option.DUPLICATES);
        }
        if (model.allowsLoops()) {
            requireLoopsCanMove(model, graph);
        }
        if (settings.has(Option.ORDER)) {
            requireOrderable(model, graph);
        }
        requireMethod(model, graph, method(model));
        return model;
    }

    private static Method method(NullModel model) {
        return model.settings().choice(Option.METHOD, Method.class).orElseThrow();
    }

    private static void requireLoopsCanMove(NullModel model, IntGraph graph) {
        if (graph.has(Kind.UNDIRECTED) && !model.repeatsPairs()) {
            throw new InputException(
                    "%s cannot be used on a simple undirected graph: trades do not connect all such graphs with loops."
                            + " Use %s, or allow repeated pairs as well with %s.",
                    Option.LOOPS.is(Loops.ALLOW), Option.LOOPS.is(Loops.KEEP), Multigraphs.SETTING);
        }
        require(model, Feature.MOVING_LOOPS, Option.LOOPS.is(Loops.ALLOW));
    }

    private static void requireOrderable(NullModel model, IntGraph graph) {
        requireBlocking(model, Option.ORDER, method(model));
        if (!graph.isBipartite() && !graph.has(Kind.DIRECTED)) {
            throw new InputException(
                    "%s keeps the direction of edges, and these have none. Leave it out, or read them as directed.",
                    Option.ORDER);
        }
    }

    /** Refuses a model or a method that cannot avoid the pairs that some option blocks. */
    public static void requireBlocking(NullModel model, Option blocker, Method method) {
        require(model, Feature.BLOCKED_PAIRS, blocker);
        refuseClassical(method, blocker);
    }

    /** Refuses a classical method on anything but simple directed and bipartite graphs. */
    public static void requireMethod(NullModel model, IntGraph graph, Method method) {
        if (graph.has(Kind.UNDIRECTED)) {
            refuseClassical(method, "undirected edges");
        }
        if (model.conflict(Feature.CLASSICAL_CHAIN).isPresent()) {
            refuseClassical(method, model.name());
        }
        if (model.settings().has(Option.WITHIN)) {
            refuseClassical(method, Option.WITHIN);
        }
    }

    private static void refuseClassical(Method method, Object beyond) {
        if (method != Method.BALANCED) {
            throw new InputException(
                    "%s is defined only for simple directed and bipartite graphs, so not for %s. Use the default, %s.",
                    Option.METHOD.is(method), beyond, Option.METHOD.is(Method.BALANCED));
        }
    }

    private static void require(NullModel model, Feature feature, Object askedBy) {
        model.conflict(feature).ifPresent(reason -> {
            throw refusal(askedBy, model.name(), reason);
        });
    }

    private static InputException refusal(Object first, Object second, Message reason) {
        return new InputException("%s cannot be combined with %s: %s. Leave one of them out.", first, second, reason);
    }
}
