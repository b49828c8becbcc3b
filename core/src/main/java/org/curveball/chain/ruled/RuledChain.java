package org.curveball.chain.ruled;

import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.curveball.chain.BlockEdges;
import org.curveball.chain.Chain;
import org.curveball.chain.ChainState;
import org.curveball.chain.EdgeSink;
import org.curveball.chain.Ranking;
import org.curveball.chain.Rng;
import org.curveball.chain.Snapshot;
import org.curveball.chain.Walk;
import org.curveball.chain.schedule.MatrixPlan;
import org.curveball.graph.Buckets;
import org.jspecify.annotations.Nullable;

/**
 * Switches under a rule: that strengths stay in their cells, that the graph stays connected, or both. Proposals are symmetric, so the chain is
 * uniform over the graphs that it reaches. One state holds all blocks of a type. A step is a <em>sweep</em>, of half as many proposals as there are edges.
 */
public final class RuledChain {
    private static final int PROPOSALS_BETWEEN_CHECKS = 1 << 12;

    /** In a tiny graph most proposals fail. */
    private static final int SHORTEST_SWEEP = 16;

    private static final int TIES = -1;

    // RuledStepsTest measures these.
    private static final int CONNECTED_SWEEPS = 16;
    private static final int FEWEST_WEIGHTED_SWEEPS = 512;
    private static final int MOST_WEIGHTED_SWEEPS = 4096;
    private static final double USUAL_TOLERANCE = 0.02;
    private static final int MASKED_SLOWDOWN = 4;

    /**
     * What has to hold.
     *
     * @param tolerance of the strengths, if they are kept
     * @param unitOfNode if the graph is to stay connected, a number that nodes share if edges outside the blocks connect them
     * @param renames whether nodes of equal degrees can exchange names, as far as the blocks' masks allow
     */
    public record SwitchRules(
            OptionalDouble tolerance, @Nullable IntUnaryOperator unitOfNode, boolean renames) {}

    private final Lines lines;
    private final SwitchRules rules;
    private final @Nullable SortedWeights sorted;
    private final @Nullable RankWindows windows;
    private final long usualKey;
    private final boolean rigid;
    private final long defaultSteps;

    private RuledChain(List<RuledBlock> blocks, SwitchRules rules, long key) {
        this.rules = rules;
        usualKey = key;
        lines = new Lines(blocks, Objects.requireNonNullElse(rules.unitOfNode, node -> node));
        sorted = rules.tolerance.isPresent() ? new SortedWeights(lines) : null;
        rigid = blocks.stream().allMatch(RuledBlock::hasOneGraph);
        windows = sorted == null
                ? null
                : new RankWindows(
                        lines, sorted, cellsOf(new Wiring(lines, lines.slotsAtStart(edgesByRank(key))), sorted, key));
        defaultSteps = defaultSweeps(blocks);
    }

    /** Returns a view of the chain for each block. The key draws the cells of every state that is not given a key of its own. */
    public static List<Chain> of(List<RuledBlock> blocks, SwitchRules rules, long key) {
        RuledChain chain = new RuledChain(blocks, rules, key);
        return blocks.stream().<Chain>map(block -> chain.new BlockView(block)).toList();
    }

    /** Returns the least share of its block's weight that a strength needs, unless it is 0. */
    public static double leastShare(int edges, double tolerance) {
        return StrengthCells.leastShare(edges, tolerance);
    }

    /** Under a mask, many proposals meet a blocked pair. A larger graph can start more standard deviations away. */
    private long defaultSweeps(List<RuledBlock> blocks) {
        double factor = (blocks.stream().allMatch(block -> block.mask().isEmpty()) ? 1 : MASKED_SLOWDOWN)
                * (double) MatrixPlan.usualRounds(lines.edgeCount())
                / MatrixPlan.usualRounds(1);
        if (windows == null) {
            // In a graph that is nearly a tree, up to half of the switches would cut it.
            boolean treeLike = blocks.stream()
                    .anyMatch(block ->
                            2L * block.edges().count() < 3L * block.edges().nodeCount());
            return (long) Math.ceil(factor
                    * (treeLike ? 2 : 1)
                    * CONNECTED_SWEEPS
                    * blocks.stream().mapToDouble(RuledBlock::rarity).max().orElseThrow());
        }
        double most = MOST_WEIGHTED_SWEEPS * Math.max(1, USUAL_TOLERANCE / rules.tolerance.orElseThrow());
        long wanted = (long)
                Math.min(most, Math.max(FEWEST_WEIGHTED_SWEEPS, 2 * FEWEST_WEIGHTED_SWEEPS * windows.slowness()));
        // As a power of two, it seldom changes with the cells that the seed draws.
        return (long) Math.ceil(factor * (double) Long.highestOneBit(2 * wanted - 1));
    }

    private int[] edgesByRank(long key) {
        return sorted == null ? Buckets.range(lines.edgeCount()) : sorted.edgesByRank(new Rng(Rng.key(key, TIES)));
    }

    private StrengthCells cellsOf(Wiring wiring, SortedWeights weights, long key) {
        return new StrengthCells(lines, wiring, weights.units, rules.tolerance.orElseThrow(), key);
    }

    private final class BlockView implements Chain {
        private final Ranking classes;

        BlockView(RuledBlock block) {
            BlockEdges edges = block.edges();
            int[] masks = block.mask().classes(edges.nodeCount());
            classes = !rules.renames
                    ? new Ranking(IntStream.rangeClosed(1, edges.nodeCount()).toArray())
                    : block.twoWay()
                            ? new Ranking(edges.degrees(), masks)
                            : new Ranking(edges.outDegrees, edges.inDegrees, masks);
        }

        @Override
        public long defaultSteps() {
            return defaultSteps;
        }

        @Override
        public boolean isRigid() {
            return rigid;
        }

        @Override
        public Ranking interchangeableNodes() {
            return classes;
        }

        @Override
        public ChainState start() {
            return start(usualKey);
        }

        @Override
        public ChainState start(long key) {
            int[] edges = edgesByRank(key);
            return new RuledState(edges, lines.slotsAtStart(edges), key);
        }

        @Override
        public ChainState resume(Snapshot snapshot) {
            long key = snapshot.longs()[0];
            return new RuledState(edgesByRank(key), snapshot.ints().clone(), key);
        }
    }

    private final class RuledState implements ChainState {
        private final int[] rankOfEdge;
        private final long key;
        private final Wiring wiring;
        private final Switches switches;

        RuledState(int[] edgesByRank, int[] slots, long key) {
            this.key = key;
            rankOfEdge = new int[edgesByRank.length];
            for (int rank = 0; rank < edgesByRank.length; rank++) {
                rankOfEdge[edgesByRank[rank]] = rank;
            }
            wiring = new Wiring(lines, slots);
            boolean connected = rules.unitOfNode != null;
            switches = sorted == null || windows == null
                    ? new Switches(lines, wiring, connected)
                    : new WeightedSwitches(lines, wiring, connected, sorted, windows, cellsOf(wiring, sorted, key));
        }

        @Override
        public void advance(Walk walk) {
            Rng rng = new Rng(walk.key());
            int sweep = Math.max(SHORTEST_SWEEP, lines.edgeCount() / 2);
            for (long step = 0; step < walk.steps(); step++) {
                for (int left = sweep; left > 0; left -= PROPOSALS_BETWEEN_CHECKS) {
                    walk.workers().checkCancelled();
                    switches.run(Math.min(left, PROPOSALS_BETWEEN_CHECKS), rng);
                }
                walk.progress().accept(1.0 / (double) walk.steps());
            }
        }

        /** Edges come in the order of the block's own, each in the place of the one whose weight it has. */
        @Override
        public void emit(int block, EdgeSink sink) {
            for (int edge = lines.firstEdges[block]; edge < lines.firstEdges[block + 1]; edge++) {
                int end = 2 * rankOfEdge[edge];
                sink.accept(lines.nodeInBlock[wiring.lineOfEnd[end]], lines.nodeInBlock[wiring.lineOfEnd[end + 1]]);
            }
        }

        @Override
        public Snapshot snapshot() {
            return new Snapshot(wiring.slotOfEnd, new int[0], new long[] {key});
        }
    }
}
