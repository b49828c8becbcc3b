package org.curveball.chain;

import static org.curveball.chain.MutualTrader.ALL_KINDS;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * A graph whose edges have a cell at both ends, so that all its layers share them. Each node has one list for each kind
 * of partner: one list if undirected, otherwise three. Nodes are numbered in falling order of degree.
 */
final class LinkedGraph implements Rows {
    static final int MUTUAL = 0;
    static final int OUT = 1;
    static final int IN = 2;
    static final int KINDS = 3;

    /**
     * The ties of one kind, as a matrix. Arrays are by node.
     *
     * @param trading the nodes that are its rows
     * @param columnRanks each node's place among its columns
     * @param rowsAreColumns whether its ties are two-way and its rows hold each other
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Ties(int kind, boolean[] trading, int[] columnRanks, boolean rowsAreColumns) {}

    private final Cells cells;
    private final Layout lists;
    private final int kinds;
    private final List<Ties> layers;
    private final Ties ties;
    private final int movingKind;

    private LinkedGraph(Cells cells, Layout lists, int kinds, List<Ties> layers, Ties ties, int movingKind) {
        this.cells = cells;
        this.lists = lists;
        this.kinds = kinds;
        this.layers = layers;
        this.ties = ties;
        this.movingKind = movingKind;
    }

    /** Links the two-way and the one-way edges, given each node's number in this graph and by that the layers. */
    static LinkedGraph of(Edges mutual, Edges oneWay, int kinds, int[] number, List<Ties> layers) {
        int[] lengths = new int[kinds * number.length];
        int[][] degreesOfKind = {mutual.degrees(), oneWay.outDegrees, oneWay.inDegrees};
        for (int node = 0; node < number.length; node++) {
            for (int kind = 0; kind < kinds; kind++) {
                lengths[kinds * number[node] + kind] = degreesOfKind[kind][node];
            }
        }
        int[] owners = new int[lengths.length];
        Arrays.setAll(owners, list -> list / kinds);
        Layout lists = new Layout(lengths, owners);
        int[] next = lists.starts();
        int[] ends = new int[2 * (mutual.count() + oneWay.count())];
        int[] nodes = new int[ends.length];
        int end = 0;
        for (Edges edges : new Edges[] {mutual, oneWay}) {
            boolean twoWay = edges == mutual;
            for (int edge = 0; edge < edges.count(); edge++, end += 2) {
                nodes[end] = number[edges.sources[edge]];
                nodes[end + 1] = number[edges.targets[edge]];
                ends[next[kinds * nodes[end] + (twoWay ? MUTUAL : OUT)]++] = end;
                ends[next[kinds * nodes[end + 1] + (twoWay ? MUTUAL : IN)]++] = end + 1;
            }
        }
        return new LinkedGraph(new LinkedCells(ends, nodes), lists, kinds, layers, layers.get(0), ALL_KINDS);
    }

    LinkedGraph copy() {
        return new LinkedGraph(cells.copy(), lists, kinds, layers, ties, movingKind);
    }

    @Override
    public Trader newTrader() {
        ListTrader kernel = new ListTrader(cells, lists, ties.trading.length, false);
        return kinds == 1 ? kernel : new MutualTrader(kernel, cells, lists, movingKind);
    }

    /** Nodes that do not trade count as empty. */
    @Override
    public int[] degrees() {
        int[] degrees = new int[ties.trading.length];
        for (int node = 0, list = ties.kind; node < degrees.length; node++, list += kinds) {
            degrees[node] = ties.trading[node] ? lists.end(list) - lists.start(list) : 0;
        }
        return degrees;
    }

    /** A two-way tie that passed between a node in the band and one outside would change a third's degree in it. */
    @Override
    public Rows within(Band band) {
        IntPredicate inBand = node -> band.holds(ties.columnRanks[node]);
        boolean outside = band.role() == Band.Role.HIDDEN_FROM_OUTSIDE;
        boolean[] trading = ties.trading.clone();
        for (int node = 0; node < trading.length && ties.rowsAreColumns; node++) {
            trading[node] &= inBand.test(node) != outside;
        }
        Layout cut = lists.withEnds(cells.setAside(lists, list -> list % kinds == ties.kind, inBand));
        Ties rest = new Ties(ties.kind, trading, ties.columnRanks, ties.rowsAreColumns);
        return new LinkedGraph(cells, cut, kinds, layers, rest, ties.kind);
    }

    @Override
    public boolean tradesInParallel() {
        return false;
    }

    @Override
    public Rows turnedTo(int layer) {
        return new LinkedGraph(cells, lists, kinds, layers, layers.get(layer), ALL_KINDS);
    }

    /** An undirected edge is handed over once, a mutual pair both ways. */
    @Override
    public void forEachEntry(EdgeSink sink) {
        cells.refresh(0, cells.columns.length);
        for (int list = 0; list < lists.rowCount(); list++) {
            int node = list / kinds;
            for (int cell = lists.start(list); list % kinds != IN && cell < lists.end(list); cell++) {
                if (kinds > 1 || node < cells.columns[cell]) {
                    sink.accept(node, cells.columns[cell]);
                }
            }
        }
    }
}
