package org.curveball.measure;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.curveball.graph.Kind;
import org.curveball.measure.view.TypeLayer;
import org.curveball.measure.view.TypeView;
import org.curveball.option.Settings;

/** What a built-in statistic is called, which kinds of type it suits, and how it is measured. */
public abstract class StatisticDefinition {
    static final Set<Kind> ALL = Set.of(Kind.values());
    static final Set<Kind> ONE_SIDED = Set.of(Kind.DIRECTED, Kind.UNDIRECTED);

    private final String name;
    private final Set<Kind> suited;
    private final Set<Kind> byDefault;

    StatisticDefinition(String name, Set<Kind> suited, Kind... byDefault) {
        this.name = name;
        this.suited = suited;
        this.byDefault = Set.of(byDefault);
    }

    public final String name() {
        return name;
    }

    public final boolean suits(Kind kind) {
        return suited.contains(kind);
    }

    public final boolean isDefaultFor(Kind kind) {
        return byDefault.contains(kind);
    }

    /** Returns whether it is taken between rows and between columns, and not once. */
    public boolean hasSides() {
        return false;
    }

    /** Returns whether its keys are listed in their own order, and not the strongest first. */
    public boolean ordersKeys() {
        return false;
    }

    /** Returns the statistic as the options set it up. */
    public StatisticDefinition with(Settings settings) {
        return this;
    }

    /** Returns whether it is of the numbers of events in the cells, which only counts and multigraphs have. */
    public boolean readsCounts() {
        return false;
    }

    /** Returns whether it is of the weights or, without any, of the numbers of events. */
    public boolean readsWeights() {
        return false;
    }

    /** Completes the sentence "it is undefined because". */
    public String whyUndefined() {
        return "there is no pair to compare";
    }

    /** Returns the numbers that it yields on a type, for one side if it {@link #hasSides}. */
    public abstract List<Measure> measures(TypeLayer layer, boolean ofColumns);

    final List<Measure> single(String description, Function<TypeView, Number> value) {
        return List.of(new Measure(name, description, null, value));
    }
}
