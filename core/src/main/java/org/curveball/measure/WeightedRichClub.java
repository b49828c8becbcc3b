package org.curveball.measure;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.curveball.measure.view.CountTable;
import org.curveball.measure.view.TypeLayer;
import org.curveball.measure.view.TypeView;

/** For each degree k, the weight among the nodes whose degree is above k, over that of as many of the heaviest edges (Opsahl et al. 2008). */
public final class WeightedRichClub extends StatisticDefinition {
    public WeightedRichClub() {
        super("weighted-rich-club", ONE_SIDED);
    }

    @Override
    public boolean ordersKeys() {
        return true;
    }

    @Override
    public boolean readsWeights() {
        return true;
    }

    @Override
    public String whyUndefined() {
        return "no edge joins two of those nodes";
    }

    @Override
    public List<Measure> measures(TypeLayer layer, boolean ofColumns) {
        DegreeLevels levels = new DegreeLevels(layer);
        Function<TypeView, double[]> shares = view -> shares(view.weightedEdges(), levels);
        List<Measure> measures = levels.withClub()
                .mapToObj(level -> new Measure(
                        name(),
                        "weight among " + levels.membersAbove(level)
                                + " nodes of higher degree, over the most it could be",
                        null,
                        levels.key(level),
                        view -> view.shared(shares)[level]))
                .toList();
        return measures.isEmpty() ? single("weight among the nodes of high degree", view -> Double.NaN) : measures;
    }

    private static double[] shares(CountTable edges, DegreeLevels levels) {
        double[] weights = new double[levels.count()];
        double[] counts = new double[levels.count()];
        double[] rising = edges.amounts().clone();
        for (int edge = 0; edge < rising.length; edge++) {
            int level = levels.ofEdge(edges.lines(false)[edge], edges.lines(true)[edge]);
            weights[level] += rising[edge];
            counts[level]++;
        }
        Arrays.sort(rising);
        double[] shares = DegreeLevels.above(weights);
        double[] sizes = DegreeLevels.above(counts);
        double heaviest = 0;
        for (int level = shares.length - 1, taken = 0; level >= 0; level--) {
            while (taken < sizes[level]) {
                heaviest += rising[rising.length - ++taken];
            }
            shares[level] /= heaviest;
        }
        return shares;
    }
}
