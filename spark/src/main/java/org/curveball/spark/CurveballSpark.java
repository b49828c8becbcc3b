package org.curveball.spark;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.curveball.bridge.GivenGraph;
import org.curveball.bridge.ResultColumn;
import org.curveball.graph.ComputedList;
import org.curveball.help.Choices;
import org.curveball.option.Dialect;
import org.curveball.option.Message;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.option.Task;
import org.curveball.sampling.Sampler;
import org.curveball.statistics.TestOptions;
import org.curveball.study.Result;
import org.jspecify.annotations.Nullable;

/**
 * Samples and studies of a table of edges, with the work spread over a Spark cluster.
 *
 * <p>A table has no order, so the edges are sorted by their ends. A result equals, bit for bit, that of one machine on the edges in that order.
 */
public final class CurveballSpark {
    private final Dataset<Row> edges;
    private final Settings settings;
    private final @Nullable Dataset<Row> nodes;

    private CurveballSpark(Dataset<Row> edges, Settings settings, @Nullable Dataset<Row> nodes) {
        this.edges = edges;
        this.settings = settings;
        this.nodes = nodes;
    }

    /** Takes a row for each edge, and the options of every front end. */
    public static CurveballSpark of(Dataset<Row> edges, Settings settings) {
        return new CurveballSpark(edges, settings, null);
    }

    /** Adds the table of {@code NODES}; that of {@code FORBID} or {@code CANDIDATES}, whose first two columns are pairs; or that of {@code AMONG}. */
    public CurveballSpark with(Option option, Dataset<Row> table) {
        if (option == Option.NODES) {
            return new CurveballSpark(edges, settings, table);
        }
        List<String> columns = option == Option.AMONG
                ? List.of(table.columns()[0])
                : GivenGraph.endColumns(List.of(table.columns()), false, false, Settings.NONE);
        Column[] texts = columns.stream().map(EdgeTable::text).toArray(Column[]::new);
        List<String> names = table.select(texts).collectAsList().stream()
                .flatMap(row -> IntStream.range(0, texts.length)
                        .mapToObj(place -> Objects.requireNonNullElse(row.getString(place), "")))
                .toList();
        return new CurveballSpark(edges, settings.with(option, names), nodes);
    }

    /** A graph that has been checked, prepared on the driver and broadcast. */
    final class Started {
        final JavaSparkContext spark =
                JavaSparkContext.fromSparkContext(edges.sparkSession().sparkContext());
        final ClusterMemory memory = new ClusterMemory(spark);
        final EdgeTable table = new EdgeTable(edges, nodes, settings);
        final Task task;
        final SharedRun.Local local;
        final Broadcast<SharedRun> shared;

        Started(Task task) {
            this.task = task;
            Choices.check(settings);
            new TestOptions(task == Task.TEST ? settings : Settings.NONE).requireConsistent();
            memory.needs(table.checkAndEstimateBytes(memory.tasksOfExecutor()));
            GivenGraph graph = table.collect();
            local = SharedRun.prepare(graph, settings);
            memory.needs(local.sampler()
                    .model()
                    .furtherBytes(
                            local.sampler().observed().nodeCount(),
                            local.sampler().inputEdgeCount(),
                            memory.tasksOfExecutor()));
            shared = spark.broadcast(new SharedRun(
                    graph, settings.with(Option.SEED, local.sampler().seed()), task));
        }

        Result<?> study() {
            try {
                return local.source().study(task, local.sampler()).run(new SparkScheduler(spark, shared), memory);
            } finally {
                shared.destroy(false);
            }
        }

        Dataset<Row> samples() {
            // It refuses samples that could not be given back, which the executors would find only when they are read.
            Objects.requireNonNull(local.source().toGiven(local.sampler()));
            Sampler sampler = local.sampler();
            return withFacts(
                    SampleRows.of(table, shared, settings), sampler.seed(), sampler.nullModel(), sampler.warnings());
        }
    }

    /** Returns the edges of samples, with their number in {@code sample}. They are drawn on the executors, each time that they are read. */
    public Dataset<Row> samples() {
        return new Started(Task.STREAM).samples();
    }

    public Dataset<Row> test() {
        return rows(new Started(Task.TEST).study());
    }

    public Dataset<Row> edges() {
        return rows(new Started(Task.EDGES).study());
    }

    public Dataset<Row> pairs() {
        return rows(new Started(Task.PAIRS).study());
    }

    Dataset<Row> rows(Result<?> result) {
        List<ResultColumn> columns = ResultColumn.of(result.requireRowForWarnings());
        StructType schema = new StructType(columns.stream()
                .map(column -> DataTypes.createStructField(column.name(), typeOf(column), true))
                .toArray(StructField[]::new));
        List<Row> rows = new ComputedList<>(
                result.size(),
                row -> RowFactory.create(IntStream.range(0, columns.size())
                        .mapToObj(place ->
                                cell(columns.get(place), schema.fields()[place].dataType(), row, result.size()))
                        .toArray()));
        return withFacts(
                edges.sparkSession().createDataFrame(rows, schema),
                result.seed(),
                result.nullModel(),
                result.messages());
    }

    private static DataType typeOf(ResultColumn column) {
        return switch (column.kind()) {
            case "real" -> DataTypes.DoubleType;
            case "whole" ->
                Arrays.stream(column.numbers()).anyMatch(number -> Math.abs(number) > 0x1p53)
                        ? DataTypes.DoubleType
                        : DataTypes.LongType;
            case "truth" -> DataTypes.BooleanType;
            case "reals" -> DataTypes.createArrayType(DataTypes.DoubleType);
            case "key" -> DataTypes.createArrayType(DataTypes.StringType);
            default -> DataTypes.StringType;
        };
    }

    private static @Nullable Object cell(ResultColumn column, DataType type, int row, int rows) {
        if (column.codes().length > 0) {
            String text = column.codes()[row] < 0 ? null : column.texts()[column.codes()[row]];
            return text != null && column.kind().equals("key") ? text.split(ResultColumn.BETWEEN_PARTS, -1) : text;
        }
        int width = column.numbers().length / rows;
        double number = column.numbers()[row * width];
        if (column.kind().equals("reals")) {
            return Arrays.copyOfRange(column.numbers(), row * width, (row + 1) * width);
        }
        return Double.isNaN(number)
                ? null
                : type.equals(DataTypes.BooleanType)
                        ? (Object) (number == 1)
                        : type.equals(DataTypes.LongType) ? (Object) (long) number : (Object) number;
    }

    private static Dataset<Row> withFacts(Dataset<Row> rows, long seed, String nullModel, List<Message> warnings) {
        String warning = warnings.isEmpty()
                ? null
                : warnings.stream().map(text -> text.in(Dialect.CLI)).collect(Collectors.joining(" "));
        return rows.select(
                functions.col("*"),
                functions.lit(seed).as("randomSeed"),
                functions.lit(nullModel).as("nullModel"),
                functions.lit(warning).cast(DataTypes.StringType).as("warning"));
    }
}
