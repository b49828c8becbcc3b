package org.curveball.chain;

import java.util.Arrays;

/** A sparse matrix, each row a list of its columns in no order. */
final class ListMatrix implements Rows {
    final Cells cells;
    final Layout rows;
    private final Layout columns;

    private ListMatrix(Cells cells, Layout rows, Layout columns) {
        this.cells = cells;
        this.rows = rows;
        this.columns = columns;
    }

    static ListMatrix of(Edges edges, Axis.Pair axes) {
        Layout rows = new Layout(axes.rows().degrees, axes.rows().forbidden);
        int[] rowOfNode = axes.rows().lineOfNode;
        int[] columnOfNode = axes.columns().lineOfNode;
        int[] next = rows.starts();
        int[] held = new int[edges.count()];
        for (int edge = 0; edge < held.length; edge++) {
            held[next[rowOfNode[edges.sources[edge]]]++] = columnOfNode[edges.targets[edge]];
        }
        return new ListMatrix(new Cells(held), rows, new Layout(axes.columns().degrees, axes.columns().forbidden));
    }

    ListMatrix copy() {
        return new ListMatrix(cells.copy(), rows, columns);
    }

    @Override
    public Trader newTrader() {
        return newTrader(false);
    }

    Trader newTrader(boolean mustChange) {
        return new ListTrader(cells, rows, columns.rowCount(), mustChange);
    }

    @Override
    public int[] degrees() {
        int[] degrees = new int[rows.rowCount()];
        Arrays.setAll(degrees, row -> rows.end(row) - rows.start(row));
        return degrees;
    }

    @Override
    public Rows within(Band band) {
        return new ListMatrix(cells, rows.withEnds(cells.setAside(rows, row -> true, band::holds)), columns);
    }

    @Override
    public boolean tradesInParallel() {
        return true;
    }

    @Override
    public Rows turnedTo(int layer) {
        int[] held = cells.columns;
        int[] holders = new int[held.length];
        int[] next = columns.starts();
        for (int row = 0; row < rows.rowCount(); row++) {
            for (int cell = rows.start(row), end = rows.end(row); cell < end; cell++) {
                holders[next[held[cell]]++] = row;
            }
        }
        return new ListMatrix(new Cells(holders), /* rows= */ columns, /* columns= */ rows);
    }

    @Override
    public void forEachEntry(EdgeSink sink) {
        for (int row = 0; row < rows.rowCount(); row++) {
            for (int cell = rows.start(row), end = rows.end(row); cell < end; cell++) {
                sink.accept(row, cells.columns[cell]);
            }
        }
    }
}
