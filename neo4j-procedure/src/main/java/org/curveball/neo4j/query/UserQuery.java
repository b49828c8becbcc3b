package org.curveball.neo4j.query;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.curveball.frontend.selection.Selection;
import org.curveball.neo4j.query.QueryNames.Owner;
import org.curveball.neo4j.query.QueryNames.PropertyRead;
import org.curveball.neo4j.read.TransactionStore;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.option.Suggestion;
import org.curveball.option.ValueType;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Entity;
import org.neo4j.graphdb.GraphDatabaseService;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.QueryExecutionType.QueryType;
import org.neo4j.graphdb.RelationshipType;
import org.neo4j.graphdb.ResourceIterator;
import org.neo4j.graphdb.Result;
import org.neo4j.graphdb.Transaction;
import org.neo4j.procedure.TerminationGuard;

/** The query that {@code testQuery} is given: it only reads, names only what exists, and returns one row of numbers. */
final class UserQuery {
    private static final String ONE_ROW = "It must return one row of numbers, as in RETURN count(*) AS paths.";
    private static final String UNKNOWN_PROPERTY = "01N52";

    private final String text;
    private final Map<String, Object> parameters = new LinkedHashMap<>();

    UserQuery(Settings settings) {
        text = settings.text(Option.QUERY)
                .orElseThrow(() -> new InputException("Give a read query as %s. %s", Option.QUERY, ONE_ROW));
        Object given = settings.value(Option.PARAMETERS).orElse(Map.of());
        if (!(given instanceof Map<?, ?> map)) {
            throw new InputException("%s must be a map, but is %s.", Option.PARAMETERS, ValueType.describe(given));
        }
        map.forEach((name, value) -> parameters.put(name.toString(), value));
    }

    /** Checks the query without running it, and returns what it names. */
    QueryNames check(Transaction transaction, GraphDatabaseService database, TerminationGuard guard) {
        List<String> warnings = new ArrayList<>();
        int version;
        try (Result plan = transaction.execute("EXPLAIN " + text, parameters)) {
            if (plan.getQueryExecutionType().queryType() != QueryType.READ_ONLY) {
                throw new InputException(
                        "%s must only read the graph. Remove the clauses and procedures that write or administer.",
                        Option.QUERY);
            }
            version = String.valueOf(plan.getExecutionPlanDescription()
                                    .getArguments()
                                    .get("version"))
                            .contains("25")
                    ? 25
                    : 5;
            plan.getGqlStatusObjects().forEach(status -> {
                if (status.gqlStatus().equals(UNKNOWN_PROPERTY)) {
                    warnings.add(status.statusDescription());
                }
            });
        }
        QueryNames names = new QueryNames(QuerySyntax.parse(text, version, database), parameters);
        List<String> types = TransactionStore.typesInUse(transaction);
        List<String> labels = TransactionStore.labelsInUse(transaction);
        Selection.requireInUse("relationship type", names.types, types);
        Selection.requireInUse("label", names.labels, labels);
        Selection.requireInUse(
                "label or relationship type",
                names.labelsOrTypes,
                Stream.concat(labels.stream(), types.stream()).toList());
        Set<String> keys = new TreeSet<>(TransactionStore.names(transaction.getAllPropertyKeys(), key -> key));
        for (PropertyRead read : names.properties) {
            String key = read.key();
            if (key == null || read.owners().isEmpty()) {
                continue;
            }
            // Of an expression that may as well be a map or a date, only Neo4j's type checker can tell.
            if (read.owners().contains(Owner.any(QueryNames.Entity.UNKNOWN))
                    ? !keys.contains(key) && warnings.stream().anyMatch(warning -> warning.contains("`" + key + "`"))
                    : !keys.contains(key)
                            || read.owners().stream().noneMatch(owner -> anyHas(owner, key, transaction, guard))) {
                throw unknownProperty(read.owners().get(0), key, keys);
            }
        }
        return names;
    }

    private static InputException unknownProperty(Owner owner, String key, Set<String> keys) {
        String holder = switch (owner.entity()) {
            case NODE -> "node";
            case RELATIONSHIP -> "relationship";
            case UNKNOWN -> "node or relationship";
        };
        return new InputException(
                "The query reads the property '%s', which no %s has. %s",
                key,
                (String.join(" or ", owner.names()) + " " + holder).strip(),
                keys.contains(key) ? "Check which variable it is read from." : Suggestion.among(keys, key));
    }

    private static boolean anyHas(Owner owner, String key, Transaction transaction, TerminationGuard guard) {
        boolean node = owner.entity() == QueryNames.Entity.NODE;
        if (owner.names().isEmpty()) {
            return anyHas(
                    node
                            ? transaction.getAllNodes().iterator()
                            : transaction.getAllRelationships().iterator(),
                    key,
                    guard);
        }
        return owner.names().stream()
                .anyMatch(name -> anyHas(
                        node
                                ? transaction.findNodes(Label.label(name))
                                : transaction.findRelationships(RelationshipType.withName(name)),
                        key,
                        guard));
    }

    private static boolean anyHas(ResourceIterator<? extends Entity> entities, String key, TerminationGuard guard) {
        try (entities) {
            return entities.stream().peek(entity -> guard.check()).anyMatch(entity -> entity.hasProperty(key));
        }
    }

    /** Returns the value of each column, in the query's order. */
    Map<String, @Nullable Number> run(Transaction transaction) {
        try (Result result = transaction.execute(text, parameters)) {
            if (!result.hasNext()) {
                throw new InputException("The query returned no row. %s", ONE_ROW);
            }
            Map<String, Object> values = result.next();
            if (result.hasNext()) {
                throw new InputException("The query returned more than one row. %s", ONE_ROW);
            }
            Map<String, @Nullable Number> row = new LinkedHashMap<>();
            for (String column : result.columns()) {
                Object value = values.get(column);
                if (value != null && !(value instanceof Number)) {
                    throw new InputException(
                            "The query's column '%s' is %s. %s", column, ValueType.describe(value), ONE_ROW);
                }
                row.put(column, (Number) value);
            }
            return row;
        }
    }
}
