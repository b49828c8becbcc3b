package org.curveball.spark;

import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.curveball.option.InputException;
import org.curveball.study.Monitor;

/** Refuses a run for which the driver or an executor has too little heap, since each holds the whole graph. */
final class ClusterMemory implements Monitor {
    /** Spark's own work, and the collector, need the rest. */
    private static final double USABLE = 0.7;

    private final SparkConf configuration;
    private final boolean local;
    private long needed;

    ClusterMemory(JavaSparkContext spark) {
        configuration = spark.getConf();
        local = spark.isLocal();
        if (configuration.get("spark.serializer", "").contains("Kryo")) {
            throw new InputException(
                    "Kryo cannot carry Curveball's results. Leave spark.serializer at its default for this job.");
        }
    }

    /** Returns how many tasks one executor runs at once, as far as the driver can tell. */
    int tasksOfExecutor() {
        return configuration.getInt("spark.executor.cores", Runtime.getRuntime().availableProcessors());
    }

    @Override
    public synchronized void needs(long bytes) {
        needed += bytes;
        long driver = Runtime.getRuntime().maxMemory();
        long executor = local ? driver : configuration.getSizeAsMb("spark.executor.memory", "1g") << 20;
        if ((double) needed > USABLE * (double) Math.min(driver, executor)) {
            long gigabytes = (long) Math.ceil((double) needed / USABLE / (1 << 30));
            throw new InputException(
                    "The graph has to fit the driver and each executor, which have %,d and %,d MB. Give spark-submit --driver-memory %sg --executor-memory %3$sg, or fewer --executor-cores.",
                    driver >> 20, executor >> 20, gigabytes);
        }
    }
}
