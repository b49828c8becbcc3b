package org.curveball.cli.bolt;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.curveball.source.database.Selection;
import org.neo4j.driver.Session;
import org.neo4j.driver.TransactionContext;

/**
 * A relationship type that was not in use and is filled in batches, each exactly once.
 *
 * <p>When the answer to a commit is lost, the driver runs the batch again. So each transaction first locks one agreed
 * node, which waits out any earlier attempt, and a repeated one then learns from the type's count whether that attempt took effect.
 * Counting can take a scan, so otherwise only the first batch and the end do it.
 * From the first batch until all is written or removed, a loop on that node marks the type as unfinished.
 */
final class NewType {
    /** Takes a node's write lock and changes nothing. A dummy property would leave its key in the database for good. */
    private static final String LOCK = "MATCH (n) WHERE elementId(n) = $id SET n += {}";

    /** Someone else has changed what this write relies on. */
    static final class Interference extends RuntimeException {
        private static final long serialVersionUID = 1;

        Interference(String message) {
            super(message);
        }
    }

    /** How many relationships the type has: {@code known}, or {@code ifCommitted} while a commit is unanswered. */
    private record Count(long known, long ifCommitted) {}

    private final Session session;
    private final String name;
    private final String lockedNode;
    private volatile Count count = new Count(0, 0);

    NewType(Session session, String name, String lockedNode) {
        this.session = session;
        this.name = name;
        this.lockedNode = lockedNode;
    }

    /** Returns the query with which a user deletes a type's relationships, and its mark if it is unfinished. */
    static String deletion(String name) {
        return "MATCH ()-[r:" + Cypher.name(name) + "|" + Cypher.name(Selection.unfinishedMark(name))
                + "]->() CALL { WITH r DELETE r } IN TRANSACTIONS";
    }

    /** Creates one relationship for each map of source, target and properties. */
    void add(List<Map<String, Object>> rows, NodeIdentities identities) {
        Set<String> nodes = rows.stream()
                .flatMap(row -> Stream.of(row.get("source"), row.get("target")))
                .map(String::valueOf)
                .collect(Collectors.toSet());
        changeOnce(rows.size(), transaction -> {
            if (count.known == 0) {
                mark(transaction);
            }
            create(transaction, rows);
            identities.confirm(transaction, nodes);
        });
        identities.settle(nodes);
    }

    /** Removes the mark, but fails unless all that was added is still there, and so every node that it was attached to. */
    void finish() {
        changeOnce(0, this::unmark);
    }

    private void mark(TransactionContext transaction) {
        String loop = " CREATE (n)-[:" + Cypher.name(Selection.unfinishedMark(name)) + "]->(n)";
        transaction
                .run("MATCH (n) WHERE elementId(n) = $id" + loop, Map.of("id", lockedNode))
                .consume();
    }

    private void unmark(TransactionContext transaction) {
        transaction
                .run(Cypher.everyRelationship(Selection.unfinishedMark(name)) + " DELETE r")
                .consume();
    }

    private void changeOnce(long difference, Consumer<TransactionContext> change) {
        long before = count.known;
        session.executeWriteWithoutResult(transaction -> {
            boolean counts = before == 0 || difference <= 0 || count.ifCommitted != before;
            long found = counts ? lockAndCount(transaction) : lock(transaction, before);
            if (found != count.known && found != count.ifCommitted) {
                throw new Interference(
                        "Someone else is changing the relationships of type '" + name + "', or deleting their nodes.");
            }
            if (found == before) {
                change.accept(transaction);
                count = new Count(before, before + difference);
            }
        });
        count = new Count(before + difference, before + difference);
    }

    private long lock(TransactionContext transaction, long known) {
        transaction.run(LOCK, Map.of("id", lockedNode)).consume();
        return known;
    }

    private long lockAndCount(TransactionContext transaction) {
        lock(transaction, 0);
        return Cypher.count(transaction, name);
    }

    private void create(TransactionContext transaction, List<Map<String, Object>> rows) {
        String query = "UNWIND $rows AS row"
                + " MATCH (a) WHERE elementId(a) = row.source MATCH (b) WHERE elementId(b) = row.target"
                + " CREATE (a)-[r:" + Cypher.name(name) + "]->(b) SET r += row.properties";
        int created = transaction
                .run(query, Map.of("rows", rows))
                .consume()
                .counters()
                .relationshipsCreated();
        if (created != rows.size()) {
            throw new Interference("A node of the graph was deleted after it was read.");
        }
    }

    /** Deletes what was added, unless the count shows that the type holds someone else's relationships too. */
    void remove() {
        if (!mayHoldAny()) {
            return;
        }
        long found = session.executeWrite(this::lockAndCount);
        if (found > count.known && found != count.ifCommitted) {
            return;
        }
        count = new Count(found, found);
        String query = Cypher.everyRelationship(name) + " WITH r LIMIT " + Cypher.BATCH + " DELETE r";
        while (count.known > 0) {
            changeOnce(
                    -Math.min(Cypher.BATCH, count.known),
                    transaction -> transaction.run(query).consume());
        }
        finish();
    }

    boolean mayHoldAny() {
        return count.known > 0 || count.ifCommitted > 0;
    }

    /** Says what is left of an unfinished write, and how to be rid of it. */
    String remains() {
        Count left = count;
        return "The unfinished write left " + left.known
                + (left.known == left.ifCommitted ? "" : " or " + left.ifCommitted) + " relationships of type '" + name
                + "'. This deletes all of that type: " + deletion(name);
    }
}
