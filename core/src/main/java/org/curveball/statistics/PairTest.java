package org.curveball.statistics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.curveball.graph.IntGraph;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.sampling.Sampler;
import org.curveball.statistics.builtin.FilledCells;
import org.curveball.statistics.view.PairList;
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

    private record Listing(Side side, int size) {}

    private record Plan(TypeLayer layer, List<Listing> listings) {}

    private final Sampler sampler;
    private final PairOptions options;
    private final List<Plan> plans = new ArrayList<>();
    private int listed;

    private PairTest(Sampler sampler, PairOptions options) {
        this.sampler = sampler;
        this.options = options;
        int[] scratch = scratch();
        for (TypeLayer layer : TypeLayer.of(sampler)) {
            TypeView input = view(layer, sampler.observed(), scratch);
            List<Listing> listings = new ArrayList<>();
            for (Side side : Side.of(layer, options.between())) {
                long size = PairList.count(
                        input.cells(side == Side.COLUMNS), listsAll(), MAX_PAIRS - listed, sampler::checkCancelled);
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

    private TypeView view(TypeLayer layer, IntGraph graph, int[] scratch) {
        return new TypeView(layer, graph, scratch, sampler::checkCancelled);
    }

    private boolean listsAll() {
        return options.alternative() != Alternative.GREATER;
    }

    private int[] scratch() {
        return new int[sampler.observed().nodeCount()];
    }

    private InputException tooMany(TypeLayer layer, Side side) {
        boolean bothSides = Side.of(layer, options.between()).size() > 1;
        return new InputException(
                "The pairs of %1$s take this test past its limit of %2$,d pairs."
                        + (bothSides ? " %3$s tests the other side alone." : "")
                        + (listsAll() ? " %4$s leaves out the pairs with no neighbour in common." : "")
                        + " A part of the graph, or the graph without its hubs, has fewer.",
                Option.word(side),
                MAX_PAIRS,
                Option.BETWEEN.is(side == Side.ROWS ? Side.COLUMNS : Side.ROWS),
                Option.ALTERNATIVE.is(Alternative.GREATER));
    }

    /** Returns the most heap that {@link #run} and its result need beyond the sampler's own. */
    public long estimateBytes() {
        return TypeLayer.estimateBytes(sampler, options.samples()) + (long) PairTally.BYTES_PER_PAIR * listed;
    }

    /** Draws the samples and returns the families by type, rows before columns. */
    public List<PairFamily> run() {
        int[] observedScratch = scratch();
        List<List<PairTally>> tallies =
                plans.stream().map(plan -> start(plan, observedScratch)).toList();
        boolean multigraph = sampler.space().isMultigraph();
        long[][] filled = new long[plans.size()][multigraph ? Math.min(options.samples(), SampleCount.DEFAULT) : 0];
        sampler.exchangeable().accumulate(options.samples(), this::scratch, (scratch, sample) -> {
            IntGraph graph = sample.graph();
            for (int type = 0; type < plans.size(); type++) {
                TypeLayer layer = plans.get(type).layer;
                TypeView view = view(layer, graph, scratch);
                tallies.get(type).forEach(tally -> tally.add(view));
                if (sample.index() < filled[type].length) {
                    filled[type][(int) sample.index()] = FilledCells.count(view, layer.isUndirected());
                }
            }
        });
        List<PairFamily> families = new ArrayList<>();
        for (int type = 0; type < plans.size(); type++) {
            TypeLayer layer = plans.get(type).layer;
            NullDistribution filledCells = new NullDistribution(
                    multigraph
                            ? FilledCells.count(view(layer, sampler.observed(), observedScratch), layer.isUndirected())
                            : null);
            Arrays.stream(filled[type]).forEach(filledCells::add);
            tallies.get(type)
                    .forEach(
                            tally -> families.add(tally.family(options, multigraph ? filledCells.comparison() : null)));
        }
        return families;
    }

    private List<PairTally> start(Plan plan, int[] scratch) {
        TypeView input = view(plan.layer, sampler.observed(), scratch);
        return plan.listings.stream()
                .map(listing -> {
                    PairList pairs = new PairList(
                            input.cells(listing.side == Side.COLUMNS),
                            listsAll(),
                            listing.size,
                            sampler::checkCancelled);
                    return new PairTally(plan.layer, listing.side, pairs, input);
                })
                .toList();
    }
}
