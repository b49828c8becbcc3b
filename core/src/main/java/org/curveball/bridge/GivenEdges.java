package org.curveball.bridge;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.curveball.graph.Buckets;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.model.Kinds;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;
import org.curveball.source.Direction;

/** A table of edges, or a graph object. */
final class GivenEdges implements GivenShape {
    private final GivenGraph given;
    private final IntGraph graph;

    /** The label of each node. Under {@code bipartite}, one may stand for a row and for a column. */
    private final int[] labels;

    GivenEdges(GivenGraph given, Settings settings) {
        this.given = given;
        boolean undirected = given.form == GivenGraph.Form.UNDIRECTED;
        Kind declared = Kinds.declared(settings);
        for (Option option : List.of(Option.BINARIZE, Option.MISSING)) {
            if (settings.has(option)) {
                throw new InputException("%s is for a matrix, and this is a list of edges. Leave it out.", option);
            }
        }
        if (undirected && declared != null && declared != Kind.UNDIRECTED) {
            throw new InputException(
                    "This graph is undirected. If it has two sides, give %s the attribute that holds them, or %s.",
                    Option.SIDES, Option.SIDES.is("two"));
        }
        for (int edge = 0; edge < given.sources.length; edge++) {
            if (given.sources[edge] < 0 || given.targets[edge] < 0) {
                throw new InputException(
                        "Row %,d of the edges, counted from 1, lacks its source or its target. Fill it in, or drop the row.",
                        edge + 1);
            }
        }
        if (declared == Kind.BIPARTITE) {
            int[] rows = IntStream.of(given.sources).distinct().toArray();
            int[] columns = IntStream.of(given.targets).distinct().toArray();
            labels = IntStream.concat(IntStream.of(rows), IntStream.of(columns)).toArray();
            graph = IntGraph.bipartite(
                    rows.length, columns.length, places(given.sources, rows), places(given.targets, columns));
        } else {
            labels = Buckets.range(given.height);
            // Opposite edges of an undirected graph object are parallel, never one edge listed both ways.
            graph = undirected
                    ? IntGraph.of(given.height, ends(Math::min), ends(Math::max))
                            .withUndirected(type -> true)
                    : IntGraph.of(given.height, given.sources, given.targets);
        }
    }

    private int[] places(int[] ends, int[] side) {
        int[] placeOfLabel = new int[given.height];
        IntStream.range(0, side.length).forEach(place -> placeOfLabel[side[place]] = place);
        return IntStream.of(ends).map(label -> placeOfLabel[label]).toArray();
    }

    private int[] ends(IntBinaryOperator choice) {
        return IntStream.range(0, given.sources.length)
                .map(edge -> choice.applyAsInt(given.sources[edge], given.targets[edge]))
                .toArray();
    }

    @Override
    public IntGraph graph() {
        return graph;
    }

    @Override
    public int labelOf(int node) {
        return labels[node];
    }

    @Override
    public Direction direction() {
        return given.form == GivenGraph.Form.TABLE ? Direction.OPEN : Direction.STATED;
    }

    /** The cells of a table of counts replace no row, so each gets the first row of its type. */
    @Override
    public GivenSample toGiven(Sampler sampler, Sample sample) {
        IntGraph drawn = sample.graph();
        int[] sources = drawn.sources();
        int[] targets = drawn.targets();
        int[] rows = new int[sources.length];
        Arrays.setAll(sources, edge -> labels[sources[edge]]);
        Arrays.setAll(targets, edge -> labels[targets[edge]]);
        if (sampler.model().replacesEdges()) {
            Arrays.setAll(rows, sampler::inputEdge);
            Map<String, int[]> moving = new HashMap<>();
            for (Option end : List.of(Option.WITH_SOURCE, Option.WITH_TARGET)) {
                sampler.model().settings().names(end).forEach(name -> moving.put(name, sample.inputEdgesOf(name)));
            }
            return new GivenSample(sample.index(), sources, targets, rows, moving, new double[0]);
        }
        int[] firstOfType = new int[drawn.typeCount()];
        for (int edge = sampler.observed().edgeCount() - 1; edge >= 0; edge--) {
            firstOfType[sampler.observed().type(edge)] = sampler.inputEdge(edge);
        }
        Arrays.setAll(rows, edge -> firstOfType[drawn.type(edge)]);
        return new GivenSample(
                sample.index(),
                sources,
                targets,
                rows,
                Map.of(),
                IntStream.range(0, rows.length).mapToDouble(drawn::count).toArray());
    }
}
