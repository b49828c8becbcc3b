package org.curveball.model;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.curveball.graph.Buckets;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.jspecify.annotations.Nullable;

/** Which types are directed, undirected or two-sided, by what the source and the options say. */
public final class Kinds {
    private Kinds() {}

    /** Returns the graph with the kind of each type settled, refusing options that contradict each other. */
    public static IntGraph settle(IntGraph graph, Settings settings) {
        boolean directed = settings.flag(Option.DIRECTED);
        boolean undirected = settings.flag(Option.UNDIRECTED);
        if (directed && undirected) {
            throw contradiction(Option.DIRECTED, Option.UNDIRECTED);
        }
        if (graph.isBipartite()
                && (directed
                        || undirected
                        || !settings.names(Option.UNDIRECTED_TYPES).isEmpty())) {
            throw contradiction(
                    Option.BIPARTITE,
                    directed ? Option.DIRECTED : undirected ? Option.UNDIRECTED : Option.UNDIRECTED_TYPES);
        }
        if (undirected && settings.has(Option.DIRECTED_TYPES)) {
            throw contradiction(Option.DIRECTED_TYPES, Option.UNDIRECTED);
        }
        BitSet named = typesNamed(graph, settings, Option.UNDIRECTED_TYPES, Option.UNDIRECTED);
        IntGraph settled = graph.withUndirected(type -> undirected || named.get(type));
        typesNamed(graph, settings, Option.DIRECTED_TYPES, Option.DIRECTED).stream()
                .filter(type -> settled.kind(type) == Kind.UNDIRECTED)
                .forEach(type -> {
                    throw new InputException(
                            "%s names '%s', which %s says is undirected. Name it in one place only.",
                            Option.DIRECTED_TYPES,
                            graph.typeNames().get(type),
                            named.get(type) ? Option.UNDIRECTED_TYPES : "the input");
                });
        return settled;
    }

    /** Returns the kind of graph that the settings ask for, if any. */
    public static @Nullable Kind declared(Settings settings) {
        boolean directed = settings.flag(Option.DIRECTED);
        boolean undirected = settings.flag(Option.UNDIRECTED);
        if (!settings.flag(Option.BIPARTITE)) {
            return undirected ? Kind.UNDIRECTED : directed ? Kind.DIRECTED : null;
        }
        if (directed || undirected) {
            throw new InputException(
                    "Give only one of %s and %s.", Option.BIPARTITE, directed ? Option.DIRECTED : Option.UNDIRECTED);
        }
        return Kind.BIPARTITE;
    }

    private static BitSet typesNamed(IntGraph graph, Settings settings, Option option, Option forAllTypes) {
        BitSet types = new BitSet();
        for (String name : settings.names(option)) {
            if (graph.typeNames().equals(List.of("")) && !name.isEmpty()) {
                throw new InputException(
                        "%s names '%s', but this graph has no types. Use %s.", option, name, forAllTypes.is(true));
            }
            types.set(graph.typeNamed(name, option));
        }
        return types;
    }

    private static InputException contradiction(Option first, Option second) {
        return new InputException("%s and %s contradict each other. Choose one.", first, second);
    }

    /** Returns the directed types in which no node is both a source and a target, unless told that they are directed. */
    public static BitSet twoSidedTypes(IntGraph graph, Settings settings) {
        return listedApart(graph, type -> graph.kind(type) == Kind.DIRECTED && !settings.flag(Option.DIRECTED));
    }

    /** Returns those of the chosen types that have edges, and no node that is both a source and a target. */
    public static BitSet listedApart(IntGraph graph, IntPredicate chosen) {
        BitSet twoSided = new BitSet();
        Buckets byType = graph.typeCount() == 1 ? null : Buckets.ofKeys(graph.types(), graph.typeCount());
        // Twice one more than the last type of which a node was an end, plus 1 if it was the target.
        int[] roles = new int[graph.nodeCount()];
        for (int type = 0; type < graph.typeCount(); type++) {
            int from = byType == null ? 0 : byType.start(type);
            int to = byType == null ? graph.edgeCount() : byType.end(type);
            int asSource = 2 * type + 2;
            boolean apart = from < to && chosen.test(type);
            for (int i = from; i < to && apart; i++) {
                int edge = byType == null ? i : byType.items()[i];
                apart = roles[graph.source(edge)] != asSource + 1;
                roles[graph.source(edge)] = asSource;
                apart &= roles[graph.target(edge)] != asSource;
                roles[graph.target(edge)] = asSource + 1;
            }
            twoSided.set(type, apart);
        }
        return twoSided;
    }
}
