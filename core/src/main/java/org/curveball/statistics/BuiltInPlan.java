package org.curveball.statistics;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.measure.Measure;
import org.curveball.measure.StatisticDefinition;
import org.curveball.measure.view.Progress;
import org.curveball.measure.view.TypeLayer;
import org.curveball.measure.view.TypeView;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;
import org.curveball.tally.FunctionProbe;
import org.curveball.tally.Measured;
import org.curveball.tally.Probe;
import org.curveball.tally.Standing;
import org.curveball.tally.Tested;
import org.jspecify.annotations.Nullable;

/** The built-in statistics that a test takes on each type, and the rows that they give. */
final class BuiltInPlan {
    /** One number, or all the keys of one statistic on one type and side. */
    private record Group(
            Statistic statistic,
            TypeLayer layer,
            @Nullable Side between,
            List<Measure> measures,
            @Nullable List<?> keys) {}

    private final Sampler sampler;
    private final TestOptions options;
    private final Forecast forecast;
    private final List<Group> groups = new ArrayList<>();

    /** Plans the statistics that are wanted for each type, of which it takes those that suit. */
    BuiltInPlan(Sampler sampler, TestOptions options, Forecast forecast, Function<TypeLayer, List<Statistic>> wanted) {
        this.forecast = forecast;
        this.sampler = sampler;
        this.options = options;
        for (TypeLayer layer : TypeLayer.of(sampler)) {
            wanted.apply(layer).stream()
                    .distinct()
                    .filter(statistic -> statistic.suits(layer.kind()))
                    .forEach(statistic -> plan(statistic, layer));
        }
    }

    private void plan(Statistic statistic, TypeLayer layer) {
        StatisticDefinition definition = statistic.definition.with(options.settings());
        for (Side side : definition.hasSides() ? Side.of(layer, options.between()) : List.of(Side.ROWS)) {
            Side between = definition.hasSides() ? side : null;
            List<Measure> measures = definition.measures(layer, side == Side.COLUMNS);
            measures.stream()
                    .filter(measure -> measure.key() == null)
                    .forEach(measure -> groups.add(new Group(statistic, layer, between, List.of(measure), null)));
            List<Measure> keyed =
                    measures.stream().filter(measure -> measure.key() != null).toList();
            if (!keyed.isEmpty()) {
                groups.add(new Group(
                        statistic,
                        layer,
                        between,
                        keyed,
                        IntStream.range(0, keyed.size()).boxed().toList()));
            }
        }
    }

    /** Refuses a named statistic that suits no type of the graph, or not the null model. */
    static void requireSuitable(Statistic statistic, Sampler sampler) {
        IntGraph graph = sampler.observed();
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
        ModelChoices.requireFitting(statistic, sampler);
    }

    /** Returns whether samples need their weights dealt out. */
    boolean readsWeights() {
        return sampler.observed().hasWeights()
                && groups.stream().anyMatch(group -> group.statistic.definition.readsWeights());
    }

    Probe<Finding> probe() {
        return new FunctionProbe<>(sampler, options.forTallies(), this::measure, (index, observed) -> {
            Group group = groups.get(index);
            return new FunctionProbe.Presentation<>(
                    true, !group.statistic.definition.ordersKeys(), tests -> rows(group, tests));
        });
    }

    private List<Measured> measure(Sample sample) {
        int[] scratch = new int[sample.graph().nodeCount()];
        List<Measured> all = new ArrayList<>(groups.size());
        Progress progress = forecast.startGraph();
        TypeView view = null;
        for (Group group : groups) {
            if (view == null || !view.isOf(group.layer)) {
                view = new TypeView(group.layer, sample.graph(), scratch, progress);
            }
            List<Number> values = new ArrayList<>(group.measures.size());
            for (Measure measure : group.measures) {
                values.add(measure.value().apply(view));
            }
            all.add(new Measured(group.measures.get(0).name(), group.keys, values));
        }
        return all;
    }

    private static List<Finding> rows(Group group, List<Tested> tests) {
        // Most motifs occur nowhere.
        boolean listsAll = group.keys == null || group.statistic.definition.ordersKeys();
        return tests.stream()
                .filter(test -> listsAll || !isAlwaysZero(test.standing()))
                .map(test -> row(group, test))
                .toList();
    }

    private static boolean isAlwaysZero(Standing standing) {
        return standing.isConstant() && requireNonNull(standing.observed()).doubleValue() == 0;
    }

    private static Finding row(Group group, Tested test) {
        Measure measure = group.measures.get(test.key() instanceof Integer index ? index : 0);
        List<String> key = measure.key();
        Long terms = measure.terms();
        return new Finding(
                group.statistic,
                measure.name(),
                measure.description(),
                group.layer.name(),
                group.between,
                key == null ? null : new Finding.Key(key, List.of(), null),
                terms == null ? test : test.dividedBy((double) terms));
    }
}
