package org.curveball.statistics;

import static java.util.Objects.requireNonNull;

import java.util.stream.IntStream;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.sampling.SampleTree;
import org.curveball.sampling.Sampler;
import org.curveball.statistics.family.PairPools;
import org.curveball.statistics.family.PooledFamily;
import org.curveball.statistics.view.CellMatrix;
import org.curveball.statistics.view.Overlaps;
import org.curveball.statistics.view.PairList;
import org.curveball.statistics.view.TypeLayer;
import org.curveball.statistics.view.TypeView;
import org.jspecify.annotations.Nullable;

/** The work on the pairs of one side of one type: scoring all of them, and tallying those that are listed. */
final class PairSide {
    private final Sampler sampler;
    private final PairOptions options;
    private final TypeLayer layer;
    private final Side side;
    private final CellMatrix input;
    private final @Nullable PairPools pools;
    private @Nullable PooledFamily scoring;
    private PooledFamily.@Nullable Scored scored;
    private @Nullable PairTally tally;
    private long candidates;

    PairSide(Sampler sampler, PairOptions options, TypeLayer layer, Side side, TypeView observed) {
        this.sampler = sampler;
        this.options = options;
        this.layer = layer;
        this.side = side;
        input = observed.cells(side == Side.COLUMNS);
        int[] members = layer.members(side == Side.COLUMNS);
        pools = options.correction().usesScores()
                ? new PairPools(keptDegrees(), member -> sampler.stratum(members[member]), options.samples())
                : null;
    }

    /** A multigraph keeps its numbers of edges, not of partners. */
    private int[] keptDegrees() {
        return sampler.space().isMultigraph()
                ? layer.edgeCounts(side == Side.COLUMNS)
                : IntStream.range(0, input.height())
                        .map(row -> input.row(row).length)
                        .toArray();
    }

    private boolean listsAll() {
        return options.alternative() != Alternative.GREATER;
    }

    /** Returns how many pairs there are to list, or some number above the limit. */
    long countPairs(long limit) {
        return PairList.count(input, listsAll(), limit, sampler::checkCancelled);
    }

    long estimateBytes() {
        return pools == null ? 0 : pools.estimateBytes(options.samples(), sampler.samplesAtOnce(options.samples()));
    }

    void startScoring() {
        if (pools != null) {
            PooledFamily family = new PooledFamily(
                    pools.sizes(), options.samples(), options.alternative() != Alternative.LESS, listsAll());
            PooledFamily.Recorder recorder = family.newRecorder();
            scan(input, recorder, null, false);
            recorder.endObserved();
            scoring = family;
        }
    }

    void endScoring() {
        if (scoring != null && pools != null) {
            scored = scoring.score(pools::model, listsAll());
            scoring = null;
        }
    }

    /** Lists every candidate or, once they are scored, the significant ones. Returns how many. */
    int list(long limit) {
        boolean all = scored == null;
        double alpha = options.alpha();
        Correction correction = options.correction();
        long[] kept = {0};
        PairList pairs = new PairList(
                input,
                listsAll(),
                (first, second, shared) -> {
                    candidates++;
                    boolean keeps = all || adjusted(correction, first, second, shared) <= alpha;
                    if (keeps && ++kept[0] > limit) {
                        throw new InputException(
                                "More than %,d pairs are significant, which is too many to list. Lower %s, or test a part of the graph.",
                                PairTest.MAX_PAIRS, Option.ALPHA);
                    }
                    return keeps;
                },
                sampler::checkCancelled);
        tally = new PairTally(pairs, input);
        return pairs.size();
    }

    private double adjusted(Correction correction, int first, int second, int shared) {
        PooledFamily.Scored scores = requireNonNull(scored);
        return correction.adjust(
                scores.adjustment(), scores.score(requireNonNull(pools).of(first, second), shared));
    }

    /** Returns the recorder for one arm's samples, or null if nothing is being scored. */
    PooledFamily.@Nullable Recorder newRecorder() {
        return scoring == null ? null : scoring.newRecorder();
    }

    void add(TypeView sample, SampleTree.Place place, PooledFamily.@Nullable Recorder recorder) {
        if (recorder != null || (tally != null && tally.pairs.size() > 0)) {
            scan(sample.cells(side == Side.COLUMNS), recorder, tally, place.near());
        }
        if (recorder != null) {
            recorder.endSample((int) place.sample().index());
        }
    }

    private void scan(
            CellMatrix cells, PooledFamily.@Nullable Recorder recorder, @Nullable PairTally listed, boolean near) {
        Overlaps overlaps = new Overlaps(cells);
        for (int row = 0; row < cells.height(); row++) {
            boolean tallies = listed != null && listed.lists(row);
            if (tallies || recorder != null) {
                sampler.checkCancelled();
                int count = overlaps.moveTo(row);
                if (recorder != null) {
                    record(row, overlaps, count, recorder, requireNonNull(pools));
                }
                if (tallies) {
                    requireNonNull(listed).add(row, overlaps, near);
                }
            }
        }
    }

    private static void record(int row, Overlaps overlaps, int count, PooledFamily.Recorder recorder, PairPools pools) {
        for (int i = 0; i < count; i++) {
            int other = overlaps.other(i);
            recorder.add(pools.of(row, other), overlaps.shared(other));
        }
    }

    PairFamily family(int far, @Nullable Comparison filledCells) {
        PairTally listed = requireNonNull(tally);
        Correction correction = options.correction();
        long size = layer.pairCount(side == Side.COLUMNS);
        PairTally.Ranked ranked = listed.rank(
                options,
                size,
                layer.members(side == Side.COLUMNS),
                far,
                scored == null
                        ? null
                        : pair -> adjusted(
                                correction,
                                listed.pairs.first(pair),
                                listed.pairs.second(pair),
                                listed.observed[pair]));
        return new PairFamily(
                layer.name(),
                side,
                size,
                candidates,
                ranked.pairs(),
                ranked.significant(),
                ranked.unmatched(),
                options,
                filledCells);
    }

    InputException tooMany() {
        boolean bothSides = Side.of(layer, options.between()).size() > 1;
        return new InputException(
                "The pairs of %1$s take this test past its limit of %2$,d listed pairs. %5$s"
                        + (pools == null ? " with %6$s" : "") + " lists only those that are found."
                        + (bothSides ? " %3$s tests the other side alone." : "")
                        + (listsAll() ? " %4$s leaves out the pairs with no neighbour in common." : ""),
                Option.word(side),
                PairTest.MAX_PAIRS,
                Option.BETWEEN.is(side == Side.ROWS ? Side.COLUMNS : Side.ROWS),
                Option.ALTERNATIVE.is(Alternative.GREATER),
                Option.SIGNIFICANT.is(true),
                Option.CORRECTION.is(Correction.FWER));
    }
}
