package org.curveball.overlap;

import static java.util.Objects.requireNonNull;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.curveball.graph.IntGraph;
import org.curveball.measure.view.CellMatrix;
import org.curveball.measure.view.Progress;
import org.curveball.measure.view.TypeLayer;
import org.curveball.measure.view.TypeView;
import org.curveball.sampling.ArmMeasure;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;
import org.curveball.scoring.PairPools;
import org.curveball.scoring.PoolRecorder;
import org.jspecify.annotations.Nullable;

/** The pairs of one side of one type, and how a graph is scanned for them. Immutable. */
public final class PairSide {
    /**
     * What the samples of one arm shared.
     *
     * @param pooled the counts of all pairs, if they are scored
     * @param listed a {@link PairTally#pack packed} count for each listed pair; of several arms, only the sums
     * @param tails of several arms, each pair's two counts of samples in the halves of a long; of one, none
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record SideArm(PoolRecorder.@Nullable Recording pooled, long[] listed, long[] tails, int far)
            implements Serializable {

        long sum(int pair) {
            return tails.length == 0 ? PairTally.sumOf(listed[pair]) : listed[pair];
        }

        long tails(int pair) {
            return tails.length == 0 ? PairTally.tailsOf(listed[pair]) : tails[pair];
        }

        /** Returns what this arm and the next shared. */
        public SideArm followedBy(SideArm next) {
            return new SideArm(
                    pooled == null ? null : pooled.followedBy(requireNonNull(next.pooled)),
                    IntStream.range(0, listed.length)
                            .mapToLong(pair -> sum(pair) + next.sum(pair))
                            .toArray(),
                    IntStream.range(0, listed.length)
                            .mapToLong(pair -> tails(pair) + next.tails(pair))
                            .toArray(),
                    far + next.far);
        }
    }

    final OverlapQuery query;
    final TypeLayer layer;
    final boolean ofColumns;
    final CellMatrix input;
    final @Nullable PairPools pools;
    private final Sampler sampler;

    /** The rows of the type's matrix whose pairs are tested. */
    private final int[] chosen;

    /** Takes the nodes whose pairs are tested. */
    public PairSide(
            Sampler sampler,
            OverlapQuery query,
            TypeLayer layer,
            boolean ofColumns,
            IntPredicate among,
            TypeView observed) {
        this.sampler = sampler;
        this.query = query;
        this.layer = layer;
        this.ofColumns = ofColumns;
        int[] members = layer.members(ofColumns);
        chosen = IntStream.range(0, members.length)
                .filter(row -> among.test(members[row]))
                .toArray();
        input = cellsOf(observed);
        pools = query.byScores() == null ? null : new PairPools(keptDegrees(), query.samples());
    }

    private CellMatrix cellsOf(TypeView graph) {
        return graph.cells(ofColumns).selectRows(chosen);
    }

    /** Returns the node of each row. */
    int[] nodes() {
        return ofChosen(layer.members(ofColumns));
    }

    private int[] ofChosen(int[] ofRow) {
        return Arrays.stream(chosen).map(row -> ofRow[row]).toArray();
    }

    /** Returns how many pairs the correction counts. Those of a whole side include its nodes without an edge. */
    long familySize() {
        return chosen.length == layer.members(ofColumns).length
                ? layer.pairCount(ofColumns)
                : CellMatrix.pairs(chosen.length);
    }

    /** Where pairs can repeat, a node keeps its number of edges, not of partners. */
    private int[] keptDegrees() {
        return sampler.model().repeatsPairs()
                ? ofChosen(layer.edgeCounts(ofColumns))
                : IntStream.range(0, input.height())
                        .map(row -> input.row(row).length)
                        .toArray();
    }

    public TypeLayer layer() {
        return layer;
    }

    public boolean isOfColumns() {
        return ofColumns;
    }

    /** Returns how many pairs there are to list, or some number above the limit. */
    public long countPairs(long limit) {
        return PairList.count(input, query.listsAll(), limit, Progress.untimed(sampler::checkCancelled));
    }

    /** Returns how many pairs share a neighbour. */
    public long countOverlapping(Progress progress) {
        return PairList.count(input, false, Long.MAX_VALUE, progress);
    }

    PairList list(PairList.Filter filter) {
        return new PairList(input, query.listsAll(), filter, sampler::checkCancelled);
    }

    /** Returns the pairs that are to be pooled by their own means in these graphs, of which there may be none. */
    FrequentPairs frequentIn(List<IntGraph> pilot) {
        PairPools byDegrees = requireNonNull(pools);
        if (pilot.isEmpty()) {
            return new FrequentPairs(input.height(), byDegrees);
        }
        int[] scratch = new int[sampler.observed().nodeCount()];
        List<CellMatrix> matrices = pilot.stream()
                .map(graph -> cellsOf(new TypeView(layer, graph, scratch, Progress.untimed(sampler::checkCancelled))))
                .toList();
        return FrequentPairs.in(matrices, byDegrees, query.samples(), FrequentPairs.MOST, sampler::checkCancelled);
    }

    public long estimateBytes() {
        return pools == null ? 0 : pools.estimateBytes(query.samples(), sampler.samplesAtOnce(query.samples()));
    }

    /** The scan of one arm's graphs. */
    final class Scan {
        private final @Nullable FrequentPairs frequent;
        private final int[] poolOfSecond = new int[input.height()];
        private final @Nullable PoolRecorder recorder;
        private final @Nullable PairList listed;
        private final long[] packed;
        private int far;

        private Scan(@Nullable FrequentPairs frequent, @Nullable PairList listed) {
            this.frequent = frequent;
            this.listed = listed;
            recorder = frequent == null ? null : new PoolRecorder(frequent.sizes, query.upper(), query.lower());
            packed = new long[listed == null ? 0 : listed.size()];
        }

        void add(TypeView sample, boolean near) {
            far += near ? 0 : 1;
            if (recorder != null || packed.length > 0) {
                add(cellsOf(sample), near, sample.progress());
            }
        }

        void add(CellMatrix cells, boolean near, Progress progress) {
            Overlaps overlaps = new Overlaps(cells);
            for (int row = 0; row < cells.height(); row++) {
                progress.atRowOfPairs(row, cells.height());
                boolean tallies = listed != null && listed.lists(row);
                if (tallies || recorder != null) {
                    int count = overlaps.moveTo(row);
                    if (recorder != null) {
                        record(row, overlaps, count, recorder);
                    }
                    if (tallies) {
                        PairTally.pack(requireNonNull(listed), row, overlaps, near, packed);
                    }
                }
            }
            if (recorder != null) {
                recorder.endGraph();
            }
        }

        private void record(int row, Overlaps overlaps, int count, PoolRecorder into) {
            PairPools byDegrees = requireNonNull(pools);
            FrequentPairs byMeans = requireNonNull(frequent);
            byMeans.spread(row, poolOfSecond);
            for (int i = 0; i < count; i++) {
                int other = overlaps.other(i);
                int own = poolOfSecond[other];
                into.add(own > 0 ? own : byDegrees.of(row, other), overlaps.shared(other));
            }
            byMeans.clear(row, poolOfSecond);
        }

        SideArm result() {
            return new SideArm(recorder == null ? null : recorder.recording(), packed, new long[0], far);
        }
    }

    Scan newScan(@Nullable FrequentPairs frequent, @Nullable PairList listed) {
        return new Scan(frequent, listed);
    }

    /**
     * Returns the measure of one arm for some sides, those of one type next to each other.
     *
     * @param frequent for each side its frequent pairs if all pairs are scored, or nothing
     * @param listed for each side the pairs to tally, or nothing
     */
    public static ArmMeasure<SideArm[]> newArm(
            List<PairSide> sides, List<FrequentPairs> frequent, List<PairList> listed, Supplier<Progress> startGraph) {
        Sampler sampler = sides.get(0).sampler;
        int[] scratch = new int[sampler.observed().nodeCount()];
        List<Scan> scans = IntStream.range(0, sides.size())
                .mapToObj(i -> sides.get(i)
                        .newScan(frequent.isEmpty() ? null : frequent.get(i), listed.isEmpty() ? null : listed.get(i)))
                .toList();
        return new ArmMeasure<>() {
            @Override
            public void add(Sample sample, boolean near) {
                Progress progress = startGraph.get();
                TypeView view = null;
                for (int i = 0; i < scans.size(); i++) {
                    if (view == null || !view.isOf(sides.get(i).layer)) {
                        view = new TypeView(sides.get(i).layer, sample.graph(), scratch, progress);
                    }
                    scans.get(i).add(view, near);
                }
            }

            @Override
            public SideArm[] result() {
                return scans.stream().map(Scan::result).toArray(SideArm[]::new);
            }
        };
    }
}
