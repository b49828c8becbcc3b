package org.curveball.neo4j.write;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import org.curveball.neo4j.guard.InnerTransactions;
import org.curveball.neo4j.read.ProcedureCall;
import org.curveball.option.Dialect;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.neo4j.graphdb.NotFoundException;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.Transaction;
import org.neo4j.logging.Log;

/**
 * Writes samples in many transactions. Relationships to be replaced go only once the new ones are all there, and
 * after a failure exactly those relationships are removed that this writer made.
 */
final class BatchWriter {
    private final ProcedureCall call;
    private final WritePlan plan;
    private final int batchSize;
    private final InnerTransactions transactions;
    private final Log log;
    private final Ledger written = new Ledger();
    private final Ledger replaced = new Ledger();

    BatchWriter(ProcedureCall call, WritePlan plan, InnerTransactions transactions, Log log) {
        this.call = call;
        this.plan = plan;
        this.transactions = transactions;
        this.log = log;
        batchSize = plan.batchSize().orElseThrow();
    }

    void write(SampleCopies copies) {
        noteReplaced();
        try {
            copies.forEachPart(batchSize, this::commit);
        } catch (RuntimeException e) {
            try {
                delete(written);
            } catch (RuntimeException alsoFailed) {
                throw incomplete(e, "an incomplete result");
            }
            throw new InputException("%s Nothing that this call wrote remains.", reason(e));
        }
        try {
            delete(replaced);
        } catch (RuntimeException e) {
            throw incomplete(e, "the complete result");
        }
    }

    private void noteReplaced() {
        List<String> ids = new ArrayList<>();
        plan.forEachReplaced(call, relationship -> {
            ids.add(relationship.getElementId());
            if (ids.size() == batchSize) {
                replaced.add(ids);
                ids.clear();
            }
        });
        if (!ids.isEmpty()) {
            replaced.add(ids);
        }
    }

    private void commit(SampleCopies.Part batch) {
        // Noted only after the commit: the ids of a batch that is rolled back go to other transactions.
        written.add(transactions.run(transaction -> {
            List<String> ids = new ArrayList<>();
            batch.write(transaction, created -> {
                lockEnds(transaction, created);
                ids.add(created.getElementId());
            });
            transaction.commit();
            return ids;
        }));
    }

    private void delete(Ledger ledger) {
        while (ledger.size > 0) {
            List<String> ids = ledger.last();
            transactions.run(transaction -> {
                for (String id : ids) {
                    try {
                        Relationship relationship = transaction.getRelationshipByElementId(id);
                        lockEnds(transaction, relationship);
                        relationship.delete();
                    } catch (NotFoundException gone) {
                        // Another transaction has done it.
                    }
                }
                transaction.commit();
                return ids;
            });
            ledger.removeLast(ids.size());
        }
    }

    /** The commit would take these locks too, but nothing can end a wait that begins there. */
    private static void lockEnds(Transaction transaction, Relationship relationship) {
        transaction.acquireWriteLock(relationship.getStartNode());
        transaction.acquireWriteLock(relationship.getEndNode());
    }

    /** Says what remains, also in the log, since the client may be gone. */
    private InputException incomplete(RuntimeException cause, String what) {
        String remains = String.format(
                Locale.ROOT,
                "%s What remains under %s: %s relationships that this call wrote, which are %s, and %s earlier ones."
                        + " Delete them all, or call again with %s. The input is untouched.",
                reason(cause),
                String.join(", ", plan.types()),
                written.size,
                what,
                replaced.size,
                Dialect.CYPHER.spell(Option.REPLACE.is(true)));
        log.warn("curveball.randomize.write stopped. %s", remains);
        return new InputException("%s", remains);
    }

    private static String reason(RuntimeException e) {
        String reason = e instanceof InputException input
                ? input.message(Dialect.CYPHER)
                : String.valueOf(e.getMessage()).strip();
        return reason.endsWith(".") ? reason : reason + ".";
    }

    /** Element ids by batch. One string for a batch takes half the memory of one for each id. */
    private static final class Ledger {
        private final Deque<String> batches = new ArrayDeque<>();
        long size;

        void add(List<String> ids) {
            batches.addLast(String.join("\n", ids));
            size += ids.size();
        }

        List<String> last() {
            return batches.getLast().lines().toList();
        }

        void removeLast(int count) {
            batches.removeLast();
            size -= count;
        }
    }
}
