package org.curveball.overlap;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.curveball.graph.ComputedList;
import org.curveball.graph.IntGraph;
import org.curveball.measure.view.Progress;
import org.curveball.scoring.PooledFamily;
import org.curveball.scoring.RankScore;
import org.jspecify.annotations.Nullable;

/** The test of one side of one type, as its passes go by: all pairs are scored, and the listed ones tallied and ranked. */
public final class SideTest {
    /** Makes the row of one pair. Its nodes are those of the graph. */
    public interface RowMaker<R> {
        R of(
                int first,
                int second,
                int observed,
                double expected,
                double pLess,
                double pGreater,
                double p,
                double pAdjusted,
                boolean significant,
                double score);
    }

    /**
     * The listed pairs in order, with the significant ones first.
     *
     * @param size all pairs of the side
     * @param candidates those that could be listed
     * @param unmatched how many no sample matched
     */
    public record Ranked<R>(List<R> pairs, long size, long candidates, int significant, int unmatched) {}

    private final PairSide side;
    private final OverlapQuery query;
    private final @Nullable FrequentPairs frequent;
    private @Nullable PooledFamily scoring;
    private PooledFamily.@Nullable Scored scored;
    private @Nullable PairTally tally;
    private long candidates;

    /** Learns the pools from the graphs of a pilot, if there are any, and scans the observed graph; both only if pairs are scored. */
    public SideTest(PairSide side, List<IntGraph> pilot, Progress progress) {
        this.side = side;
        query = side.query;
        frequent = side.pools == null ? null : side.frequentIn(pilot);
        if (frequent != null) {
            PairSide.Scan scan = side.newScan(frequent, null);
            scan.add(side.input, false, progress);
            scoring = new PooledFamily(
                    frequent.sizes, requireNonNull(scan.result().pooled()));
        }
    }

    /** Returns what an arm needs to score the pairs, if they are scored. */
    public Optional<FrequentPairs> frequent() {
        return Optional.ofNullable(frequent);
    }

    public void add(PairSide.SideArm arm) {
        if (scoring != null) {
            scoring.add(requireNonNull(arm.pooled()));
        }
        if (tally != null) {
            tally.add(arm);
        }
    }

    /** Is called after each pass. The first one scores. */
    public void endPass() {
        if (scoring != null) {
            scored = scoring.score(requireNonNull(side.pools)::model);
            scoring = null;
        }
    }

    /** Lists every candidate or, once they are scored, the significant ones, for the next pass to tally. */
    public PairList list(Runnable onListed) {
        PairList pairs = side.list((first, second, shared) -> {
            candidates++;
            boolean keeps = scored == null || adjusted(pooledScore(first, second, shared)) <= query.alpha();
            if (keeps) {
                onListed.run();
            }
            return keeps;
        });
        tally = new PairTally(pairs);
        return pairs;
    }

    private float pooledScore(int first, int second, int shared) {
        int own = requireNonNull(frequent).pool(first, second);
        return requireNonNull(scored)
                .score(own > 0 ? own : requireNonNull(side.pools).of(first, second), shared);
    }

    private double adjusted(double score) {
        return requireNonNull(scored).adjusted(requireNonNull(query.byScores()), score);
    }

    /** Returns the score of each listed pair, or nothing if pairs are not pooled. */
    private float[] pooledScores(PairList pairs) {
        float[] scores = new float[scored == null ? 0 : pairs.size()];
        for (int pair = 0, row = 0; pair < scores.length; pair++) {
            while (pair == pairs.start(row + 1)) {
                row++;
            }
            scores[pair] = pooledScore(row, pairs.second(pair), pairs.observed(pair));
        }
        return scores;
    }

    private double rankScore(PairTally listed, int pair) {
        boolean upper = query.upper() && (!query.lower() || listed.atLeast[pair] <= listed.atMost[pair]);
        int extreme = upper ? listed.atLeast[pair] : listed.atMost[pair];
        return RankScore.of(upper, extreme / (query.samples() + 1.0), extreme == 1 ? listed.distance(pair) : 0);
    }

    /** Orders the listed pairs and adjusts their p-values. Rows are made as they are read. */
    public <R> Ranked<R> rank(RowMaker<R> row) {
        PairTally listed = requireNonNull(tally);
        PairList pairs = listed.pairs;
        double graphs = query.samples() + 1.0;
        long size = side.familySize();
        IntUnaryOperator extreme = pair -> query.extreme(listed.atMost[pair], listed.atLeast[pair]);
        float[] scores = pooledScores(pairs);
        PooledFamily.Scored pooled = scored;
        int[] order = IntStream.range(0, pairs.size()).toArray();
        sort(order, pair -> falling(listed.distance(pair)));
        sort(order, extreme);
        if (pooled != null) {
            sort(order, pair -> falling((float) pooled.strength(scores[pair])));
        }
        double[] adjusted = pooled != null
                ? Arrays.stream(order)
                        .mapToDouble(pair -> adjusted(scores[pair]))
                        .toArray()
                : query.byRanks().adjust(order.length, rank -> extreme.applyAsInt(order[rank]), graphs, size);
        int significant =
                (int) Arrays.stream(adjusted).filter(p -> p <= query.alpha()).count();
        int unmatched = (int) Arrays.stream(order)
                .filter(pair -> extreme.applyAsInt(pair) == query.extreme(1, 1))
                .count();
        int[] nodes = side.nodes();
        List<R> rows = new ComputedList<>(order.length, rank -> {
            int pair = order[rank];
            return row.of(
                    nodes[pairs.first(pair)],
                    nodes[pairs.second(pair)],
                    pairs.observed(pair),
                    listed.mean(pair),
                    listed.atMost[pair] / graphs,
                    listed.atLeast[pair] / graphs,
                    Math.min(1, extreme.applyAsInt(pair) / graphs),
                    adjusted[rank],
                    rank < significant,
                    pooled != null ? scores[pair] : rankScore(listed, pair));
        });
        return new Ranked<>(rows, size, candidates, significant, unmatched);
    }

    /** Returns a key that rises as the value falls. */
    private static int falling(float value) {
        int bits = Float.floatToIntBits(Math.abs(value));
        return value < 0 ? bits : -bits;
    }

    /** Sorts by a key without boxing. Items of equal key keep their order. */
    private static void sort(int[] items, IntUnaryOperator key) {
        int[] before = items.clone();
        long[] keyed = new long[items.length];
        Arrays.setAll(keyed, at -> (long) key.applyAsInt(before[at]) << 32 | at);
        Arrays.sort(keyed);
        Arrays.setAll(items, at -> before[(int) keyed[at]]);
    }
}
