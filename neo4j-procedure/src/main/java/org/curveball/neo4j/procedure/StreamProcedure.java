package org.curveball.neo4j.procedure;

import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.graph.IntGraph;
import org.curveball.neo4j.read.LoadedGraph;
import org.curveball.neo4j.read.SampleRange;
import org.curveball.option.Task;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.procedure.Context;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;
import org.neo4j.procedure.memory.ProcedureMemory;

/** Returns samples as rows. */
public final class StreamProcedure extends Procedures {
    /** An edge of a sample. It replaces {@code original}; {@code targetOriginal} has the properties that follow its target. A cell of a table of counts has neither, and a path has {@code properties} instead. */
    public record SampleRow(
            long sample,
            Node source,
            Node target,
            String type,
            @Nullable Relationship original,
            @Nullable Relationship targetOriginal,
            long count,
            long randomSeed,
            String nullModel,
            @Nullable String warning,
            @Nullable Map<String, Object> properties) {}

    @Context
    @SuppressWarnings("NullAway.Init")
    public ProcedureMemory memory;

    @Override
    ProcedureMemory memory() {
        return memory;
    }

    @Procedure(name = "curveball.randomize.stream", mode = Mode.READ)
    @Description("Returns the relationships of random graphs in which every node keeps its degrees.")
    public Stream<SampleRow> stream(@Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
        return run(config, Task.STREAM, call -> {
            SampleRange samples = SampleRange.of(call.settings);
            LoadedGraph loaded = call.load();
            call.status.begin("sampling", samples.count());
            boolean empty = loaded.sampler().observed().edgeCount() == 0;
            return empty ? Stream.empty() : YieldedRows.chain(samples.indices().boxed(), index -> rows(loaded, index));
        });
    }

    private static Stream<SampleRow> rows(LoadedGraph loaded, long index) {
        Sampler sampler = loaded.sampler();
        Sample drawn = sampler.sample(index);
        IntGraph sample = drawn.graph();
        int[] donors = sampler.model().replacesEdges() ? drawn.targetDonors() : null;
        String warning = loaded.warning();
        String nullModel = sampler.nullModel();
        IntFunction<Map<String, Object>> properties =
                donors != null && loaded.isOfPaths() ? drawn.edgeColumns().rows() : null;
        return IntStream.range(0, sample.edgeCount())
                .mapToObj(edge -> new SampleRow(
                        index,
                        loaded.node(sample.source(edge)),
                        loaded.node(sample.target(edge)),
                        sample.typeNames().get(sample.type(edge)),
                        donors == null ? null : loaded.original(edge),
                        donors == null ? null : loaded.original(donors[edge]),
                        sample.count(edge),
                        sampler.seed(),
                        nullModel,
                        warning,
                        properties == null ? null : properties.apply(edge)));
    }
}
