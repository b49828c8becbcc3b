package org.curveball.neo4j.procedure;

import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.curveball.neo4j.guard.CallStatus;
import org.curveball.neo4j.guard.ConcurrentChangeException;
import org.curveball.neo4j.read.ProcedureCall;
import org.curveball.option.Dialect;
import org.curveball.option.InputException;
import org.curveball.option.Settings;
import org.curveball.option.Task;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.ConstraintViolationException;
import org.neo4j.graphdb.GraphDatabaseService;
import org.neo4j.graphdb.NotFoundException;
import org.neo4j.graphdb.Transaction;
import org.neo4j.logging.Log;
import org.neo4j.procedure.Context;
import org.neo4j.procedure.StatusDetailsAccessor;
import org.neo4j.procedure.TerminationGuard;
import org.neo4j.procedure.memory.ProcedureMemory;

/** What Neo4j gives every procedure, and the frame that they all run in. */
@SuppressWarnings("NullAway.Init") // Neo4j sets the fields before each call.
public abstract class Procedures {
    @Context
    public GraphDatabaseService database;

    @Context
    public Transaction transaction;

    @Context
    public TerminationGuard guard;

    @Context
    public StatusDetailsAccessor statusDetails;

    @Context
    public Log log;

    Procedures() {}

    /**
     * Each subclass has the field for this. Neo4j before 5.25 lacks its type: it passes over a class that declares such a
     * field, but fails to start on one that inherits it.
     */
    abstract ProcedureMemory memory();

    /** Runs a procedure's body. Its memory and threads are given back when it fails or its rows are closed. */
    final <R> Stream<R> run(@Nullable Map<String, Object> config, Task task, Function<ProcedureCall, Stream<R>> body) {
        try {
            ProcedureCall call = new ProcedureCall(
                    Settings.fromCypher(task, config == null ? Map.of() : config),
                    database,
                    transaction,
                    guard,
                    memory(),
                    new CallStatus(statusDetails));
            try {
                return body.apply(call).peek(row -> guard.check()).onClose(call::close);
            } catch (RuntimeException | Error e) {
                call.close();
                throw e;
            }
        } catch (InputException e) {
            throw forUser(e);
        } catch (NotFoundException e) {
            throw forUser(new ConcurrentChangeException());
        } catch (ConstraintViolationException e) {
            throw forUser(new InputException("%s. Nothing was changed.", String.valueOf(e.getMessage())));
        }
    }

    /** Neo4j shows only the root cause, so this exception has none. */
    private static IllegalArgumentException forUser(InputException e) {
        return new IllegalArgumentException(e.message(Dialect.CYPHER));
    }
}
