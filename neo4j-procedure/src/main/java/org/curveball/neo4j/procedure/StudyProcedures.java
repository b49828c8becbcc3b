package org.curveball.neo4j.procedure;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.curveball.neo4j.guard.InnerTransactions;
import org.curveball.neo4j.query.QueryStatistic;
import org.curveball.neo4j.read.CandidatePairs;
import org.curveball.neo4j.read.LoadedGraph;
import org.curveball.neo4j.read.ProcedureCall;
import org.curveball.neo4j.write.PairWriting;
import org.curveball.neo4j.write.ScoreWriting;
import org.curveball.option.Option;
import org.curveball.option.Task;
import org.curveball.statistics.EdgeStudy;
import org.curveball.statistics.PairOptions;
import org.curveball.statistics.PairTest;
import org.curveball.statistics.SampleCount;
import org.curveball.statistics.SignificanceTest;
import org.curveball.statistics.TestOptions;
import org.curveball.study.Study;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.procedure.Context;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;
import org.neo4j.procedure.memory.ProcedureMemory;

/** Compares a graph with its samples. Neo4j takes a procedure's columns from a record, which core's fields fill by name. */
public final class StudyProcedures extends Procedures {
    /** One number beside its null distribution. What is undefined, or does not apply, is null. */
    public record FindingRow(
            String name,
            @Nullable List<Object> key,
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
            @Nullable Double pAdjusted,
            @Nullable String warning,
            long samples,
            long effectiveSamples,
            @Nullable List<Object> values,
            long steps,
            long randomSeed,
            String nullModel,
            @Nullable Double score) {}

    /** A stored relationship, or a candidate for one, and the share of samples that have it. */
    public record EdgeRow(
            Node source,
            Node target,
            String type,
            @Nullable Relationship relationship,
            double probability,
            double standardError,
            boolean present,
            @Nullable Map<String, Object> properties,
            @Nullable String warning,
            long samples,
            long randomSeed,
            String nullModel) {}

    /** Two nodes and how many neighbours they share. */
    public record PairRow(
            Node first,
            Node second,
            String type,
            String between,
            long observed,
            double expected,
            double pLess,
            double pGreater,
            double p,
            double pAdjusted,
            boolean significant,
            @Nullable String warning,
            long samples,
            long randomSeed,
            String nullModel,
            double score) {}

    @Context
    @SuppressWarnings("NullAway.Init")
    public ProcedureMemory memory;

    @Override
    ProcedureMemory memory() {
        return memory;
    }

    @Procedure(name = "curveball.test", mode = Mode.READ)
    @Description(
            "Compares counts of patterns, or built-in statistics, of a graph with those of random graphs that have its degrees.")
    public Stream<FindingRow> test(@Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
        return run(config, Task.TEST, call -> {
            TestOptions options = new TestOptions(call.settings).requireConsistent();
            LoadedGraph loaded = call.loadForAnalysis(options.attributes());
            return rows(
                    call, SignificanceTest.of(loaded.sampler(), options), options.samples(), loaded, FindingRow.class);
        });
    }

    @Procedure(name = "curveball.testQuery", mode = Mode.WRITE)
    @Description("Compares the numbers that a read query returns on a graph with those on random graphs that have its"
            + " degrees. Each is put in place in a transaction that is rolled back.")
    public Stream<FindingRow> testQuery(@Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
        return run(config, Task.TEST_QUERY, call -> {
            InnerTransactions.requireIdle(transaction, "curveball.testQuery");
            try (InnerTransactions transactions = new InnerTransactions(database, guard)) {
                QueryStatistic test = new QueryStatistic(call, transactions);
                return YieldedRows.of(test.run(), FindingRow.class, test.loaded, Map.of("key", test::key));
            }
        });
    }

    @Procedure(name = "curveball.edges", mode = Mode.READ)
    @Description(
            "Returns for each relationship, or each pair of nodes given, the share of random graphs with the same degrees that have it.")
    public Stream<EdgeRow> edges(@Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
        return run(config, Task.EDGES, call -> {
            Optional<CandidatePairs> candidates =
                    call.settings.value(Option.CANDIDATES).map(CandidatePairs::new);
            int samples = SampleCount.of(call.settings);
            LoadedGraph loaded = call.loadForAnalysis(List.of());
            EdgeStudy study = candidates
                    .map(given -> given.study(loaded, samples, guard))
                    .orElseGet(() -> new EdgeStudy(loaded.sampler(), null, samples));
            return rows(call, study, samples, loaded, EdgeRow.class);
        });
    }

    @Procedure(name = "curveball.pairs", mode = Mode.READ)
    @Description("Tests which pairs of nodes share more, or fewer, neighbours than their degrees explain.")
    public Stream<PairRow> pairs(@Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
        return run(config, Task.PAIRS, call -> {
            PairOptions options = new PairOptions(call.settings);
            LoadedGraph loaded = call.loadForAnalysis(List.of());
            return rows(
                    call,
                    PairTest.of(loaded.sampler(), loaded.pairOptions(call.settings)),
                    options.samples(),
                    loaded,
                    PairRow.class);
        });
    }

    @Procedure(name = "curveball.test.write", mode = Mode.WRITE)
    @Description(
            "Tests a pattern for each node, and stores the score and the adjusted p-value as properties of the nodes.")
    public Stream<ScoreWriting> testWrite(@Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
        return run(config, Task.TEST_WRITE, call -> Stream.of(ScoreWriting.run(call)));
    }

    @Procedure(name = "curveball.pairs.write", mode = Mode.WRITE)
    @Description("Tests pairs of nodes, and stores the significant ones as relationships.")
    public Stream<PairWriting> pairsWrite(@Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
        return run(config, Task.PAIRS_WRITE, call -> Stream.of(PairWriting.run(call)));
    }

    private static <R extends Record> Stream<R> rows(
            ProcedureCall call, Study<?> study, int samples, LoadedGraph loaded, Class<R> columns) {
        call.status.begin("sampling", samples);
        return YieldedRows.of(call.run(study), columns, loaded, Map.of());
    }
}
