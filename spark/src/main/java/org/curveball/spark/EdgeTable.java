package org.curveball.spark;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.expressions.RowOrdering;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataTypes;
import org.curveball.bridge.GivenGraph;
import org.curveball.graph.IntGraph;
import org.curveball.option.InputException;
import org.curveball.option.Message;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.option.Suggestion;
import org.curveball.sampling.Sampler;
import org.jspecify.annotations.Nullable;

/** A table of edges in the one order that does not depend on its partitions: by source, by target, and then by its other columns. */
final class EdgeTable {
    final List<String> ends;
    final List<String> others;
    final Dataset<Row> sorted;

    private final Settings settings;
    private final @Nullable Dataset<Row> nodes;

    EdgeTable(Dataset<Row> edges, @Nullable Dataset<Row> nodes, Settings settings) {
        this.settings = settings;
        this.nodes = nodes;
        ends = GivenGraph.endColumns(List.of(edges.columns()), false, false, settings);
        others = Stream.of(edges.columns()).filter(name -> !ends.contains(name)).toList();
        sorted = edges.orderBy(Stream.concat(ends.stream(), others.stream())
                .map(name -> RowOrdering.isOrderable(edges.schema().apply(name).dataType()) ? column(name) : text(name))
                .toArray(Column[]::new));
    }

    /** Takes the name as it is, dots and all. */
    static Column column(String name) {
        return functions.col("`" + name.replace("`", "``") + "`");
    }

    static Column text(String name) {
        return column(name).cast(DataTypes.StringType);
    }

    /** Refuses a table with a missing end, and returns about the heap that its graph takes in each executor. */
    long checkAndEstimateBytes(int samplesAtOnce) {
        Column source = text(ends.get(0));
        Column target = text(ends.get(1));
        Row totals = sorted.agg(
                        functions.count(functions.lit(1)),
                        functions.count_if(source.isNull().or(target.isNull())),
                        functions.approx_count_distinct(source),
                        functions.approx_count_distinct(target))
                .first();
        if (totals.getLong(1) > 0) {
            throw new InputException(
                    "%,d of the edges have no value in '%s' or '%s'. Fill those in, or filter the rows out.",
                    totals.getLong(1), ends.get(0), ends.get(1));
        }
        long edges = totals.getLong(0);
        if (edges > IntGraph.MAX_SIZE) {
            throw new InputException(
                    "A graph has at most %,d edges, and this table has %,d. Split it by type.",
                    IntGraph.MAX_SIZE, edges);
        }
        long names = totals.getLong(2) + totals.getLong(3);
        return Sampler.estimateBytes(names, edges, samplesAtOnce, samplesAtOnce) + 16 * edges + 64 * names;
    }

    /** Numbers texts as they appear. */
    private static final class Dictionary {
        private final Map<String, Integer> numbers = new LinkedHashMap<>();

        int numberOf(@Nullable String text) {
            return text == null ? -1 : numbers.computeIfAbsent(text, unseen -> numbers.size());
        }

        String[] texts() {
            return numbers.keySet().toArray(String[]::new);
        }
    }

    /** Brings the ends, and the columns that the run reads, to the driver. A node that only the table of nodes has comes last. */
    GivenGraph collect() {
        String id = nodes == null ? "" : idColumn(nodes);
        String[] ofNodes = nodes == null
                ? new String[0]
                : Stream.of(nodes.columns()).filter(name -> !name.equals(id)).toArray(String[]::new);
        GivenGraph outline = declared(new GivenGraph("table", 0, 0, new int[0], new int[0]), ofNodes);
        Dictionary names = new Dictionary();
        Collected edges = new Collected(sorted, ends, names, outline.wanted(true, settings));
        Collected described = nodes == null
                ? null
                : new Collected(nodes.orderBy(column(id)), List.of(id), names, outline.wanted(false, settings));
        GivenGraph graph = declared(
                new GivenGraph("table", names.numbers.size(), 0, edges.codes.get(0), edges.codes.get(1)), ofNodes);
        graph.setNames(names.texts(), new String[0], 0);
        edges.giveTo(graph, true, IntUnaryOperator.identity(), edges.codes.get(0).length);
        if (described != null) {
            int[] rowOfNode = rowOfNode(described.codes.get(0), names.texts(), id);
            described.giveTo(graph, false, node -> rowOfNode[node], rowOfNode.length);
        }
        return graph;
    }

    private GivenGraph declared(GivenGraph graph, String[] ofNodes) {
        graph.declare(true, others.toArray(String[]::new));
        graph.declare(false, ofNodes);
        return graph;
    }

    private String idColumn(Dataset<Row> table) {
        List<String> names = List.of(table.columns());
        String id = settings.text(Option.NODE_ID).orElse(names.contains("id") ? "id" : names.get(0));
        if (!names.contains(id)) {
            throw new InputException(
                    "%s names '%s', which is no column of the nodes. %s",
                    Option.NODE_ID, id, Suggestion.among(names, id));
        }
        return id;
    }

    private static int[] rowOfNode(int[] nodeOfRow, String[] names, String id) {
        int[] rows = new int[names.length];
        Arrays.fill(rows, -1);
        for (int row = 0; row < nodeOfRow.length; row++) {
            int node = nodeOfRow[row];
            if (node < 0 || rows[node] >= 0) {
                throw new InputException(
                        "The column '%s' of the nodes has %s. Give each node one row, or name the column of their names with %s.",
                        id, node < 0 ? "a null" : Message.quote(names[node]) + " twice", Option.NODE_ID);
            }
            rows[node] = row;
        }
        return rows;
    }

    /** Some columns of names, and then some of values, as indices of their texts. Core reads those as it reads a file's. */
    private static final class Collected {
        final List<int[]> codes;
        private final List<String> valued;
        private final List<Dictionary> dictionaries;

        Collected(Dataset<Row> table, List<String> named, Dictionary names, List<String> valued) {
            this.valued = valued;
            dictionaries = Stream.concat(
                            named.stream().map(name -> names), valued.stream().map(name -> new Dictionary()))
                    .toList();
            List<IntStream.Builder> builders =
                    dictionaries.stream().map(dictionary -> IntStream.builder()).toList();
            table.select(Stream.concat(named.stream(), valued.stream())
                            .map(name -> spelled(table, name))
                            .toArray(Column[]::new))
                    .toLocalIterator()
                    .forEachRemaining(row -> {
                        for (int place = 0; place < builders.size(); place++) {
                            builders.get(place).add(dictionaries.get(place).numberOf(row.getString(place)));
                        }
                    });
            codes = builders.stream().map(builder -> builder.build().toArray()).toList();
        }

        /** A plain cast would leave out the zone, and so confuse the hour at which clocks go back. */
        private static Column spelled(Dataset<Row> table, String name) {
            return table.schema().apply(name).dataType().equals(DataTypes.TimestampType)
                    ? functions.date_format(column(name), "yyyy-MM-dd'T'HH:mm:ss.SSSSSSXXX")
                    : text(name);
        }

        void giveTo(GivenGraph graph, boolean ofEdges, IntUnaryOperator rowOfItem, int items) {
            for (int place = codes.size() - valued.size(), index = 0; place < codes.size(); place++, index++) {
                int[] ofRow = codes.get(place);
                graph.setTexts(
                        ofEdges,
                        valued.get(index),
                        IntStream.range(0, items)
                                .map(rowOfItem)
                                .map(row -> row < 0 ? -1 : ofRow[row])
                                .toArray(),
                        dictionaries.get(place).texts(),
                        "");
            }
        }
    }
}
