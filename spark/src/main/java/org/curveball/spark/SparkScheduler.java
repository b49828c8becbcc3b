package org.curveball.spark;

import java.io.Serializable;
import java.util.Comparator;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.storage.StorageLevel;
import org.curveball.sampling.Centre;
import org.curveball.sampling.Design;
import org.curveball.study.Scheduler;
import org.curveball.study.Study;
import scala.Tuple2;

/** Runs the arms of a pass as Spark's tasks. Spark retries those that fail, and an arm gives the same result each time. */
record SparkScheduler(JavaSparkContext spark, Broadcast<SharedRun> run) implements Scheduler {
    /** So many partial results are joined by one task. */
    private static final int FAN_IN = 8;

    /** Enough tasks to even out the executors' loads. */
    private static final int FEWEST_TASKS = 32;

    @Override
    public void run(Study<?> study, Serializable brief, Consumer<Serializable> fold) {
        Design design = study.pass(brief).design();
        Broadcast<Centre> centre = spark.broadcast(design.centre());
        Broadcast<Serializable> sharedBrief = spark.broadcast(brief);
        Broadcast<SharedRun> shared = run;
        int count = design.armCount();
        JavaPairRDD<Integer, Serializable> parts = spark.parallelize(
                        IntStream.range(0, count).boxed().toList(),
                        Math.min(count, Math.max(FEWEST_TASKS, 4 * spark.defaultParallelism())))
                .mapToPair(arm -> new Tuple2<>(
                        arm, shared.value().study().pass(sharedBrief.value()).arm(arm, centre.value())));
        while (count > 1 && study.joiner(brief).isPresent()) {
            count = (count + FAN_IN - 1) / FAN_IN;
            parts = parts.groupBy(part -> part._1() / FAN_IN, count)
                    .mapValues(group -> StreamSupport.stream(group.spliterator(), false)
                            .sorted(Comparator.comparing(Tuple2::_1))
                            .map(Tuple2::_2)
                            .reduce(shared.value()
                                    .study()
                                    .joiner(sharedBrief.value())
                                    .orElseThrow())
                            .orElseThrow());
        }
        // All are computed at once, and then fetched a partition at a time, so that the driver never holds them all.
        JavaRDD<Serializable> results = parts.values().persist(StorageLevel.DISK_ONLY());
        try {
            results.count();
            results.toLocalIterator().forEachRemaining(fold);
        } finally {
            results.unpersist(false);
            centre.destroy(false);
            sharedBrief.destroy(false);
        }
    }
}
