package org.curveball.cli.bolt;

import static org.curveball.cli.console.Summary.count;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.curveball.cli.bolt.BoltRequest.Purpose;
import org.curveball.cli.bolt.BoltScan.Link;
import org.curveball.cli.source.GraphInput;
import org.curveball.cli.source.SampleWriter;
import org.curveball.graph.IntGraph;
import org.curveball.graph.PropertyEnds;
import org.curveball.model.Paths;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;
import org.curveball.source.database.DatabaseSource;
import org.curveball.source.database.SelectedGraph;
import org.curveball.source.database.StoredCounts;
import org.jspecify.annotations.Nullable;
import org.neo4j.driver.TransactionCallback;
import org.neo4j.driver.TransactionContext;
import org.neo4j.driver.Value;
import org.neo4j.driver.Values;

/** A graph that was read from a database, with the ids that it takes to write there. */
public final class BoltGraph extends DatabaseSource<String> implements GraphInput {
    private final BoltServer server;
    private final BoltRequest request;
    private final BoltScan scan;
    private final SelectedGraph<String, Link> selected;
    private final @Nullable NodeIdentities identities;

    private BoltGraph(
            BoltServer server,
            BoltRequest request,
            BoltScan scan,
            SelectedGraph<String, Link> selected,
            TransactionContext transaction) {
        super(selected, request.settings(), request.attributes());
        this.server = server;
        this.request = request;
        this.scan = scan;
        this.selected = selected;
        identities = request.purpose() == Purpose.STORE
                ? new NodeIdentities(transaction, selected.relationships(), scan)
                : null;
    }

    /**
     * Reads the graph in one transaction, which is started again if the connection cuts it short. For storing samples it
     * asks a cluster's leader, on which the nodes will have to be recognized.
     */
    public static BoltGraph read(BoltServer server, BoltRequest request) throws IOException {
        TransactionCallback<BoltGraph> reading = transaction -> {
            BoltScan scan = new BoltScan(transaction, request);
            SelectedGraph<String, Link> selected = new SelectedGraph<>(scan.selection, scan, nodes -> {});
            scan.requireDistinctNames(selected.nodes());
            return new BoltGraph(server, request, scan, selected, transaction);
        };
        return server.with(session ->
                request.purpose() == Purpose.STORE ? session.executeWrite(reading) : session.executeRead(reading));
    }

    SelectedGraph<String, ?> selected() {
        return selected;
    }

    BoltServer server() {
        return server;
    }

    NodeIdentities identities() {
        return Objects.requireNonNull(identities, "The graph was not read for storing samples.");
    }

    /** The relationships that store a sample, with the properties of each. */
    record Relationships(IntGraph edges, IntFunction<Map<String, Value>> properties) {

        /** A file's values are kept as they were spelled. */
        static Relationships ofColumns(Sample sample) {
            IntFunction<Map<String, Object>> rows = sample.edgeColumns().rows();
            return new Relationships(
                    sample.graph(),
                    edge -> rows.apply(edge).entrySet().stream()
                            .collect(Collectors.toMap(Map.Entry::getKey, entry -> valueOf(entry.getValue()))));
        }

        private static Value valueOf(Object value) {
            return value instanceof List<?> items
                    ? Values.value(items.stream().map(Relationships::valueOf).toList())
                    : Values.value(value.getClass().getName().startsWith("org.curveball.") ? value.toString() : value);
        }
    }

    Relationships relationships(Sampler sampler, Sample sample) {
        StoredCounts counts = StoredCounts.of(sampler.model().settings()).orElse(null);
        if (counts != null) {
            IntGraph edges = counts.asRelationships(sample.graph());
            return new Relationships(
                    edges, edge -> Values.value(counts.properties(edges, edge)).asMap(value -> value));
        }
        if (Paths.areChosen(sampler.model().settings())) {
            return Relationships.ofColumns(sample);
        }
        PropertyEnds ends = scan.selection.ends();
        int[] donors = ends.withTarget().isEmpty() ? new int[0] : sample.targetDonors();
        IntFunction<Map<String, Value>> stored = edge -> selected.relationships()
                .get(sampler.inputEdge(edge))
                .properties()
                .asMap(value -> value);
        return new Relationships(
                sample.graph(), edge -> ends.combine(stored.apply(edge), () -> stored.apply(donors[edge])));
    }

    /** Returns the keys that the relationships of a sample can have, sorted. */
    List<String> propertyKeys(Sampler sampler) {
        return StoredCounts.of(sampler.model().settings())
                .map(counts -> Stream.ofNullable(counts.weight()).toList())
                .orElseGet(
                        Paths.areChosen(sampler.model().settings())
                                ? sampler.edgeColumns().names()
                                : this::propertyKeys);
    }

    private List<String> propertyKeys() {
        Set<String> keys = new TreeSet<>();
        selected.relationships().forEach(link -> link.properties().keys().forEach(keys::add));
        return List.copyOf(keys);
    }

    @Override
    public String description() {
        List<String> labels = scan.selection.labels();
        long formulas = request.purpose() == Purpose.PRINT ? countFormulas() : 0;
        return server + "; " + String.join(", ", graph().typeNames())
                + (labels.isEmpty() ? "" : " among " + String.join(", ", labels))
                + "; nodes named by " + scan.naming()
                + (formulas == 0
                        ? ""
                        : "; ' is put before " + count(formulas, "string")
                                + " that a spreadsheet would run as a formula");
    }

    /** Counts each stored string once, however many rows repeat it. */
    private long countFormulas() {
        List<Link> links = selected.relationships();
        Stream<String> names = links.stream()
                .flatMap(link -> Stream.of(scan.source(link), scan.target(link)))
                .distinct()
                .map(scan::name);
        Stream<String> values =
                links.stream().flatMap(link -> link.properties().asMap(SampleCsv::text).values().stream());
        return Stream.of(names, values, propertyKeys().stream(), graph().typeNames().stream())
                .mapToLong(texts -> texts.filter(SampleCsv::isFormula).count())
                .sum();
    }

    @Override
    public SampleWriter writer(Sampler sampler, boolean numbered) {
        return new SampleCsv(propertyKeys(sampler), sample -> relationships(sampler, sample), numbered);
    }

    @Override
    public boolean hasProperties() {
        return !propertyKeys().isEmpty();
    }

    @Override
    public Optional<String> placeOf(int edge) {
        return Optional.of(
                "Relationship " + scan.elementId(selected.relationships().get(edge)));
    }
}
