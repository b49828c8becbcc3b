package org.curveball.statistics;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.pattern.PatternCounter;
import org.curveball.pattern.syntax.GraphPattern;
import org.curveball.sampling.SampleTree;
import org.curveball.sampling.Sampler;
import org.curveball.statistics.builtin.Measure;
import org.curveball.statistics.builtin.StatisticDefinition;
import org.curveball.statistics.family.StoredFamily;
import org.curveball.statistics.view.ComputedList;
import org.curveball.statistics.view.TypeLayer;
import org.curveball.statistics.view.TypeView;
import org.jspecify.annotations.Nullable;

/**
 * Tests whether a number that describes a graph is more, or less, than its degrees explain.
 *
 * <p>The samples are those of a {@link SampleTree}, so the p-values are valid however well the chain mixed. The mean, the
 * standard deviation and z do rely on its mixing.
 */
public final class SignificanceTest {
    /** The measures of one type, and what findings say of each. */
    private record Plan(TypeLayer layer, List<Measure> measures, List<MeasureTally.Subject> subjects) {}

    private final Sampler sampler;
    private final TestOptions options;
    private final List<Plan> plans;
    private final List<PatternCounter> patterns = new ArrayList<>();
    private @Nullable List<PatternTally> counted;

    private SignificanceTest(Sampler sampler, TestOptions options) {
        this.sampler = sampler;
        this.options = options;
        plans = TypeLayer.of(sampler).stream().map(this::plan).toList();
        options.requireRoomForValues(subjects().count());
        long keys = subjects().filter(subject -> subject.key() != null).count();
        if (keys * options.samples() > StoredFamily.MOST_VALUES) {
            throw new InputException(
                    "The statistics have %,d keys, and at most %,d values are stored. Use %s or fewer.",
                    keys, StoredFamily.MOST_VALUES, Option.SAMPLES.is(StoredFamily.MOST_VALUES / keys));
        }
        for (String text : options.patterns()) {
            PatternCounter counter = new PatternCounter(GraphPattern.parse(text), options.by(), sampler);
            counter.requireWithinReach(options.samples());
            patterns.add(counter);
        }
    }

    /**
     * Prepares a test of patterns and built-in statistics. Each statistic is taken on the types it suits, and refused if
     * it suits none.
     */
    public static SignificanceTest of(Sampler sampler, TestOptions options) {
        sampler.requireEdges();
        options.statistics().forEach(statistic -> requireSuitable(statistic, sampler.observed()));
        for (Statistic statistic : options.statistics()) {
            if (statistic.definition.readsCounts() && !sampler.space().repeatsPairs()) {
                throw new InputException(
                        "The statistic '%s' is of counts, and this null model has none. Use %s.",
                        Option.word(statistic), Option.COUNTS.is(true));
            }
        }
        return new SignificanceTest(sampler, options.requireConsistent());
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

    private Plan plan(TypeLayer layer) {
        Set<Statistic> wanted = new LinkedHashSet<>(
                options.statistics().isEmpty() && options.patterns().isEmpty()
                        ? sampler.space().isCounts()
                                ? List.of(Statistic.H2, Statistic.WEIGHTED_NODF)
                                : Statistic.defaults(layer.shape())
                        : options.statistics());
        if (sampler.space().repeatsPairs()) {
            wanted.add(Statistic.FILLED_CELLS);
        }
        Plan plan = new Plan(layer, new ArrayList<>(), new ArrayList<>());
        wanted.removeIf(statistic -> !statistic.suits(layer.kind()));
        for (Statistic statistic : wanted) {
            StatisticDefinition definition = statistic.definition.with(options.settings());
            boolean sided = definition.hasSides();
            for (Side side : sided ? Side.of(layer, options.between()) : List.of(Side.ROWS)) {
                for (Measure measure : definition.measures(layer, side == Side.COLUMNS)) {
                    plan.measures.add(measure);
                    plan.subjects.add(new MeasureTally.Subject(
                            statistic,
                            measure.name(),
                            measure.description(),
                            layer.name(),
                            sided ? side : null,
                            measure.terms(),
                            measure.key()));
                }
            }
        }
        return plan;
    }

    private Stream<MeasureTally.Subject> subjects() {
        return plans.stream().flatMap(plan -> plan.subjects.stream());
    }

    /** Returns about how long counting the patterns will take, which can far exceed drawing the samples. */
    public Duration estimatePatternTime() {
        double seconds =
                patterns.stream().mapToDouble(PatternCounter::estimateSeconds).sum();
        return Duration.ofSeconds(Math.round(seconds * options.samples() / sampler.samplesAtOnce(options.samples())));
    }

    /** Returns the most heap that {@link #run} needs beyond the sampler's own. It counts the patterns once to find out. */
    public long estimateBytes() {
        long samples = options.samples();
        List<PatternTally> tallies = countPatterns();
        counted = tallies;
        return TypeLayer.estimateBytes(sampler, options.samples())
                + subjects().count() * 32 * Math.min(samples + 32, Finding.MAX_DEVIATIONS)
                + subjects()
                                .filter(subject -> subject.key() != null || options.keepsValues())
                                .count()
                        * 16
                        * samples
                + tallies.stream().mapToLong(PatternTally::estimateBytes).sum();
    }

    /** Counts the patterns in the observed graph, or takes the counts that no run has used yet. */
    private synchronized List<PatternTally> countPatterns() {
        List<PatternTally> ready = counted;
        counted = null;
        return ready != null
                ? ready
                : patterns.stream()
                        .map(counter -> new PatternTally(counter, sampler, options))
                        .toList();
    }

    /**
     * Draws the samples and returns the findings: those of the patterns, and then by type and by statistic, rows before
     * columns. Keys follow their statistic, the strongest first.
     */
    public List<Finding> run() {
        List<Number> observed = measure(sampler.observed());
        List<MeasureTally> tallies = new ArrayList<>();
        subjects()
                .forEachOrdered(
                        subject -> tallies.add(new MeasureTally(subject, observed.get(tallies.size()), options)));
        List<PatternTally> matches = countPatterns();
        matches.forEach(PatternTally::start);
        sampler.tree(options.samples()).walk(() -> new Arm(tallies, matches));
        List<List<Finding>> parts = new ArrayList<>();
        matches.forEach(pattern -> parts.add(pattern.findings()));
        parts.add(KeyedFindings.of(tallies, options.correction()));
        return ComputedList.joined(parts);
    }

    /** Returns the value of every measure of every type. */
    private List<Number> measure(IntGraph graph) {
        int[] scratch = new int[graph.nodeCount()];
        List<Number> values = new ArrayList<>();
        for (Plan plan : plans) {
            TypeView snapshot = new TypeView(plan.layer, graph, scratch, sampler::checkCancelled);
            plan.measures.forEach(measure -> values.add(measure.value().apply(snapshot)));
        }
        return values;
    }

    private final class Arm implements SampleTree.ArmVisitor {
        private final List<MeasureTally> tallies;
        private final List<SampleTree.ArmVisitor> ofPatterns;
        private final List<List<Number>> places = new ArrayList<>();
        private int near;

        Arm(List<MeasureTally> tallies, List<PatternTally> matches) {
            this.tallies = tallies;
            ofPatterns = matches.stream().map(PatternTally::newArm).toList();
        }

        @Override
        public void visit(SampleTree.Place place) {
            places.add(measure(place.sample().graph()));
            near += place.near() ? 1 : 0;
            ofPatterns.forEach(arm -> arm.visit(place));
        }

        @Override
        public void finish() {
            for (int i = 0; i < tallies.size(); i++) {
                int measure = i;
                tallies.get(i)
                        .addArm(
                                new ComputedList<>(
                                        places.size(),
                                        place -> places.get(place).get(measure)),
                                near);
            }
            ofPatterns.forEach(SampleTree.ArmVisitor::finish);
        }
    }
}
