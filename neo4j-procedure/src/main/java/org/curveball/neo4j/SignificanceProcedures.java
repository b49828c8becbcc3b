package org.curveball.neo4j;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.curveball.option.Dialect;
import org.curveball.option.Option;
import org.curveball.sampling.Sampler;
import org.curveball.statistics.Comparison;
import org.curveball.statistics.Side;
import org.curveball.statistics.SignificanceTest;
import org.curveball.statistics.Statistic;
import org.curveball.statistics.TestOptions;
import org.jspecify.annotations.Nullable;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;

/** Tests whether a statistic of the graph is more than its degrees explain. */
public final class SignificanceProcedures extends Procedures {
    /** One number beside its null distribution. What is undefined, or does not apply, is null. */
    public record Row(
            String name,
            @Nullable String description,
            @Nullable String type,
            @Nullable String between,
            @Nullable Number observed,
            @Nullable Double mean,
            @Nullable Double sd,
            @Nullable Double z,
            @Nullable Double pLess,
            @Nullable Double pGreater,
            @Nullable Double pTwoSided,
            @Nullable String warning,
            long samples,
            long steps,
            long randomSeed,
            String nullModel) {}

    @Procedure(name = "curveball.test", mode = Mode.READ)
    @Description("Compares built-in statistics of a graph with those of random graphs that have its degrees.")
    public Stream<Row> test(@Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
        return run(config, Keys.sharedAnd(Option.SAMPLES, Option.STATISTICS, Option.BETWEEN), call -> {
            List<String> names = call.config.names(Option.STATISTICS).orElse(List.of());
            TestOptions options = TestOptions.DEFAULT
                    .withStatistics(names.stream().map(Statistic::parse).toList())
                    .withBetween(call.config.choice(Option.BETWEEN, Side.class).orElse(null))
                    .withSamples(call.samplesOr(TestOptions.DEFAULT.samples()));
            Sampler sampler = call.loadForAnalysis().sampler();
            SignificanceTest test = SignificanceTest.of(sampler, options);
            call.reservation.growBy(test.estimateBytes());
            return test.run().stream()
                    .map(finding -> row(
                            finding.name(),
                            finding.description(),
                            finding.type(),
                            finding.between(),
                            finding.comparison(),
                            finding.warning(Dialect.CYPHER).orElse(null),
                            sampler));
        });
    }

    @Procedure(name = "curveball.testQuery", mode = Mode.WRITE)
    @Description("Compares the numbers that a read query returns on a graph with those on random graphs that have its"
            + " degrees. Each is put in place in a transaction that is rolled back.")
    public Stream<Row> testQuery(@Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
        return run(config, Keys.movingPropertiesAnd(Option.SAMPLES, Option.QUERY, Option.PARAMETERS), call -> {
            InnerTransactions.requireIdle(transaction, "curveball.testQuery");
            try (InnerTransactions transactions = new InnerTransactions(database, guard)) {
                QueryStatistic test = new QueryStatistic(call, database, transactions);
                List<String> types = call.store.types();
                String type = types.size() == 1 ? types.get(0) : null;
                return test.run().entrySet().stream()
                        .map(column -> row(
                                column.getKey(),
                                null,
                                type,
                                null,
                                column.getValue().comparison(),
                                null,
                                test.loaded.sampler()));
            }
        });
    }

    private static Row row(
            String name,
            @Nullable String description,
            @Nullable String type,
            @Nullable Side between,
            Comparison comparison,
            @Nullable String warning,
            Sampler sampler) {
        return new Row(
                name,
                description,
                type,
                between == null ? null : Option.word(between),
                forCypher(comparison.observed()),
                comparison.mean(),
                comparison.sd(),
                comparison.z(),
                comparison.pLess(),
                comparison.pGreater(),
                comparison.pTwoSided(),
                warning,
                comparison.samples(),
                sampler.steps(),
                sampler.seed(),
                sampler.nullModel());
    }

    /** Cypher has no integers beyond 64 bits. */
    private static @Nullable Number forCypher(@Nullable Number number) {
        if (!(number instanceof BigInteger big)) {
            return number;
        }
        if (big.bitLength() < Long.SIZE) {
            return big.longValue();
        }
        return big.doubleValue();
    }
}
