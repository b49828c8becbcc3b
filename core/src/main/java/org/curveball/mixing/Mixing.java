package org.curveball.mixing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.curveball.graph.IntGraph;
import org.curveball.option.InputException;
import org.curveball.option.Method;
import org.curveball.option.Option;
import org.curveball.sampling.Departure;
import org.curveball.sampling.Run;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;

/**
 * Measures the mean perturbation score against the number of steps, as in Carstens 2015: of all edges, of the largest
 * hub, and of each group of like edges. Where strengths are kept, edges count by their weight.
 *
 * <p>Each point has runs of its own from the observed graph. They leave out relabelling, which would make any chain look
 * mixed. A curve costs as much as about 13 samples for each run. That it is level is needed for uniform samples, but is
 * no proof of them.
 */
public final class Mixing {

    static final int MAX_RUNS = 1_000_000;

    /** With fewer, the few scores of a tiny graph can all agree by chance and pass for certainty. */
    private static final int MIN_RUNS = 10;

    private static final int LONG_RUN_FACTOR = 8;

    /** Scoring a run costs about as much as so many rounds. */
    private static final int STEPS_TO_SCORE = 16;

    private static final double TOLERATED_SHARE = 0.01;

    /** The score of one node, or one group, rests on far fewer edges than the graph's. */
    private static final double TOLERATED_SHARE_OF_PART = 0.05;

    /** After the groups' scores come the graph's, the hub's, and a 0 that stands in if there is no group. */
    private static final int OTHER_SCORES = 3;

    private final Sampler sampler;
    private final int runs;
    private final int hub;
    private final int[] hubEdges;
    private final EdgeGroups groups;
    private final int groupScores;

    private Mixing(Sampler sampler, int runs) {
        this.sampler = sampler.withoutRelabelling();
        this.runs = runs;
        IntGraph graph = sampler.observed();
        int[] degrees = new int[graph.nodeCount()];
        edgesBetweenTwoNodes(graph).forEach(edge -> {
            degrees[graph.source(edge)]++;
            degrees[graph.target(edge)]++;
        });
        hub = IntStream.range(0, degrees.length)
                .reduce((best, node) -> degrees[node] > degrees[best] ? node : best)
                .orElse(-1);
        hubEdges = edgesBetweenTwoNodes(graph)
                .filter(edge -> graph.source(edge) == hub || graph.target(edge) == hub)
                .toArray();
        groups = new EdgeGroups(sampler);
        groupScores = 2 * groups.count();
    }

    private static IntStream edgesBetweenTwoNodes(IntGraph graph) {
        return IntStream.range(0, graph.edgeCount()).filter(edge -> graph.source(edge) != graph.target(edge));
    }

    /** Returns 200 runs up to 10,000 edges and fewer beyond, where a run costs more and its score varies less. */
    public static int defaultRuns(Sampler sampler) {
        return Math.max(
                MIN_RUNS, 2_000_000 / Math.max(10_000, sampler.observed().edgeCount()));
    }

    /** Returns the steps at which the curve has points: 1, 2, 5, 10 and so on, the sampler's own, and two beyond. */
    public static List<Long> stepCounts(Sampler sampler) {
        long judged = sampler.steps();
        long longest = Math.min(Run.MAX_STEPS, Math.max(LONG_RUN_FACTOR * judged, sampler.defaultSteps()));
        Set<Long> counts =
                new TreeSet<>(List.of(judged, Math.min(2 * judged, longest), longest, sampler.defaultSteps()));
        for (long power = 1; power < judged; power *= 10) {
            LongStream.of(power, 2 * power, 5 * power)
                    .filter(steps -> steps < 0.9 * judged)
                    .forEach(counts::add);
        }
        return List.copyOf(counts);
    }

    /** Measures the curve of the sampler's method, and judges the sampler's step count. */
    public static Curve measure(Sampler sampler, long runs) {
        if (sampler.model().isExact()) {
            throw new InputException(
                    "With %s each sample is an exact draw, so there is no mixing to measure.",
                    sampler.model().name());
        }
        return new Mixing(sampler, (int) Option.RUNS.require(runs)).curve();
    }

    @SuppressWarnings("EnumOrdinal") // It only has to differ between methods.
    private Curve curve() {
        List<Long> stepCounts = stepCounts(sampler);
        double meanCost = STEPS_TO_SCORE
                + stepCounts.stream().mapToLong(steps -> steps).average().orElseThrow();
        List<Moments> measured = new ArrayList<>();
        for (long steps : stepCounts) {
            // No two points share a sample index, whatever their methods, so all are independent.
            long series = (long) measured.size() * Method.values().length
                    + sampler.method().ordinal();
            Moments moments = new Moments(groupScores + OTHER_SCORES);
            sampler.withSteps(steps)
                    .withProgressOfSample((double) (steps + STEPS_TO_SCORE) / meanCost)
                    .map(series * MAX_RUNS, runs, this::scores)
                    .forEachOrdered(moments::add);
            measured.add(moments);
        }
        Moments before = measured.get(stepCounts.indexOf(sampler.steps()));
        Moments after = measured.get(measured.size() - 1);
        IntFunction<Gap> gapOfGroup = score -> Gap.amongMany(
                before.estimate(score), after.estimate(score), runs, TOLERATED_SHARE_OF_PART, Math.max(1, groupScores));
        int worst = IntStream.range(0, groupScores)
                .boxed()
                .max(Comparator.comparing(
                        gapOfGroup::apply, Comparator.comparing(Gap::verdict).thenComparingDouble(Gap::errors)))
                .orElse(groupScores + 2);
        double workPerStep = Work.perStep(sampler);
        List<Point> points = IntStream.range(0, measured.size())
                .mapToObj(i -> new Point(
                        stepCounts.get(i),
                        stepCounts.get(i) * workPerStep,
                        measured.get(i).estimate(groupScores),
                        measured.get(i).estimate(groupScores + 1),
                        measured.get(i).estimate(worst)))
                .toList();
        Point judged = points.get(stepCounts.indexOf(sampler.steps()));
        Point longest = points.get(points.size() - 1);
        Gap gap = Gap.between(judged.score(), longest.score(), runs, TOLERATED_SHARE);
        Gap hubGap = Gap.between(judged.hubScore(), longest.hubScore(), runs, TOLERATED_SHARE_OF_PART);
        Gap groupGap = gapOfGroup.apply(worst);
        boolean stuck = !sampler.isRigid()
                && points.stream().allMatch(point -> point.score().mean() == 0);
        return new Curve(
                sampler.method(),
                sampler.steps(),
                sampler.defaultSteps(),
                runs,
                hubEdges.length == 0 ? null : sampler.observed().nodeName(hub),
                hubEdges.length,
                points,
                gap,
                hubGap,
                groups.count(),
                groupScores == 0 ? null : groups.describe(worst),
                groupGap,
                stuck ? Verdict.STUCK : Collections.max(List.of(gap.verdict(), hubGap.verdict(), groupGap.verdict())));
    }

    private double[] scores(Sample sample) {
        double[] moved = sample.movedShares();
        double[] scores = Arrays.copyOf(groups.scores(sample, moved), groupScores + OTHER_SCORES);
        Departure departure = sample.departure();
        scores[groupScores] = Objects.requireNonNullElse(departure.weightMoved(), departure.perturbationScore());
        double ofHub = Arrays.stream(hubEdges).mapToDouble(groups::weight).sum();
        scores[groupScores + 1] = ofHub == 0
                ? 0
                : Arrays.stream(hubEdges)
                                .mapToDouble(edge -> moved[edge] * groups.weight(edge))
                                .sum()
                        / ofHub;
        return scores;
    }
}
