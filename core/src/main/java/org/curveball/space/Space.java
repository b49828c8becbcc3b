package org.curveball.space;

import static org.curveball.option.Option.BIPARTITE;
import static org.curveball.option.Option.DIRECTED;
import static org.curveball.option.Option.DUPLICATES;
import static org.curveball.option.Option.KEEP_MUTUAL;
import static org.curveball.option.Option.LOOPS;
import static org.curveball.option.Option.UNDIRECTED;
import static org.curveball.option.Option.UNDIRECTED_TYPES;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.curveball.graph.EdgeProperties;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.option.Duplicates;
import org.curveball.option.InputException;
import org.curveball.option.Loops;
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
    private final List<IntGraph> forbidden;
    private final @Nullable List<?> order;
    private final EdgeProperties properties;

    public Space(
            Settings settings,
            @Nullable List<?> groups,
            List<IntGraph> forbidden,
            @Nullable List<?> order,
            EdgeProperties properties) {
        this.forbidden = forbidden;
        this.order = order;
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

    public List<IntGraph> forbidden() {
        return forbidden;
    }

    public @Nullable List<?> order() {
        return order;
    }

    /** Returns whether the graph is a table of counts, whose samples have edges of their own. */
    public boolean isCounts() {
        return settings.flag(Option.COUNTS);
    }

    /** Returns which of the graph's types exclude each other. */
    public BitSet exclusiveTypes(IntGraph graph) {
        BitSet types = new BitSet();
        List<String> names = settings.names(Option.EXCLUSIVE_TYPES);
        if (!names.equals(List.of("none"))) {
            names.forEach(name -> types.set(typeNamed(name, graph, Option.EXCLUSIVE_TYPES)));
        }
        return types;
    }

    /** Returns the types to name as undirected if these are: with those that are already, and all exclusive types if any is among them. */
    public List<String> undirectedTogether(IntGraph graph, IntPredicate chosen) {
        BitSet exclusive = exclusiveTypes(graph);
        boolean all = exclusive.stream().anyMatch(chosen);
        return IntStream.range(0, graph.typeCount())
                .filter(type ->
                        chosen.test(type) || graph.kind(type) == Kind.UNDIRECTED || (all && exclusive.get(type)))
                .mapToObj(graph.typeNames()::get)
                .toList();
    }

    public static int typeNamed(String name, IntGraph graph, Option option) {
        List<String> names = graph.typeNames();
        if (names.equals(List.of("")) && !name.isEmpty()) {
            throw new InputException(
                    "%s names '%s', but this graph has no types. Say which column holds them.", option, name);
        }
        if (!names.contains(name)) {
            throw new InputException(
                    "%s names '%s', which is not a type of this graph. %s",
                    option, name, Suggestion.among(names, name));
        }
        return names.indexOf(name);
    }

    public EdgeProperties properties() {
        return properties;
    }

    public boolean isMultigraph() {
        return duplicates == Duplicates.MULTIGRAPH;
    }

    /** Returns whether a pair can hold several edges or events, so that samples differ in how many pairs they fill. */
    public boolean repeatsPairs() {
        return isMultigraph() || isCounts();
    }

    public boolean allowsLoops() {
        return loops == Loops.ALLOW;
    }

    /** Returns the graph with the kind of each type settled, refusing options that contradict each other. */
    public IntGraph settleKinds(IntGraph graph) {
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
            typeNamed(name, graph, UNDIRECTED_TYPES);
        }
        return graph.withUndirected(type -> undirected || undirectedTypes.contains(names.get(type)));
    }

    private static InputException contradiction(Option first, Option second) {
        return new InputException("%s and %s contradict each other. Choose one.", first, second);
    }

    public static boolean has(IntGraph graph, Kind kind) {
        return IntStream.range(0, graph.typeCount()).anyMatch(type -> graph.kind(type) == kind);
    }
}
