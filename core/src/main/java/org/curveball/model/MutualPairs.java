package org.curveball.model;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.curveball.chain.Chain;
import org.curveball.chain.balanced.LinkedChains;
import org.curveball.chain.schedule.BandFinder;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.option.InputException;
import org.curveball.option.Message;
import org.curveball.option.Method;
import org.curveball.option.Option;
import org.curveball.option.Settings;

/** The directed graphs in which each node also keeps its number of mutual partners. */
final class MutualPairs extends NullModel {
    private MutualPairs(Settings settings) {
        super(settings);
    }

    static Optional<NullModel> ifChosen(Settings settings, IntGraph graph) {
        return settings.flag(Option.KEEP_MUTUAL) ? Optional.of(new MutualPairs(settings)) : Optional.empty();
    }

    @Override
    public Object name() {
        return Option.KEEP_MUTUAL;
    }

    @Override
    public Optional<Message> conflict(Feature feature) {
        return switch (feature) {
            case UNDIRECTED_EDGES, REPEAT_RULE -> Optional.empty();
            case MOVING_LOOPS -> because("a loop is neither a mutual pair nor a one-way edge");
            case BLOCKED_PAIRS -> becauseOfMask();
            case CLASSICAL_CHAIN -> becauseNotClassical();
        };
    }

    @Override
    void requireSuits(IntGraph graph) {
        if (!graph.has(Kind.DIRECTED)) {
            throw new InputException(
                    "%s needs directed edges, and this graph is %s. Leave it out.", name(), Option.word(graph.kind(0)));
        }
    }

    @Override
    Chain chain(ChainInput block, Method method) {
        if (block.kind() == Kind.UNDIRECTED) {
            return super.chain(block, method);
        }
        int[] sides = IntStream.range(0, block.edges().nodeCount())
                .map(block.sideOfNode())
                .toArray();
        return LinkedChains.keepingMutual(block.edges(), sides, BandFinder::find);
    }

    @Override
    public List<String> alsoKept() {
        return List.of("each node keeps its numbers of mutual, out-only and in-only partners");
    }

    @Override
    public boolean couplesDirections() {
        return true;
    }
}
