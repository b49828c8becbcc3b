package org.curveball.neo4j.procedure;

import java.util.Map;
import java.util.stream.Stream;
import org.curveball.neo4j.write.HeapEstimate;
import org.curveball.neo4j.write.Rewiring;
import org.curveball.neo4j.write.SampleWriting;
import org.curveball.option.Task;
import org.neo4j.procedure.Context;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;
import org.neo4j.procedure.memory.ProcedureMemory;

/** Stores samples, beside the input or in its place, and says how much memory that takes. */
public final class WriteProcedures extends Procedures {
    @Context
    @SuppressWarnings("NullAway.Init")
    public ProcedureMemory memory;

    @Override
    ProcedureMemory memory() {
        return memory;
    }

    @Procedure(name = "curveball.randomize.write", mode = Mode.WRITE)
    @Description("Stores random graphs in which every node keeps its degrees under new relationship types.")
    public Stream<SampleWriting> write(@Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
        return run(config, Task.WRITE, call -> Stream.of(SampleWriting.run(call, log)));
    }

    @Procedure(name = "curveball.rewire", mode = Mode.WRITE)
    @Description("Replaces relationships in place by random ones. Every node keeps its degrees.")
    public Stream<Rewiring> rewire(@Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
        return run(config, Task.REWIRE, call -> Stream.of(Rewiring.run(call)));
    }

    @Procedure(name = "curveball.randomize.estimate", mode = Mode.READ)
    @Description("Estimates the heap that stream, write and rewire need. It takes the configuration of write.")
    public Stream<HeapEstimate> estimate(@Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
        return run(config, Task.WRITE, call -> Stream.of(HeapEstimate.of(call)));
    }
}
