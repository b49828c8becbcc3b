package org.curveball.model;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.curveball.chain.Chain;
import org.curveball.chain.balanced.LinkedChains;
import org.curveball.chain.schedule.BandFinder;
import org.curveball.graph.EdgeException;
import org.curveball.graph.IntGraph;
import org.curveball.graph.pairs.LongNumbering;
import org.curveball.option.InputException;
import org.curveball.option.Message;
import org.curveball.option.Method;
import org.curveball.option.Option;
import org.curveball.option.Settings;

/** The graphs in which a pair holds at most one of some types, as with the signs of a signed network. */
final class ExclusiveTypes extends NullModel {
    private final BitSet types = new BitSet();
    private final List<String> names;

    private ExclusiveTypes(Settings settings, IntGraph graph) {
        super(settings);
        settings.names(Option.EXCLUSIVE_TYPES)
                .forEach(name -> types.set(graph.typeNamed(name, Option.EXCLUSIVE_TYPES)));
        names = types.stream().mapToObj(graph.typeNames()::get).toList();
    }

    static Optional<NullModel> ifChosen(Settings settings, IntGraph graph) {
        List<String> names = settings.names(Option.EXCLUSIVE_TYPES);
        return names.isEmpty() || names.equals(List.of("none"))
                ? Optional.empty()
                : Optional.of(new ExclusiveTypes(settings, graph));
    }

    @Override
    public Object name() {
        return Option.EXCLUSIVE_TYPES;
    }

    @Override
    public Optional<Message> conflict(Feature feature) {
        return switch (feature) {
            case UNDIRECTED_EDGES, MOVING_LOOPS, REPEAT_RULE -> Optional.empty();
            case BLOCKED_PAIRS -> becauseOfMask();
            case CLASSICAL_CHAIN -> becauseNotClassical();
        };
    }

    @Override
    void requireSuits(IntGraph graph) {
        if (names.size() < 2 || names.size() > LinkedChains.MOST_TYPES) {
            throw new InputException(
                    "%s takes from 2 to %s types, not %s.", name(), LinkedChains.MOST_TYPES, names.size());
        }
        if (types.stream().mapToObj(graph::kind).distinct().count() > 1) {
            throw new InputException(
                    "%s names both directed and undirected types, whose pairs differ. Read them all the same way.",
                    name());
        }
        requireOneTypeForEachPair(graph);
    }

    private void requireOneTypeForEachPair(IntGraph graph) {
        LongNumbering pairs = new LongNumbering();
        int[] typeOfPair = new int[graph.edgeCount()];
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            int type = graph.type(edge);
            if (types.get(type)) {
                int known = pairs.size();
                int pair = pairs.add(graph.pairKey(edge));
                if (pair < known && typeOfPair[pair] != type) {
                    throw new EdgeException(
                            edge,
                            "The pair %s has both the types '%s' and '%s', which %s rules out. Keep one of the two.",
                            EdgeException.pairOf(graph, edge),
                            graph.typeNames().get(typeOfPair[pair]),
                            graph.typeNames().get(type),
                            name());
                }
                typeOfPair[pair] = type;
            }
        }
    }

    @Override
    Chain chain(ChainInput block, Method method) {
        return block.types().size() > 1 && !block.isTwoWay()
                ? LinkedChains.exclusive(block.types(), allowsLoops(), BandFinder::find)
                : super.chain(block, method);
    }

    @Override
    public List<String> alsoKept() {
        return List.of(String.join(", ", names) + " never share a pair");
    }

    @Override
    public BitSet coupledTypes() {
        return (BitSet) types.clone();
    }
}
