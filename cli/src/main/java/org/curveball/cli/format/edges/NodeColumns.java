package org.curveball.cli.format.edges;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.cli.format.spelling.SampleEdges;
import org.curveball.cli.format.table.TextTable;
import org.curveball.cli.text.TextBuffer;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.option.InputException;
import org.curveball.sampling.Sampler;

/** The columns of an edge list that describe a node and so move with it. Options and names tie them to an end. */
final class NodeColumns {
    private static final int NONE = -1;

    private final EdgeColumns columns;
    private final TextTable table;
    private final OtherCells cells;
    private final IntGraph graph;
    final List<Integer> ofSource;
    final List<Integer> ofTarget;

    NodeColumns(EdgeColumns columns, OtherCells cells, IntGraph graph) {
        this.columns = columns;
        this.cells = cells;
        this.graph = graph;
        table = columns.table;
        ofSource = new ArrayList<>(columns.withSource);
        ofTarget = new ArrayList<>(columns.withTarget);
        for (int column : columns.untied()) {
            boolean source = columns.attribute(column, columns.source).isPresent();
            if (source != columns.attribute(column, columns.target).isPresent()) {
                (source ? ofSource : ofTarget).add(column);
            }
        }
    }

    /** Returns a phrase of the summary for each such column. */
    List<String> describe() {
        List<String> phrases = new ArrayList<>();
        ofSource.forEach(column -> phrases.add(table.describe(column) + " stays with the source"));
        ofTarget.forEach(column -> phrases.add(table.describe(column) + " follows the target"));
        return phrases;
    }

    /** Returns the means to fill these columns in samples of a sampler. Weights stay in their rows, whatever they agree with. */
    Lookup lookup(Sampler sampler, IntPredicate holdsWeights) {
        boolean undirected = sampler.observed().has(Kind.UNDIRECTED);
        new AgreementDoubt(columns, cells, graph, undirected, sampler.model().movesSources())
                .confirm(
                        Arrays.stream(columns.untied())
                                .filter(holdsWeights.negate())
                                .toArray(),
                        ofSource,
                        ofTarget);
        int[] partners = new int[table.width()];
        Arrays.fill(partners, NONE);
        if (undirected) {
            pair(partners);
        }
        List<Integer> following = new ArrayList<>(ofTarget);
        following.addAll(columns.isComposite() ? columns.targetIds : List.of());
        List<Integer> leaving = new ArrayList<>(ofSource);
        leaving.addAll(columns.isComposite() ? columns.sourceIds : List.of());
        return new Lookup(partners, sampler.model().movesSources() ? leaving : List.of(), following);
    }

    /** On an undirected edge a node may change sides, so a column for one side needs its like for the other. */
    private void pair(int[] partners) {
        int ids = columns.isComposite() ? Math.min(columns.sourceIds.size(), columns.targetIds.size()) : 0;
        for (int i = 0; i < ids; i++) {
            partners[columns.sourceIds.get(i)] = columns.targetIds.get(i);
            partners[columns.targetIds.get(i)] = columns.sourceIds.get(i);
        }
        for (int target : ofTarget) {
            int source = ofSource.stream()
                    .filter(column -> partners[column] == NONE && areAlike(column, target))
                    .findFirst()
                    .orElseThrow(() -> unpaired(target, "target"));
            partners[source] = target;
            partners[target] = source;
        }
        for (int source : ofSource) {
            if (partners[source] == NONE && !columns.withSource.contains(source)) {
                throw unpaired(source, "source");
            }
        }
    }

    private boolean areAlike(int source, int target) {
        if (columns.withSource.contains(source) && columns.withTarget.contains(target)) {
            return columns.withSource.indexOf(source) == columns.withTarget.indexOf(target);
        }
        Optional<String> attribute = columns.attribute(source, columns.source);
        return attribute.isPresent() && attribute.equals(columns.attribute(target, columns.target));
    }

    private InputException unpaired(int column, String end) {
        return new InputException(
                "%s: %s describes the %s, but undirected edges bring nodes to either side and no column says the same"
                        + " of the other side. If sources and targets are different things, give --bipartite. Otherwise"
                        + " name both columns with --with-source and --with-target, or give --with-source %s alone to"
                        + " treat it as a property of the edge.",
                table.file().name(), table.describe(column), end, column + 1);
    }

    /** Finds the cell of the file that belongs in a column of a sample's row. */
    final class Lookup implements FurtherCells {
        private final int[] partners;
        private final boolean[] followsSource;
        private final boolean[] followsTarget;
        private final int leastSize;
        private final int[] edgeFrom;
        private final int[] edgeTo;

        private Lookup(int[] partners, List<Integer> withSource, List<Integer> following) {
            followsSource = new boolean[partners.length];
            withSource.forEach(column -> followsSource[column] = true);
            this.partners = partners;
            followsTarget = new boolean[partners.length];
            following.forEach(column -> followsTarget[column] = true);
            IntStream needed = Stream.concat(withSource.stream(), following.stream())
                    .mapToInt(column -> Math.max(column, partners[column]));
            leastSize = 1 + needed.max().orElse(0);
            boolean paired = Arrays.stream(partners).anyMatch(partner -> partner != NONE);
            edgeFrom = new int[paired ? graph.nodeCount() : 0];
            edgeTo = new int[edgeFrom.length];
            Arrays.fill(edgeFrom, NONE);
            Arrays.fill(edgeTo, NONE);
            for (int edge = paired ? graph.edgeCount() - 1 : NONE; edge >= 0; edge--) {
                edgeFrom[graph.source(edge)] = edge;
                edgeTo[graph.target(edge)] = edge;
            }
        }

        @Override
        public int leastSize() {
            return leastSize;
        }

        @Override
        public void appendCell(TextBuffer out, int column, SampleEdges moves, int edge) {
            boolean target = followsTarget[column];
            if (partners[column] == NONE || !moves.isUndirected(edge)) {
                cells.appendCell(
                        out,
                        column,
                        target
                                ? moves.targetDonor(edge)
                                : followsSource[column] ? moves.sourceDonor(edge) : moves.original(edge));
                return;
            }
            int node = target ? moves.graph().target(edge) : moves.graph().source(edge);
            int onThisSide = (target ? edgeTo : edgeFrom)[node];
            if (onThisSide != NONE) {
                cells.appendCell(out, column, onThisSide);
            } else {
                cells.appendCell(out, partners[column], (target ? edgeFrom : edgeTo)[node]);
            }
        }
    }
}
