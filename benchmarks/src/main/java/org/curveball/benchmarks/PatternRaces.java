package org.curveball.benchmarks;

import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.curveball.graph.IntGraph;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.statistics.SampleCount;
import org.curveball.statistics.TestOptions;

/** Patterns, beside the same question to {@code testQuery} and beside simpler patterns. */
record PatternRaces(BenchmarkServer server, Input input) {
    private static final String RING =
            "(a)-[p:%1$s]->(b)-[q:%1$s]->(c)-[r:%1$s]->(a) WHERE p.time < q.time < r.time < p.time + 300 AND r.amount > 0.9 * p.amount";
    private static final int QUERIED = 20;
    private static final String METAPATH = "(a)-->(b)<--(c)-->(d)";

    List<Race> all() throws IOException {
        return input == Input.TEAMS_2K ? List.of(ring(), damped(input.graph())) : List.of();
    }

    /** A pattern's time is that of its whole call. The query's leaves out the reading and the trials. */
    private Race ring() {
        String pattern = RING.formatted(input.name());
        Settings ends = Settings.NONE.with(Option.WITH_SOURCE, List.of("time", "amount"));
        Settings query = ends.with(Option.QUERY, "MATCH " + pattern + " RETURN count(*)");
        return new Race(
                "a ring in time, each sample in Neo4j",
                input,
                "`testQuery`",
                () -> each(
                        server.call("testQuery", input, query.with(Option.SAMPLES, 1 + QUERIED))
                                        .seconds()
                                - server.call("testQuery", input, query.with(Option.SAMPLES, 1))
                                        .seconds(),
                        QUERIED),
                "`test`",
                () -> each(
                        server.call("test", input, ends.with(Option.PATTERNS, pattern))
                                .seconds(),
                        SampleCount.DEFAULT));
    }

    private static Timing each(double seconds, int samples) {
        return new Timing(seconds / samples, Double.NaN, Double.NaN);
    }

    private Race damped(IntGraph graph) {
        TestOptions plain =
                TestOptions.DEFAULT.withPatterns(METAPATH).withBy("a", "d").withSamples(199);
        Function<TestOptions, Timing.Task> test = options -> () -> {
            long start = System.nanoTime();
            Product.threads(2).build(graph).test(options);
            return Timing.since(start, options.samples());
        };
        return new Race(
                "a metapath by pair, each sample",
                input,
                "damped",
                test.apply(plain.withDamping(0.5)),
                "plain",
                test.apply(plain));
    }
}
