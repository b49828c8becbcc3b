package org.curveball.neo4j.write;

import static org.curveball.neo4j.guard.HeapReservation.format;

import org.curveball.neo4j.read.HeapFootprint;
import org.curveball.neo4j.read.ProcedureCall;

/** The heap that each procedure needs at its peak. */
public record HeapEstimate(
        long nodeCount,
        long relationshipCount,
        long streamBytes,
        long writeBytes,
        long rewireBytes,
        String requiredMemory) {

    public static HeapEstimate of(ProcedureCall call) {
        WritePlan plan = WritePlan.of(call);
        HeapFootprint footprint = call.footprint(plan.samples().count());
        call.status.begin("counting nodes");
        long nodes = call.store.countNodes();
        long stream = HeapFootprint.sampling(nodes, call.relationshipCount(), call.concurrency(), 1);
        WritePlan.WriteBytes writing = plan.bytes(call, footprint);
        long write = stream + writing.own() + writing.changes().applyAsLong(nodes);
        long rewire = stream + footprint.rewiring(nodes);
        String text = "stream " + format(stream) + ", write " + format(write) + ", rewire " + format(rewire);
        return new HeapEstimate(nodes, call.relationshipCount(), stream, write, rewire, text);
    }
}
