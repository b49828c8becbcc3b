package org.curveball.cli.format.edges;

import static org.curveball.option.Message.quote;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.cli.format.table.CellValues;
import org.curveball.graph.IntGraph;
import org.curveball.option.Offer;
import org.curveball.option.Option;
import org.curveball.option.Question;
import org.curveball.option.Setting;

/** Asks about columns whose values speak against the end that their names tie them to. It matters only for writing. */
record AgreementDoubt(EdgeColumns columns, OtherCells cells, IntGraph graph, boolean undirected, boolean sourcesMove) {
    private static final int MOST_CELLS_EXAMINED = 200_000;

    /** Typing errors may spoil a few rows. */
    private static final double LEAST_AGREEMENT = 0.9;

    // Weights repeat by accident all the time.
    private static final double LUCK_FOR_NUMBERS = 0.001;
    private static final double LUCK_FOR_TEXT = 0.125;

    /** How a column's values agree among the rows that share a node at one end. */
    private record Agreement(int repeats, int agreeing, double chance, boolean numbers) {
        static Agreement of(List<String> values, IntUnaryOperator nodeOfEdge) {
            Map<String, Integer> counts = new HashMap<>();
            Map<Integer, String> valueOfNode = new HashMap<>();
            double equalPairs = 0;
            int present = 0;
            int agreeing = 0;
            for (int edge = 0; edge < values.size(); edge++) {
                String value = values.get(edge);
                if (!CellValues.isMissing(value)) {
                    present++;
                    equalPairs += counts.merge(value, 1, Integer::sum) - 1;
                    agreeing += value.equals(valueOfNode.putIfAbsent(nodeOfEdge.applyAsInt(edge), value)) ? 1 : 0;
                }
            }
            return new Agreement(
                    present - valueOfNode.size(),
                    agreeing,
                    equalPairs / Math.max(1, present * (present - 1.0) / 2),
                    CellValues.areNumbers(values.subList(0, Math.min(100, values.size()))));
        }

        boolean isBeyondLuck() {
            if (agreeing == 0 || chance == 1) {
                return false;
            }
            double share = agreeing / (double) repeats;
            // Chernoff's bound on so many rows agreeing by luck.
            double surprise = agreeing * Math.log(share / chance)
                    + (share == 1 ? 0 : (repeats - agreeing) * Math.log((1 - share) / (1 - chance)));
            return (share - chance) / (1 - chance) >= LEAST_AGREEMENT
                    && Math.exp(-surprise) <= (numbers ? LUCK_FOR_NUMBERS : LUCK_FOR_TEXT);
        }

        boolean isRare() {
            return 2 * agreeing < repeats;
        }
    }

    /** Looks at the columns that no option has tied, of which names have tied some. */
    void confirm(int[] untied, List<Integer> ofSource, List<Integer> ofTarget) {
        List<Integer> sources = new ArrayList<>();
        List<Integer> targets = new ArrayList<>();
        int rows = Math.min(graph.edgeCount(), Math.max(1000, MOST_CELLS_EXAMINED / Math.max(1, untied.length)));
        for (int column : untied) {
            List<String> values = IntStream.range(0, rows)
                    .mapToObj(edge -> cells.value(column, edge))
                    .toList();
            Agreement bySource = Agreement.of(values, graph::source);
            Agreement byTarget = Agreement.of(values, graph::target);
            boolean unnamed = !ofSource.contains(column)
                    && !ofTarget.contains(column)
                    && bySource.isBeyondLuck() != byTarget.isBeyondLuck();
            if (unnamed ? byTarget.isBeyondLuck() : ofTarget.contains(column) && byTarget.isRare()) {
                targets.add(column);
            } else if ((undirected || sourcesMove) && (unnamed || (ofSource.contains(column) && bySource.isRare()))) {
                sources.add(column);
            }
        }
        if (!sources.isEmpty() || !targets.isEmpty()) {
            int first = (targets.isEmpty() ? sources : targets).get(0);
            throw ask(sources, targets, first, ofSource.contains(first) || ofTarget.contains(first));
        }
    }

    private Question ask(List<Integer> sources, List<Integer> targets, int first, boolean named) {
        String end = targets.isEmpty() ? "source" : "target";
        IntFunction<String> keeps = edge -> " keeps " + quote(cells.value(first, edge));
        List<Offer> offers = new ArrayList<>();
        if (undirected ? sources.size() == targets.size() : !targets.isEmpty()) {
            Setting following = setting(Option.WITH_TARGET, targets);
            List<Setting> settings =
                    !sources.isEmpty() ? List.of(setting(Option.WITH_SOURCE, sources), following) : List.of(following);
            offers.add(new Offer(settings, "it describes the node")
                    .showing(graph.edgeCount(), edge -> quote(graph.nodeName(graph.target(edge))) + keeps.apply(edge)));
        }
        List<Integer> all = Stream.concat(sources.stream(), targets.stream()).toList();
        IntFunction<String> row = edge -> undirected ? "row " + (edge + 1) : quote(graph.nodeName(graph.source(edge)));
        offers.add(Offer.of(
                        sourcesMove && !undirected ? "it stays with the source" : "it stays in its row",
                        setting(Option.WITH_SOURCE, all))
                .showing(graph.edgeCount(), edge -> row.apply(edge) + keeps.apply(edge)));
        return columns.table.ask(
                offers,
                named
                        ? "%1$s is named after the %2$s, but rows with one %2$s differ in it.%3$s"
                        : "rows with one %2$s agree in %1$s, as if it described the %2$s.%3$s",
                columns.table.describe(first),
                end,
                offers.size() > 1 || !undirected
                        ? ""
                        : " Undirected edges bring nodes to either side, so it can follow them only in a bipartite graph.");
    }

    private static Setting setting(Option option, List<Integer> chosen) {
        return option.is(
                chosen.stream().map(column -> Integer.toString(column + 1)).toList());
    }
}
