package org.curveball.neo4j.guard;

import org.neo4j.graphdb.NotInTransactionException;
import org.neo4j.graphdb.TransactionTerminatedException;
import org.neo4j.procedure.StatusDetailsAccessor;

/** A call's phase and the share of it that is done, as {@code SHOW TRANSACTIONS} gives them. Any thread may advance it. */
public final class CallStatus implements AutoCloseable {
    private final StatusDetailsAccessor details;
    private String phase = "";
    private double total;
    private double done;
    private int percent;

    public CallStatus(StatusDetailsAccessor details) {
        this.details = details;
    }

    /** Begins a phase whose length is not known. */
    public void begin(String next) {
        begin(next, 0);
    }

    /** Begins a phase of so many units of work. */
    public synchronized void begin(String next, long units) {
        phase = "curveball: " + next;
        total = (double) units;
        done = 0;
        percent = 0;
        show(units > 0 ? phase + ", 0%" : phase);
    }

    public synchronized void advance(double units) {
        done += units;
        // A phase that still shows is not complete.
        int reached = total == 0 ? 0 : (int) Math.min(99, 100 * done / total);
        if (reached > percent) {
            percent = reached;
            show(phase + ", " + percent + "%");
        }
    }

    private void show(String text) {
        try {
            details.setStatusDetails(text);
        } catch (TransactionTerminatedException | NotInTransactionException ended) {
            // The work learns of that from its own checks, where it can clean up.
        }
    }

    @Override
    public void close() {
        show("");
    }
}
