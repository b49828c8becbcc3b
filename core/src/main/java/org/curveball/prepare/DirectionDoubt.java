package org.curveball.prepare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.curveball.attribute.AttributeValues;
import org.curveball.graph.Cycles;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.model.Feature;
import org.curveball.model.NullModel;
import org.curveball.option.Doubt;
import org.curveball.option.Message;
import org.curveball.option.Offer;
import org.curveball.option.Option;
import org.curveball.option.Setting;
import org.curveball.source.EdgeOffers;

/**
 * Asks whether types are undirected.
 *
 * @param undirected the answer that they are
 */
record DirectionDoubt(Doubt doubt, Setting undirected) {
    static boolean isSettled(NullModel model) {
        return model.settings().flag(Option.DIRECTED)
                || model.settings().has(Option.ORDER)
                || model.couplesDirections()
                || model.conflict(Feature.UNDIRECTED_EDGES).isPresent();
    }

    static Optional<DirectionDoubt> of(Prepared prepared) {
        if (isSettled(prepared.model())) {
            return Optional.empty();
        }
        return Optional.of(new DirectionEvidence(prepared))
                .filter(evidence -> !evidence.types().isEmpty())
                .map(evidence -> ask(prepared, evidence));
    }

    private static DirectionDoubt ask(Prepared prepared, DirectionEvidence evidence) {
        IntGraph graph = prepared.graph();
        BitSet doubted = prepared.withCoupled(evidence.types());
        int[] edges = evidence.types().stream()
                .map(evidence::edges)
                .flatMapToInt(Arrays::stream)
                .toArray();
        Set<String> directed = Set.copyOf(prepared.settings().names(Option.DIRECTED_TYPES));
        Setting undirected = answer(
                graph,
                type -> doubted.get(type) || graph.kind(type) == Kind.UNDIRECTED,
                Option.UNDIRECTED,
                Option.UNDIRECTED_TYPES);
        List<Offer> offers = new ArrayList<>(EdgeOffers.directions(
                graph,
                edges[0],
                undirected,
                answer(
                        graph,
                        type -> doubted.get(type)
                                || directed.contains(graph.typeNames().get(type)),
                        Option.DIRECTED,
                        Option.DIRECTED_TYPES)));
        IntGraph part = graph.select(edges);
        boolean acyclic = !Cycles.exist(part);
        boolean numbered = prepared.source().namesAreNumbers();
        Offer mutual = Offer.of("directed, with the mutual pairs taken as given", Option.KEEP_MUTUAL.is(true));
        if (evidence.anyBothWays() && prepared.accepts(graph, mutual)) {
            offers.add(mutual);
        }
        Offer byName = Offer.of("always this way in the nodes' numbers", Option.ORDER.is(AttributeValues.NAME));
        if (acyclic && numbered && followsNumbers(graph) && prepared.accepts(graph, byName)) {
            offers.add(EdgeOffers.showing(byName, graph, edges[0], " -> "));
        }
        if (numbered && !evidence.anyBothWays() && !graph.has(Kind.UNDIRECTED)) {
            offers.add(Offer.of(
                    "sources and targets are two things, each with numbers of its own", Option.BIPARTITE.is(true)));
        }
        Message cause = Message.of(
                "%s%s%s",
                evidence.inWords(),
                acyclic
                        ? Message.of(
                                " The edges form no cycle. If they follow time, as citations do, name the nodes' dates with %s.",
                                Option.ORDER)
                        : "",
                evidence.types().size() > 1
                        ? Message.of(
                                " You can also share these types out between %s and %s.",
                                Option.UNDIRECTED_TYPES, Option.DIRECTED_TYPES)
                        : "");
        return new DirectionDoubt(
                prepared.doubt(prepared.sampler().inputEdgeOfDistinct(edges[0]), cause, offers), undirected);
    }

    /** Returns the option for all types if all are chosen, or if no list could hold them. */
    private static Setting answer(IntGraph graph, IntPredicate chosen, Option forAll, Option forSome) {
        List<String> names =
                Prepared.names(graph, IntStream.range(0, graph.typeCount()).filter(chosen));
        return names.size() == graph.typeCount()
                        || (forAll == Option.DIRECTED && names.stream().anyMatch(Prepared::isUnnamable))
                ? forAll.is(true)
                : forSome.is(names);
    }

    /** Returns whether all edges lead to a higher number, or all to a lower. */
    private static boolean followsNumbers(IntGraph graph) {
        double[] numbers = IntStream.range(0, graph.nodeCount())
                .mapToDouble(node -> Double.parseDouble(graph.nodeName(node)))
                .toArray();
        return IntStream.range(0, graph.edgeCount())
                        .map(edge -> Double.compare(numbers[graph.source(edge)], numbers[graph.target(edge)]))
                        .filter(sign -> sign != 0)
                        .distinct()
                        .count()
                == 1;
    }
}
