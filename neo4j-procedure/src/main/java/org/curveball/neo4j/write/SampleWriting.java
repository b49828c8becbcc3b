package org.curveball.neo4j.write;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.List;
import java.util.Map;
import org.curveball.neo4j.guard.InnerTransactions;
import org.curveball.neo4j.guard.KernelAccess;
import org.curveball.neo4j.read.LoadedGraph;
import org.curveball.neo4j.read.ProcedureCall;
import org.curveball.sampling.Departure;
import org.curveball.sampling.Sampler;
import org.jspecify.annotations.Nullable;
import org.neo4j.logging.Log;

/** What {@code write} did. The times leave out the commit of the caller's transaction. */
public record SampleWriting(
        long relationshipsWritten,
        List<String> writeRelationshipTypes,
        double perturbationScore,
        long randomSeed,
        String nullModel,
        @Nullable String warning,
        long readMillis,
        long computeMillis,
        long writeMillis,
        Map<String, Object> configuration,
        @Nullable Double strengthError,
        @Nullable Double weightMoved) {

    /** Stores samples beside the input, in the caller's transaction or in batches. */
    public static SampleWriting run(ProcedureCall call, Log log) {
        long start = System.nanoTime();
        WritePlan plan = WritePlan.of(call);
        boolean batched = plan.batchSize().isPresent();
        if (batched) {
            InnerTransactions.requireIdle(call.transaction, "A write with batchSize");
        }
        KernelAccess.claimTypes(call.transaction, plan.types());
        plan.requireNoClash(call);
        WritePlan.WriteBytes bytes =
                plan.bytes(call, call.footprint(plan.samples().count()));
        call.expectChanges(
                bytes.changes(),
                batched
                        ? "Choose a smaller batchSize, fewer samples or a smaller graph"
                        : "Write in several transactions with batchSize: 10000");
        call.reservation.growBy(bytes.own());
        LoadedGraph loaded = call.load();
        plan.requireNoClash(loaded);
        long read = System.nanoTime();
        SampleCopies copies = new SampleCopies(call, plan, loaded);
        if (batched) {
            try (InnerTransactions transactions = new InnerTransactions(call.database, call.guard)) {
                new BatchWriter(call, plan, transactions, log).write(copies, loaded);
            }
        } else {
            copies.write();
        }
        Sampler sampler = loaded.sampler();
        Departure departure = copies.departure();
        boolean whole = call.typeWithHiddenProperties().isEmpty();
        return new SampleWriting(
                copies.written(),
                plan.types(),
                departure.perturbationScore(),
                sampler.seed(),
                sampler.nullModel()
                        + (!sampler.model().replacesEdges()
                                ? "; no property but the count is written"
                                : whole ? "" : "; properties that the caller may not read are not copied"),
                loaded.warning(),
                NANOSECONDS.toMillis(read - start),
                NANOSECONDS.toMillis(copies.computeNanos()),
                NANOSECONDS.toMillis(System.nanoTime() - read - copies.computeNanos()),
                call.configuration(sampler),
                departure.strengthError(),
                departure.weightMoved());
    }
}
