package org.curveball.statistics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.curveball.graph.IntGraph;
import org.curveball.option.Duplicates;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.sampling.Sampler;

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

    private record Listing(Side side, int size) {}

    private record Plan(Layer layer, List<Listing> listings) {}

    private final Sampler sampler;
    private final PairOptions options;
    private final List<Plan> plans = new ArrayList<>();
    private int listed;

    private PairTest(Sampler sampler, PairOptions options) {
        this.sampler = sampler;
        this.options = options;
        int[] scratch = scratch();
        for (Layer layer : Layer.of(sampler)) {
            Cells cells = layer.cells(sampler.observed(), scratch);
            List<Listing> listings = new ArrayList<>();
            for (Side side : layer.sides(options.between())) {
                long size = PairList.count(cells.by(side), listsAll(), MAX_PAIRS - listed, sampler::checkCancelled);
                if (listed + size > MAX_PAIRS) {
                    throw tooMany(layer, side);
                }
                listed += (int) size;
                listings.add(new Listing(side, (int) size));
            }
            plans.add(new Plan(layer, listings));
        }
    }

    /** Counts the pairs to test, without storing them, and refuses more than {@link #MAX_PAIRS}. */
    public static PairTest of(Sampler sampler, PairOptions options) {
        return new PairTest(sampler, options);
    }

    private boolean listsAll() {
        return options.alternative() != Alternative.GREATER;
    }

    private int[] scratch() {
        return new int[sampler.observed().nodeCount()];
    }

    private InputException tooMany(Layer layer, Side side) {
        boolean bothSides = layer.sides(options.between()).size() > 1;
        return new InputException(
                "The pairs of %1$s take this test past its limit of %2$,d pairs."
                        + (bothSides ? " %3$s tests the other side alone." : "")
                        + (listsAll() ? " %4$s leaves out the pairs with no neighbour in common." : "")
                        + " A part of the graph, or the graph without its hubs, has fewer.",
                Option.word(side),
                MAX_PAIRS,
                Side.OPTION.is(side == Side.ROWS ? Side.COLUMNS : Side.ROWS),
                Alternative.OPTION.is(Alternative.GREATER));
    }

    /** Returns the most heap that {@link #run} and its result need beyond the sampler's own. */
    public long estimateBytes() {
        return Layer.estimateBytes(sampler, options.samples()) + (long) PairTally.BYTES_PER_PAIR * listed;
    }

    /** Draws the samples and returns the families by type, rows before columns. */
    public List<PairFamily> run() {
        int[] observedScratch = scratch();
        List<List<PairTally>> tallies =
                plans.stream().map(plan -> start(plan, observedScratch)).toList();
        boolean multigraph = sampler.space().duplicates() == Duplicates.MULTIGRAPH;
        long[][] filled = new long[plans.size()][multigraph ? Math.min(options.samples(), SampleCount.DEFAULT) : 0];
        sampler.exchangeable().accumulate(options.samples(), this::scratch, (scratch, sample) -> {
            IntGraph graph = sample.graph();
            for (int type = 0; type < plans.size(); type++) {
                Cells cells = plans.get(type).layer.cells(graph, scratch);
                tallies.get(type).forEach(tally -> tally.add(cells));
                if (sample.index() < filled[type].length) {
                    filled[type][(int) sample.index()] = plans.get(type).layer.filledCells(graph);
                }
            }
        });
        List<PairFamily> families = new ArrayList<>();
        for (int type = 0; type < plans.size(); type++) {
            NullDistribution filledCells =
                    new NullDistribution(multigraph ? plans.get(type).layer.filledCells(sampler.observed()) : null);
            Arrays.stream(filled[type]).forEach(filledCells::add);
            tallies.get(type)
                    .forEach(
                            tally -> families.add(tally.family(options, multigraph ? filledCells.comparison() : null)));
        }
        return families;
    }

    private List<PairTally> start(Plan plan, int[] scratch) {
        Cells cells = plan.layer.cells(sampler.observed(), scratch);
        return plan.listings.stream()
                .map(listing -> {
                    PairList pairs =
                            new PairList(cells.by(listing.side), listsAll(), listing.size, sampler::checkCancelled);
                    return new PairTally(plan.layer, listing.side, pairs, cells);
                })
                .toList();
    }
}
