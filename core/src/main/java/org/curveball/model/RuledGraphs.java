package org.curveball.model;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import org.curveball.chain.BlockEdges;
import org.curveball.chain.Chain;
import org.curveball.chain.ruled.ConnectedRuns;
import org.curveball.chain.ruled.RuledBlock;
import org.curveball.chain.ruled.RuledChain;
import org.curveball.graph.Buckets;
import org.curveball.graph.ConnectedParts;
import org.curveball.graph.EdgeException;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.option.Duplicates;
import org.curveball.option.InputException;
import org.curveball.option.Message;
import org.curveball.option.Method;
import org.curveball.option.Option;
import org.curveball.option.Settings;

/** The simple graphs with the same degrees that also keep their strengths, stay connected, or both. */
final class RuledGraphs extends NullModel {
    private static final double LEAST_TOLERANCE = 1e-4;

    private final OptionalDouble tolerance;
    private final boolean connected;

    private RuledGraphs(Settings settings) {
        super(settings);
        connected = settings.flag(Option.CONNECTED);
        tolerance = settings.flag(Option.KEEP_STRENGTHS)
                ? OptionalDouble.of(settings.number(Option.STRENGTH_TOLERANCE).orElseThrow())
                : OptionalDouble.empty();
        if (!(tolerance.orElse(1) >= LEAST_TOLERANCE && tolerance.orElse(1) <= 1)) {
            throw new InputException(
                    "%s is a share from 0.0001 to 1, such as 0.02 for 2%%, but is %s.",
                    Option.STRENGTH_TOLERANCE, tolerance.orElseThrow());
        }
    }

    static Optional<NullModel> ifChosen(Settings settings, IntGraph graph) {
        if (settings.has(Option.STRENGTH_TOLERANCE) && !settings.flag(Option.KEEP_STRENGTHS)) {
            throw new InputException(
                    "%s is for %s. Add that, or leave it out.",
                    Option.STRENGTH_TOLERANCE, Option.KEEP_STRENGTHS.is(true));
        }
        return settings.flag(Option.KEEP_STRENGTHS) || settings.flag(Option.CONNECTED)
                ? Optional.of(new RuledGraphs(settings))
                : Optional.empty();
    }

    @Override
    public Object name() {
        return movesSources() ? Option.KEEP_STRENGTHS : Option.CONNECTED;
    }

    @Override
    public Optional<Message> conflict(Feature feature) {
        return switch (feature) {
            case UNDIRECTED_EDGES, BLOCKED_PAIRS -> Optional.empty();
            case MOVING_LOOPS -> because("its switches make no loops");
            case REPEAT_RULE ->
                movesSources() && repeatRule() == RepeatRule.MERGE
                        ? because(
                                "merging drops weights, while under %s a pair weighs their sum",
                                Option.DUPLICATES.is(Duplicates.BUNDLE))
                        : Optional.empty();
            case CLASSICAL_CHAIN -> becauseNotClassical();
        };
    }

    @Override
    Message conflictWithOthers() {
        return Message.of("its switches keep the degrees of a simple graph, each type by itself, and nothing else");
    }

    @Override
    void requireSuits(IntGraph graph) {
        if (movesSources()) {
            requireWeightsStay();
        }
        Buckets byType = Buckets.ofKeys(graph.types(), graph.typeCount());
        ConnectedParts parts = new ConnectedParts(graph.nodeCount());
        for (int type = 0; connected && type < graph.typeCount(); type++) {
            int[] edges = byType.items(type);
            int count = parts.find(graph, edges, edge -> true);
            if (count > 1) {
                throw new InputException(
                        "%s needs a connected graph, but the edges%s form %,d components. Keep only the largest, or leave the option out.",
                        Option.CONNECTED, EdgeException.typeOf(graph, edges[0]), count);
            }
        }
    }

    private void requireWeightsStay() {
        for (Option end : List.of(Option.WITH_SOURCE, Option.WITH_TARGET)) {
            if (settings()
                    .text(Option.WEIGHT)
                    .filter(settings().names(end)::contains)
                    .isPresent()) {
                throw new InputException("With %s the weight stays in its row, so leave it out of %s.", name(), end);
            }
        }
        if (settings().has(Option.WITH_SOURCE) && repeatRule() == RepeatRule.BUNDLE) {
            throw new InputException(
                    "With %s a source gets other bundles, of other sizes, so the values of %s would be lost. Leave that out.",
                    name(), Option.WITH_SOURCE);
        }
    }

    @Override
    public List<Chain> chains(List<ChainInput> blocks, Supplier<TypeRest> ofType, Method method) {
        TypeRest rest = ofType.get();
        boolean renames = !movesSources() && blocks.size() == 1 && !rest.hasFixedEdges();
        ChainInput first = blocks.get(0);
        if (renames && first.mask().isEmpty() && ConnectedRuns.suit(first.edges())) {
            return List.of(new ConnectedRuns(chain(first, method), first.edges()));
        }
        List<RuledBlock> ruled = blocks.stream()
                .map(block ->
                        new RuledBlock(block.edges(), block.nodes(), block.isTwoWay(), block.mask(), weights(block)))
                .toList();
        return RuledChain.of(
                ruled,
                new RuledChain.SwitchRules(tolerance, connected ? rest.unitOfNode() : null, renames),
                rest.key());
    }

    private double[] weights(ChainInput block) {
        if (tolerance.isEmpty()) {
            return new double[0];
        }
        double[] weights = Arrays.stream(block.inGraph())
                .mapToDouble(block.graph()::weight)
                .toArray();
        BlockEdges edges = block.edges();
        double heaviest = Arrays.stream(weights).max().orElseThrow();
        double total = Arrays.stream(weights).map(weight -> weight / heaviest).sum();
        double[] strengths = new double[2 * edges.nodeCount()];
        for (int edge = 0; edge < weights.length; edge++) {
            strengths[2 * edges.sources[edge]] += weights[edge];
            strengths[2 * edges.targets[edge] + (block.isTwoWay() ? 0 : 1)] += weights[edge];
        }
        for (int line = 0; line < strengths.length; line++) {
            int degree = edges.outDegrees[line / 2] + edges.inDegrees[line / 2];
            if (strengths[line] > 0
                    && !(strengths[line] / heaviest
                            >= total * RuledChain.leastShare(degree, tolerance.orElseThrow()))) {
                throw new InputException(
                        "Node '%s' has the strength %s, which is too small beside the weight %s to be kept. Leave out the lightest edges, or set their weights to 0.",
                        block.graph().nodeName(block.nodes()[line / 2]), strengths[line], heaviest);
            }
        }
        return weights;
    }

    @Override
    public boolean sharesStateInType() {
        return true;
    }

    @Override
    public String law(String kind, String degrees) {
        return "the " + (connected ? "connected " : "") + super.law(kind, degrees) + " that switches reach";
    }

    @Override
    public List<String> alsoKept() {
        return tolerance.stream()
                .mapToObj(share -> "the weights are the same, and every strength is within "
                        + BigDecimal.valueOf(share)
                                .movePointRight(2)
                                .stripTrailingZeros()
                                .toPlainString() + "% of its own")
                .toList();
    }

    @Override
    public List<String> defaultStatistics(Kind shape) {
        return !movesSources()
                ? List.of()
                : shape == Kind.BIPARTITE
                        ? List.of("weighted-nodf")
                        : List.of("weighted-clustering", "weighted-rich-club");
    }

    @Override
    public boolean movesSources() {
        return tolerance.isPresent();
    }

    @Override
    public boolean keepsStrengths(IntGraph graph) {
        return tolerance.isPresent();
    }

    @Override
    public long furtherBytes(long nodes, long edges, int samplesAtOnce) {
        return (48 + 40L * samplesAtOnce) * edges + (96 + 64L * samplesAtOnce) * nodes;
    }
}
