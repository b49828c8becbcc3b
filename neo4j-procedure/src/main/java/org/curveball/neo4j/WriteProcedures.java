package org.curveball.neo4j;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.curveball.option.Duplicates;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;
import org.neo4j.graphdb.Entity;
import org.neo4j.graphdb.NotFoundException;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;

/** Stores samples, beside the input or in its place, and says how much memory that takes. */
public final class WriteProcedures extends Procedures {
    /** What {@code write} did. The times leave out the commit of the caller's transaction. */
    public record Written(
            long relationshipsWritten,
            List<String> writeRelationshipTypes,
            double perturbationScore,
            long randomSeed,
            String nullModel,
            long readMillis,
            long computeMillis,
            long writeMillis,
            Map<String, Object> configuration) {}

    /** What {@code rewire} did. Relationships that keep both their ends are not written. */
    public record Rewired(
            long relationshipCount,
            long relationshipsWritten,
            double perturbationScore,
            long randomSeed,
            String nullModel,
            long readMillis,
            long computeMillis,
            long writeMillis,
            Map<String, Object> configuration) {}

    /** The heap that each procedure needs at its peak. */
    public record Estimate(
            long nodeCount,
            long relationshipCount,
            long streamBytes,
            long writeBytes,
            long rewireBytes,
            String requiredMemory) {}

    @Procedure(name = "curveball.randomize.write", mode = Mode.WRITE)
    @Description("Stores random graphs in which every node keeps its degrees under new relationship types.")
    public Stream<Written> write(@Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
        return run(config, WritePlan.KEYS, call -> Stream.of(write(call, WritePlan.of(call))));
    }

    private Written write(Call call, WritePlan plan) {
        long start = System.nanoTime();
        boolean batched = plan.batchSize().isPresent();
        if (batched) {
            InnerTransactions.requireIdle(transaction, "A write with batchSize");
        }
        Kernel.claimTypes(transaction, plan.types());
        plan.requireNoClash(call);
        WritePlan.WriteBytes bytes =
                plan.bytes(call, call.footprint(plan.samples().count()));
        call.expectChanges(
                bytes.changes(),
                batched
                        ? "Choose a smaller batchSize, fewer samples or a smaller graph"
                        : "Write in several transactions with batchSize: 10000");
        call.reservation.growBy(bytes.own());
        LoadedGraph input = call.load();
        long read = System.nanoTime();
        SampleWriter writer = new SampleWriter(call, plan, input);
        if (batched) {
            try (InnerTransactions transactions = new InnerTransactions(database, guard)) {
                new BatchWriter(call, plan, transactions, log).write(writer);
            }
        } else {
            writer.write();
        }
        Sampler sampler = input.sampler();
        boolean whole =
                call.store.types().stream().allMatch(type -> Kernel.readsAllProperties(transaction, database, type));
        return new Written(
                sampler.observed().edgeCount() * plan.samples().count(),
                plan.types(),
                writer.meanPerturbationScore(),
                sampler.seed(),
                sampler.nullModel() + (whole ? "" : "; properties that the caller may not read are not copied"),
                NANOSECONDS.toMillis(read - start),
                NANOSECONDS.toMillis(writer.computeNanos()),
                NANOSECONDS.toMillis(System.nanoTime() - read - writer.computeNanos()),
                call.configuration(sampler));
    }

    @Procedure(name = "curveball.rewire", mode = Mode.WRITE)
    @Description("Replaces relationships in place by random ones. Every node keeps its degrees.")
    public Stream<Rewired> rewire(@Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
        return run(config, Keys.movingPropertiesAnd(), call -> Stream.of(rewire(call)));
    }

    private Rewired rewire(Call call) {
        long start = System.nanoTime();
        if (call.config.choice(Option.DUPLICATES, Duplicates.class).orElse(null) == Duplicates.MERGE) {
            throw new InputException(
                    "%s would delete relationships for good. Keep them all with %s or %s, or leave the input as it is with"
                            + " curveball.randomize.write.",
                    Option.DUPLICATES.is(Duplicates.MERGE),
                    Option.DUPLICATES.is(Duplicates.BUNDLE),
                    Option.DUPLICATES.is(Duplicates.MULTIGRAPH));
        }
        Kernel.claimTypes(transaction, call.store.types());
        call.expectChanges(call.footprint(0)::rewiring, "Use curveball.randomize.write with batchSize: 10000");
        // The graph is read after the locks are taken, so it is the one that other writers have left.
        call.store.forEachRelationship(relationship -> {
            lock(relationship.getStartNode());
            lock(relationship.getEndNode());
            lock(relationship);
        });
        for (String type : call.store.types()) {
            if (!Kernel.readsAllProperties(transaction, database, type)) {
                throw new InputException(
                        "curveball.rewire makes relationships anew, so it would destroy the properties of '%s' that you"
                                + " may not read. Call it as a user who may read them all, or leave the input as it is"
                                + " with curveball.randomize.write. Nothing was changed.",
                        type);
            }
        }
        LoadedGraph input = call.load();
        long read = System.nanoTime();
        Sampler sampler = input.sampler();
        Sample sample = sampler.sample(0);
        double score = sample.perturbationScore();
        long computed = System.nanoTime();
        long written = new Copier(input, transaction, guard).rewire(sample);
        return new Rewired(
                sampler.observed().edgeCount(),
                written,
                score,
                sampler.seed(),
                sampler.nullModel(),
                NANOSECONDS.toMillis(read - start),
                NANOSECONDS.toMillis(computed - read),
                NANOSECONDS.toMillis(System.nanoTime() - computed),
                call.configuration(sampler));
    }

    private void lock(Entity entity) {
        try {
            transaction.acquireWriteLock(entity);
        } catch (NotFoundException deleted) {
            // The transaction that held the lock deleted it, so it is no longer part of the graph.
        }
    }

    @Procedure(name = "curveball.randomize.estimate", mode = Mode.READ)
    @Description("Estimates the heap that stream, write and rewire need. It takes the configuration of write.")
    public Stream<Estimate> estimate(@Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
        return run(config, WritePlan.KEYS, call -> {
            WritePlan plan = WritePlan.of(call);
            Footprint footprint = call.footprint(plan.samples().count());
            long nodes = call.store.countNodes();
            long stream = Footprint.sampling(nodes, call.relationshipCount(), call.concurrency(), 1);
            WritePlan.WriteBytes writing = plan.bytes(call, footprint);
            long write = stream + writing.own() + writing.changes().applyAsLong(nodes);
            long rewire = stream + footprint.rewiring(nodes);
            String text = "stream " + Reservation.format(stream) + ", write " + Reservation.format(write) + ", rewire "
                    + Reservation.format(rewire);
            return Stream.of(new Estimate(nodes, call.relationshipCount(), stream, write, rewire, text));
        });
    }
}
