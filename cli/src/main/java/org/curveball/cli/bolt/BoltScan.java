package org.curveball.cli.bolt;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.Comparator.naturalOrder;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.curveball.frontend.selection.GraphStore;
import org.curveball.frontend.selection.Selection;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Suggestion;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.Record;
import org.neo4j.driver.TransactionContext;
import org.neo4j.driver.Value;
import org.neo4j.driver.Values;

/** One reading of the selected nodes, which it knows by their element ids, and relationships. */
final class BoltScan implements GraphStore<String, BoltScan.Link> {
    /** Ids end in a number. In their order, a seed's sample does not depend on how the server planned the query. */
    private static final Comparator<String> ID_ORDER =
            comparingInt(String::length).thenComparing(naturalOrder());

    private static final Value NO_PROPERTIES = Values.value(Map.of());

    /** A relationship and its ends by their element ids, with a map of its properties. */
    record Link(String id, String type, String source, String target, Value properties) {}

    /** A node with its values of the properties that name, group and describe it; any may be a null value. */
    private record Described(
            String id, List<String> labels, Value key, Value group, Value attributes, Value keysIfIncomplete) {}

    final Selection selection;
    private final BoltRequest request;
    private final Map<String, @Nullable Object> parameters = new HashMap<>();
    private final Map<String, Described> nodes = new HashMap<>();
    private final Map<List<String>, List<String>> labelSets = new HashMap<>();
    private final List<Link> links = new ArrayList<>();

    BoltScan(TransactionContext transaction, BoltRequest request) {
        this.request = request;
        selection = resolve(transaction, request.selection());
        parameters.put("key", request.key());
        parameters.put("within", selection.groupProperty());
        parameters.put("attributes", request.attributes());
        // Labels bring in every node. Otherwise the relationships name them, and each is then fetched once.
        for (String label : selection.labels()) {
            readNodes(transaction, "MATCH (n:" + Cypher.name(label) + ")");
        }
        Map<String, String> ends = new HashMap<>();
        selection.types().forEach(type -> readLinks(transaction, type, ends));
        List<String> unread =
                ends.keySet().stream().filter(id -> !nodes.containsKey(id)).toList();
        for (List<String> ids : Cypher.batches(unread)) {
            parameters.put("ids", ids);
            readNodes(transaction, "UNWIND $ids AS id MATCH (n) WHERE elementId(n) = id");
        }
        if (!nodes.keySet().containsAll(unread)) {
            throw new InputException("A node was deleted while the graph was read. Run again when writers are done.");
        }
    }

    private static Selection resolve(TransactionContext transaction, Selection given) {
        List<String> types = inUse(transaction, "db.relationshipTypes");
        if (given.types().isEmpty()) {
            throw new InputException(
                    "Choose the graph with %s. %s", Option.RELATIONSHIP_TYPES, Suggestion.among(types, ""));
        }
        List<String> labels = given.labels().isEmpty() ? List.of() : inUse(transaction, "db.labels");
        Selection selection = new Selection(
                split(given.types(), types),
                split(given.labels(), labels),
                given.bipartite(),
                given.groupProperty(),
                given.groupLabels(),
                given.ends());
        selection.requireKnown(types, labels);
        return selection;
    }

    private static List<String> inUse(TransactionContext transaction, String procedure) {
        return transaction.run("CALL " + procedure + "()").stream()
                .map(row -> row.get(0).asString())
                .sorted()
                .toList();
    }

    private static List<String> split(List<String> given, List<String> known) {
        return given.stream()
                .flatMap(text -> known.contains(text) ? Stream.of(text) : Arrays.stream(text.split(",", -1)))
                .distinct()
                .toList();
    }

    private void readLinks(TransactionContext transaction, String type, Map<String, String> ends) {
        String anyLabel = selection.labels().isEmpty()
                ? ""
                : ":"
                        + String.join(
                                "|",
                                selection.labels().stream().map(Cypher::name).toList());
        boolean properties = request.purpose() != BoltRequest.Purpose.ANALYSE;
        String query = "MATCH (a" + anyLabel + ")-[r:" + Cypher.name(type) + "]->(b" + anyLabel + ")"
                + " RETURN elementId(r), elementId(a), elementId(b)" + (properties ? ", properties(r)" : "");
        int first = links.size();
        transaction
                .run(query)
                .forEachRemaining(row -> links.add(new Link(
                        row.get(0).asString(),
                        type,
                        ends.computeIfAbsent(row.get(1).asString(), id -> id),
                        ends.computeIfAbsent(row.get(2).asString(), id -> id),
                        properties && !row.get(3).isEmpty() ? row.get(3) : NO_PROPERTIES)));
        links.subList(first, links.size()).sort(comparing(Link::id, ID_ORDER));
    }

    private void readNodes(TransactionContext transaction, String match) {
        String columns = " RETURN elementId(n), labels(n), n[$key], n[$within], [name IN $attributes | n[name]],"
                + " CASE WHEN ($within IS NOT NULL AND n[$within] IS NULL) OR any(name IN $attributes WHERE n[name] IS NULL) THEN keys(n) END";
        transaction.run(match + columns, parameters).forEachRemaining(this::addNode);
    }

    private void addNode(Record row) {
        String id = row.get(0).asString();
        List<String> labels = labelSets.computeIfAbsent(row.get(1).asList(Value::asString), set -> set);
        nodes.put(id, new Described(id, labels, row.get(2), row.get(3), row.get(4), row.get(5)));
    }

    private Described node(String id) {
        return Objects.requireNonNull(nodes.get(id));
    }

    /** Refuses a key by which the output could not tell these nodes apart. */
    void requireDistinctNames(List<String> ids) {
        String key = request.key();
        Map<String, String> byName = new HashMap<>();
        for (String id : key == null ? List.<String>of() : ids) {
            if (node(id).key.isNull()) {
                throw new InputException(
                        "--key names the property '%s', which node %s lacks. Check the name, set it on every node, or"
                                + " narrow the graph with --node-labels.",
                        String.valueOf(key), id);
            }
            String namesake = byName.put(SampleCsv.cell(name(id)), id);
            if (namesake != null) {
                throw new InputException(
                        "Nodes %s and %s both have the %s '%s', so the output could not tell them apart."
                                + " Give --key a unique property, or leave it out to name nodes by element id.",
                        namesake, id, String.valueOf(key), name(id));
            }
        }
    }

    @Override
    public void forEachRelationship(Consumer<Link> action) {
        links.forEach(action);
    }

    @Override
    public void forEachLabelledNode(Consumer<String> action) {
        for (String label : selection.labels()) {
            nodes.values().stream()
                    .filter(node -> node.labels.contains(label))
                    .map(Described::id)
                    .sorted(ID_ORDER)
                    .forEachOrdered(action);
        }
    }

    @Override
    public String source(Link link) {
        return link.source;
    }

    @Override
    public String target(Link link) {
        return link.target;
    }

    @Override
    public String type(Link link) {
        return link.type;
    }

    @Override
    public Map<String, ?> properties(Link link) {
        return link.properties.asMap();
    }

    @Override
    public String name(String node) {
        Value key = node(node).key;
        return key.isNull() ? node : SampleCsv.text(key);
    }

    @Override
    public Collection<String> labels(String node) {
        return node(node).labels;
    }

    @Override
    public @Nullable Object group(String node) {
        return node(node).group.asObject();
    }

    @Override
    public @Nullable Object attribute(String node, String property) {
        return node(node).attributes.get(request.attributes().indexOf(property)).asObject();
    }

    @Override
    public Collection<String> keysOfIncomplete(String node) {
        return node(node).keysIfIncomplete.asList(Value::asString);
    }
}
