package org.curveball.neo4j.query;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.curveball.frontend.ResultTable;
import org.curveball.frontend.TestStudy;
import org.curveball.graph.IntGraph;
import org.curveball.neo4j.guard.InnerTransactions;
import org.curveball.neo4j.guard.KernelAccess;
import org.curveball.neo4j.read.LoadedGraph;
import org.curveball.neo4j.read.ProcedureCall;
import org.curveball.neo4j.write.RelationshipCopier;
import org.curveball.neo4j.write.RelationshipCopier.Copy;
import org.curveball.option.Dialect;
import org.curveball.option.Option;
import org.curveball.sampling.Sampler;
import org.curveball.statistics.Finding;
import org.curveball.statistics.NullDistribution;
import org.curveball.statistics.SampleCount;
import org.jspecify.annotations.Nullable;

/** Compares a user's query on the database with its values on samples, unless trials show that to be unsound. */
public final class QueryStatistic {
    /** Fewer than for built-in statistics, since each is a rewrite of the graph. */
    private static final long DEFAULT_SAMPLES = 99;

    public final LoadedGraph loaded;

    private final int samples;
    private final QueryNames names;
    private final QueryTrials trials;
    private final SoundnessChecks checks;

    /** Reads the graph, and makes the checks that need no run of the query. */
    public QueryStatistic(ProcedureCall call, InnerTransactions transactions) {
        UserQuery query = new UserQuery(call.settings);
        samples = SampleCount.require(call.settings.integer(Option.SAMPLES).orElse(DEFAULT_SAMPLES));
        names = transactions.run(transaction -> query.check(transaction, call.database, call.guard));
        // Two calls on one type would lock its relationships against each other.
        KernelAccess.claimTypes(call.transaction, call.store.types());
        call.expectChanges(call.footprint(0)::tryingOut, "Use curveball.test or a smaller graph");
        long fingerprint = call.store.fingerprint();
        loaded = call.load();
        loaded.sampler().requireEdges();
        trials = new QueryTrials(call, loaded, fingerprint, query, transactions);
        checks = new SoundnessChecks(call, loaded, names, trials);
    }

    /** Returns a row for each column, in the query's order. */
    public ResultTable<Finding> run() {
        Map<String, @Nullable Number> stored = trials.asStored();
        checks.requireSameOnCopies(stored);

        IntGraph observed = loaded.sampler().observed();
        Map<String, NullDistribution> columns = new LinkedHashMap<>();
        stored.forEach((name, value) -> columns.put(name, new NullDistribution(value)));
        Map<String, @Nullable Number> constant = new LinkedHashMap<>(stored);
        Sampler sampler = loaded.sampler().exchangeable();
        for (int index = 0; index < samples; index++) {
            List<Copy> copies = IntStream.range(0, observed.edgeCount())
                    .mapToObj(RelationshipCopier.copies(loaded, sampler.sample(index)))
                    .toList();
            Map<String, @Nullable Number> row = trials.with(copies);
            if (index == 0) {
                checks.requireBlindToUndecided(row, copies);
            }
            columns.forEach((name, distribution) -> distribution.add(row.get(name)));
            constant.keySet().removeIf(name -> !QueryTrials.isTie(stored.get(name), row.get(name)));
        }
        if (names.callsOut) {
            constant.forEach(checks::requireSight);
        }
        String type = observed.typeCount() == 1 ? observed.typeNames().get(0) : "";
        List<Finding> findings = new ArrayList<>();
        columns.forEach((name, distribution) ->
                findings.add(new Finding(null, name, null, type, null, distribution.comparison(), List.of())));
        return TestStudy.table(findings, loaded.sampler(), samples, Dialect.CYPHER);
    }
}
