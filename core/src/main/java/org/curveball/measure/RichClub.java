package org.curveball.measure;

import java.util.List;
import java.util.function.Function;
import org.curveball.measure.view.TypeLayer;
import org.curveball.measure.view.TypeView;

/** For each degree k, the density of the edges among the nodes whose degree, out and in together, is above k (Colizza et al. 2006). */
public final class RichClub extends StatisticDefinition {
    public RichClub() {
        super("rich-club", ONE_SIDED);
    }

    @Override
    public boolean ordersKeys() {
        return true;
    }

    @Override
    public List<Measure> measures(TypeLayer layer, boolean ofColumns) {
        DegreeLevels levels = new DegreeLevels(layer);
        Function<TypeView, double[]> arcs = view -> {
            double[] atLevel = new double[levels.count()];
            view.dyads().forEachArc((from, to) -> atLevel[levels.ofEdge(from, to)]++);
            return DegreeLevels.above(atLevel);
        };
        int ways = layer.isUndirected() ? 2 : 1;
        List<Measure> measures = levels.withClub()
                .mapToObj(level -> new Measure(
                        name(),
                        "density among " + levels.membersAbove(level) + " nodes of higher degree",
                        levels.membersAbove(level) * (levels.membersAbove(level) - 1) / ways,
                        levels.key(level),
                        view -> Math.round(view.shared(arcs)[level]) / ways))
                .toList();
        return measures.isEmpty() ? single("density", view -> Double.NaN) : measures;
    }
}
