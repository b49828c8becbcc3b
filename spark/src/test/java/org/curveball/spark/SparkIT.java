package org.curveball.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerExecutorRemoved;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.curveball.Curveball;
import org.curveball.graph.EdgeProperties;
import org.curveball.graph.IntGraph;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.option.Task;
import org.curveball.sampling.Sampler;
import org.curveball.statistics.EdgeStudy;
import org.curveball.statistics.PairOptions;
import org.curveball.statistics.PairTest;
import org.curveball.statistics.SignificanceTest;
import org.curveball.statistics.Statistic;
import org.curveball.statistics.TestOptions;
import org.curveball.study.Monitor;
import org.curveball.study.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(300)
class SparkIT {
    private static final Path PACKAGES = Path.of("../examples/jdk-packages.csv");
    private static final Settings SEEDED = Settings.NONE.with(Option.SEED, 7).with(Option.SAMPLES, 299);

    @TempDir
    Path folder;

    private static SparkSession.Builder session(String master) {
        return SparkSession.builder()
                .master(master)
                .config("spark.ui.enabled", false)
                .config("spark.sql.shuffle.partitions", 3);
    }

    /** The example is sorted by its ends already. */
    private static Sampler onOneMachine(Settings settings) throws IOException {
        List<String> ends = Files.readAllLines(PACKAGES).stream()
                .skip(1)
                .flatMap(line -> Stream.of(line.split(",", -1)))
                .toList();
        List<String> names = ends.stream().distinct().toList();
        IntFunction<int[]> side = end -> IntStream.range(0, ends.size() / 2)
                .map(edge -> names.indexOf(ends.get(2 * edge + end)))
                .toArray();
        return Curveball.builder()
                .settings(settings)
                .properties(EdgeProperties.NONE)
                .build(IntGraph.of(names.size(), side.apply(0), side.apply(1)).withNodeNames(names::get))
                .sampler();
    }

    private static String json(Result<?> result) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ResultJson.write(result, out);
        return out.toString(UTF_8);
    }

    private static String submit(SparkSession spark, int code, String words) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        assertThat(SparkMain.run(() -> spark, out, new PrintStream(err, true, UTF_8), words.split(" ", -1)))
                .as(err.toString(UTF_8))
                .isEqualTo(code);
        return (code == 0 ? out : err).toString(UTF_8);
    }

    private static Dataset<Row> shuffled(SparkSession spark) {
        return spark.read().option("header", true).csv(PACKAGES.toString()).repartition(5);
    }

    @Test
    void everyStudyEqualsThatOfOneMachine() throws IOException {
        SparkSession spark = session("local[2]").getOrCreate();
        try {
            String parquet = folder.resolve("edges.parquet").toString();
            shuffled(spark).write().parquet(parquet);
            Sampler sampler = onOneMachine(SEEDED);
            String seeded = " --seed 7 --samples 299";
            assertThat(submit(
                            spark,
                            0,
                            "test " + PACKAGES + seeded + " --statistic triads --pattern (a)-->(b)-->(a) --by a"))
                    .isEqualTo(json(SignificanceTest.of(
                                    sampler,
                                    new TestOptions(SEEDED)
                                            .withStatistics(List.of(Statistic.TRIADS))
                                            .withPatterns("(a)-->(b)-->(a)")
                                            .withBy("a"))
                            .run()));
            assertThat(submit(spark, 0, "edges " + parquet + seeded))
                    .isEqualTo(json(new EdgeStudy(sampler, null, 299).run(Monitor.NONE)));
            Path output = folder.resolve("pairs.json");
            submit(spark, 0, "pairs " + parquet + seeded + " --keep-mutual -o " + output);
            assertThat(output)
                    .hasContent(json(
                            PairTest.of(onOneMachine(SEEDED.with(Option.KEEP_MUTUAL, true)), new PairOptions(SEEDED))
                                    .run(Monitor.NONE)));

            Row first = CurveballSpark.of(
                            shuffled(spark),
                            SEEDED.with(Option.ATTRIBUTE, "access").with(Option.VALUES, true))
                    .with(Option.NODES, spark.read().option("header", true).csv("../examples/jdk-package-nodes.csv"))
                    .test()
                    .where("key = array('public', 'public')")
                    .first();
            assertThat(List.<Object>of(
                            first.getAs("observed"),
                            first.getAs("randomSeed"),
                            first.getList(first.fieldIndex("values")).size()))
                    .containsExactly(522.0, 7L, 299);

            assertSamples(spark, sampler);
            assertRefusals(spark, parquet, output);
        } finally {
            spark.stop();
        }
    }

    private void assertSamples(SparkSession spark, Sampler sampler) throws IOException {
        String valued = folder.resolve("valued.parquet").toString();
        shuffled(spark)
                .selectExpr("*", "length(source) AS `of.source`", "length(target) AS price")
                .write()
                .parquet(valued);
        String drawn = folder.resolve("samples.parquet").toString();
        submit(spark, 0, "randomize " + valued + " --seed 7 --samples 3 --with-target price -o " + drawn);
        Dataset<Row> samples = spark.read().parquet(drawn);
        IntGraph last = sampler.sample(2).graph();
        assertThat(samples.where("`of.source` = length(source) AND price = length(target)")
                        .count())
                .isEqualTo(3L * last.edgeCount());
        assertThat(samples.where("sample = 2").collectAsList().stream()
                        .map(row -> row.getString(1) + ">" + row.getString(2))
                        .sorted())
                .isEqualTo(IntStream.range(0, last.edgeCount())
                        .mapToObj(edge -> last.nodeName(last.source(edge)) + ">" + last.nodeName(last.target(edge)))
                        .sorted()
                        .toList());
    }

    private void assertRefusals(SparkSession spark, String edges, Path existing) throws IOException {
        assertThat(submit(spark, 2, "test " + edges + " -o " + existing)).contains("exists");
        assertThat(submit(spark, 2, "test " + edges + " --source sorce")).contains("Did you mean 'source'?");
        assertThat(submit(spark, 2, "test " + edges + " --report page.html")).contains("no option '--report' on Spark");
        assertThat(submit(spark, 2, "test " + folder.resolve("none.parquet"))).contains("cannot read");
        assertThat(submit(spark, 2, "test " + Files.writeString(folder.resolve("gap.csv"), "source,target\na,b\nc,\n")))
                .contains("1 of the edges have no value");
        assertThat(submit(
                        spark,
                        2,
                        "test " + Files.writeString(folder.resolve("twice.csv"), "source,target\na,b\na,b\n")))
                .contains("--duplicates bundle");
    }

    @Test
    void aClusterGivesTheSameEvenIfAnExecutorIsKilled() throws IOException, InterruptedException {
        try (Standalone cluster = new Standalone(folder, 2)) {
            SparkSession spark = session(cluster.address)
                    .config(
                            "spark.jars",
                            Path.of("target/curveball-spark.jar")
                                    .toAbsolutePath()
                                    .toString())
                    .config("spark.executor.memory", "600m")
                    .config("spark.executor.extraJavaOptions", "-XX:TieredStopAtLevel=1")
                    .config("spark.cores.max", 2)
                    .config("spark.scheduler.minRegisteredResourcesRatio", 1.0)
                    .getOrCreate();
            try {
                CurveballSpark.Started started = CurveballSpark.of(shuffled(spark), SEEDED).new Started(Task.PAIRS);
                assertThat(cluster.executors()).hasSize(2);
                AtomicInteger tasks = new AtomicInteger();
                AtomicInteger lost = new AtomicInteger();
                spark.sparkContext().addSparkListener(new SparkListener() {
                    @Override
                    public void onTaskEnd(SparkListenerTaskEnd end) {
                        if (tasks.incrementAndGet() == 4) {
                            cluster.executors().get(0).destroyForcibly();
                        }
                    }

                    @Override
                    public void onExecutorRemoved(SparkListenerExecutorRemoved removed) {
                        lost.incrementAndGet();
                    }
                });
                assertThat(json(started.study()))
                        .isEqualTo(json(PairTest.of(onOneMachine(SEEDED), new PairOptions(SEEDED))
                                .run(Monitor.NONE)));
                assertThat(lost).hasPositiveValue();
                Dataset<Row> large = spark.range(6_000_000).selectExpr("id % 1000 AS source", "id DIV 1000 AS target");
                assertThatThrownBy(() -> CurveballSpark.of(large, SEEDED).test())
                        .hasMessageContaining("--executor-memory 1g");
            } finally {
                spark.stop();
            }
        }
    }
}
