package org.curveball.neo4j.query;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The types, labels and properties that a query names, in its text or through its parameters. */
final class QueryNames {
    /** What an expression stands for, or is a list of. */
    enum Entity {
        NODE,
        RELATIONSHIP,
        UNKNOWN
    }

    /** An entity that has one of these labels or types; any, if there is none. */
    record Owner(Entity entity, List<String> names) {
        static Owner any(Entity entity) {
            return new Owner(entity, List.of());
        }
    }

    /** The reading of a property, or of all for a null key, from one of these owners. */
    record PropertyRead(List<Owner> owners, @Nullable String key) {}

    final Set<String> types = new LinkedHashSet<>();
    final Set<String> labels = new LinkedHashSet<>();

    /** As in {@code WHERE x:Name}. */
    final Set<String> labelsOrTypes = new LinkedHashSet<>();

    final Set<PropertyRead> properties = new LinkedHashSet<>();

    /** Whether labels are read that the text does not name. */
    boolean anyLabel;

    /** Whether a procedure or an index search is called, whose view of the graph may not be the transaction's. */
    boolean callsOut;

    /** The names and strings in those calls, among which are the names of their indexes. */
    final Set<String> wordsOfCalls = new HashSet<>();

    private final Map<String, Object> parameters;

    /** The clauses and patterns that bind each name, whatever their scope. */
    private final Map<String, List<QuerySyntax>> bindings = new HashMap<>();

    QueryNames(QuerySyntax query, Map<String, Object> parameters) {
        this.parameters = parameters;
        for (QuerySyntax node : query.subtree()) {
            QuerySyntax variable = (node.fields().containsKey("scope") ? node.get("scope") : node).get("variable");
            if (variable.is("Variable") && !node.kind().endsWith("Scope")) {
                bindings.computeIfAbsent(variable.name(), name -> new ArrayList<>())
                        .add(node);
            }
        }
        visit(query);
    }

    boolean readsLabel(String label) {
        return anyLabel || labels.contains(label) || labelsOrTypes.contains(label);
    }

    private void visit(QuerySyntax node) {
        switch (node.kind()) {
            case "LabelName" -> labels.add(node.name());
            case "RelTypeName" -> types.add(node.name());
            case "LabelOrRelTypeName" -> labelsOrTypes.add(node.name());
            case "DynamicLabelExpression" -> addDynamic(node, labels);
            case "DynamicRelTypeExpression" -> types.addAll(strings(node.get("expression")));
            case "DynamicLabelOrRelTypeExpression" -> addDynamic(node, labelsOrTypes);
            case "Equals", "NotEquals", "In" -> {
                if (isComparedName(node.get("lhs"), node.get("rhs"))
                        || isComparedName(node.get("rhs"), node.get("lhs"))) {
                    return;
                }
            }
            case "NodePattern", "RelationshipPattern" ->
                node.get("properties")
                        .all("items")
                        .forEach(entry -> properties.add(new PropertyRead(
                                ownersOfPattern(node), entry.get("_1").name())));
            case "Property" -> read(node.get("map"), node.get("propertyKey").name());
            case "ContainerIndex" -> addIndex(node.get("expr"), node.get("idx"));
            case "MapProjection" ->
                node.all("items").stream()
                        .filter(item -> item.is("PropertySelector", "AllPropertiesSelector"))
                        .forEach(item -> read(
                                node.get("name"),
                                item.is("PropertySelector") ? item.get("key").name() : null));
            case "FunctionInvocation" -> {
                anyLabel |= function(node).equals("labels");
                if (List.of("properties", "keys").contains(function(node))) {
                    read(node.get("args"), null);
                }
            }
            case "UnresolvedCall", "Search" -> {
                callsOut = true;
                node.subtree().forEach(part -> wordsOfCalls.addAll(part.is("") ? List.of(part.text()) : strings(part)));
            }
            default -> {}
        }
        node.children().forEach(this::visit);
    }

    private void addDynamic(QuerySyntax dynamic, Set<String> names) {
        List<String> given = strings(dynamic.get("expression"));
        names.addAll(given);
        anyLabel |= given.isEmpty();
    }

    /** Takes the names from {@code type(r) = 'A'} and {@code 'A' IN labels(n)}. */
    private boolean isComparedName(QuerySyntax call, QuerySyntax value) {
        List<String> names = strings(value);
        if (names.isEmpty() || !List.of("type", "labels").contains(function(call))) {
            return false;
        }
        (function(call).equals("type") ? types : labels).addAll(names);
        visit(call.get("args"));
        return true;
    }

    /** An index that is not a string may pick from a list, so it counts as a key only on a single relationship. */
    private void addIndex(QuerySyntax container, QuerySyntax index) {
        List<String> keys = strings(index);
        keys.forEach(key -> read(container, key));
        boolean single = container.is("Variable")
                && bindings.getOrDefault(container.name(), List.of()).stream()
                        .allMatch(bound -> bound.is("RelationshipPattern")
                                && bound.all("length").isEmpty());
        if (keys.isEmpty() && single && !index.kind().endsWith("IntegerLiteral")) {
            read(container, null);
        }
    }

    private void read(QuerySyntax expression, @Nullable String key) {
        properties.add(new PropertyRead(owners(expression, new HashSet<>()), key));
    }

    private List<Owner> ownersOfPattern(QuerySyntax pattern) {
        List<QuerySyntax> parts = pattern.get("labelExpression").subtree();
        List<String> names = parts.stream().anyMatch(part -> part.is("Negation", "Wildcard", "DynamicLeaf"))
                ? List.of()
                : parts.stream()
                        .filter(part -> part.is("LabelName", "RelTypeName"))
                        .map(QuerySyntax::name)
                        .toList();
        return List.of(new Owner(pattern.is("NodePattern") ? Entity.NODE : Entity.RELATIONSHIP, names));
    }

    /** Follows aliases and lists back to patterns. The query's own maps, and values such as dates, are no entities. */
    private List<Owner> owners(QuerySyntax expression, Set<String> followed) {
        if (expression.is("Variable") && bindings.containsKey(expression.name())) {
            return !followed.add(expression.name())
                    ? List.of()
                    : bindings.get(expression.name()).stream()
                            .flatMap(bound -> ownersOfBinding(bound, followed).stream())
                            .distinct()
                            .toList();
        }
        if (expression.is("MapExpression", "MapProjection", "ExplicitParameter")) {
            return List.of();
        }
        if (expression.is("Property")) {
            // A map may hold an entity, but a stored property cannot.
            List<Owner> holders = owners(expression.get("map"), followed);
            boolean stored = !holders.isEmpty() && !holders.contains(Owner.any(Entity.UNKNOWN));
            return stored ? List.of() : List.of(Owner.any(Entity.UNKNOWN));
        }
        return switch (function(expression)) {
            case "startnode", "endnode", "nodes" -> List.of(Owner.any(Entity.NODE));
            case "relationships" -> List.of(Owner.any(Entity.RELATIONSHIP));
            case "collect", "head", "last", "tail", "reverse" -> owners(expression.get("args"), followed);
            default -> List.of(Owner.any(Entity.UNKNOWN));
        };
    }

    private List<Owner> ownersOfBinding(QuerySyntax bound, Set<String> followed) {
        return bound.is("NodePattern", "RelationshipPattern")
                ? ownersOfPattern(bound)
                : owners(bound.get(bound.is("ReduceExpression") ? "list" : "expression"), followed);
    }

    /** Returns the name of a built-in function that is called here, in lower case; otherwise nothing. */
    private static String function(QuerySyntax call) {
        QuerySyntax name = call.get("functionName");
        return name.get("namespace").all("parts").isEmpty() ? name.name().toLowerCase(Locale.ROOT) : "";
    }

    /** Returns the strings that a literal or a parameter holds. */
    private List<String> strings(QuerySyntax value) {
        return switch (value.kind()) {
            case "StringLiteral" -> List.of(value.get("value").text());
            case "ListLiteral" ->
                value.children().flatMap(item -> strings(item).stream()).toList();
            case "ExplicitParameter" -> {
                Object given = parameters.get(value.name());
                Stream<?> items = given instanceof List<?> list ? list.stream() : Stream.ofNullable(given);
                yield items.filter(String.class::isInstance)
                        .map(String.class::cast)
                        .toList();
            }
            default -> List.of();
        };
    }
}
