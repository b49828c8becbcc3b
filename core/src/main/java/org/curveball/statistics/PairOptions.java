package org.curveball.statistics;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.graph.IntGraph;
import org.curveball.graph.NodeLabels;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.option.Suggestion;
import org.curveball.option.ValueType;
import org.curveball.overlap.OverlapQuery;
import org.curveball.scoring.PooledFamily;
import org.jspecify.annotations.Nullable;

/** What a {@link PairTest} asks. */
public record PairOptions(Settings settings) {
    public static final PairOptions DEFAULT = new PairOptions(Settings.NONE);

    public PairOptions {
        double alpha = settings.number(Option.ALPHA).orElseThrow();
        if (!(alpha > 0 && alpha < 1)) {
            throw new InputException("%s must be above 0 and below 1, but is %s.", Option.ALPHA, alpha);
        }
        settings.choice(Option.ALTERNATIVE, Alternative.class);
        boolean scored = settings.choice(Option.CORRECTION, Correction.class)
                .orElseThrow()
                .usesScores();
        Option.SAMPLES.requireBetween(
                SampleCount.of(settings), 1, scored ? PooledFamily.MOST_EXTREMES - 1 : SampleCount.MAX);
    }

    /** Returns the side whose pairs are tested, or null for both, or where a label chooses. */
    public @Nullable Side between() {
        return label().isPresent()
                ? null
                : settings.choice(Option.BETWEEN, Side.class).orElse(null);
    }

    private Optional<String> label() {
        return settings.text(Option.BETWEEN)
                .filter(word -> Stream.of(Side.values()).map(Option::word).noneMatch(word::equalsIgnoreCase));
    }

    /** Returns the nodes whose pairs are tested, unless that is all. */
    Optional<BitSet> chosenNodes(IntGraph graph) {
        if (label().isEmpty() && !settings.has(Option.AMONG)) {
            return Optional.empty();
        }
        BitSet chosen = new BitSet();
        if (settings.value(Option.AMONG).orElse(null) instanceof List<?> nodes) {
            nodes.forEach(node -> chosen.set(numberOf(node, graph)));
        } else if (settings.has(Option.AMONG)) {
            throw new InputException("%s must be a list of nodes.", Option.AMONG);
        } else {
            chosen.set(0, graph.nodeCount());
        }
        label().ifPresent(label -> chosen.and(withLabel(graph, label)));
        return Optional.of(chosen);
    }

    private static int numberOf(@Nullable Object node, IntGraph graph) {
        if (!(node instanceof Integer number) || number < 0 || number >= graph.nodeCount()) {
            throw new InputException(
                    "%s holds %s, which is no node of the graph. Leave it out.",
                    Option.AMONG, ValueType.describe(node));
        }
        return number;
    }

    private static BitSet withLabel(IntGraph graph, String label) {
        NodeLabels labels = graph.nodeLabels();
        BitSet nodes = new BitSet();
        IntStream.range(0, graph.nodeCount())
                .filter(node -> labels.labels(labels.setOf(node)).contains(label))
                .forEach(nodes::set);
        if (nodes.isEmpty()) {
            Stream<String> known = IntStream.range(0, labels.setCount())
                    .mapToObj(labels::labels)
                    .flatMap(List::stream)
                    .distinct();
            throw new InputException(
                    "%s cannot be '%s'. %s",
                    Option.BETWEEN,
                    label,
                    Suggestion.among(
                            Stream.concat(Stream.of(Side.values()).map(Option::word), known)
                                    .toList(),
                            label));
        }
        return nodes;
    }

    /** Tests only the pairs of these nodes, those with nothing in common too, and corrects for just those. */
    public PairOptions among(int... nodes) {
        return new PairOptions(
                settings.with(Option.AMONG, IntStream.of(nodes).boxed().toList()));
    }

    public Alternative alternative() {
        return settings.choice(Option.ALTERNATIVE, Alternative.class).orElseThrow();
    }

    public Correction correction() {
        return settings.choice(Option.CORRECTION, Correction.class).orElseThrow();
    }

    /** Returns the largest adjusted p-value that is significant. */
    public double alpha() {
        return settings.number(Option.ALPHA).orElseThrow();
    }

    public int samples() {
        return SampleCount.of(settings);
    }

    /** Returns whether only the significant pairs are listed. */
    public boolean onlySignificant() {
        return settings.flag(Option.SIGNIFICANT);
    }

    OverlapQuery query() {
        return new OverlapQuery(
                samples(),
                alternative() != Alternative.LESS,
                alternative() != Alternative.GREATER,
                alternative() != Alternative.GREATER || settings.has(Option.AMONG),
                correction().byScores(),
                correction().byRanks(),
                alpha());
    }

    /** Lists only the significant pairs. Unless the correction is of single p-values, memory then follows what is found. */
    public PairOptions significant() {
        return new PairOptions(settings.with(Option.SIGNIFICANT, true));
    }

    public PairOptions withBetween(@Nullable Side side) {
        return new PairOptions(settings.with(Option.BETWEEN, side));
    }

    public PairOptions withAlternative(Alternative chosen) {
        return new PairOptions(settings.with(Option.ALTERNATIVE, chosen));
    }

    public PairOptions withCorrection(Correction chosen) {
        return new PairOptions(settings.with(Option.CORRECTION, chosen));
    }

    public PairOptions withAlpha(double level) {
        return new PairOptions(settings.with(Option.ALPHA, level));
    }

    public PairOptions withSamples(long count) {
        return new PairOptions(settings.with(Option.SAMPLES, count));
    }
}
