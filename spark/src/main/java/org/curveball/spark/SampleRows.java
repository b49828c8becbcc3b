package org.curveball.spark;

import java.util.Iterator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.curveball.bridge.GivenSample;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.sampling.Sampler;

/** The edges of samples as a lazy table. Executors draw them, and a join gives them the other columns of the input. */
final class SampleRows {
    private static final String ROW = "curveball row ";

    private SampleRows() {}

    static Dataset<Row> of(EdgeTable table, Broadcast<SharedRun> run, Settings settings) {
        SparkSession spark = table.sorted.sparkSession();
        boolean counts = settings.flag(Option.COUNTS);
        List<String> carried =
                counts ? run.value().graph.typeColumn(settings).stream().toList() : table.others;
        String count = settings.text(Option.WEIGHT).orElse("count");
        if (Stream.concat(table.ends.stream(), carried.stream()).anyMatch("sample"::equalsIgnoreCase)) {
            throw new InputException("The edges have a column 'sample', which the samples' numbers need. Rename it.");
        }
        // Columns that move alike share one join.
        List<List<String>> groups = List.copyOf(carried.stream()
                .collect(Collectors.groupingBy(
                        name -> settings.names(Option.WITH_TARGET).contains(name)
                                ? 2
                                : settings.names(Option.WITH_SOURCE).contains(name) ? 1 : 0,
                        TreeMap::new,
                        Collectors.toList()))
                .values());
        String[] leaders = groups.stream().map(group -> group.get(0)).toArray(String[]::new);
        StructType schema = new StructType()
                .add("sample", DataTypes.LongType)
                .add(table.ends.get(0), DataTypes.StringType)
                .add(table.ends.get(1), DataTypes.StringType)
                .add(ROW, DataTypes.LongType);
        for (int group = 0; group < groups.size(); group++) {
            schema = schema.add(ROW + group, DataTypes.LongType);
        }
        long first = settings.integer(Option.FIRST_SAMPLE).orElseThrow();
        long samples = settings.integer(Option.SAMPLES).orElse(1L);
        Dataset<Row> rows = spark.createDataFrame(
                spark.range(first, Math.addExact(first, samples), 1, (int) Math.min(samples, 10_000))
                        .javaRDD()
                        .flatMap(index -> edges(run.value(), index, leaders)),
                schema);
        for (int group = 0; group < groups.size(); group++) {
            rows = rows.join(numbered(table, groups.get(group), ROW + group), ROW + group);
        }
        StructType types = table.sorted.schema();
        DataType endType = types.apply(table.ends.get(0))
                        .dataType()
                        .equals(types.apply(table.ends.get(1)).dataType())
                ? types.apply(table.ends.get(0)).dataType()
                : DataTypes.StringType;
        return rows.select(Stream.of(
                        Stream.of(functions.col("sample")),
                        table.ends.stream()
                                .map(end -> EdgeTable.column(end).cast(endType).as(end)),
                        carried.stream().map(EdgeTable::column),
                        counts ? Stream.of(EdgeTable.column(ROW).as(count)) : Stream.<Column>empty())
                .flatMap(columns -> columns)
                .toArray(Column[]::new));
    }

    private static Iterator<Row> edges(SharedRun run, long index, String[] leaders) {
        Sampler sampler = run.local().sampler();
        GivenSample sample = run.local().source().toGiven(sampler).apply(sampler.sample(index));
        int[][] rows = Stream.of(leaders).map(sample::rowsOf).toArray(int[][]::new);
        return IntStream.range(0, sample.sources().length)
                .mapToObj(edge -> {
                    Object[] cells = new Object[4 + rows.length];
                    cells[0] = index;
                    cells[1] = run.graph.name(sample.sources()[edge]);
                    cells[2] = run.graph.name(sample.targets()[edge]);
                    cells[3] = sample.values().length == 0 ? 1 : (long) sample.values()[edge];
                    for (int group = 0; group < rows.length; group++) {
                        cells[4 + group] = (long) rows[group][edge];
                    }
                    return RowFactory.create(cells);
                })
                .iterator();
    }

    private static Dataset<Row> numbered(EdgeTable table, List<String> columns, String number) {
        Dataset<Row> some =
                table.sorted.select(columns.stream().map(EdgeTable::column).toArray(Column[]::new));
        JavaRDD<Row> rows = some.javaRDD()
                .zipWithIndex()
                .map(row -> RowFactory.create(IntStream.rangeClosed(0, row._1().size())
                        .mapToObj(place -> place < row._1().size() ? row._1().get(place) : row._2())
                        .toArray()));
        return some.sparkSession().createDataFrame(rows, some.schema().add(number, DataTypes.LongType));
    }
}
