package org.curveball.neo4j.read;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.curveball.graph.PropertyEnds;
import org.curveball.model.Paths;
import org.curveball.neo4j.guard.CallStatus;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.option.ValueType;
import org.curveball.source.database.GraphStore;
import org.curveball.source.database.Selection;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Direction;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;
import org.neo4j.graphdb.ResourceIterator;
import org.neo4j.graphdb.Transaction;
import org.neo4j.procedure.TerminationGuard;

/** The part of the database that a call is about, as the caller's transaction sees it. Each pass reads it afresh. */
public final class TransactionStore implements GraphStore<Node, Relationship> {
    private final Transaction transaction;
    private final TerminationGuard guard;
    private final CallStatus status;
    private final Selection selection;
    private final Set<String> chosenTypes;
    private final List<Label> labels;
    private final List<String> forbiddenTypes;
    private final @Nullable Set<Relationship> listed;

    TransactionStore(Settings settings, Transaction transaction, TerminationGuard guard, CallStatus status) {
        this.status = status;
        this.transaction = transaction;
        this.guard = guard;
        if (settings.has(Option.RELATIONSHIP_TYPES) == settings.has(Option.RELATIONSHIPS)) {
            throw new InputException(
                    "Choose the graph with one of %s and relationships: collect(r), %s.",
                    Option.RELATIONSHIP_TYPES.is(List.of("TYPE")),
                    settings.has(Option.RELATIONSHIPS) ? "not both" : "as there is no default");
        }
        listed = settings.value(Option.RELATIONSHIPS)
                .map(this::distinctRelationships)
                .orElse(null);
        String groupProperty = settings.value(Option.WITHIN).orElse(null) instanceof String key ? key : null;
        List<String> groupLabels = groupProperty == null ? settings.names(Option.WITHIN) : List.of();
        if (settings.has(Option.WITHIN) && groupProperty == null && groupLabels.isEmpty()) {
            throw new InputException("%s is an empty list. Name at least one.", Option.WITHIN);
        }
        selection = new Selection(
                listed == null
                        ? settings.names(Option.RELATIONSHIP_TYPES)
                        : listed.stream().map(this::type).distinct().toList(),
                settings.names(Option.NODE_LABELS),
                settings.flag(Option.BIPARTITE),
                groupProperty,
                groupLabels,
                PropertyEnds.of(Paths.forInput(settings)));
        List<String> typesInUse = typesInUse(transaction);
        selection.requireKnown(typesInUse, labelsInUse(transaction));
        forbiddenTypes = settings.names(Option.FORBID);
        selection.requireForbiddable(forbiddenTypes, typesInUse);
        chosenTypes = Set.copyOf(selection.types());
        labels = selection.labels().stream().map(Label::label).toList();
    }

    /** A MATCH returns a relationship once for each path that it lies on. */
    private Set<Relationship> distinctRelationships(Object given) {
        String refusal = "%s must be a list of relationships, such as collect(r), but %s %s.";
        if (!(given instanceof List<?> items)) {
            throw new InputException(refusal, Option.RELATIONSHIPS, "is", ValueType.describe(given));
        }
        Set<Relationship> distinct = new LinkedHashSet<>();
        for (Object item : items) {
            guard.check();
            if (!(item instanceof Relationship relationship)) {
                throw new InputException(refusal, Option.RELATIONSHIPS, "holds", ValueType.describe(item));
            }
            distinct.add(relationship);
        }
        return distinct;
    }

    public static List<String> typesInUse(Transaction transaction) {
        return names(transaction.getAllRelationshipTypesInUse(), RelationshipType::name);
    }

    public static List<String> labelsInUse(Transaction transaction) {
        return names(transaction.getAllLabelsInUse(), Label::name);
    }

    public static <T> List<String> names(Iterable<T> tokens, Function<T, String> name) {
        List<String> names = new ArrayList<>();
        tokens.forEach(token -> names.add(name.apply(token)));
        return names;
    }

    public Selection selection() {
        return selection;
    }

    public List<String> types() {
        return selection.types();
    }

    /** Counts each relationship as one unit of the call's phase. */
    @Override
    public void forEachRelationship(Consumer<Relationship> action) {
        forEachChosen(action.andThen(relationship -> status.advance(1)));
    }

    private void forEachChosen(Consumer<Relationship> action) {
        Consumer<Relationship> ifLabelled = relationship -> {
            guard.check();
            if (labels.isEmpty()
                    || (isLabelled(relationship.getStartNode()) && isLabelled(relationship.getEndNode()))) {
                action.accept(relationship);
            }
        };
        if (listed != null) {
            listed.forEach(ifLabelled);
        } else {
            types().forEach(type -> scan(transaction.findRelationships(RelationshipType.withName(type)), ifLabelled));
        }
    }

    /** Visits each node once. */
    @Override
    public void forEachLabelledNode(Consumer<Node> action) {
        List<Label> done = new ArrayList<>();
        for (Label label : labels) {
            scan(transaction.findNodes(label), node -> {
                guard.check();
                if (done.stream().noneMatch(node::hasLabel)) {
                    action.accept(node);
                }
            });
            done.add(label);
        }
    }

    @Override
    public void forEachForbiddenPair(BiConsumer<Node, Node> action) {
        for (String type : forbiddenTypes) {
            scan(transaction.findRelationships(RelationshipType.withName(type)), relationship -> {
                guard.check();
                action.accept(relationship.getStartNode(), relationship.getEndNode());
            });
        }
    }

    /** Visits the relationships of the chosen types that start at a node and are not in the caller's list. */
    void forEachUnlisted(Node node, Consumer<Relationship> action) {
        Set<Relationship> chosen = Objects.requireNonNull(listed);
        scan(node.getRelationships(Direction.OUTGOING, chosenTypesAt(node)).iterator(), relationship -> {
            guard.check();
            if (!chosen.contains(relationship)) {
                action.accept(relationship);
            }
        });
    }

    private boolean isLabelled(Node node) {
        return labels.stream().anyMatch(node::hasLabel);
    }

    @Override
    public Node source(Relationship relationship) {
        return relationship.getStartNode();
    }

    @Override
    public Node target(Relationship relationship) {
        return relationship.getEndNode();
    }

    @Override
    public String type(Relationship relationship) {
        guard.check();
        return relationship.getType().name();
    }

    @Override
    public Map<String, Object> properties(Relationship relationship) {
        guard.check();
        return relationship.getAllProperties();
    }

    @Override
    public String name(Node node) {
        return node.getElementId();
    }

    @Override
    public Collection<String> labels(Node node) {
        guard.check();
        return names(node.getLabels(), Label::name);
    }

    @Override
    public @Nullable Object group(Node node) {
        guard.check();
        return node.getProperty(Objects.requireNonNull(selection.groupProperty()), null);
    }

    @Override
    public @Nullable Object attribute(Node node, String property) {
        guard.check();
        return node.getProperty(property, null);
    }

    @Override
    public Map<String, ?> nodeProperties(Node node) {
        guard.check();
        return node.getAllProperties();
    }

    @Override
    public Collection<String> keysOfIncomplete(Node node) {
        return names(node.getPropertyKeys(), key -> key);
    }

    long countRelationships() {
        long[] count = {0};
        forEachRelationship(relationship -> count[0]++);
        selection.requireAnyLeft(count[0]);
        return count[0];
    }

    /** Counts the nodes without holding them, unless the caller holds their relationships already. */
    public long countNodes() {
        long[] count = {0};
        if (!labels.isEmpty()) {
            forEachLabelledNode(node -> count[0]++);
        } else if (listed != null) {
            Set<Node> ends = new HashSet<>();
            forEachChosen(relationship -> ends.addAll(List.of(relationship.getNodes())));
            return ends.size();
        } else {
            scan(transaction.getAllNodes().iterator(), node -> {
                guard.check();
                count[0] += chosenTypesAt(node).length > 0 ? 1 : 0;
            });
        }
        return count[0];
    }

    /** Starts from the node's own types, since thousands may be chosen. */
    private RelationshipType[] chosenTypesAt(Node node) {
        return StreamSupport.stream(node.getRelationshipTypes().spliterator(), false)
                .filter(type -> chosenTypes.contains(type.name()))
                .toArray(RelationshipType[]::new);
    }

    /** Counts in one pass, as asking for each type's degree would search the node's types each time. */
    long degreeInChosenTypes(Node node) {
        try (Stream<Relationship> own = node.getRelationships(chosenTypesAt(node)).stream()) {
            return own.mapToLong(relationship -> {
                        guard.check();
                        return 1;
                    })
                    .sum();
        }
    }

    /** Returns a number that changes when a relationship joins or leaves the selection. */
    public long fingerprint() {
        long[] sum = {0};
        forEachChosen(relationship ->
                sum[0] += (1L << Integer.SIZE) + relationship.getElementId().hashCode());
        return sum[0];
    }

    /** Reads an iterator to its end and closes it. */
    public static <T> void scan(ResourceIterator<T> items, Consumer<T> action) {
        try (items) {
            items.forEachRemaining(action);
        }
    }
}
