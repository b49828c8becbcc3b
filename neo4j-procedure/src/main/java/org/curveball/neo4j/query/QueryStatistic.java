package org.curveball.neo4j.query;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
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
import org.curveball.statistics.TestOptions;
import org.jspecify.annotations.Nullable;

/** Compares a user's query on the database with its values on samples, unless trials show that to be unsound. */
public final class QueryStatistic {
    /** Fewer than for built-in statistics, since each is a rewrite of the graph. */
    public static final long DEFAULT_SAMPLES = 99;

    public final LoadedGraph loaded;

    private final ProcedureCall call;
    private final TestOptions options;
    private final IdentityHashMap<Finding, RowKey> keys = new IdentityHashMap<>();
    private final QueryNames names;
    private final QueryTrials trials;
    private final SoundnessChecks checks;

    /** Reads the graph, and makes the checks that need no run of the query. */
    public QueryStatistic(ProcedureCall call, InnerTransactions transactions) {
        this.call = call;
        UserQuery query = new UserQuery(call.settings, call.reservation);
        query.refuseParametersOf(call.store.types());
        options = new TestOptions(call.settings)
                .withSamples(call.settings.integer(Option.SAMPLES).orElse(DEFAULT_SAMPLES));
        names = transactions.run(transaction -> query.check(transaction, call.database, call.guard));
        // Two calls on one type would lock its relationships against each other.
        KernelAccess.claimTypes(call.transaction, call.store.types());
        call.expectChanges(call.footprint(0)::tryingOut, "Use curveball.test or a smaller graph");
        long fingerprint = call.store.fingerprint();
        loaded = call.loadToReplace();
        loaded.sampler().requireEdges();
        trials = new QueryTrials(call, loaded, fingerprint, query, transactions);
        checks = new SoundnessChecks(call, loaded, names, trials);
    }

    /** Returns a row for each column, in the query's order, and for each of its keys. */
    public ResultTable<Finding> run() {
        call.status.begin("checking the query on the stored graph");
        call.reservation.advise("Ask for fewer keys or samples");
        QueryValues stored = trials.asStored();
        List<ColumnTally> tallies = stored.columns().keySet().stream()
                .map(name -> new ColumnTally(name, stored, options, call.reservation))
                .toList();
        checks.requireSameOnCopies(stored);

        IntGraph observed = loaded.sampler().observed();
        List<String> constant = new ArrayList<>(stored.columns().keySet());
        Sampler sampler = loaded.sampler().exchangeable();
        call.status.begin("querying samples", options.samples() + 1L);
        for (int index = 0; index < options.samples(); index++) {
            List<Copy> copies = RelationshipCopier.copies(loaded, sampler.sample(index));
            QueryValues values = trials.with(copies);
            if (index == 0) {
                checks.requireBlindToUndecided(values, copies);
            }
            tallies.forEach(tally -> tally.add(values));
            constant.removeIf(name -> stored.only(name).departure(values).isPresent());
        }
        if (names.callsOut) {
            constant.forEach(name -> checks.requireSight(stored, name));
        }
        String type = observed.typeCount() == 1 ? observed.typeNames().get(0) : "";
        List<Finding> findings = new ArrayList<>();
        tallies.forEach(tally -> tally.finish(type, (finding, key) -> {
            findings.add(finding);
            keys.put(finding, key);
        }));
        return TestStudy.table(findings, loaded.sampler(), options, Dialect.CYPHER);
    }

    /** Returns the key of one of those rows as the query gave it, nodes included, or null if it has none. */
    public @Nullable Object key(Finding row) {
        return row.key() == null ? null : Objects.requireNonNull(keys.get(row)).in(call.transaction);
    }
}
