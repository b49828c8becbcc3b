package org.curveball.statistics;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.sampling.SampleTree;
import org.curveball.sampling.Sampler;
import org.curveball.statistics.builtin.FilledCells;
import org.curveball.statistics.family.PooledFamily;
import org.curveball.statistics.view.TypeLayer;
import org.curveball.statistics.view.TypeView;

/**
 * Finds the pairs of nodes that share more, or fewer, neighbours than their degrees explain: the fixed-degree backbone
 * of a projection. The p-values are exact, as in {@link SignificanceTest}, and neighbours are counted as {@link
 * Statistic#S2} counts them.
 *
 * <p>Each side of each type is a {@link PairFamily}. Its correction counts every pair on that side: the pairs that
 * happen to overlap are selected by the very thing that is tested, so counting only them would let chance through.
 */
public final class PairTest {
    /** The most pairs that one test lists, over all its families. */
    public static final int MAX_PAIRS = 20_000_000;

    /** With more candidates than this, the significant ones are found first and tallied in a second pass. */
    private static final int FEW_PAIRS = 250_000;

    private static final double SHARE_OF_SCORING = 0.8;

    private record OfType(TypeLayer layer, List<PairSide> sides, NullDistribution filledCells) {}

    private final Sampler sampler;
    private final PairOptions options;
    private final long bytesForPairs;
    private final boolean twoPasses;

    PairTest(Sampler sampler, PairOptions options, int fewPairs) {
        this.sampler = sampler;
        this.options = options;
        boolean findsFirst = options.onlySignificant() && options.correction().usesScores();
        long limit = findsFirst ? fewPairs : MAX_PAIRS;
        long count = 0;
        long bytes = 0;
        for (PairSide side : sides(plan())) {
            count += side.countPairs(limit - count);
            bytes += side.estimateBytes();
            if (count > limit && !findsFirst) {
                throw side.tooMany();
            }
        }
        twoPasses = count > limit;
        bytesForPairs = bytes + PairTally.BYTES_PER_PAIR * Math.min(count, limit);
    }

    /** Counts the pairs to list, without storing them, and refuses more than {@link #MAX_PAIRS}. */
    public static PairTest of(Sampler sampler, PairOptions options) {
        if (sampler.space().isCounts()) {
            throw new InputException(
                    "Pairs are compared by the neighbours that they share, and samples of %s have other numbers of neighbours. Leave it out.",
                    Option.COUNTS);
        }
        return new PairTest(sampler, options, FEW_PAIRS);
    }

    private List<OfType> plan() {
        int[] scratch = new int[sampler.observed().nodeCount()];
        return TypeLayer.of(sampler).stream()
                .map(layer -> {
                    TypeView input = new TypeView(layer, sampler.observed(), scratch, sampler::checkCancelled);
                    List<PairSide> sides = Side.of(layer, options.between()).stream()
                            .map(side -> new PairSide(sampler, options, layer, side, input))
                            .toList();
                    return new OfType(
                            layer,
                            sides,
                            new NullDistribution(
                                    sampler.space().isMultigraph()
                                            ? FilledCells.count(input, layer.isUndirected())
                                            : null));
                })
                .toList();
    }

    private static List<PairSide> sides(List<OfType> types) {
        return types.stream().flatMap(type -> type.sides.stream()).toList();
    }

    /** Returns about the most heap that {@link #run} and its result need beyond the sampler's own. */
    public long estimateBytes() {
        return TypeLayer.estimateBytes(sampler, options.samples()) + bytesForPairs;
    }

    /** Draws the samples and returns the families by type, rows before columns. */
    public List<PairFamily> run() {
        return run(expected -> {});
    }

    /** Does the same, and after a few seconds tells about how long it will take in all. */
    public List<PairFamily> run(Consumer<Duration> estimate) {
        List<OfType> types = plan();
        List<PairSide> sides = sides(types);
        TimeEstimate timer = new TimeEstimate(options.samples() / sampler.samplesAtOnce(options.samples()), estimate);
        timer.time(() -> sides.forEach(PairSide::startScoring));
        if (twoPasses) {
            walk(types, false, SHARE_OF_SCORING, timer);
            sides.forEach(PairSide::endScoring);
        }
        long room = MAX_PAIRS;
        for (PairSide side : sides) {
            room -= side.list(room);
        }
        boolean multigraph = sampler.space().isMultigraph();
        int far = room < MAX_PAIRS || multigraph || !twoPasses
                ? walk(types, multigraph, twoPasses ? 1 - SHARE_OF_SCORING : 1, timer)
                : 0;
        sides.forEach(PairSide::endScoring);
        return types.stream()
                .flatMap(type -> type.sides.stream()
                        .map(side -> side.family(far, multigraph ? type.filledCells.comparison() : null)))
                .toList();
    }

    /** Shows every sample to every side, and returns how many were far from the observed graph. */
    private int walk(List<OfType> types, boolean countsFilledCells, double progress, TimeEstimate timer) {
        int[] far = {0};
        sampler.tree(options.samples())
                .walk(
                        () -> new SampleTree.ArmVisitor() {
                            private final int[] scratch =
                                    new int[sampler.observed().nodeCount()];
                            private final Map<PairSide, PooledFamily.Recorder> recorders = new HashMap<>();
                            private final List<long[]> filled = new ArrayList<>();
                            private int near;

                            @Override
                            public void visit(SampleTree.Place place) {
                                timer.time(() -> measure(place));
                            }

                            private void measure(SampleTree.Place place) {
                                long[] ofTypes = new long[types.size()];
                                for (int i = 0; i < ofTypes.length; i++) {
                                    OfType type = types.get(i);
                                    TypeView view = new TypeView(
                                            type.layer, place.sample().graph(), scratch, sampler::checkCancelled);
                                    type.sides.forEach(side -> side.add(
                                            view, place, recorders.computeIfAbsent(side, PairSide::newRecorder)));
                                    ofTypes[i] =
                                            countsFilledCells ? FilledCells.count(view, type.layer.isUndirected()) : 0;
                                }
                                filled.add(ofTypes);
                                near += place.near() ? 1 : 0;
                            }

                            @Override
                            public void finish() {
                                recorders.values().forEach(PooledFamily.Recorder::finish);
                                far[0] += filled.size() - near;
                                IntStream.range(0, countsFilledCells ? types.size() : 0)
                                        .forEach(i -> types.get(i)
                                                .filledCells
                                                .addArm(
                                                        filled.stream()
                                                                .map(counts -> counts[i])
                                                                .toList(),
                                                        near));
                            }
                        },
                        progress);
        return far[0];
    }
}
