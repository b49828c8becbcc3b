package org.curveball.neo4j.query;

import java.util.List;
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

    QueryValues asStored() {
        return unlessChanged(query::run);
    }

    QueryValues with(List<Copy> copies) {
        return unlessChanged(transaction -> {
            putInPlace(transaction, copies, Set.of());
            return query.run(transaction);
        });
    }

    /** Says in words how the query departs from the expected columns on these copies, less some properties. */
    Optional<String> departure(QueryValues expected, List<Copy> copies, Set<String> omitted) {
        return unlessChanged(transaction -> {
            putInPlace(transaction, copies, omitted);
            QueryValues found;
            try {
                found = query.run(transaction);
            } catch (QueryExecutionException | InputException e) {
                call.guard.check();
                return Optional.of("the query fails (" + e.getMessage() + ")");
            }
            return expected.departure(found);
        });
    }

    private void putInPlace(Transaction transaction, List<Copy> copies, Set<String> omitted) {
        new RelationshipCopier(loaded, transaction, call.guard, changed -> {})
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
