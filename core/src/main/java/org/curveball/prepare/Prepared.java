package org.curveball.prepare;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.curveball.graph.Buckets;
import org.curveball.graph.IntGraph;
import org.curveball.model.Feature;
import org.curveball.model.Kinds;
import org.curveball.model.NullModel;
import org.curveball.model.NullModels;
import org.curveball.option.Doubt;
import org.curveball.option.InputException;
import org.curveball.option.Message;
import org.curveball.option.Offer;
import org.curveball.option.Setting;
import org.curveball.option.Settings;
import org.curveball.sampling.Sampler;
import org.curveball.source.GraphSource;

/**
 * A source with the sampler that its settings would give, as the doubts examine it.
 *
 * @param graph the sampler's distinct edges, with the kinds that the settings give them
 * @param settings the user's, with any that a doubt supposes
 */
record Prepared(GraphSource source, Sampler sampler, ReturnedEdges returned, IntGraph graph, Settings settings) {
    /** A smaller type lacks too much by chance. */
    static final int FEWEST_EDGES = 10;

    Prepared(GraphSource source, Sampler sampler, ReturnedEdges returned) {
        this(source, sampler, returned, sampler.distinctGraph(), sampler.model().settings());
    }

    /** Returns what would be examined after an answer that makes types undirected. */
    Prepared supposing(Setting undirected) {
        Settings more = settings.with(List.of(undirected));
        return new Prepared(source, sampler, returned, Kinds.settle(graph, more), more);
    }

    NullModel model() {
        return sampler.model();
    }

    /** Returns the edges of each chosen type that is large enough to ask about and can move. Coupled types are one, under the first. */
    Map<Integer, int[]> edgesOfAskable(IntPredicate chosen) {
        BitSet movable = withCoupled(sampler.movableTypes().stream().boxed().toList());
        int[] types = movable.stream().filter(chosen).toArray();
        Map<Integer, int[]> edges = new TreeMap<>();
        if (types.length > 0 && graph.typeCount() == 1 && graph.edgeCount() >= FEWEST_EDGES) {
            edges.put(0, Buckets.range(graph.edgeCount()));
        } else if (types.length > 0) {
            Buckets byType = Buckets.ofKeys(model().withCoupledTypesAsOne(graph).types(), graph.typeCount());
            Arrays.stream(types)
                    .filter(type -> byType.end(type) - byType.start(type) >= FEWEST_EDGES)
                    .forEach(type -> edges.put(type, byType.items(type)));
        }
        return edges;
    }

    /** Returns these types with all that are coupled to them. */
    BitSet withCoupled(Collection<Integer> types) {
        BitSet all = new BitSet();
        types.forEach(all::set);
        if (all.intersects(model().coupledTypes())) {
            all.or(model().coupledTypes());
        }
        return all;
    }

    /** Returns the words that say of which types some edges are, or none if there is only one. */
    String ofTypes(Collection<Integer> types) {
        BitSet all = withCoupled(types);
        return graph.typeCount() == 1
                ? ""
                : all.stream()
                        .mapToObj(type -> Message.quote(graph.typeNames().get(type)))
                        .collect(joining(", ", all.cardinality() == 1 ? " of type " : " of the types ", ""));
    }

    /** Returns the names of some types for an option's list. A first that starts with a hyphen would pass for an option. */
    static List<String> names(IntGraph graph, IntStream types) {
        return types.mapToObj(graph.typeNames()::get)
                .sorted(Comparator.comparing(name -> name.startsWith("-")))
                .toList();
    }

    /** Returns whether an option's list cannot hold this name. */
    static boolean isUnnamable(String type) {
        return type.isEmpty() || type.contains(",");
    }

    /** Returns a doubt whose cause the user can see at an edge of the source. */
    Doubt doubt(int inputEdge, Message cause, List<Offer> offers) {
        return source.placeOf(inputEdge)
                .map(new Doubt(cause, offers)::at)
                .orElseGet(() -> new Doubt(cause.capitalized(), offers));
    }

    /** Returns whether an offer would be taken, and not refused along with the other settings. */
    boolean accepts(IntGraph graph, Offer offer) {
        try {
            Settings settings = settings().with(offer.settings());
            NullModel model = NullModels.of(Kinds.settle(graph, settings), settings);
            return !sampler.hasMask() || model.conflict(Feature.BLOCKED_PAIRS).isEmpty();
        } catch (InputException refused) {
            return false;
        }
    }
}
