package org.curveball.neo4j;

import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.neo4j.graphdb.Transaction;
import org.neo4j.internal.kernel.api.RelTypeSupplier;
import org.neo4j.internal.kernel.api.security.AccessMode;
import org.neo4j.internal.kernel.api.security.PermissionState;
import org.neo4j.kernel.api.KernelTransaction;
import org.neo4j.kernel.impl.coreapi.InternalTransaction;
import org.neo4j.procedure.Context;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;

/** Installed on the test servers. It stands in for Enterprise's DENY READ by narrowing the kernel's access mode. */
public final class RestrictedCaller {
    public record Printed(String value) {}

    @Context
    public Transaction transaction;

    /** Returns the first column of a query that is run without the right to read one property of one type. */
    @Procedure(name = "test.withoutReading", mode = Mode.WRITE)
    public Stream<Printed> withoutReading(
            @Name("type") String type, @Name("key") String key, @Name("query") String query) {
        KernelTransaction kernel = ((InternalTransaction) transaction).kernelTransaction();
        AccessMode mode = denying(
                kernel.securityContext().mode(),
                kernel.tokenRead().relationshipType(type),
                kernel.tokenRead().propertyKey(key));
        try (var restricted = kernel.overrideWith(kernel.securityContext().withMode(mode));
                var result = transaction.execute(query)) {
            List<Printed> rows = result.stream()
                    .map(row ->
                            new Printed(String.valueOf(row.get(result.columns().get(0)))))
                    .toList();
            return rows.stream();
        }
    }

    /** Neo4j 5 asks by the first two methods, and later versions by the next three. */
    private static AccessMode denying(AccessMode full, int type, int key) {
        return (AccessMode) Proxy.newProxyInstance(
                AccessMode.class.getClassLoader(),
                new Class<?>[] {AccessMode.class},
                (proxy, method, given) -> switch (method.getName()) {
                    case "allowsReadPropertyAllRelTypes" -> (int) given[0] != key;
                    case "allowsReadRelationshipProperty" -> !is(given[0], type) || (int) given[1] != key;
                    case "allowsReadRelProperties" -> !is(given[0], type) || !holds(given[1], key);
                    case "allowsTraverseAndReadAllMatchingRelProperties" ->
                        !holds(given[0], type) || !holds(given[1], key);
                    case "allowedToReadRelationshipProperties" ->
                        (IntPredicate) asked -> !is(given[0], type) || asked != key;
                    // A boosted procedure would read everything, and so lose nothing.
                    case "shouldBoostProcedure" -> PermissionState.NOT_GRANTED;
                    default -> method.invoke(full, given);
                });
    }

    private static boolean is(Object supplier, int type) {
        return ((RelTypeSupplier) supplier).getRelType() == type;
    }

    private static boolean holds(Object ids, int id) {
        return Arrays.stream((int[]) ids).anyMatch(held -> held == id);
    }
}
