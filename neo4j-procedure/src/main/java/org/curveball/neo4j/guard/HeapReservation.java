package org.curveball.neo4j.guard;

import java.util.Locale;
import org.curveball.option.InputException;
import org.neo4j.memory.MemoryLimitExceededException;
import org.neo4j.procedure.memory.ProcedureMemory;
import org.neo4j.procedure.memory.ProcedureMemoryTracker;

/** The heap that a call has registered with Neo4j, which counts it against its limits for transactions. */
public final class HeapReservation implements AutoCloseable {
    private final ProcedureMemoryTracker tracker;
    private long held;
    private String remedy = "Choose a smaller graph";

    public HeapReservation(ProcedureMemory memory) {
        tracker = memory.newTracker();
    }

    /** Sets how a refusal says to need less, as the start of a sentence. */
    public void advise(String remedy) {
        this.remedy = remedy;
    }

    public void growBy(long bytes) {
        long needed = held + bytes;
        long heap = Runtime.getRuntime().maxMemory();
        if (needed > heap) {
            throw refusal(needed, "The whole heap is " + format(heap) + " (server.memory.heap.max_size).");
        }
        try {
            tracker.allocateHeap(bytes);
        } catch (MemoryLimitExceededException e) {
            throw refusal(needed, "Neo4j says: " + e.getMessage());
        }
        held += bytes;
    }

    /** Releases in parts, as each release returns only a quarter of a transaction's surplus to the server's pool. */
    public void shrinkBy(long bytes) {
        long left = bytes;
        while (left > 0) {
            long part = left - left / 2;
            tracker.releaseHeap(part);
            left -= part;
        }
        held -= bytes;
    }

    private InputException refusal(long needed, String limit) {
        return new InputException(
                "This call needs at least %s of heap, which is more than the server can give it now."
                        + " %s, or give the server more memory. Nothing was changed. %s",
                format(needed), remedy, limit);
    }

    public static String format(long bytes) {
        double mebibytes = bytes / 0x1p20;
        return mebibytes < 1024
                ? String.format(Locale.ROOT, "%.1f MiB", mebibytes)
                : String.format(Locale.ROOT, "%,.1f GiB", mebibytes / 1024);
    }

    @Override
    public void close() {
        tracker.close();
    }
}
