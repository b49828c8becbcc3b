package org.curveball.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.curveball.graph.IntGraph;

/** A binary matrix of a kind that is hard to mix, with the recipe that made it. Shapes compose into larger ones. */
public record Shape(String recipe, int rows, int columns, List<int[]> cells) {
    private static Shape of(String recipe, List<int[]> cells) {
        return new Shape(recipe, extent(cells, 0), extent(cells, 1), cells);
    }

    private static int extent(List<int[]> cells, int end) {
        return cells.stream().mapToInt(cell -> cell[end] + 1).max().orElse(0);
    }

    private static Shape of(String recipe, int rows, int columns, BiPredicate<Integer, Integer> isSet) {
        return new Shape(recipe, rows, columns, Graphs.cells(rows, columns, isSet));
    }

    /** Each row holds 1 to {@code most} random columns. */
    public static Shape sparse(int size, int most, Random random) {
        List<int[]> cells = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            int row = i;
            random.ints(1 + random.nextInt(most), 0, size).distinct().forEach(at -> cells.add(new int[] {row, at}));
        }
        return new Shape("sparse(" + size + ", " + most + ")", size, size, cells);
    }

    /** One row holds many columns, and others one each. No column is held twice. */
    public static Shape hub(int degree, int others) {
        return of(
                "hub(" + degree + ", " + others + ")",
                IntStream.range(0, degree + others)
                        .mapToObj(column -> new int[] {Math.max(0, column - degree + 1), column})
                        .toList());
    }

    /** A triangle with a blurred edge. */
    public static Shape nested(int size, Random random) {
        return of(
                "nested(" + size + ")", size, size, (i, j) -> random.nextDouble() * (1 + Math.exp((j - i) / 3.0)) < 1);
    }

    /** A triangle in which only blocks of 2 x 2 on the diagonal can change. */
    public static Shape blocks(int count) {
        return of("blocks(" + count + ")", 2 * count, 2 * count, (i, j) -> i.equals(j) || j / 2 < i / 2);
    }

    /** The first so many rows hold each of these columns, which fall in degree. */
    public static Shape egos(int... degrees) {
        return of(
                "egos" + IntStream.of(degrees).boxed().toList(), degrees[0], degrees.length, (i, j) -> i < degrees[j]);
    }

    /** Column j is held by j + 1 times {@code step} rows that hold nothing else; the first rows hold all columns. */
    public static Shape ladder(int columns, int step, int fullRows) {
        List<int[]> cells = Graphs.cells(fullRows, columns, (i, j) -> true);
        for (int column = 0, row = fullRows; column < columns; column++) {
            for (int i = 0; i < (column + 1) * step; i++) {
                cells.add(new int[] {row++, column});
            }
        }
        return of("ladder(" + columns + ", " + step + ", " + fullRows + ")", cells);
    }

    /** Gives so many rows from this one on a further entry each, spread over so many new columns. */
    public Shape withRare(int firstRow, int count, int newColumns) {
        List<int[]> more = new ArrayList<>(cells);
        IntStream.range(0, count).forEach(i -> more.add(new int[] {firstRow + i, columns + i % newColumns}));
        return of(recipe + ".withRare(" + firstRow + ", " + count + ", " + newColumns + ")", more);
    }

    public Shape transposed() {
        return new Shape(
                recipe + ".transposed()",
                columns,
                rows,
                cells.stream().map(cell -> new int[] {cell[1], cell[0]}).toList());
    }

    /** Puts the two on the diagonal of one matrix. */
    public Shape beside(Shape other) {
        List<int[]> all = new ArrayList<>(cells);
        other.cells.forEach(cell -> all.add(new int[] {rows + cell[0], columns + cell[1]}));
        return new Shape(recipe + ".beside(" + other.recipe + ")", rows + other.rows, columns + other.columns, all);
    }

    public Shape besideTranspose() {
        Shape both = beside(transposed());
        return new Shape(recipe + ".besideTranspose()", both.rows, both.columns, both.cells);
    }

    /** As {@link #beside}, but these rows also hold all columns of the other, so no entry passes between the two. */
    public Shape above(Shape other) {
        Shape both = beside(other);
        Graphs.cells(rows, other.columns, (i, j) -> true)
                .forEach(cell -> both.cells.add(new int[] {cell[0], columns + cell[1]}));
        return new Shape(recipe + ".above(" + other.recipe + ")", both.rows, both.columns, both.cells);
    }

    public Shape complement() {
        boolean[][] matrix = graph().toMatrix();
        return of(recipe + ".complement()", rows, columns, (i, j) -> !matrix[i][j]);
    }

    public IntGraph graph() {
        return Graphs.bipartite(rows, columns, cells);
    }

    /** Returns the entries as edges from the first nodes, which are the rows, to the others. */
    public List<int[]> edges() {
        return new ArrayList<>(cells.stream()
                .map(cell -> new int[] {cell[0], rows + cell[1]})
                .toList());
    }
}
