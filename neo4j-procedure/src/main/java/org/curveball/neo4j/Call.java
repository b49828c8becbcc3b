package org.curveball.neo4j;

import java.util.Map;
import java.util.function.LongUnaryOperator;
import org.curveball.Curveball;
import org.curveball.frontend.selection.SelectedGraph;
import org.curveball.option.Option;
import org.curveball.sampling.MissingGroupException;
import org.curveball.sampling.Sampler;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.Transaction;
import org.neo4j.procedure.TerminationGuard;
import org.neo4j.procedure.memory.ProcedureMemory;

/** One call of a procedure: its configuration, the graph that it chose, and the memory and threads that it holds. */
final class Call implements AutoCloseable {
    final Config config;
    final Transaction transaction;
    final TerminationGuard guard;
    final TransactionStore store;
    final Reservation reservation;

    private final Curveball.Builder builder;
    private final Threads threads;
    private long relationshipCount = -1;
    private long reserved;
    private LongUnaryOperator changeBytes = nodes -> 0;

    Call(Config config, Transaction transaction, TerminationGuard guard, ProcedureMemory memory) {
        this.config = config;
        this.transaction = transaction;
        this.guard = guard;
        builder = ChainOptions.of(config).cancellationCheck(guard::check);
        store = new TransactionStore(config, transaction, guard);
        reservation = new Reservation(memory);
        threads = new Threads(concurrency());
    }

    /** Returns the most threads that this call would use on an idle server. */
    int concurrency() {
        return (int) Math.min(Threads.PROCESSORS, config.integer(Option.THREADS).orElse(Long.MAX_VALUE));
    }

    long samplesOr(long fallback) {
        return config.integer(Option.SAMPLES).orElse(fallback);
    }

    long relationshipCount() {
        if (relationshipCount < 0) {
            relationshipCount = store.countRelationships();
        }
        return relationshipCount;
    }

    Footprint footprint(long storedSamples) {
        return new Footprint(store, relationshipCount(), storedSamples);
    }

    /**
     * Refuses the call, now or as its nodes are counted, if there is no room for the changes that it is going to make.
     *
     * @param bytes for a number of nodes
     * @param remedy how to need less, as the start of a sentence
     */
    void expectChanges(LongUnaryOperator bytes, String remedy) {
        changeBytes = bytes;
        reservation.advise(remedy);
        reserve(0, 1);
    }

    /** Reads the graph for drawing one sample at a time. */
    LoadedGraph load() {
        return load(1);
    }

    /** Reads the graph for an analysis, in which every thread works on a sample of its own. */
    LoadedGraph loadForAnalysis() {
        return load(threads.count());
    }

    private LoadedGraph load(int samplesAtOnce) {
        reserve(0, samplesAtOnce);
        SelectedGraph<Node, Relationship> selected =
                new SelectedGraph<>(store.selection(), store, nodes -> reserve(nodes, samplesAtOnce));
        // Neo4j registers the changes by itself, as they are made.
        reservation.shrinkBy(changeBytes.applyAsLong(selected.nodes().size()));
        selected.groups().ifPresent(builder::within);
        builder.properties(selected.properties()).threads(threads.count());
        try {
            return new LoadedGraph(selected, builder.build(selected.graph()).sampler());
        } catch (MissingGroupException e) {
            throw selected.missingGroup(e.node());
        }
    }

    private void reserve(long nodes, int samplesAtOnce) {
        long needed = Footprint.sampling(nodes, relationshipCount(), threads.count(), samplesAtOnce)
                + changeBytes.applyAsLong(nodes);
        if (needed > reserved) {
            reservation.growBy(needed - reserved);
            reserved = needed;
        }
    }

    /** Returns the configuration with what was left open filled in. Passed in again, it repeats the call. */
    Map<String, Object> configuration(Sampler sampler) {
        Map<String, Object> configuration = config.echo();
        configuration.put(Config.key(Option.SEED), sampler.seed());
        configuration.put(Config.key(Option.STEPS), sampler.steps());
        configuration.put(Config.key(Option.METHOD), Option.word(sampler.method()));
        configuration.put(Config.key(Option.THREADS), (long) sampler.threads());
        return configuration;
    }

    @Override
    public void close() {
        threads.close();
        reservation.close();
    }
}
