package org.curveball.bridge;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.curveball.graph.Buckets;
import org.curveball.graph.CypherValues;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.model.Kinds;
import org.curveball.model.Weights;
import org.curveball.option.InputException;
import org.curveball.option.Message;
import org.curveball.option.Option;
import org.curveball.option.Question;
import org.curveball.option.Settings;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;
import org.curveball.source.CellOffers;
import org.curveball.source.Direction;
import org.curveball.source.MatrixLabels;

/** A matrix, whose cells are taken row by row as those of a file are. */
final class GivenMatrix implements GivenShape {
    private final GivenGraph given;
    private final Settings settings;
    private final boolean bipartite;
    private final int[] nodeOfColumn;
    private final int[] columnOfNode;
    private final int[] unknownCells;
    private final IntGraph graph;

    GivenMatrix(GivenGraph given, Settings settings) {
        this.given = given;
        this.settings = settings;
        MatrixLabels labels = new MatrixLabels(
                "The matrix", given.height, given.width, List.of(given.rowNames), List.of(given.columnNames));
        if (given.cells.length > 0) {
            labels.requireNoTotals();
        }
        bipartite = labels.kind(Kinds.declared(settings)) == Kind.BIPARTITE;
        nodeOfColumn = bipartite ? Buckets.range(given.width) : labels.rowOfColumn();
        columnOfNode = Buckets.ofKeys(nodeOfColumn, given.width).items();
        int[] inRows = Buckets.ofKeys(given.sources, given.height).items();
        unknownCells = given.cells.length == 0
                ? new int[0]
                : IntStream.of(inRows)
                        .filter(cell -> Double.isNaN(given.cells[cell]))
                        .toArray();
        int[] filled = given.cells.length == 0
                ? inRows
                : IntStream.of(inRows)
                        .filter(cell -> Math.abs(given.cells[cell]) > 0)
                        .toArray();
        graph = withValues(pairs(filled), filled);
    }

    private IntGraph pairs(int[] cells) {
        int[] rows = new int[cells.length];
        int[] columns = new int[cells.length];
        for (int edge = 0; edge < cells.length; edge++) {
            rows[edge] = given.sources[cells[edge]];
            columns[edge] = nodeOfColumn[given.targets[cells[edge]]];
        }
        return bipartite
                ? IntGraph.bipartite(given.height, given.width, rows, columns)
                : IntGraph.of(given.height, rows, columns);
    }

    private String describe(int cell) {
        return "The cell in row " + Message.quote(given.name(given.sources[cell])) + ", column "
                + Message.quote(given.name(given.height + given.targets[cell])) + " is "
                + CypherValues.comparable(given.cells[cell]);
    }

    private IntGraph withValues(IntGraph edges, int[] filled) {
        if (!settings.text(Option.MISSING).orElse("forbid").equalsIgnoreCase("forbid")) {
            throw new InputException(
                    "%s can only be 'forbid'. To take missing cells as absent, put 0 there.", Option.MISSING);
        }
        if (unknownCells.length > 0 && !settings.has(Option.MISSING)) {
            throw new Question(
                    Message.of("%s, so it is unknown. If it is absent, put 0 there.", describe(unknownCells[0])),
                    List.of(CellOffers.UNKNOWN));
        }
        boolean binary = given.cells.length == 0 || settings.flag(Option.BINARIZE);
        IntToDoubleFunction value = cell -> binary ? 1 : given.cells[cell];
        IntPredicate isCount = cell ->
                value.applyAsDouble(cell) > 0 && value.applyAsDouble(cell) == Math.rint(value.applyAsDouble(cell));
        if (settings.flag(Option.COUNTS)) {
            IntStream.of(filled).filter(isCount.negate()).findFirst().ifPresent(cell -> {
                throw new InputException(
                        "%s, but a count is a whole number of 0 or more. If the cells are weights, use %s.",
                        describe(cell), Option.KEEP_STRENGTHS.is(true));
            });
            return edges.withCounts(IntStream.of(filled)
                    .mapToLong(cell -> (long) value.applyAsDouble(cell))
                    .toArray());
        }
        if (Weights.areWanted(settings)) {
            return edges.withWeights(IntStream.of(filled).mapToDouble(value).toArray());
        }
        (binary ? IntStream.empty() : IntStream.of(filled))
                .filter(cell -> given.cells[cell] != 1)
                .findFirst()
                .ifPresent(cell -> {
                    throw new Question(
                            Message.of("%s, but a matrix holds only 0 and 1.", describe(cell)),
                            IntStream.of(filled).allMatch(isCount) && !settings.flag(Option.UNDIRECTED)
                                    ? List.of(CellOffers.WEIGHTS, CellOffers.PRESENCE, CellOffers.COUNTS)
                                    : List.of(CellOffers.WEIGHTS, CellOffers.PRESENCE));
                });
        return edges;
    }

    @Override
    public IntGraph graph() {
        return graph;
    }

    @Override
    public int labelOf(int node) {
        return node;
    }

    /** One triangle may be all that was saved of a symmetric matrix. */
    @Override
    public Direction direction() {
        return !bipartite && triangle() != 0 ? Direction.OPEN : Direction.IMPLIED;
    }

    /** Returns 1 if all edges are in the upper triangle, -1 if in the lower, and otherwise 0. */
    private int triangle() {
        int side = 0;
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            int own = Integer.signum(graph.target(edge) - graph.source(edge));
            if (own * side < 0) {
                return 0;
            }
            side = own == 0 ? side : own;
        }
        return side;
    }

    /** Where an undirected matrix is one triangle, the other forbids nothing. */
    @Override
    public Optional<IntGraph> unknown() {
        int side = settings.flag(Option.UNDIRECTED) ? triangle() : 0;
        return unknownCells.length == 0
                ? Optional.empty()
                : Optional.of(pairs(IntStream.of(unknownCells)
                        .filter(cell -> side * (nodeOfColumn[given.targets[cell]] - given.sources[cell]) >= 0)
                        .toArray()));
    }

    /** An undirected matrix comes back in the triangle that it came in. Unknown cells stay. */
    @Override
    public GivenSample toGiven(Sampler sampler, Sample sample) {
        IntGraph drawn = sample.graph();
        int side = drawn.has(Kind.UNDIRECTED) ? triangle() : 0;
        int count = drawn.edgeCount() + unknownCells.length;
        int[] rows = new int[count];
        int[] columns = new int[count];
        double[] values = new double[drawn.hasWeights() || drawn.hasCounts() || unknownCells.length > 0 ? count : 0];
        for (int edge = 0; edge < drawn.edgeCount(); edge++) {
            boolean turned = side * (drawn.target(edge) - drawn.source(edge)) < 0;
            rows[edge] = turned ? drawn.target(edge) : drawn.source(edge);
            columns[edge] =
                    bipartite ? drawn.column(edge) : columnOfNode[turned ? drawn.source(edge) : drawn.target(edge)];
        }
        for (int place = drawn.edgeCount(); place < count; place++) {
            rows[place] = given.sources[unknownCells[place - drawn.edgeCount()]];
            columns[place] = given.targets[unknownCells[place - drawn.edgeCount()]];
        }
        Arrays.setAll(values, place -> place < drawn.edgeCount() ? drawn.weight(place) : Double.NaN);
        return new GivenSample(sample.index(), rows, columns, new int[0], Map.of(), values);
    }
}
