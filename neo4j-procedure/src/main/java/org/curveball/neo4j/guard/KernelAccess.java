package org.curveball.neo4j.guard;

import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.StreamSupport;
import org.curveball.option.InputException;
import org.neo4j.graphdb.GraphDatabaseService;
import org.neo4j.graphdb.Transaction;
import org.neo4j.internal.kernel.api.security.AccessMode;
import org.neo4j.kernel.api.KernelTransaction;
import org.neo4j.kernel.impl.api.KernelTransactionImplementation;
import org.neo4j.kernel.impl.coreapi.InternalTransaction;
import org.neo4j.kernel.internal.GraphDatabaseAPI;
import org.neo4j.lock.ActiveLock;
import org.neo4j.lock.ResourceType;
import org.neo4j.memory.EmptyMemoryTracker;
import org.neo4j.token.TokenHolders;
import org.neo4j.token.api.NamedToken;

/** What the plugin has to know about transactions and Neo4j's public API does not tell. */
public final class KernelAccess {
    /** Queries take these just by naming labels, types and unique values. */
    private static final Set<ResourceType> SCHEMA_LOCKS =
            Set.of(ResourceType.LABEL, ResourceType.RELATIONSHIP_TYPE, ResourceType.INDEX_ENTRY);

    private KernelAccess() {}

    /**
     * Makes other calls that would change these relationship types wait until the transaction ends. Neo4j locks index
     * entries by a 64-bit hash, so a hash of the type's name serves as a lock that blocks nothing else.
     */
    public static void claimTypes(Transaction transaction, Collection<String> types) {
        KernelTransactionImplementation kernel = of(transaction);
        for (String type : new TreeSet<>(types)) {
            byte[] name = ("curveball:" + type).getBytes(StandardCharsets.UTF_8);
            long hash = UUID.nameUUIDFromBytes(name).getLeastSignificantBits() & Long.MAX_VALUE;
            if (kernel.lockClient().tryExclusiveLock(ResourceType.INDEX_ENTRY, hash)) {
                continue;
            }
            // The other call's inner transactions could be waiting for this one's locks, unseen by Neo4j.
            if (locksEntities(transaction)) {
                throw new InputException(
                        "Another call is changing the type '%s', and this transaction cannot wait for it while it"
                                + " holds locks. Commit first, and make this call in a new transaction.",
                        type);
            }
            kernel.locks().acquireExclusiveIndexEntryLock(hash);
        }
    }

    /** Returns whether the caller may read every property that a relationship of this type could have. */
    public static boolean readsAllProperties(Transaction transaction, GraphDatabaseService database, String type) {
        // The transaction's own list leaves out the keys that are hidden from it.
        TokenHolders tokens =
                ((GraphDatabaseAPI) database).getDependencyResolver().resolveDependency(TokenHolders.class);
        int typeId = tokens.relationshipTypeTokens().getIdByName(type);
        int[] keys = StreamSupport.stream(
                        tokens.propertyKeyTokens().getAllTokens().spliterator(), false)
                .mapToInt(NamedToken::id)
                .toArray();
        AccessMode mode = of(transaction).securityContext().mode();
        try {
            // Later versions ask in this way, which also covers rules that depend on a relationship's values.
            return (Boolean) AccessMode.class
                    .getMethod("allowsTraverseAndReadAllMatchingRelProperties", int[].class, int[].class)
                    .invoke(mode, new int[] {typeId}, keys);
        } catch (NoSuchMethodException neo4j5) {
            return Arrays.stream(keys).allMatch(key -> mode.allowsReadRelationshipProperty(() -> typeId, key));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("This version of Neo4j does not tell a user's rights: " + e);
        }
    }

    static boolean hasChanges(Transaction transaction) {
        return of(transaction).dataRead().transactionStateHasChanges();
    }

    static boolean locksEntities(Transaction transaction) {
        return activeLocks(of(transaction)).stream()
                .anyMatch(lock -> !SCHEMA_LOCKS.contains(((ActiveLock) lock).resourceType()));
    }

    /** The method takes no argument in Neo4j 5 and a memory tracker in later versions. */
    private static Collection<?> activeLocks(KernelTransaction kernel) {
        try {
            Method method = Arrays.stream(kernel.getClass().getMethods())
                    .filter(candidate -> candidate.getName().equals("activeLocks"))
                    .findFirst()
                    .orElseThrow(NoSuchMethodException::new);
            return (Collection<?>)
                    (method.getParameterCount() == 0
                            ? method.invoke(kernel)
                            : method.invoke(kernel, EmptyMemoryTracker.INSTANCE));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("This version of Neo4j does not list a transaction's locks: " + e);
        }
    }

    static boolean isInLockManager(Thread thread) {
        return Arrays.stream(thread.getStackTrace())
                .anyMatch(frame -> frame.getClassName().startsWith("org.neo4j.kernel.impl.locking."));
    }

    private static KernelTransactionImplementation of(Transaction transaction) {
        return (KernelTransactionImplementation) ((InternalTransaction) transaction).kernelTransaction();
    }
}
