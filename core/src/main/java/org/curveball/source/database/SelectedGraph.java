package org.curveball.source.database;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.curveball.graph.Columns;
import org.curveball.graph.CypherValues;
import org.curveball.graph.EdgeProperties;
import org.curveball.graph.IntGraph;
import org.curveball.graph.NodeLabels;
import org.curveball.graph.PropertyEnds;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Suggestion;
import org.jspecify.annotations.Nullable;

/** A selection as an int graph, with the nodes and relationships that its numbers stand for. */
public final class SelectedGraph<N, R> {
    private final Selection selection;
    private final GraphStore<N, R> store;
    private final List<R> relationships = new ArrayList<>();
    private final List<N> nodes;
    private final IntGraph graph;

    /**
     * Reads the selection.
     *
     * @param onNodes told the number of nodes as it grows, so that it can reserve memory or refuse
     */
    public SelectedGraph(Selection selection, GraphStore<N, R> store, LongConsumer onNodes) {
        this.selection = selection;
        this.store = store;
        NodeNumbering<N, R> numbering = new NodeNumbering<>(selection, store, onNodes);
        IntStream.Builder types = IntStream.builder();
        Map<String, Integer> typeNumbers = new HashMap<>();
        selection.types().forEach(type -> typeNumbers.put(type, typeNumbers.size()));
        store.forEachRelationship(relationship -> {
            relationships.add(relationship);
            numbering.add(relationship);
            types.add(Objects.requireNonNull(typeNumbers.get(store.type(relationship))));
        });
        selection.requireAnyLeft(relationships.size());
        selection
                .ends()
                .requireAmong(relationships.stream()
                        .map(relationship -> store.properties(relationship).keySet())
                        .iterator());
        IntGraph untyped = numbering.finish();
        nodes = numbering.nodes();
        graph = withLabels(untyped.withTypes(types.build().toArray(), selection.types())
                .withNodeNames(node -> store.name(nodes.get(node))));
    }

    private IntGraph withLabels(IntGraph unlabelled) {
        // Nodes share one object for each set of labels.
        Map<Collection<String>, Collection<String>> sets = new HashMap<>();
        List<Collection<String>> labels = nodes.stream()
                .map(store::labels)
                .map(own -> sets.computeIfAbsent(own, set -> set))
                .toList();
        return unlabelled.withNodeLabels(NodeLabels.of(labels, selection.labels()));
    }

    /** Returns the graph with these properties of its nodes as attributes, and refuses one that no node has. */
    IntGraph withAttributes(List<String> properties) {
        IntGraph described = graph;
        for (String property : properties) {
            described = described.withNodeAttribute(property, nodeValues(property));
        }
        return described;
    }

    /** Returns each node's value of a property, or null where it has none, and refuses one that no node has. */
    List<@Nullable Object> nodeValues(String property) {
        List<@Nullable Object> values = nodes.stream()
                .<@Nullable Object>map(node -> store.attribute(node, property))
                .toList();
        if (values.stream().allMatch(Objects::isNull)) {
            Set<String> keys = new TreeSet<>();
            nodes.forEach(node -> keys.addAll(store.keysOfIncomplete(node)));
            throw new InputException(
                    "No node of the graph has the property '%s'. %s", property, Suggestion.among(keys, property));
        }
        return values;
    }

    GraphStore<N, R> store() {
        return store;
    }

    public Map<String, ?> propertiesOf(int edge) {
        return store.properties(relationships.get(edge));
    }

    public Selection selection() {
        return selection;
    }

    public IntGraph graph() {
        return graph;
    }

    public List<N> nodes() {
        return nodes;
    }

    /** Returns the relationships by input edge. */
    public List<R> relationships() {
        return relationships;
    }

    /** Returns the relationships' properties for the null model, which reads them only if it has to compare them. */
    EdgeProperties properties() {
        PropertyEnds ends = selection.ends();
        return new EdgeProperties(
                edge -> CypherValues.comparable(store.properties(relationships.get(edge))),
                ends.withTarget(),
                edge -> CypherValues.comparable(ends.ofTarget(store.properties(relationships.get(edge)))),
                ends.withSource(),
                Columns.ofRows(relationships.size(), this::propertiesOf));
    }

    /** Returns each node's group, as one object for all its nodes, or null for a node that lacks the property. */
    List<@Nullable Object> groups() {
        Map<Object, Object> shared = new HashMap<>();
        List<@Nullable Object> groups = new ArrayList<>(nodes.size());
        for (N node : nodes) {
            Object group = selection.groupProperty() != null
                    ? store.group(node)
                    : selection.groupLabels().stream()
                            .filter(store.labels(node)::contains)
                            .toList();
            groups.add(group == null ? null : shared.computeIfAbsent(CypherValues.comparable(group), first -> first));
        }
        return groups;
    }

    /** Returns the error for a node that needs a group and lacks the property. */
    InputException missingGroup(int node) {
        String property = String.valueOf(selection.groupProperty());
        return new InputException(
                "%s names a property that node %s lacks. Set it on every node, or on every node of one side; narrow the"
                        + " graph with %s; or name a property of this node. %s",
                Option.WITHIN.is(property),
                graph.nodeName(node),
                Option.NODE_LABELS,
                Suggestion.among(
                        store.keysOfIncomplete(nodes.get(node)).stream()
                                .sorted()
                                .toList(),
                        property));
    }
}
