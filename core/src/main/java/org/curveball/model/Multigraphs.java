package org.curveball.model;

import java.util.Optional;
import org.curveball.chain.Chain;
import org.curveball.chain.events.MultigraphChain;
import org.curveball.graph.IntGraph;
import org.curveball.option.Duplicates;
import org.curveball.option.Message;
import org.curveball.option.Method;
import org.curveball.option.Option;
import org.curveball.option.Setting;
import org.curveball.option.Settings;

/** The configuration model: each edge moves by itself, and a pair may hold any number. */
final class Multigraphs extends NullModel {
    static final Setting SETTING = Option.DUPLICATES.is(Duplicates.MULTIGRAPH);
    private static final Setting BUNDLE = Option.DUPLICATES.is(Duplicates.BUNDLE);

    private Multigraphs(Settings settings) {
        super(settings);
    }

    static Optional<NullModel> ifChosen(Settings settings, IntGraph graph) {
        return settings.choice(Option.DUPLICATES, Duplicates.class)
                .filter(Duplicates.MULTIGRAPH::equals)
                .map(chosen -> new Multigraphs(settings));
    }

    @Override
    public Object name() {
        return SETTING;
    }

    @Override
    public Optional<Message> conflict(Feature feature) {
        return switch (feature) {
            case UNDIRECTED_EDGES, MOVING_LOOPS, REPEAT_RULE -> Optional.empty();
            case BLOCKED_PAIRS -> because("its chain cannot avoid given pairs, as that of %s can", BUNDLE);
            case CLASSICAL_CHAIN -> becauseNotClassical();
        };
    }

    @Override
    Message conflictWithOthers() {
        return Message.of("a pair of a multigraph holds any edges, unlike one under %s", BUNDLE);
    }

    @Override
    Chain chain(ChainInput block, Method method) {
        return new MultigraphChain(block.edges(), block.isTwoWay(), allowsLoops());
    }

    @Override
    public String law(String kind, String degrees) {
        return "the stub matchings of " + kind + " multigraphs with the same " + degrees;
    }

    @Override
    public Optional<Message> filledPairsWarning(String ofType, long observed, double mean, boolean anyIgnoresCounts) {
        return because(
                "The edges%s join %,d distinct pairs, but those of a multigraph sample join %,.1f on average (filled-cells)."
                        + " That alone moves every other result. Use %s to keep the edges of a pair together.",
                ofType, observed, mean, BUNDLE);
    }

    @Override
    public RepeatRule repeatRule() {
        return RepeatRule.PARALLEL;
    }

    /** Without weights, a pair weighs its number of edges. */
    @Override
    public boolean keepsStrengths(IntGraph graph) {
        return !(graph.hasWeights() && Weights.areWanted(settings()));
    }
}
