package org.curveball.cli.format.spelling;

import static org.curveball.option.Message.quote;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import org.curveball.cli.format.table.TextTable;
import org.curveball.cli.text.CellBatch;
import org.curveball.cli.text.IntList;
import org.curveball.cli.text.TextBuffer;
import org.curveball.cli.text.TextDictionary;
import org.curveball.cli.text.TextRow;
import org.curveball.graph.IntGraph;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.jspecify.annotations.Nullable;

/** The named ends of a file's edges: it numbers the nodes, and writes each name back as it was typed. */
public final class EndpointCells {
    private static final int NEVER = -1;

    private final TextTable table;
    private final boolean bipartite;
    private final boolean hasSecondThread;
    private final Side sources;
    private final Side targets;
    private final List<SpelledNames> names = new ArrayList<>();

    /** While it runs, the dictionaries and the edges' lists are its own. */
    private @Nullable ForkJoinTask<?> lookUp;

    public EndpointCells(TextTable table, boolean bipartite, Settings settings) {
        hasSecondThread = settings.integer(Option.THREADS).orElse(Long.MAX_VALUE) > 1;
        this.table = table;
        this.bipartite = bipartite;
        sources = new Side(new TextDictionary());
        targets = new Side(bipartite ? new TextDictionary() : sources.spellings);
    }

    public void add(TextRow row, int source, int target) {
        requireName(row, source);
        requireName(row, target);
        sources.waiting.add(row, source);
        targets.waiting.add(row, target);
        if (sources.waiting.size() == CellBatch.CAPACITY) {
            if (hasSecondThread) {
                lookUpBeside();
            } else {
                lookUpWaiting();
            }
        }
    }

    /** Adds an edge whose ends are named by several cells each. Such names cannot be written back from here. */
    public void add(TextRow row, List<Integer> source, List<Integer> target) {
        sources.ofEdge.add(addNode(row, source, false));
        targets.ofEdge.add(addNode(row, target, true));
    }

    /** Adds a node that may have no edge, and returns its spelling. */
    public int addNode(TextRow row, List<Integer> columns, boolean isTarget) {
        columns.forEach(column -> requireName(row, column));
        lookUpWaiting();
        TextDictionary spellings = (isTarget ? targets : sources).spellings;
        return columns.size() == 1 ? spellings.idOf(row, columns.get(0)) : spellings.idOf(row.value(columns));
    }

    /** Adds a node that no row need name. */
    public void addNode(String name, boolean isTarget) {
        lookUpWaiting();
        (isTarget ? targets : sources).spellings.idOf(name);
    }

    /** Returns whether the graph has a node of this name. */
    public boolean hasNode(String name) {
        return names.stream().anyMatch(side -> side.contains(name));
    }

    /** Another thread looks the names up while this one reads on. Batches take turns, so names keep their order. */
    private void lookUpBeside() {
        finishLookUp();
        CellBatch ofSources = sources.takeWaiting();
        CellBatch ofTargets = targets.takeWaiting();
        lookUp = ForkJoinTask.adapt(() -> lookUp(ofSources, ofTargets)).fork();
    }

    private void finishLookUp() {
        if (lookUp != null) {
            lookUp.join();
            lookUp = null;
        }
    }

    private void lookUpWaiting() {
        finishLookUp();
        lookUp(sources.waiting, targets.waiting);
    }

    private void lookUp(CellBatch ofSources, CellBatch ofTargets) {
        for (int from = 0; from < ofSources.size(); from += CellBatch.AT_ONCE) {
            ofSources.prefetch(from);
            ofTargets.prefetch(from);
            for (int i = from; i < Math.min(ofSources.size(), from + CellBatch.AT_ONCE); i++) {
                sources.ofEdge.add(ofSources.idOf(i));
                targets.ofEdge.add(ofTargets.idOf(i));
            }
        }
        ofSources.clear();
        ofTargets.clear();
    }

    private void requireName(TextRow row, int column) {
        if (row.isBlank(column)) {
            throw row.filled() == 1 && !row.isBlank(0)
                    ? table.error(
                            row.line(),
                            "%s is one field, but an edge also needs %s. Complete the row, start it with '# '"
                                    + " if it is a title or a remark, or give the right --delimiter.",
                            quote(row.typed()),
                            table.describe(column))
                    : table.error(
                            row.line(),
                            "%s has no node name in this row. Fill it in or remove the row; nodes without"
                                    + " edges go in --nodes.",
                            table.describe(column));
        }
        String name = row.isQuoted(column) ? row.typed(column) : "";
        if (name.indexOf(table.delimiter()) >= 0 && name.lines().count() > 1) {
            throw table.error(
                    row.line(), "the name %s runs over several rows. Close its quote, or remove it.", quote(name));
        }
    }

    /** Returns the graph, with nodes numbered as they first appear. Nothing can be added afterwards. */
    public IntGraph toGraph() {
        lookUpWaiting();
        SpelledNames rows = new SpelledNames(sources.spellings);
        names.add(rows);
        if (!bipartite) {
            return IntGraph.of(rows.size(), sources.resolve(rows, 0), targets.resolve(rows, 0))
                    .withNodeNames(rows::get);
        }
        SpelledNames columns = new SpelledNames(targets.spellings);
        names.add(columns);
        return IntGraph.bipartite(
                        rows.size(), columns.size(), sources.resolve(rows, 0), targets.resolve(columns, rows.size()))
                .withNodeNames(node -> node < rows.size() ? rows.get(node) : columns.get(node - rows.size()));
    }

    /** Returns the ends of a sample's edges, for a writer that goes through them in order. */
    public Spelled spell(SampleEdges moves) {
        return new Spelled(moves);
    }

    /** Looks a batch of edges ahead, for the reason that {@link CellBatch} gives. */
    public final class Spelled {
        private final SampleEdges moves;
        private final int[] ofSource;
        private final int[] ofTarget;
        private int first;
        private int end;

        private Spelled(SampleEdges moves) {
            this.moves = moves;
            ofSource = new int[Math.min(CellBatch.AT_ONCE, moves.graph().edgeCount())];
            ofTarget = new int[ofSource.length];
        }

        public void appendSource(TextBuffer out, int edge) {
            sources.spellings.appendTo(out, ofSource[place(edge)]);
        }

        public void appendTarget(TextBuffer out, int edge) {
            targets.spellings.appendTo(out, ofTarget[place(edge)]);
        }

        private int place(int edge) {
            if (edge >= end) {
                lookAhead(edge);
            }
            return edge - first;
        }

        private void lookAhead(int from) {
            IntGraph graph = moves.graph();
            first = from;
            end = Math.min(graph.edgeCount(), first + ofSource.length);
            for (int edge = first; edge < end; edge++) {
                ofSource[edge - first] = sources.varies() && !moves.hasNewEnds(edge)
                        ? sources.ofEdge.get(moves.original(edge))
                        : sources.usual(graph.source(edge), targets);
                ofTarget[edge - first] = targets.varies() && !moves.hasNewEnds(edge)
                        ? targets.ofEdge.get(moves.targetDonor(edge))
                        : targets.usual(graph.target(edge), sources);
            }
            sources.spellings.prefetch(ofSource, end - first);
            targets.spellings.prefetch(ofTarget, end - first);
        }
    }

    /** The spellings in the source column, or in the target column. */
    private static final class Side {
        private final TextDictionary spellings;
        private CellBatch waiting;
        private CellBatch spare;
        private IntList ofEdge = new IntList();

        /** Each node's first spelling on this side. Empty if nodes and spellings are numbered alike. */
        private int[] firstOfNode = {};

        private int firstNode;

        Side(TextDictionary spellings) {
            this.spellings = spellings;
            waiting = new CellBatch(spellings);
            spare = new CellBatch(spellings);
        }

        /** Returns the waiting cells, and starts on the other batch. */
        CellBatch takeWaiting() {
            CellBatch full = waiting;
            waiting = spare;
            spare = full;
            return full;
        }

        /** Returns each edge's node. Edges' own spellings are kept only if some node has several. */
        int[] resolve(SpelledNames names, int newFirstNode) {
            firstNode = newFirstNode;
            int[] nodes = ofEdge.toArray();
            if (names.size() == spellings.size()) {
                ofEdge = new IntList();
                return nodes;
            }
            firstOfNode = new int[names.size()];
            Arrays.fill(firstOfNode, NEVER);
            boolean varies = false;
            for (int edge = 0; edge < nodes.length; edge++) {
                int spelling = nodes[edge];
                nodes[edge] = names.of(spelling);
                if (firstOfNode[nodes[edge]] == NEVER) {
                    firstOfNode[nodes[edge]] = spelling;
                }
                varies |= firstOfNode[nodes[edge]] != spelling;
            }
            ofEdge = varies ? ofEdge : new IntList();
            return nodes;
        }

        boolean varies() {
            return ofEdge.size() > 0;
        }

        /** An undirected edge may bring a node to a side where the file never has it. */
        int usual(int node, Side other) {
            if (firstOfNode.length == 0) {
                return node - firstNode;
            }
            int spelling = firstOfNode[node - firstNode];
            return spelling != NEVER ? spelling : other.firstOfNode[node];
        }
    }
}
