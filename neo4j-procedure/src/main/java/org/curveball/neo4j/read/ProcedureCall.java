package org.curveball.neo4j.read;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;
import org.curveball.Curveball;
import org.curveball.help.Choices;
import org.curveball.neo4j.guard.CallStatus;
import org.curveball.neo4j.guard.HeapReservation;
import org.curveball.neo4j.guard.KernelAccess;
import org.curveball.neo4j.guard.ThreadShare;
import org.curveball.option.Dialect;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.sampling.Sampler;
import org.curveball.source.database.SelectedGraph;
import org.curveball.source.database.StoredCounts;
import org.curveball.study.Monitor;
import org.curveball.study.Result;
import org.curveball.study.Study;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.GraphDatabaseService;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.Transaction;
import org.neo4j.procedure.TerminationGuard;
import org.neo4j.procedure.memory.ProcedureMemory;

/** One call of a procedure: its configuration, the graph that it chose, and the memory and threads that it holds. */
public final class ProcedureCall implements AutoCloseable {
    public final Settings settings;
    public final GraphDatabaseService database;
    public final Transaction transaction;
    public final TerminationGuard guard;
    public final TransactionStore store;
    public final HeapReservation reservation;
    public final CallStatus status;

    private final @Nullable StoredCounts counts;
    private final ThreadShare threads;
    private long relationshipCount = -1;
    private long reserved;
    private LongUnaryOperator changeBytes = nodes -> 0;

    public ProcedureCall(
            Settings settings,
            GraphDatabaseService database,
            Transaction transaction,
            TerminationGuard guard,
            ProcedureMemory memory,
            CallStatus status) {
        this.settings = settings;
        this.database = database;
        this.transaction = transaction;
        this.guard = guard;
        this.status = status;
        Choices.check(settings);
        counts = StoredCounts.of(settings).orElse(null);

        store = new TransactionStore(settings, transaction, guard, status);
        reservation = new HeapReservation(memory);
        threads = new ThreadShare(concurrency());
    }

    /** Returns the most threads that this call would use on an idle server. */
    public int concurrency() {
        return (int) Math.min(
                ThreadShare.PROCESSORS, settings.integer(Option.THREADS).orElse(Long.MAX_VALUE));
    }

    /** Returns a chosen type of which the caller may not read every property, if there is one. */
    public Optional<String> typeWithHiddenProperties() {
        return store.types().stream()
                .filter(type -> !KernelAccess.readsAllProperties(transaction, database, type))
                .findFirst();
    }

    public long relationshipCount() {
        if (relationshipCount < 0) {
            status.begin("counting relationships");
            relationshipCount = store.countRelationships();
        }
        return relationshipCount;
    }

    public HeapFootprint footprint(long storedSamples) {
        status.begin("estimating memory", relationshipCount());
        return new HeapFootprint(store, relationshipCount(), storedSamples);
    }

    /**
     * Refuses the call, now or as its nodes are counted, if there is no room for the changes that it is going to make.
     *
     * @param bytes for a number of nodes
     * @param remedy how to need less, as the start of a sentence
     */
    public void expectChanges(LongUnaryOperator bytes, String remedy) {
        changeBytes = bytes;
        reservation.advise(remedy);
        reserve(0, 1);
    }

    /** Reads the graph for drawing one sample at a time. */
    public LoadedGraph load() {
        return load(1, List.of(), false);
    }

    /** Does the same for samples that take the graph's place, among the relationships that were not chosen. */
    public LoadedGraph loadToReplace() {
        return load(1, List.of(), true);
    }

    /** Reads the graph for an analysis, in which every thread works on a sample of its own. */
    public LoadedGraph loadForAnalysis(List<String> nodeProperties) {
        return load(threads.count(), nodeProperties, false);
    }

    private SelectedGraph<Node, Relationship> read(int samplesAtOnce) {
        reserve(0, samplesAtOnce);
        status.begin("reading the graph", relationshipCount());
        SelectedGraph<Node, Relationship> selected =
                new SelectedGraph<>(store.selection(), store, nodes -> reserve(nodes, samplesAtOnce));
        status.begin("preparing the null model");
        // Neo4j registers the changes by itself, as they are made.
        reservation.shrinkBy(changeBytes.applyAsLong(selected.nodes().size()));
        return selected;
    }

    private LoadedGraph load(int samplesAtOnce, List<String> nodeProperties, boolean replaced) {
        SelectedGraph<Node, Relationship> selected = read(samplesAtOnce);
        reservation.growBy(HeapFootprint.attributes(
                selected.nodes().size(),
                nodeProperties.size()
                        + (int) Stream.of(Option.ORDER, Option.SIDES)
                                .filter(settings::has)
                                .count()));
        StoredSource source = new StoredSource(selected, this, nodeProperties, replaced);
        if (source.graph().hasCounts()) {
            reservation.growBy(HeapFootprint.cells(source.graph(), threads.count()));
        }
        Curveball.Builder builder = Curveball.builder()
                .settings(settings)
                .threads(threads.count())
                .cancellationCheck(guard::check)
                .progress(status::advance);
        Sampler sampler = builder.build(source).sampler();
        int edges = sampler.inputEdgeCount();
        // Paths can outnumber the relationships.
        reservation.growBy(
                Sampler.estimateBytes(0, Math.max(0, edges - relationshipCount()), threads.count(), samplesAtOnce)
                        + sampler.model().furtherBytes(selected.nodes().size(), edges, samplesAtOnce));
        return new LoadedGraph(selected, sampler, counts);
    }

    /** Refuses changes of so many bytes if there is no room for them. Neo4j registers them by itself, as they are made. */
    public void requireRoomForChanges(long bytes) {
        reservation.growBy(bytes);
        reservation.shrinkBy(bytes);
    }

    /** Returns the warnings of a result as one text, or null. */
    public static @Nullable String warningOf(Result<?> result) {
        return result.messages().stream()
                .map(warning -> warning.in(Dialect.CYPHER))
                .reduce((first, second) -> first + " " + second)
                .orElse(null);
    }

    /** Runs a study, and reserves the heap that it asks for. */
    public <T> Result<T> run(Study<T> study) {
        return study.run(new Monitor() {
            @Override
            public void needs(long bytes) {
                reservation.growBy(bytes);
            }
        });
    }

    private void reserve(long nodes, int samplesAtOnce) {
        long needed = HeapFootprint.sampling(nodes, relationshipCount(), threads.count(), samplesAtOnce)
                + changeBytes.applyAsLong(nodes);
        if (needed > reserved) {
            reservation.growBy(needed - reserved);
            reserved = needed;
        }
    }

    /** Returns the configuration with what was left open filled in. Passed in again, it repeats the call. */
    public Map<String, Object> configuration(Sampler sampler) {
        // The list of relationships can be huge.
        return settings.with(Option.RELATIONSHIPS, null)
                .with(Option.SEED, sampler.seed())
                .with(Option.STEPS, sampler.steps())
                .with(Option.METHOD, sampler.method())
                .with(Option.THREADS, sampler.threads())
                .toCypher();
    }

    @Override
    public void close() {
        threads.close();
        status.close();
        reservation.close();
    }
}
