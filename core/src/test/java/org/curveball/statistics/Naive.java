package org.curveball.statistics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.testing.Graphs;

/** The statistics straight from their definitions, on a full matrix. */
final class Naive {
    private Naive() {}

    static boolean[][] matrix(IntGraph graph, int type, boolean loops) {
        return ofItsOwnNodes(
                graph,
                type,
                graph.select(IntStream.range(0, graph.edgeCount())
                                .filter(edge ->
                                        graph.type(edge) == type && (loops || graph.source(edge) != graph.target(edge)))
                                .toArray())
                        .toMatrix());
    }

    /** Leaves out the nodes that have edges of other types only. */
    private static boolean[][] ofItsOwnNodes(IntGraph graph, int type, boolean[][] all) {
        IntPredicate belongs = node -> {
            int[] types = IntStream.range(0, graph.edgeCount())
                    .filter(edge -> graph.source(edge) == node || graph.target(edge) == node)
                    .map(graph::type)
                    .toArray();
            return types.length == 0 || Arrays.stream(types).anyMatch(other -> other == type);
        };
        int[] rows = IntStream.range(0, graph.rowCount()).filter(belongs).toArray();
        int[] columns = IntStream.range(0, graph.columnCount())
                .filter(column -> belongs.test(graph.nodeCount() - graph.columnCount() + column))
                .toArray();
        boolean[][] own = new boolean[rows.length][columns.length];
        for (int i = 0; i < rows.length; i++) {
            for (int j = 0; j < columns.length; j++) {
                own[i][j] = all[rows[i]][columns[j]];
            }
        }
        return own;
    }

    static boolean[][] transpose(boolean[][] m) {
        boolean[][] turned = new boolean[m[0].length][m.length];
        for (int i = 0; i < m.length; i++) {
            for (int j = 0; j < m[0].length; j++) {
                turned[j][i] = m[i][j];
            }
        }
        return turned;
    }

    static int shared(boolean[][] m, int a, int b) {
        return (int)
                IntStream.range(0, m[a].length).filter(j -> m[a][j] && m[b][j]).count();
    }

    static double value(Finding finding, IntGraph graph, boolean loopsAreCells) {
        int type = graph.typeNames().indexOf(finding.type());
        boolean[][] m = matrix(graph, type, false);
        boolean[][] cells = matrix(graph, type, loopsAreCells);
        boolean[][] side = finding.between() == Side.COLUMNS ? transpose(cells) : cells;
        return switch (finding.statistic()) {
            case WEIGHTED_CLUSTERING, WEIGHTED_RICH_CLUB ->
                throw new IllegalArgumentException("WeightedStatisticsTest checks these.");
            case H2, WEIGHTED_NODF -> throw new IllegalArgumentException("CountsTest checks these.");
            case TRIADS -> census(m).getOrDefault(finding.name(), 0);
            case RECIPROCITY -> sum(m, (i, j) -> m[i][j] && m[j][i] ? 1 : 0) / sum(m, (i, j) -> m[i][j] ? 1 : 0);
            case ASSORTATIVITY -> assortativity(m);
            case FILLED_CELLS ->
                IntStream.range(0, graph.edgeCount())
                        .filter(edge -> graph.type(edge) == type)
                        .mapToLong(edge -> Graphs.pair(graph, edge))
                        .distinct()
                        .count();
            case MOTIFS4, RICH_CLUB, HOMOPHILY, CLUSTERING, PATH_LENGTH ->
                throw new IllegalArgumentException("See StructureTest");
            case TRIANGLES -> triples(m, 3);
            case TRANSITIVITY -> 3.0 * triples(m, 3) / (3 * triples(m, 3) + triples(m, 2));
            case C_SCORE ->
                meanOverPairs(
                        side,
                        (a, b) ->
                                (shared(side, a, a) - shared(side, a, b)) * (shared(side, b, b) - shared(side, a, b)));
            case S2 -> meanOverPairs(side, (a, b) -> shared(side, a, b) * shared(side, a, b));
            case NODF -> 100 * (nested(cells) + nested(transpose(cells))) / (pairs(cells) + pairs(transpose(cells)));
        };
    }

    private static double sum(boolean[][] m, IntBinaryOperator term) {
        return IntStream.range(0, m.length * m.length)
                .map(k -> term.applyAsInt(k / m.length, k % m.length))
                .sum();
    }

    private static double pairs(boolean[][] m) {
        return m.length * (m.length - 1) / 2.0;
    }

    private static double meanOverPairs(boolean[][] m, IntBinaryOperator term) {
        return sum(m, (a, b) -> a < b ? term.applyAsInt(a, b) : 0) / pairs(m);
    }

    private static double nested(boolean[][] m) {
        double sum = 0;
        for (int a = 0; a < m.length; a++) {
            for (int b = 0; b < m.length; b++) {
                if (shared(m, a, a) > shared(m, b, b) && shared(m, b, b) > 0) {
                    sum += (double) shared(m, a, b) / shared(m, b, b);
                }
            }
        }
        return sum;
    }

    private static double assortativity(boolean[][] m) {
        boolean[][] turned = transpose(m);
        long n = 0, x = 0, y = 0, xx = 0, yy = 0, xy = 0;
        for (int i = 0; i < m.length; i++) {
            for (int j = 0; j < turned.length; j++) {
                if (m[i][j]) {
                    long out = shared(m, i, i);
                    long in = shared(turned, j, j);
                    n++;
                    x += out;
                    y += in;
                    xx += out * out;
                    yy += in * in;
                    xy += out * in;
                }
            }
        }
        return (n * xy - x * y) / Math.sqrt((double) (n * xx - x * x) * (n * yy - y * y));
    }

    private static int triples(boolean[][] m, int linkedPairs) {
        return census(m).entrySet().stream()
                .filter(entry -> entry.getKey().charAt(2) == '3' - linkedPairs)
                .mapToInt(Map.Entry::getValue)
                .sum();
    }

    private static Map<String, Integer> census(boolean[][] m) {
        Map<String, Integer> census = new HashMap<>();
        for (int a = 0; a < m.length; a++) {
            for (int b = 0; b < a; b++) {
                for (int c = 0; c < b; c++) {
                    census.merge(code(m, a, b, c), 1, Integer::sum);
                }
            }
        }
        return census;
    }

    private static String code(boolean[][] m, int... nodes) {
        int[] mutual = new int[3];
        int[] out = new int[3];
        int[] in = new int[3];
        for (int i = 0; i < 3; i++) {
            for (int j = 0; j < 3; j++) {
                if (m[nodes[i]][nodes[j]] && m[nodes[j]][nodes[i]]) {
                    mutual[i]++;
                } else if (m[nodes[i]][nodes[j]]) {
                    out[i]++;
                    in[j]++;
                }
            }
        }
        int both = Arrays.stream(mutual).sum() / 2;
        int oneWay = Arrays.stream(out).sum();
        boolean down = Arrays.stream(out).anyMatch(degree -> degree == 2);
        boolean up = Arrays.stream(in).anyMatch(degree -> degree == 2);
        String counts = "" + both + oneWay + (3 - both - oneWay);
        return counts
                + switch (counts) {
                    case "021", "120" -> down ? "D" : up ? "U" : "C";
                    case "030" -> down ? "T" : "C";
                    case "111" -> IntStream.range(0, 3).anyMatch(i -> mutual[i] == 1 && in[i] == 1) ? "D" : "U";
                    default -> "";
                };
    }

    /** Returns every matrix with the degrees of a simple graph of a few nodes. */
    static List<boolean[][]> realizations(IntGraph graph) {
        boolean[][] m = graph.toMatrix();
        boolean[][] turned = transpose(m);
        List<boolean[][]> all = new ArrayList<>();
        fill(m, new boolean[m.length][turned.length], 0, all);
        all.removeIf(other ->
                IntStream.range(0, turned.length).anyMatch(j -> shared(transpose(other), j, j) != shared(turned, j, j))
                        || (!graph.isBipartite() && IntStream.range(0, m.length).anyMatch(i -> other[i][i]))
                        || (graph.kind(0) == Kind.UNDIRECTED && !Arrays.deepEquals(other, transpose(other))));
        return all;
    }

    private static void fill(boolean[][] like, boolean[][] partial, int row, List<boolean[][]> all) {
        if (row == like.length) {
            all.add(partial.clone());
            return;
        }
        int total = shared(like, row, row);
        for (int bits = 0; bits < 1 << like[row].length; bits++) {
            if (Integer.bitCount(bits) == total) {
                partial[row] = new boolean[like[row].length];
                for (int j = 0; j < like[row].length; j++) {
                    partial[row][j] = ((bits >> j) & 1) == 1;
                }
                fill(like, partial, row + 1, all);
            }
        }
    }
}
