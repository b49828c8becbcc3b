package org.curveball.statistics;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.graph.IntGraph;
import org.curveball.measure.view.Progress;
import org.curveball.measure.view.TypeLayer;
import org.curveball.measure.view.TypeView;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.overlap.FrequentPairs;
import org.curveball.overlap.PairList;
import org.curveball.overlap.PairSide;
import org.curveball.overlap.PairTally;
import org.curveball.overlap.SideTest;
import org.curveball.sampling.ArmMeasure;
import org.curveball.sampling.ArmValues;
import org.curveball.sampling.Design;
import org.curveball.sampling.Sampler;
import org.curveball.study.Monitor;
import org.curveball.study.Pass;
import org.curveball.study.Result;
import org.curveball.study.Scheduler;
import org.curveball.study.Study;
import org.curveball.tally.Probe;
import org.jspecify.annotations.Nullable;

/**
 * Finds the pairs of nodes that share more, or fewer, neighbours than their degrees explain: the fixed-degree backbone
 * of a projection. The p-values are exact, as in {@link SignificanceTest}, and neighbours are counted as {@link
 * Statistic#S2} counts them.
 *
 * <p>Each side of each type is a {@link PairFamily}. Its correction counts every pair on that side: the pairs that
 * happen to overlap are selected by the very thing that is tested, so counting only them would let chance through.
 */
public final class PairTest implements Study<PairTest.Row> {
    /** The most pairs that one test lists, over all its families. */
    public static final int MAX_PAIRS = 20_000_000;

    /** With more candidates than this, the significant ones are found first and tallied in a second pass. */
    private static final int FEW_PAIRS = 250_000;

    /** The graphs of a pilot are all held at once. */
    private static final int EDGES_OF_PILOT = 4_000_000;

    private static final double SHARE_OF_SCORING = 0.8;

    /** A listed pair, with its family. */
    public record Row(Pair pair, PairFamily family) {}

    /** The pass that only draws the graphs of a pilot. */
    private record PilotBrief() implements Serializable {}

    /** The edges of one of those. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Ends(int[] sources, int[] targets) implements Serializable {}

    /**
     * What a pass over the samples does.
     *
     * @param first whether no other came before
     * @param frequent for each side its frequent pairs if the pass scores all pairs, or nothing
     * @param listed for each side the pairs to tally, or nothing
     */
    private record Brief(boolean first, List<FrequentPairs> frequent, List<PairList> listed) implements Serializable {}

    private final Sampler sampler;
    private final PairOptions options;
    private final Forecast forecast;
    private final List<PairSide> sides = new ArrayList<>();
    private final long bytes;
    private final boolean twoPasses;

    /** Where pairs can repeat, the number of filled ones says whether the null model suits the graph. */
    private final List<Probe<Finding>> filledCells;

    PairTest(Sampler sampler, PairOptions options, int fewPairs) {
        this.sampler = sampler;
        this.options = options;
        forecast = new Forecast(sampler, options.samples(), System::nanoTime);
        int[] scratch = new int[sampler.observed().nodeCount()];
        BitSet chosen = options.chosenNodes(sampler.observed()).orElse(null);
        for (TypeLayer layer : TypeLayer.of(sampler)) {
            TypeView input =
                    new TypeView(layer, sampler.observed(), scratch, Progress.untimed(sampler::checkCancelled));
            Side.of(layer, options.between()).stream()
                    .map(side -> side == Side.COLUMNS)
                    .filter(ofColumns -> chosen == null
                            || IntStream.of(layer.members(ofColumns))
                                            .filter(chosen::get)
                                            .count()
                                    > 1)
                    .forEach(ofColumns -> sides.add(new PairSide(
                            sampler,
                            options.query(),
                            layer,
                            ofColumns,
                            node -> chosen == null || chosen.get(node),
                            input)));
        }
        if (sides.isEmpty()) {
            throw new InputException(
                    "No two of the chosen nodes have edges on the same side, so there is no pair to test. Check %s and %s.",
                    Option.AMONG, Option.BETWEEN);
        }
        boolean findsFirst = options.onlySignificant() && options.correction().usesScores();
        long limit = findsFirst ? fewPairs : MAX_PAIRS;
        long count = 0;
        for (PairSide side : sides) {
            count += side.countPairs(limit - count);
            if (count > limit && !findsFirst) {
                throw tooMany(side);
            }
        }
        twoPasses = count > limit;
        bytes = TypeLayer.estimateBytes(sampler, options.samples())
                + sides.stream().mapToLong(PairSide::estimateBytes).sum()
                + Math.max(PairTally.BYTES_PER_PAIR, 32 + (long) Long.BYTES * sampler.samplesAtOnce(options.samples()))
                        * Math.min(count, limit);
        filledCells = sampler.model().repeatsPairs()
                ? List.of(new BuiltInPlan(
                                sampler,
                                TestOptions.DEFAULT.withSamples(options.samples()),
                                forecast,
                                layer -> List.of(Statistic.FILLED_CELLS))
                        .probe())
                : List.of();
    }

    /** Counts the pairs to list, without storing them, and refuses more than {@link #MAX_PAIRS}. */
    public static PairTest of(Sampler sampler, PairOptions options) {
        if (!sampler.model().replacesEdges()) {
            throw new InputException(
                    "Pairs are compared by the neighbours that they share, and samples of %s have other numbers of neighbours. Leave it out.",
                    sampler.model().name());
        }
        return new PairTest(sampler, options, FEW_PAIRS);
    }

    private static Side sideOf(PairSide side) {
        return side.isOfColumns() ? Side.COLUMNS : Side.ROWS;
    }

    private InputException tooMany(PairSide side) {
        return new InputException(
                "The pairs of %1$s take this test past its limit of %2$,d listed pairs. %5$s"
                        + (options.correction().usesScores() ? "" : " with %6$s")
                        + " lists only those that are found."
                        + (Side.of(side.layer(), options.between()).size() > 1
                                ? " %3$s tests the other side alone."
                                : "")
                        + (options.query().lower() ? " %4$s leaves out the pairs with no neighbour in common." : "")
                        + " %7$s tests only the pairs of some nodes.",
                Option.word(sideOf(side)),
                MAX_PAIRS,
                Option.BETWEEN.is(side.isOfColumns() ? Side.ROWS : Side.COLUMNS),
                Option.ALTERNATIVE.is(Alternative.GREATER),
                Option.SIGNIFICANT.is(true),
                Option.CORRECTION.is(Correction.FWER),
                Option.AMONG);
    }

    @Override
    public Pass pass(Serializable given) {
        if (!(given instanceof Brief brief)) {
            return new Pass(
                    pilot(),
                    () -> ArmValues.of(sample ->
                            new Ends(sample.graph().sources(), sample.graph().targets())),
                    Integer.MAX_VALUE,
                    0);
        }
        return new Pass(
                sampler.treeOfLinks(options.samples()),
                () -> ArmMeasure.all(Stream.concat(
                                Stream.of(PairSide.newArm(sides, brief.frequent, brief.listed, forecast::startGraph)),
                                filledCells.stream()
                                        .filter(probe -> brief.first)
                                        .map(Probe::newArm))
                        .toList()),
                Pass.fitting(Long.BYTES
                        * brief.listed.stream().mapToLong(PairList::size).sum()),
                !twoPasses ? 1 : brief.first ? SHARE_OF_SCORING : 1 - SHARE_OF_SCORING);
    }

    @Override
    public Optional<BinaryOperator<Serializable>> joiner(Serializable given) {
        return given instanceof Brief brief && (filledCells.isEmpty() || !brief.first)
                ? Optional.of(PairTest::join)
                : Optional.empty();
    }

    private static Serializable join(Serializable first, Serializable second) {
        PairSide.SideArm[] sides = (PairSide.SideArm[]) ((Serializable[]) first)[0];
        Arrays.setAll(sides, side -> sides[side].followedBy(((PairSide.SideArm[]) ((Serializable[]) second)[0])[side]));
        return first;
    }

    /** Draws the samples and returns the families by type, rows before columns. */
    public Result<PairFamily> run() {
        List<PairFamily> families = families(Scheduler.onThreads(Monitor.NONE), Monitor.NONE);
        return PairTable.of(families, sampler, options).withRows(families);
    }

    @Override
    public Result<Row> run(Scheduler scheduler, Monitor monitor) {
        return PairTable.of(families(scheduler, monitor), sampler, options);
    }

    private List<PairFamily> families(Scheduler scheduler, Monitor monitor) {
        monitor.needs(bytes);
        List<SideTest> tests = start(scheduler, monitor);
        List<FrequentPairs> frequent =
                tests.stream().flatMap(test -> test.frequent().stream()).toList();
        List<Probe.Tally<Finding>> filled =
                filledCells.stream().map(probe -> probe.start(monitor)).toList();
        runPass(scheduler, new Brief(true, frequent, twoPasses ? List.of() : list(tests)), tests, filled);
        if (twoPasses) {
            List<PairList> found = list(tests);
            if (found.stream().anyMatch(pairs -> pairs.size() > 0)) {
                runPass(scheduler, new Brief(false, List.of(), found), tests, List.of());
            }
        }
        Map<String, Comparison> filledOfType = new HashMap<>();
        filled.forEach(tally -> tally.rows()
                .forEach(
                        rows -> filledOfType.put(rows.get(0).type(), rows.get(0).comparison())));
        return IntStream.range(0, sides.size())
                .mapToObj(i -> family(
                        sides.get(i),
                        tests.get(i),
                        filledOfType.get(sides.get(i).layer().name())))
                .toList();
    }

    private List<SideTest> start(Scheduler scheduler, Monitor monitor) {
        forecast.reportTo(monitor);
        Progress ofObserved = forecast.startGraph();
        if (!options.correction().usesScores() || !sampler.partsEqualDegrees()) {
            return tests(List.of(), ofObserved);
        }
        long overlapping = sides.stream()
                .mapToLong(side -> side.countOverlapping(ofObserved))
                .sum();
        IntGraph observed = sampler.observed();
        // The pilot may split each pool in two.
        monitor.needs(FrequentPairs.estimateBytes(overlapping)
                + sides.stream().mapToLong(PairSide::estimateBytes).sum()
                + pilot().samples() * (24L * observed.edgeCount() + 64L * observed.nodeCount()));
        return tests(drawPilot(scheduler), Progress.untimed(sampler::checkCancelled));
    }

    private List<SideTest> tests(List<IntGraph> pilot, Progress progress) {
        return sides.stream().map(side -> new SideTest(side, pilot, progress)).toList();
    }

    private Design pilot() {
        return sampler.pilot(
                options.samples(), EDGES_OF_PILOT / sampler.observed().edgeCount());
    }

    private List<IntGraph> drawPilot(Scheduler scheduler) {
        IntGraph observed = sampler.observed();
        List<IntGraph> graphs = new ArrayList<>();
        scheduler.run(
                this,
                new PilotBrief(),
                arm -> ((ArmValues<?>) arm)
                        .values().stream()
                                .map(Ends.class::cast)
                                .forEach(ends -> graphs.add(
                                        observed.withSources(ends.sources).withTargets(ends.targets))));
        return graphs;
    }

    private void runPass(Scheduler scheduler, Brief brief, List<SideTest> tests, List<Probe.Tally<Finding>> filled) {
        scheduler.run(this, brief, result -> {
            Serializable[] arm = (Serializable[]) result;
            for (int side = 0; side < tests.size(); side++) {
                tests.get(side).add(((PairSide.SideArm[]) arm[0])[side]);
            }
            filled.forEach(tally -> tally.add(arm[1]));
        });
        tests.forEach(SideTest::endPass);
    }

    private static List<PairList> list(List<SideTest> tests) {
        long[] listed = {0};
        Runnable count = () -> {
            if (++listed[0] > MAX_PAIRS) {
                throw new InputException(
                        "More than %,d pairs are significant, which is too many to list. Lower %s, or test a part of the graph.",
                        MAX_PAIRS, Option.ALPHA);
            }
        };
        return tests.stream().map(test -> test.list(count)).toList();
    }

    private PairFamily family(PairSide side, SideTest test, @Nullable Comparison filled) {
        String type = side.layer().name();
        SideTest.Ranked<Pair> ranked = test.rank(Pair::new);
        return new PairFamily(
                type,
                sideOf(side),
                ranked.size(),
                ranked.candidates(),
                options.onlySignificant() ? ranked.pairs().subList(0, ranked.significant()) : ranked.pairs(),
                ranked.significant(),
                ranked.unmatched(),
                options,
                Stream.ofNullable(filled)
                        .flatMap(cells -> FindingWarnings.aboutFilledPairs(sampler.model(), type, cells, true).stream())
                        .toList());
    }
}
