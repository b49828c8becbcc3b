package org.curveball.neo4j.query;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.curveball.neo4j.guard.ConcurrentChangeException;
import org.curveball.neo4j.guard.InnerTransactions;
import org.curveball.neo4j.read.LoadedGraph;
import org.curveball.neo4j.read.ProcedureCall;
import org.curveball.neo4j.write.RelationshipCopier;
import org.curveball.neo4j.write.RelationshipCopier.Copy;
import org.curveball.option.InputException;
import org.curveball.statistics.Comparison;
import org.curveball.statistics.NullDistribution;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.QueryExecutionException;
import org.neo4j.graphdb.Transaction;

/**
 * Runs a query with other relationships in the place of the chosen ones, in transactions that are never committed. All
 * the chosen ones go each time, so that no graph is part old and part new.
 */
final class QueryTrials {
    private final ProcedureCall call;
    private final LoadedGraph loaded;
    private final UserQuery query;
    private final InnerTransactions transactions;
    private final long fingerprint;

    /** Takes the fingerprint that the selection had before the graph was loaded. */
    QueryTrials(
            ProcedureCall call, LoadedGraph loaded, long fingerprint, UserQuery query, InnerTransactions transactions) {
        this.call = call;
        this.loaded = loaded;
        this.fingerprint = fingerprint;
        this.query = query;
        this.transactions = transactions;
    }

    Map<String, @Nullable Number> asStored() {
        return unlessChanged(query::run);
    }

    Map<String, @Nullable Number> with(List<Copy> copies) {
        return unlessChanged(transaction -> {
            putInPlace(transaction, copies, Set.of());
            return query.run(transaction);
        });
    }

    /** Says in words how the query departs from the expected columns on these copies, less some properties. */
    Optional<String> departure(Map<String, @Nullable Number> expected, List<Copy> copies, Set<String> omitted) {
        return unlessChanged(transaction -> {
            putInPlace(transaction, copies, omitted);
            Map<String, @Nullable Number> found;
            try {
                found = query.run(transaction);
            } catch (QueryExecutionException | InputException e) {
                call.guard.check();
                return Optional.of("the query fails (" + e.getMessage() + ")");
            }
            return expected.keySet().stream()
                    .filter(column -> !isTie(expected.get(column), found.get(column)))
                    .findFirst()
                    .map(column -> "the query's column '" + column + "' is " + found.get(column) + " and not "
                            + expected.get(column));
        });
    }

    static boolean isTie(@Nullable Number first, @Nullable Number second) {
        NullDistribution distribution = new NullDistribution(first);
        distribution.add(second);
        Comparison tie = distribution.comparison();
        Double certain = 1.0;
        return tie.observed() == null
                ? tie.samples() == 0
                : tie.samples() == 1 && certain.equals(tie.pLess()) && certain.equals(tie.pGreater());
    }

    private void putInPlace(Transaction transaction, List<Copy> copies, Set<String> omitted) {
        new RelationshipCopier(loaded, transaction, call.guard)
                .replace(IntStream.range(0, loaded.selected().graph().edgeCount()), copies, omitted);
    }

    private <T> T unlessChanged(Function<Transaction, T> work) {
        T result = transactions.run(work);
        if (call.store.fingerprint() != fingerprint) {
            throw new ConcurrentChangeException();
        }
        return result;
    }
}
