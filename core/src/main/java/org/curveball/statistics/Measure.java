package org.curveball.statistics;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.curveball.option.Option;
import org.jspecify.annotations.Nullable;

/**
 * One of the numbers that a statistic yields on a type.
 *
 * @param terms what the value is divided by, if it is a sum whose mean is reported. Sums are compared, because they are
 *     exact where the means of a large matrix differ by less than a tie.
 */
record Measure(
        Statistic statistic,
        String name,
        String description,
        @Nullable Side between,
        @Nullable Long terms,
        Function<Snapshot, Number> value) {
    private static final List<String> UNDIRECTED_TRIADS = List.of("no edge", "one edge", "open path", "triangle");

    static List<Measure> of(Statistic statistic, Layer layer, @Nullable Side between) {
        return switch (statistic) {
            case TRIADS ->
                Arrays.stream(Triad.values())
                        .filter(triad -> !layer.isUndirected() || triad.oneWayPairs() == 0)
                        .map(triad -> triad(triad, layer))
                        .toList();
            case RECIPROCITY ->
                single(
                        statistic,
                        "share of edges returned",
                        graph -> graph.dyads().reciprocity());
            case ASSORTATIVITY ->
                single(statistic, "degree correlation", graph -> graph.dyads().assortativity());
            case TRIANGLES ->
                single(statistic, "linked triples", graph -> graph.census().triangles());
            case TRANSITIVITY ->
                single(
                        statistic,
                        "share of paths closed",
                        graph -> graph.census().transitivity());
            case FILLED_CELLS -> single(statistic, "distinct pairs", Snapshot::filledCells);
            case NODF -> single(statistic, "nestedness of both sides", graph -> nodf(graph, layer));
            case C_SCORE -> meanOverPairs(statistic, "checkerboards per pair", layer, between, Cells::checkerboardSum);
            case S2 -> meanOverPairs(statistic, "squared overlap per pair", layer, between, Cells::squaredSharedSum);
        };
    }

    private static Measure triad(Triad triad, Layer layer) {
        String description = layer.isUndirected() ? UNDIRECTED_TRIADS.get(triad.mutualPairs()) : triad.description();
        return new Measure(
                Statistic.TRIADS,
                triad.code(),
                description,
                null,
                null,
                graph -> graph.census().count(triad));
    }

    private static List<Measure> single(Statistic statistic, String description, Function<Snapshot, Number> value) {
        return List.of(new Measure(statistic, Option.word(statistic), description, null, null, value));
    }

    private static List<Measure> meanOverPairs(
            Statistic statistic,
            String description,
            Layer layer,
            @Nullable Side between,
            BiFunction<Cells, Long, Number> sum) {
        return layer.sides(between).stream()
                .map(side -> {
                    long pairs = layer.pairCount(side);
                    Function<Snapshot, Number> value = pairs == 0
                            ? graph -> Double.NaN
                            : graph -> sum.apply(graph.cells(side), graph.rectangles());
                    return new Measure(statistic, Option.word(statistic), description, side, pairs, value);
                })
                .toList();
    }

    private static double nodf(Snapshot graph, Layer layer) {
        double sum = graph.cells(Side.ROWS).nestednessSum()
                + graph.cells(Side.COLUMNS).nestednessSum();
        return 100 * sum / (layer.pairCount(Side.ROWS) + layer.pairCount(Side.COLUMNS));
    }
}
