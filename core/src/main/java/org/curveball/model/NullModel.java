package org.curveball.model;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.curveball.chain.Chain;
import org.curveball.chain.balanced.BalancedChain;
import org.curveball.chain.balanced.LinkedChains;
import org.curveball.chain.classical.ClassicalChain;
import org.curveball.chain.schedule.BandFinder;
import org.curveball.chain.sliced.SlicedChain;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.option.Doubt;
import org.curveball.option.Duplicates;
import org.curveball.option.Loops;
import org.curveball.option.Message;
import org.curveball.option.Method;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.jspecify.annotations.Nullable;

/**
 * A set of graphs to draw from. It gives its chain, its words and its traits, and callers ask about the traits, never
 * about which model it is. The defaults here are those of simple graphs with the same degrees. Instances are immutable.
 */
public abstract class NullModel {
    private final Settings settings;
    private final boolean allowsLoops;
    private final @Nullable Duplicates duplicates;

    NullModel(Settings settings) {
        this.settings = settings;
        allowsLoops = settings.choice(Option.LOOPS, Loops.class).orElseThrow() == Loops.ALLOW;
        duplicates = settings.choice(Option.DUPLICATES, Duplicates.class).orElse(null);
    }

    /** Returns the option, or the setting, that chooses this model. */
    public abstract Object name();

    /** Returns why the model cannot do something, in words that follow a colon, or nothing if it can. */
    public abstract Optional<Message> conflict(Feature feature);

    /** Returns why no other model can be chosen along with this one, in words that follow a colon. */
    Message conflictWithOthers() {
        return Message.of("no chain here keeps both");
    }

    /** Refuses a graph, whose kinds are settled, if the model does not suit it. */
    void requireSuits(IntGraph graph) {}

    /** Returns what the distinct edges of a graph leave open under this model alone. */
    public List<Doubt> doubts(IntGraph distinct) {
        return List.of();
    }

    /** Returns the chain for each block of one type, or of the coupled types. */
    public List<Chain> chains(List<ChainInput> blocks, Supplier<TypeRest> rest, Method method) {
        return blocks.stream().map(block -> chain(block, method)).toList();
    }

    /** Returns whether those chains have one state between them, and so count their steps in sweeps. */
    public boolean sharesStateInType() {
        return false;
    }

    Chain chain(ChainInput block, Method method) {
        return method == Method.BALANCED
                        && block.types().size() == 1
                        && block.mask().isEmpty()
                ? SlicedChain.ifSuited(block.edges(), block.isTwoWay(), allowsLoops)
                        .orElseGet(() -> wholeRounds(block, method))
                : wholeRounds(block, method);
    }

    private Chain wholeRounds(ChainInput block, Method method) {
        if (block.isTwoWay()) {
            return LinkedChains.undirected(block.types(), block.mask(), BandFinder::find);
        }
        return method == Method.BALANCED
                ? new BalancedChain(block.edges(), allowsLoops, block.mask(), BandFinder::find)
                : new ClassicalChain(block.edges(), allowsLoops, method);
    }

    /** Returns in words what samples are uniform over, given the kind of graph and the degrees that such a graph has. */
    public String law(String kind, String degrees) {
        return kind + " graphs with the same " + degrees;
    }

    /** Returns in words what else stays as it is. */
    public List<String> alsoKept() {
        return List.of();
    }

    /** Returns the names of the statistics that a test takes by default, or none to leave that to each type's kind. */
    public List<String> defaultStatistics(Kind shape) {
        return List.of();
    }

    /** Returns the warning for a graph that fills far more, or fewer, pairs than samples do, if the model has one. */
    public Optional<Message> filledPairsWarning(String ofType, long observed, double mean, boolean anyIgnoresCounts) {
        return Optional.empty();
    }

    public RepeatRule repeatRule() {
        return duplicates == Duplicates.BUNDLE ? RepeatRule.BUNDLE : RepeatRule.MERGE;
    }

    /** Returns whether a pair can hold several edges or events, so that samples differ in how many pairs they fill. */
    public final boolean repeatsPairs() {
        return repeatRule() == RepeatRule.PARALLEL || repeatRule() == RepeatRule.ADD;
    }

    /** Returns whether each edge of a sample replaces one of the input, and takes its properties. */
    public boolean replacesEdges() {
        return true;
    }

    /** Returns whether a directed edge gets a new source too. Its weight and properties then stay in its row, and nothing is dealt. */
    public boolean movesSources() {
        return false;
    }

    /** Returns whether the nodes of this graph keep their totals of weight, or of events. */
    public boolean keepsStrengths(IntGraph graph) {
        return false;
    }

    /** Returns the heap that its chain takes beyond {@code Sampler.estimateBytes}. */
    public long furtherBytes(long nodes, long edges, int samplesAtOnce) {
        return 0;
    }

    /** Returns whether each sample is an exact draw, so that nothing has to mix. */
    public boolean isExact() {
        return false;
    }

    /** Returns whether an edge and its reverse move together, which makes the model one of directed graphs alone. */
    public boolean couplesDirections() {
        return false;
    }

    /** Returns the types that one chain moves together, because they may not share a pair. */
    public BitSet coupledTypes() {
        return new BitSet();
    }

    public final boolean allowsLoops() {
        return allowsLoops;
    }

    /** Returns the user's choice for repeated pairs, if there is one. */
    public final Optional<Duplicates> duplicates() {
        return Optional.ofNullable(duplicates);
    }

    public final Settings settings() {
        return settings;
    }

    static Optional<Message> because(String template, Object... arguments) {
        return Optional.of(Message.of(template, arguments));
    }

    static Optional<Message> becauseNotClassical() {
        return because("the classical chains are defined only for simple directed and bipartite graphs");
    }

    static Optional<Message> becauseOfMask() {
        return because("under a mask, no move is known that reaches those graphs");
    }

    /** Returns the graph with the edges of all {@linkplain #coupledTypes coupled types} under the first of them. */
    public final IntGraph withCoupledTypesAsOne(IntGraph graph) {
        BitSet coupled = coupledTypes();
        return coupled.isEmpty()
                ? graph
                : graph.withEdges(
                        graph.sources(),
                        graph.targets(),
                        Arrays.stream(graph.types())
                                .map(type -> coupled.get(type) ? coupled.nextSetBit(0) : type)
                                .toArray());
    }
}
