package org.curveball.sampling;

import static org.curveball.option.Option.BIPARTITE;
import static org.curveball.option.Option.DIRECTED;
import static org.curveball.option.Option.DUPLICATES;
import static org.curveball.option.Option.KEEP_MUTUAL;
import static org.curveball.option.Option.LOOPS;
import static org.curveball.option.Option.METHOD;
import static org.curveball.option.Option.UNDIRECTED;
import static org.curveball.option.Option.UNDIRECTED_TYPES;
import static org.curveball.option.Option.WITHIN;

import java.util.List;
import java.util.stream.IntStream;
import org.curveball.graph.EdgeProperties;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.option.Duplicates;
import org.curveball.option.InputException;
import org.curveball.option.Loops;
import org.curveball.option.Method;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.option.Suggestion;
import org.jspecify.annotations.Nullable;

/** Which graphs to draw from. {@code Curveball.Builder} describes the options. */
public final class Space {
    private final Settings settings;
    private final Loops loops;
    private final @Nullable Duplicates duplicates;
    private final boolean keepMutual;
    private final @Nullable List<?> groups;
    private final EdgeProperties properties;

    public Space(Settings settings, @Nullable List<?> groups, EdgeProperties properties) {
        this.settings = settings;
        this.groups = groups;
        this.properties = properties;
        loops = settings.choice(LOOPS, Loops.class).orElseThrow();
        duplicates = settings.choice(DUPLICATES, Duplicates.class).orElse(null);
        keepMutual = settings.flag(KEEP_MUTUAL);
    }

    public Settings settings() {
        return settings;
    }

    public Loops loops() {
        return loops;
    }

    public @Nullable Duplicates duplicates() {
        return duplicates;
    }

    public boolean keepMutual() {
        return keepMutual;
    }

    public @Nullable List<?> groups() {
        return groups;
    }

    EdgeProperties properties() {
        return properties;
    }

    public boolean isMultigraph() {
        return duplicates == Duplicates.MULTIGRAPH;
    }

    public boolean allowsLoops() {
        return loops == Loops.ALLOW;
    }

    /** Returns the graph with the kind of each type settled, refusing options that contradict each other. */
    IntGraph settleKinds(IntGraph graph) {
        boolean directed = settings.flag(DIRECTED);
        boolean undirected = settings.flag(UNDIRECTED);
        List<String> undirectedTypes = settings.names(UNDIRECTED_TYPES);
        boolean someUndirected = undirected || !undirectedTypes.isEmpty();
        if (directed && undirected) {
            throw contradiction(DIRECTED, UNDIRECTED);
        }
        if (graph.isBipartite() && (directed || someUndirected)) {
            throw contradiction(BIPARTITE, directed ? DIRECTED : undirected ? UNDIRECTED : UNDIRECTED_TYPES);
        }
        List<String> names = graph.typeNames();
        for (String name : undirectedTypes) {
            if (names.equals(List.of("")) && !name.isEmpty()) {
                throw new InputException(
                        "%s names '%s', but this graph has no types. Use %s.",
                        UNDIRECTED_TYPES, name, UNDIRECTED.is(true));
            }
            if (!names.contains(name)) {
                throw new InputException(
                        "%s names '%s', which is not a type of this graph. %s",
                        UNDIRECTED_TYPES, name, Suggestion.among(names, name));
            }
        }
        return graph.withUndirected(type -> undirected || undirectedTypes.contains(names.get(type)));
    }

    private static InputException contradiction(Option first, Option second) {
        return new InputException("%s and %s contradict each other. Choose one.", first, second);
    }

    /** Refuses the combinations that no chain here samples properly. */
    void requireSampleable(IntGraph graph, Method method) {
        boolean anyUndirected = has(graph, Kind.UNDIRECTED);
        if (anyUndirected && allowsLoops() && !isMultigraph()) {
            throw new InputException(
                    "%s cannot be used on a simple undirected graph: trades do not connect all such graphs with loops."
                            + " Use %s, or allow repeated pairs as well with %s.",
                    LOOPS.is(loops), LOOPS.is(Loops.KEEP), DUPLICATES.is(Duplicates.MULTIGRAPH));
        }
        if (keepMutual && !has(graph, Kind.DIRECTED)) {
            throw new InputException(
                    "%s needs directed edges, and this graph is %s. Leave it out.",
                    KEEP_MUTUAL, anyUndirected ? "undirected" : "bipartite");
        }
        if (keepMutual && (allowsLoops() || isMultigraph())) {
            throw new InputException(
                    "%s cannot be combined with %s: a %s is neither a mutual nor a one-way tie. Leave one of them out.",
                    KEEP_MUTUAL,
                    allowsLoops() ? LOOPS.is(loops) : DUPLICATES.is(Duplicates.MULTIGRAPH),
                    allowsLoops() ? "loop" : "repeated pair");
        }
        if (method != Method.BALANCED && (anyUndirected || isMultigraph() || keepMutual || groups != null)) {
            throw new InputException(
                    "%s is defined only for simple directed and bipartite graphs, so not for undirected edges, %s, %s"
                            + " or %s. Use the default, %s.",
                    METHOD.is(method),
                    DUPLICATES.is(Duplicates.MULTIGRAPH),
                    KEEP_MUTUAL,
                    WITHIN,
                    METHOD.is(Method.BALANCED));
        }
        if (groups != null && groups.size() != graph.nodeCount()) {
            throw new InputException(
                    "%s has %s entries for %s nodes. Give each node's group.",
                    WITHIN, groups.size(), graph.nodeCount());
        }
    }

    static boolean has(IntGraph graph, Kind kind) {
        return IntStream.range(0, graph.typeCount()).anyMatch(type -> graph.kind(type) == kind);
    }
}
