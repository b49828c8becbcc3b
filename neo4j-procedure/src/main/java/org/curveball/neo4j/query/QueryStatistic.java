package org.curveball.neo4j.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.curveball.model.Paths;
import org.curveball.neo4j.guard.InnerTransactions;
import org.curveball.neo4j.guard.KernelAccess;
import org.curveball.neo4j.read.LoadedGraph;
import org.curveball.neo4j.read.ProcedureCall;
import org.curveball.neo4j.write.RelationshipCopier;
import org.curveball.neo4j.write.RelationshipCopier.Copy;
import org.curveball.option.Option;
import org.curveball.sampling.Sample;
import org.curveball.statistics.Finding;
import org.curveball.statistics.SignificanceTest;
import org.curveball.statistics.TestOptions;
import org.curveball.statistics.UserStatistic;
import org.curveball.study.Result;
import org.jspecify.annotations.Nullable;

/** A user's query as a statistic of the database and of each sample, unless trials show that to be unsound. */
public final class QueryStatistic implements UserStatistic {
    /** Fewer than for built-in statistics, since each is a rewrite of the graph. */
    public static final long DEFAULT_SAMPLES = 99;

    public final LoadedGraph loaded;

    private final ProcedureCall call;
    private final TestOptions options;

    private final QueryNames names;
    private final QueryTrials trials;
    private final SoundnessChecks checks;
    private final QueryValues stored;

    /** The columns that no sample has changed so far. */
    private final List<String> constant;

    /** Reads the graph, and runs the query on it as it is stored. */
    public QueryStatistic(ProcedureCall call, InnerTransactions transactions) {
        this.call = call;
        Paths.requireNone(call.settings, "curveball.testQuery", "curveball.test with a pattern");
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
        call.status.begin("checking the query on the stored graph");
        call.reservation.advise("Ask for fewer keys or samples");
        stored = trials.asStored();
        constant = new ArrayList<>(stored.columns().keySet());
    }

    /** Returns a row for each column, in the query's order, and for each of its keys. */
    public Result<Finding> run() {
        Result<Finding> result = call.run(SignificanceTest.of(loaded.sampler(), options.withBy(), this));
        if (names.callsOut) {
            constant.forEach(name -> checks.requireSight(stored, name));
        }
        return result;
    }

    @Override
    public Map<String, ?> measure(Sample sample) {
        QueryValues values = sample.isObserved() ? onObserved() : on(sample);
        return options.by().isEmpty() ? values.singles() : values.columns();
    }

    /** The trials show that the stored graph stands for the observed one in the form of a sample. */
    private QueryValues onObserved() {
        checks.requireSameOnCopies(stored);
        call.status.begin("querying samples", options.samples());
        return stored;
    }

    private QueryValues on(Sample sample) {
        List<Copy> copies = RelationshipCopier.copies(loaded, sample);
        QueryValues values = trials.with(copies);
        if (sample.index() == 0) {
            checks.requireBlindToUndecided(values, copies);
        }
        constant.removeIf(name -> stored.only(name).departure(values).isPresent());
        return values;
    }

    @Override
    public boolean isCostly() {
        return true;
    }

    @Override
    public boolean takesPath() {
        return false;
    }

    /** A transaction belongs to one thread. */
    @Override
    public boolean isThreadSafe() {
        return false;
    }

    @Override
    public String type() {
        List<String> types = call.store.types();
        return types.size() == 1 ? types.get(0) : "";
    }

    @Override
    public List<String> namesOf(@Nullable Object key) {
        return ((RowKey) Objects.requireNonNull(key)).names();
    }

    /** Returns the key of one of those rows as the query gave it, nodes included, or null if it has none. */
    public @Nullable Object key(Finding row) {
        return row.key() != null && row.key().value() instanceof RowKey key ? key.in(call.transaction) : null;
    }
}
