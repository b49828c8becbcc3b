package org.curveball.statistics;

import static java.util.stream.Collectors.joining;

import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.graph.ComputedList;
import org.curveball.graph.IntGraph;
import org.curveball.measure.view.TypeLayer;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.ValueType;
import org.curveball.pattern.PatternCounter;
import org.curveball.pattern.syntax.GraphPattern;
import org.curveball.sampling.ArmMeasure;
import org.curveball.sampling.Design;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;
import org.curveball.study.Monitor;
import org.curveball.study.Pass;
import org.curveball.study.Result;
import org.curveball.study.Scheduler;
import org.curveball.study.Study;
import org.curveball.study.Warning;
import org.curveball.tally.FunctionProbe;
import org.curveball.tally.Measured;
import org.curveball.tally.PatternKeys;
import org.curveball.tally.PatternPilot;
import org.curveball.tally.PatternProbe;
import org.curveball.tally.Probe;
import org.curveball.tally.Series;
import org.curveball.tally.SingleNumbers;
import org.curveball.tally.Tested;
import org.jspecify.annotations.Nullable;

/**
 * Tests whether numbers that describe a graph are more, or less, than its degrees explain: built-in statistics, counts of
 * patterns, and a {@link UserStatistic}. Every test of such numbers, from any front end, runs here.
 *
 * <p>The samples are those of a {@link Design}, so the p-values are valid however well the chain mixed. The mean, the
 * standard deviation and z do rely on its mixing.
 */
public final class SignificanceTest implements Study<Finding> {
    /** The designs, each of which takes a pass if it is needed. */
    private enum Drawing {
        PILOT,
        INDEPENDENT_RUNS,
        TREE
    }

    /** @param patterns what is known of each, once the pilot has been drawn */
    private record Brief(Drawing drawing, List<PatternKeys> patterns) implements Serializable {}

    private final Sampler sampler;
    private final TestOptions options;
    private final Forecast forecast;
    private final List<PatternCounter> patterns = new ArrayList<>();
    private final @Nullable Probe<Finding> builtIns;
    private final @Nullable UserStatistic own;

    /** Whether built-in statistics or patterns were asked for, by name or by default. */
    private final boolean listsBuiltIns;

    private final boolean seesProperties;

    private SignificanceTest(Sampler sampler, TestOptions options, @Nullable UserStatistic own) {
        this.sampler = sampler;
        this.options = options;
        this.own = own;
        sampler.requireEdges();
        forecast = new Forecast(sampler, options.samples(), System::nanoTime);
        options.statistics().forEach(statistic -> BuiltInPlan.requireSuitable(statistic, sampler));
        boolean named = !options.statistics().isEmpty() || !options.patterns().isEmpty();
        listsBuiltIns = named || own == null;
        for (String text : options.patterns()) {
            PatternCounter counter = new PatternCounter(text, options.settings(), sampler);
            counter.requireWithinReach(options.samples());
            patterns.add(counter);
        }
        PathDoubt.requireNone(
                sampler,
                own != null || !options.statistics().isEmpty() ? List.of() : patterns,
                own == null || own.takesPath());
        boolean byDefault = own == null && !named;
        BuiltInPlan plan =
                !options.statistics().isEmpty() || byDefault || sampler.model().repeatsPairs()
                        ? new BuiltInPlan(sampler, options, forecast, layer -> wanted(layer, byDefault))
                        : null;
        builtIns = plan == null ? null : plan.probe();
        seesProperties = own != null
                || patterns.stream().anyMatch(PatternCounter::seesProperties)
                || (plan != null && plan.readsWeights());
    }

    /** Prepares a test of patterns and built-in statistics. Each statistic is taken on the types it suits, and refused if it suits none. */
    public static SignificanceTest of(Sampler sampler, TestOptions options) {
        return new SignificanceTest(sampler, options.requireConsistent(), null);
    }

    /** Prepares a test of the user's own numbers, and of the patterns and statistics that the options name. */
    public static SignificanceTest of(Sampler sampler, TestOptions options, UserStatistic own) {
        return new SignificanceTest(sampler, options.requireConsistent(), own);
    }

    /** Returns the nodes that the first place of some pattern's key can stand for. */
    public BitSet possibleKeys() {
        BitSet nodes = new BitSet();
        patterns.forEach(pattern -> nodes.or(pattern.possibleKeys()));
        return nodes;
    }

    private String nullModel() {
        return seesProperties ? sampler.nullModel() : sampler.nullModelOfLinks();
    }

    private boolean hasCostlyStatistic() {
        return own != null && own.isCostly();
    }

    /** Returns what a pass measures, in the order of the rows. */
    private List<Probe<Finding>> probes(Brief brief) {
        List<Probe<Finding>> probes = new ArrayList<>();
        if (own != null && own.isCostly() == (brief.drawing == Drawing.INDEPENDENT_RUNS)) {
            probes.add(probe(own));
        }
        if (brief.drawing == Drawing.TREE) {
            for (int i = 0; i < patterns.size(); i++) {
                PatternCounter counter = patterns.get(i);
                probes.add(new PatternProbe<>(
                        counter,
                        brief.patterns.get(i),
                        sampler,
                        options.forTallies(),
                        (nodes, test) -> row(counter, nodes, test)));
            }
            Stream.ofNullable(builtIns).forEach(probes::add);
        }
        return probes;
    }

    /** Where pairs can repeat, the number of filled ones says whether the null model suits the graph. */
    private List<Statistic> wanted(TypeLayer layer, boolean byDefault) {
        List<Statistic> ofModel = sampler.model().defaultStatistics(layer.shape()).stream()
                .map(Statistic::parse)
                .toList();
        List<Statistic> wanted = new ArrayList<>(
                !byDefault ? options.statistics() : ofModel.isEmpty() ? Statistic.defaults(layer.shape()) : ofModel);
        if (sampler.model().repeatsPairs()) {
            wanted.add(Statistic.FILLED_CELLS);
        }
        return wanted;
    }

    private Probe<Finding> probe(UserStatistic statistic) {
        return new FunctionProbe<>(
                sampler, options.forTallies(), sample -> measured(statistic.measure(sample)), (index, observed) -> {
                    List<?> keys = observed.keys();
                    return new FunctionProbe.Presentation<>(
                            keys == null,
                            true,
                            tests -> new ComputedList<>(tests.size(), rank -> {
                                Tested test = tests.get(rank);
                                Object key = test.key();
                                return new Finding(
                                        null,
                                        observed.name(),
                                        null,
                                        statistic.type(),
                                        null,
                                        keys == null ? null : new Finding.Key(statistic.namesOf(key), List.of(), key),
                                        test);
                            }));
                });
    }

    private static List<Measured> measured(Map<String, ?> numbers) {
        List<Measured> all = new ArrayList<>();
        numbers.forEach((name, value) -> {
            List<@Nullable Number> values = new ArrayList<>();
            (value instanceof Map<?, ?> keyed ? keyed.values() : Collections.singleton(value))
                    .forEach(one -> values.add(number(name, one)));
            all.add(new Measured(
                    name, value instanceof Map<?, ?> keyed ? new ArrayList<>(keyed.keySet()) : null, values));
        });
        return all;
    }

    private static @Nullable Number number(String name, @Nullable Object value) {
        if (value != null && !(value instanceof Number)) {
            throw new InputException(
                    "The statistic '%s' is %s. Give a number, or null where it is undefined.",
                    name, ValueType.describe(value));
        }
        return (Number) value;
    }

    private String measured() {
        return (options.settings().has(Option.DAMPING) ? "damped " : "")
                + options.settings().text(Option.SUM).map("sum of "::concat).orElse("matches");
    }

    private Finding row(PatternCounter counter, List<Integer> nodes, Tested test) {
        IntGraph graph = sampler.observed();
        if (nodes.isEmpty()) {
            int symmetries = counter.symmetries();
            return new Finding(
                    null,
                    counter.text(),
                    measured() + (symmetries == 1 ? "" : ", " + symmetries + " for each subgraph"),
                    "",
                    null,
                    null,
                    test);
        }
        // The two sides may share names, as where both are numbered.
        IntFunction<String> side = node -> !graph.isBipartite() ? "" : node < graph.rowCount() ? " (row)" : " (column)";
        List<String> by = options.by();
        String description = IntStream.range(0, nodes.size())
                .mapToObj(place ->
                        by.get(place).replace(GraphPattern.EVERY_NODE, "any node") + side.apply(nodes.get(place)))
                .collect(joining(", ", measured() + " by ", ""));
        return new Finding(
                null,
                counter.text(),
                description,
                "",
                null,
                new Finding.Key(nodes.stream().map(graph::nodeName).toList(), nodes, null),
                test);
    }

    @Override
    public Pass pass(Serializable given) {
        Brief brief = (Brief) given;
        if (brief.drawing == Drawing.PILOT) {
            return new Pass(
                    sampler.pilot(options.samples(), Integer.MAX_VALUE),
                    () -> ArmMeasure.all(
                            patterns.stream().map(PatternPilot::newArm).toList()),
                    Pass.fitting(patterns.stream()
                            .mapToLong(PatternPilot::mostBytesOfArm)
                            .sum()),
                    0);
        }
        List<Probe<Finding>> ofPass = probes(brief);
        boolean onTree = brief.drawing == Drawing.TREE;
        return new Pass(
                !onTree
                        ? sampler.independentRuns(options.samples())
                        : seesProperties ? sampler.tree(options.samples()) : sampler.treeOfLinks(options.samples()),
                () -> ArmMeasure.all(ofPass.stream().map(Probe::newArm).toList()),
                own == null || own.isThreadSafe()
                        ? Pass.fitting(
                                ofPass.stream().mapToLong(Probe::bytesOfArm).sum())
                        : 1,
                // Beside a costly statistic, the tree's work hardly counts.
                onTree && hasCostlyStatistic() ? 0 : 1);
    }

    /**
     * Draws the samples and returns the findings: the user's own, those of the patterns, and then by type and by statistic,
     * rows before columns. Keys follow their statistic, the strongest first.
     */
    public Result<Finding> run() {
        return run(Monitor.NONE);
    }

    @Override
    public Result<Finding> run(Scheduler scheduler, Monitor monitor) {
        if (options.statistics().contains(Statistic.PATH_LENGTH)) {
            ModelChoices.requireChoiceOfConnected(sampler);
        }
        forecast.reportTo(monitor);
        double seconds =
                patterns.stream().mapToDouble(PatternCounter::estimateSeconds).sum();
        monitor.expects(
                Duration.ofSeconds(Math.round(seconds * options.samples() / sampler.samplesAtOnce(options.samples()))));
        if (!patterns.isEmpty() || builtIns != null || !hasCostlyStatistic()) {
            monitor.needs(TypeLayer.estimateBytes(sampler, options.samples()));
        }
        List<PatternKeys> known = learnKeys(scheduler, monitor);
        List<List<Finding>> byName = measure(known, scheduler, monitor);
        List<Warning<Finding>> warnings = FindingWarnings.of(byName, sampler);
        IntStream.range(0, known.size())
                .filter(i -> !known.get(i).piloted())
                .forEach(i -> warnings.add(
                        FindingWarnings.aboutMissingPilot(patterns.get(i).text())));
        byName.removeIf(rows -> !listsBuiltIns && rows.get(0).statistic() != null);
        return FindingTable.of(byName, warnings, sampler, nullModel(), options);
    }

    /** Counts the patterns on the observed graph and, if they have keys, on the graphs of a pilot. */
    private List<PatternKeys> learnKeys(Scheduler scheduler, Monitor monitor) {
        List<PatternPilot> pilots = patterns.stream()
                .map(counter -> new PatternPilot(counter, sampler, options.samples()))
                .toList();
        if (!options.by().isEmpty()) {
            Sample typical = sampler.typicalSample(0);
            pilots.forEach(
                    pilot -> monitor.needs(pilot.estimateBytes(typical, sampler.samplesAtOnce(options.samples()))));
            run(scheduler, new Brief(Drawing.PILOT, List.of()), pilots, PatternPilot::addArm);
        }
        return pilots.stream().map(PatternPilot::finish).toList();
    }

    /** Returns the rows of each name that has any. */
    private List<List<Finding>> measure(List<PatternKeys> known, Scheduler scheduler, Monitor monitor) {
        Map<Drawing, List<Probe.Tally<Finding>>> tallies = new EnumMap<>(Drawing.class);
        for (Drawing drawing : List.of(Drawing.INDEPENDENT_RUNS, Drawing.TREE)) {
            tallies.put(
                    drawing,
                    probes(new Brief(drawing, known)).stream()
                            .map(probe -> probe.start(monitor))
                            .toList());
        }
        tallies.values().removeIf(List::isEmpty);
        SingleNumbers singles = new SingleNumbers(
                tallies.entrySet().stream()
                        .map(design -> correctedTogether(design.getKey(), design.getValue()))
                        .toList(),
                options.forTallies(),
                monitor);
        tallies.forEach((drawing, ofPass) -> run(scheduler, new Brief(drawing, known), ofPass, Probe.Tally::add));
        singles.adjust();
        List<List<Finding>> byName = new ArrayList<>();
        tallies.values().forEach(ofPass -> ofPass.forEach(tally -> byName.addAll(tally.rows())));
        byName.removeIf(List::isEmpty);
        return byName;
    }

    /** Under {@code by} the keys are what is asked about. Built-in statistics, the tree's last probe, may be only for warnings. */
    private List<Series> correctedTogether(Drawing drawing, List<Probe.Tally<Finding>> tallies) {
        int hidden = drawing == Drawing.TREE && builtIns != null && !listsBuiltIns ? 1 : 0;
        return tallies.stream()
                .limit(options.by().isEmpty() ? tallies.size() - hidden : 0)
                .flatMap(tally -> tally.series().stream())
                .toList();
    }

    /** Runs a pass, each of whose arms has a part for each taker. */
    private <T> void run(Scheduler scheduler, Brief brief, List<T> takers, BiConsumer<T, Serializable> take) {
        scheduler.run(this, brief, arm -> {
            for (int i = 0; i < takers.size(); i++) {
                take.accept(takers.get(i), ((Serializable[]) arm)[i]);
            }
        });
    }
}
