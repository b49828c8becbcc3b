package org.curveball.neo4j;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.curveball.frontend.selection.GraphStore;
import org.curveball.frontend.selection.PropertyEnds;
import org.curveball.frontend.selection.Selection;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Label;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;
import org.neo4j.graphdb.ResourceIterator;
import org.neo4j.graphdb.Transaction;
import org.neo4j.procedure.TerminationGuard;

/** The part of the database that a call is about, as the caller's transaction sees it. Each pass reads it afresh. */
final class TransactionStore implements GraphStore<Node, Relationship> {
    private final Transaction transaction;
    private final TerminationGuard guard;
    private final Selection selection;
    private final List<Label> labels;
    private final @Nullable List<Relationship> listed;

    TransactionStore(Config config, Transaction transaction, TerminationGuard guard) {
        this.transaction = transaction;
        this.guard = guard;
        if (config.has(Option.RELATIONSHIP_TYPES) == config.has(Option.RELATIONSHIPS)) {
            throw new InputException(
                    "Choose the graph with one of %s and relationships: collect(r), %s.",
                    Option.RELATIONSHIP_TYPES.is(List.of("TYPE")),
                    config.has(Option.RELATIONSHIPS) ? "not both" : "as there is no default");
        }
        // A MATCH returns a relationship once for each path that it lies on.
        listed = config.relationships(Option.RELATIONSHIPS)
                .map(relationships -> relationships.stream()
                        .peek(relationship -> guard.check())
                        .distinct()
                        .toList())
                .orElse(null);
        String groupProperty = config.value(Option.WITHIN).orElse(null) instanceof String key ? key : null;
        selection = new Selection(
                listed == null
                        ? config.names(Option.RELATIONSHIP_TYPES).orElseThrow()
                        : listed.stream().map(this::type).distinct().toList(),
                config.names(Option.NODE_LABELS).orElse(List.of()),
                config.flag(Option.BIPARTITE),
                groupProperty,
                groupProperty == null ? config.names(Option.WITHIN).orElse(List.of()) : List.of(),
                new PropertyEnds(
                        config.names(Option.WITH_SOURCE).orElse(List.of()),
                        config.names(Option.WITH_TARGET).orElse(List.of())));
        selection.requireKnown(typesInUse(transaction), labelsInUse(transaction));
        labels = selection.labels().stream().map(Label::label).toList();
    }

    static List<String> typesInUse(Transaction transaction) {
        return names(transaction.getAllRelationshipTypesInUse(), RelationshipType::name);
    }

    static List<String> labelsInUse(Transaction transaction) {
        return names(transaction.getAllLabelsInUse(), Label::name);
    }

    static <T> List<String> names(Iterable<T> tokens, Function<T, String> name) {
        List<String> names = new ArrayList<>();
        tokens.forEach(token -> names.add(name.apply(token)));
        return names;
    }

    Selection selection() {
        return selection;
    }

    List<String> types() {
        return selection.types();
    }

    @Override
    public void forEachRelationship(Consumer<Relationship> action) {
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
    public Collection<String> keysOfUngrouped(Node node) {
        return names(node.getPropertyKeys(), key -> key);
    }

    long countRelationships() {
        long[] count = {0};
        forEachRelationship(relationship -> count[0]++);
        selection.requireAnyLeft(count[0]);
        return count[0];
    }

    /** Counts the nodes without holding them, unless the caller holds their relationships already. */
    long countNodes() {
        long[] count = {0};
        if (!labels.isEmpty()) {
            forEachLabelledNode(node -> count[0]++);
        } else if (listed != null) {
            Set<Node> ends = new HashSet<>();
            forEachRelationship(relationship -> ends.addAll(List.of(relationship.getNodes())));
            return ends.size();
        } else {
            RelationshipType[] wanted =
                    types().stream().map(RelationshipType::withName).toArray(RelationshipType[]::new);
            scan(transaction.getAllNodes().iterator(), node -> {
                guard.check();
                count[0] += node.hasRelationship(wanted) ? 1 : 0;
            });
        }
        return count[0];
    }

    /** Returns a number that changes when a relationship joins or leaves the selection. */
    long fingerprint() {
        long[] sum = {0};
        forEachRelationship(relationship ->
                sum[0] += (1L << Integer.SIZE) + relationship.getElementId().hashCode());
        return sum[0];
    }

    /** Reads an iterator to its end and closes it. */
    static <T> void scan(ResourceIterator<T> items, Consumer<T> action) {
        try (items) {
            items.forEachRemaining(action);
        }
    }
}
