package org.curveball.measure;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.curveball.graph.Buckets;
import org.curveball.measure.view.CountTable;
import org.curveball.measure.view.Progress;
import org.curveball.measure.view.TypeLayer;
import org.curveball.measure.view.TypeView;

/**
 * The mean over nodes and over the pairs of their partners of the geometric mean of a triangle's weights, each over the largest (Onnela et al. 2005).
 * A directed graph counts every choice of directions (Fagiolo 2007), and an undirected edge is the same as a mutual pair.
 */
public final class WeightedClustering extends StatisticDefinition {
    public WeightedClustering() {
        super("weighted-clustering", ONE_SIDED);
    }

    @Override
    public boolean readsWeights() {
        return true;
    }

    @Override
    public List<Measure> measures(TypeLayer layer, boolean ofColumns) {
        return single(
                "mean weight of the triangles at a node",
                view -> sum(view, layer.isUndirected() ? 2 : 1) / layer.nodeCount());
    }

    private static double sum(TypeView view, int arcsOfEdge) {
        CountTable edges = view.weightedEdges();
        int size = edges.size(false);
        int[] lower = new int[edges.amounts().length];
        int[] higher = new int[lower.length];
        double[] arcs = new double[size];
        double heaviest = Arrays.stream(edges.amounts()).max().orElse(1);
        for (int edge = 0; edge < lower.length; edge++) {
            lower[edge] = Math.min(edges.lines(false)[edge], edges.lines(true)[edge]);
            higher[edge] = Math.max(edges.lines(false)[edge], edges.lines(true)[edge]);
            arcs[lower[edge]] += arcsOfEdge;
            arcs[higher[edge]] += arcsOfEdge;
        }
        CountTable links = new CountTable(
                size, size, lower, higher, edge -> arcsOfEdge * StrictMath.cbrt(edges.amounts()[edge] / heaviest));
        int[] partners = new int[size];
        Stream.of(links.lines(false), links.lines(true))
                .flatMapToInt(Arrays::stream)
                .forEach(node -> partners[node]++);
        double[] triangles = triangles(links, view.progress());
        double sum = 0;
        for (int node = 0; node < size; node++) {
            sum += partners[node] < 2
                    ? 0
                    : triangles[node] / (arcs[node] * (arcs[node] - 1) - 2 * (arcs[node] - partners[node]));
        }
        return sum;
    }

    /** Returns for each node the sum over its triangles of the product of their links. Nodes are numbered by rising degree, so it takes O(edges^1.5). */
    private static double[] triangles(CountTable links, Progress progress) {
        Buckets rows = Buckets.ofKeys(links.lines(false), links.size(false));
        int[] partners = links.lines(true);
        double[] amounts = links.amounts();
        double[] triangles = new double[links.size(false)];
        double[] fromFirst = new double[triangles.length];
        for (int u = 0; u < triangles.length; u++) {
            progress.at(rows.start(u), amounts.length);
            for (int uw = rows.start(u); uw < rows.end(u); uw++) {
                fromFirst[partners[uw]] = amounts[uw];
            }
            for (int uv = rows.start(u); uv < rows.end(u); uv++) {
                int v = partners[uv];
                double closed = 0;
                for (int vw = rows.start(v), end = rows.end(v); vw < end; vw++) {
                    double product = amounts[uv] * amounts[vw] * fromFirst[partners[vw]];
                    closed += product;
                    triangles[partners[vw]] += product;
                }
                triangles[u] += closed;
                triangles[v] += closed;
                fromFirst[v] = 0;
            }
        }
        return triangles;
    }
}
