package org.curveball.cli.bolt;

import static java.util.Comparator.comparingInt;
import static java.util.Comparator.comparingLong;
import static java.util.Comparator.naturalOrder;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.cli.bolt.NodeKeys.LabelKey;
import org.curveball.graph.pairs.LongNumbering;
import org.curveball.model.Paths;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Suggestion;
import org.curveball.source.database.GraphStore;
import org.curveball.source.database.Selection;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.TransactionContext;
import org.neo4j.driver.Value;
import org.neo4j.driver.Values;

/** One reading of the selected nodes, which it knows by their element ids, and relationships. */
final class BoltScan implements GraphStore<String, BoltScan.Link> {
    /** Ids end in a number. In their order, a seed's sample does not depend on how the server planned the query. */
    private static final Comparator<String> ID_ORDER =
            comparingInt(String::length).thenComparing(naturalOrder());

    private static final Value NO_PROPERTIES = Values.value(Map.of());

    private static final String NODE_ROW =
            "[elementId(n), labels(n), [key IN $keys | n[key]], n[$within], [name IN $attributes | n[name]],"
                    + " CASE WHEN ($within IS NOT NULL AND n[$within] IS NULL) OR any(name IN $attributes WHERE n[name] IS NULL) THEN keys(n) END, id(n), CASE WHEN $whole THEN properties(n) END]";

    /** A relationship by its numeric id, with its ends by their places in {@link #ends} and a map of its properties. */
    record Link(long id, String type, int source, int target, Value properties) {}

    /** A node with its values of the properties that name, group and describe it; any may be a null value. */
    private record Described(
            String id,
            List<String> labels,
            @Nullable LabelKey key,
            Value name,
            Value group,
            Value attributes,
            Value keysIfIncomplete,
            Value all) {}

    final Selection selection;
    private final List<String> nodeProperties;
    private final NodeKeys keys;
    private final Map<String, @Nullable Object> parameters = new HashMap<>();
    private final Map<String, Described> nodes = new HashMap<>();
    private final Map<List<String>, List<String>> labelSets = new HashMap<>();
    private final List<Link> links = new ArrayList<>();
    private final List<Link> forbidden = new ArrayList<>();

    /** Numbers the nodes by their numeric ids, which cost far less to send and to look up than element ids. */
    private final LongNumbering ends = new LongNumbering();

    private final List<Long> numericIds = new ArrayList<>();

    /** The element id of each of those, once it has been read. */
    private final List<@Nullable String> elementIds = new ArrayList<>();

    /** What the element ids of all relationships have before their numeric ids. */
    private final String linkPrefix;

    private boolean namesHoldLabels;

    BoltScan(TransactionContext transaction, BoltRequest request) {

        selection = resolve(transaction, request.selection());
        keys = request.keys().isEmpty()
                ? new NodeKeys(List.of())
                : NodeKeys.parse(
                        request.keys(), inUse(transaction, "db.labels"), inUse(transaction, "db.propertyKeys"));
        parameters.put("keys", keys.properties());
        parameters.put("within", selection.groupProperty());
        nodeProperties = request.nodeProperties();
        parameters.put("attributes", nodeProperties);
        parameters.put("whole", Paths.areChosen(request.settings()));
        // Labels bring in every node. Otherwise the relationships name them, and each is then fetched once.
        for (String label : selection.labels()) {
            Cypher.stream(transaction, "MATCH (n:" + Cypher.name(label) + ")", NODE_ROW, parameters, this::addNode);
        }
        selection
                .types()
                .forEach(type ->
                        links.addAll(readLinks(transaction, type, request.purpose() != BoltRequest.Purpose.ANALYSE)));
        linkPrefix = links.isEmpty() ? "" : prefixOf(transaction, links.get(0));
        List<Long> unread = IntStream.range(0, elementIds.size())
                .filter(end -> elementIds.get(end) == null)
                .mapToObj(numericIds::get)
                .toList();
        for (List<Long> ids : Cypher.batches(unread)) {
            parameters.put("ids", ids);
            Cypher.collect(
                    transaction, "UNWIND $ids AS id MATCH (n) WHERE id(n) = id", NODE_ROW, parameters, this::addNode);
        }
        if (elementIds.contains(null)) {
            throw new InputException("A node was deleted while the graph was read. Run again when writers are done.");
        }
        if (!request.forbiddenTypes().isEmpty()) {
            List<String> inUse = inUse(transaction, "db.relationshipTypes");
            List<String> types = split(request.forbiddenTypes(), inUse);
            selection.requireForbiddable(types, inUse);
            types.forEach(type -> forbidden.addAll(readLinks(transaction, type, false)));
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

    private List<Link> readLinks(TransactionContext transaction, String type, boolean properties) {
        String columns = "[id(r), id(a), id(b)" + (properties ? ", properties(r)]" : "]");
        List<Link> read = new ArrayList<>();
        RelationshipRows.forEach(
                transaction,
                type,
                selection.labels(),
                columns,
                row -> read.add(new Link(
                        row.get(0).asLong(),
                        type,
                        end(row.get(1)),
                        end(row.get(2)),
                        properties && !row.get(3).isEmpty() ? row.get(3) : NO_PROPERTIES)));
        read.sort(comparingLong(Link::id));
        return read;
    }

    private static String prefixOf(TransactionContext transaction, Link link) {
        return transaction.run("MATCH ()-[r]->() WHERE id(r) = $id RETURN elementId(r)", Map.of("id", link.id)).stream()
                .map(row -> row.get(0).asString().replaceFirst("\\d+$", ""))
                .collect(joining());
    }

    /** Returns what messages call a relationship. */
    String elementId(Link link) {
        return linkPrefix + link.id;
    }

    private int end(Value numericId) {
        int end = ends.add(numericId.asLong());
        if (end == elementIds.size()) {
            numericIds.add(numericId.asLong());
            elementIds.add(null);
        }
        return end;
    }

    private void addNode(Value row) {
        String id = row.get(0).asString();
        elementIds.set(end(row.get(6)), id);
        List<String> labels = labelSets.computeIfAbsent(row.get(1).asList(Value::asString), set -> set);
        int key = keys.indexFor(labels);
        Value name = key < 0 ? Values.NULL : row.get(2).get(key);
        nodes.put(
                id,
                new Described(
                        id,
                        labels,
                        key < 0 ? null : keys.all().get(key),
                        name,
                        row.get(3),
                        row.get(4),
                        row.get(5),
                        row.get(7)));
    }

    private Described node(String id) {
        return Objects.requireNonNull(nodes.get(id));
    }

    /** Refuses keys by which the output could not tell these nodes apart, even with their labels. */
    void requireDistinctNames(List<String> ids) {
        if (keys.all().isEmpty()) {
            return;
        }
        ids.forEach(id -> requireKey(node(id)));
        namesHoldLabels = findNamesakes(ids).isPresent();
        Optional<List<String>> namesakes = namesHoldLabels ? findNamesakes(ids) : Optional.empty();
        if (namesakes.isPresent()) {
            String second = namesakes.get().get(1);
            throw new InputException(
                    "Nodes %s and %s both have the %s '%s', so the output could not tell them apart. Give --key a"
                            + " unique property, or one for each label as LABEL=PROPERTY, or leave it out to name nodes by"
                            + " element id.",
                    namesakes.get().get(0),
                    second,
                    String.valueOf(keyProperty(second)),
                    SampleCsv.text(node(second).name));
        }
    }

    private void requireKey(Described node) {
        if (node.key == null) {
            throw new InputException(
                    "--key names no property for node %s, which has the labels %s. Add LABEL=PROPERTY, or a property"
                            + " alone for all other nodes, or narrow the graph with --node-labels.",
                    node.id, node.labels.toString());
        }
        if (node.name.isNull()) {
            throw new InputException(
                    "--key names the property '%s', which node %s with the labels %s lacks. Check the name, give each"
                            + " label its own as LABEL=PROPERTY, or narrow the graph with --node-labels.",
                    node.key.property(), node.id, node.labels.toString());
        }
    }

    private Optional<List<String>> findNamesakes(List<String> ids) {
        Map<String, String> byName = new HashMap<>();
        for (String id : ids) {
            String namesake = byName.put(SampleCsv.cell(name(id)), id);
            if (namesake != null) {
                return Optional.of(List.of(namesake, id));
            }
        }
        return Optional.empty();
    }

    /** Returns the property that names a node, if any does. */
    @Nullable
    String keyProperty(String id) {
        LabelKey key = node(id).key;
        return key == null ? null : key.property();
    }

    /** Says how nodes are named. */
    String naming() {
        return keys + (namesHoldLabels ? ", after their label, since labels share some values" : "");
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
    public void forEachForbiddenPair(BiConsumer<String, String> action) {
        // A node that was not read is outside the graph.
        forbidden.stream()
                .filter(link -> elementIds.get(link.source) != null && elementIds.get(link.target) != null)
                .forEach(link -> action.accept(source(link), target(link)));
    }

    @Override
    public String source(Link link) {
        return Objects.requireNonNull(elementIds.get(link.source));
    }

    @Override
    public String target(Link link) {
        return Objects.requireNonNull(elementIds.get(link.target));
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
        Described described = node(node);
        String label = namesHoldLabels && described.key != null ? described.key.label() : null;
        return described.name.isNull() ? node : (label == null ? "" : label + ":") + SampleCsv.text(described.name);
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
        return node(node).attributes.get(nodeProperties.indexOf(property)).asObject();
    }

    @Override
    public Map<String, ?> nodeProperties(String node) {
        return node(node).all.asMap();
    }

    @Override
    public Collection<String> keysOfIncomplete(String node) {
        return node(node).keysIfIncomplete.asList(Value::asString);
    }
}
