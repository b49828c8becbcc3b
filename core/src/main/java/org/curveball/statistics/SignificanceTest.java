package org.curveball.statistics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.sampling.SampleTree;
import org.curveball.sampling.Sampler;
import org.curveball.statistics.builtin.Measure;
import org.curveball.statistics.view.TypeLayer;
import org.curveball.statistics.view.TypeView;

/**
 * Tests whether a number that describes a graph is more, or less, than its degrees explain.
 *
 * <p>The samples are those of a {@link SampleTree}, so the p-values are valid however well the chain mixed. The mean, the
 * standard deviation and z do rely on its mixing.
 */
public final class SignificanceTest {
    private record Plan(TypeLayer layer, List<MeasureTally.Subject> measures) {}

    private final Sampler sampler;
    private final int samples;
    private final List<Plan> plans;

    private SignificanceTest(Sampler sampler, TestOptions options) {
        this.sampler = sampler;
        this.samples = options.samples();
        this.plans = TypeLayer.of(sampler).stream()
                .map(layer -> plan(layer, options))
                .toList();
    }

    /** Prepares a test of built-in statistics. Each is taken on the types it suits, and refused if it suits none. */
    public static SignificanceTest of(Sampler sampler, TestOptions options) {
        sampler.requireEdges();
        options.statistics().forEach(statistic -> requireSuitable(statistic, sampler.observed()));
        return new SignificanceTest(sampler, options);
    }

    /**
     * Tests any function of a graph. It is called from several threads at once, and may return NaN where it is
     * undefined.
     */
    public static Comparison compare(Sampler sampler, ToDoubleFunction<IntGraph> statistic, long samples) {
        int count = SampleCount.require(samples);
        sampler.requireEdges();
        NullDistribution distribution = new NullDistribution(statistic.applyAsDouble(sampler.observed()));
        sampler.tree(count).<Double>map(sample -> statistic.applyAsDouble(sample.graph()), distribution::addArm);
        return distribution.comparison();
    }

    private static void requireSuitable(Statistic statistic, IntGraph graph) {
        if (IntStream.range(0, graph.typeCount()).mapToObj(graph::kind).noneMatch(statistic::suits)) {
            Kind kind = graph.kind(0);
            List<String> suitable = Arrays.stream(Statistic.values())
                    .filter(other -> other.suits(kind))
                    .map(Option::word)
                    .toList();
            throw new InputException(
                    "The statistic '%s' does not apply to this graph, which is %s. Choose from: %s.",
                    Option.word(statistic), Option.word(kind), String.join(", ", suitable));
        }
    }

    private Plan plan(TypeLayer layer, TestOptions options) {
        Set<Statistic> wanted = new LinkedHashSet<>(
                options.statistics().isEmpty() ? Statistic.defaults(layer.shape()) : options.statistics());
        if (sampler.space().isMultigraph()) {
            wanted.add(Statistic.FILLED_CELLS);
        }
        List<MeasureTally.Subject> subjects = new ArrayList<>();
        wanted.removeIf(statistic -> !statistic.suits(layer.kind()));
        for (Statistic statistic : wanted) {
            boolean sided = statistic.definition.hasSides();
            for (Side side : sided ? Side.of(layer, options.between()) : List.of(Side.ROWS)) {
                for (Measure measure : statistic.definition.measures(layer, side == Side.COLUMNS)) {
                    subjects.add(new MeasureTally.Subject(statistic, layer.name(), sided ? side : null, measure));
                }
            }
        }
        return new Plan(layer, subjects);
    }

    /** Returns the most heap that {@link #run} needs beyond the sampler's own. */
    public long estimateBytes() {
        long measures = plans.stream().mapToLong(plan -> plan.measures.size()).sum();
        return TypeLayer.estimateBytes(sampler, samples)
                + measures * 32 * Math.min(samples + 32, Finding.MAX_DEVIATIONS);
    }

    /** Draws the samples and returns the findings by type, then by statistic, rows before columns. */
    public List<Finding> run() {
        List<Number> observed = measure(sampler.observed());
        List<MeasureTally> tallies = new ArrayList<>();
        for (Plan plan : plans) {
            for (MeasureTally.Subject subject : plan.measures) {
                tallies.add(new MeasureTally(subject, observed.get(tallies.size()), samples));
            }
        }
        sampler.tree(samples).<List<Number>>map(sample -> measure(sample.graph()), (places, near) -> {
            for (int i = 0; i < tallies.size(); i++) {
                int measure = i;
                tallies.get(i)
                        .addArm(
                                places.stream()
                                        .map(values -> values.get(measure))
                                        .toList(),
                                near);
            }
        });
        return tallies.stream().map(MeasureTally::finding).toList();
    }

    /** Returns the value of every measure of every type. */
    private List<Number> measure(IntGraph graph) {
        int[] scratch = new int[graph.nodeCount()];
        List<Number> values = new ArrayList<>();
        for (Plan plan : plans) {
            TypeView snapshot = new TypeView(plan.layer, graph, scratch, sampler::checkCancelled);
            plan.measures.forEach(
                    subject -> values.add(subject.measure().value().apply(snapshot)));
        }
        return values;
    }
}
