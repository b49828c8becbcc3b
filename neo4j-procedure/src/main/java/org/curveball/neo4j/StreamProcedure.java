package org.curveball.neo4j;

import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.graph.IntGraph;
import org.curveball.option.Option;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;

/** Returns samples as rows. */
public final class StreamProcedure extends Procedures {
    /** An edge of a sample. It replaces {@code original}; {@code targetOriginal} has the properties that follow its target. */
    public record Row(
            long sample,
            Node source,
            Node target,
            String type,
            Relationship original,
            Relationship targetOriginal,
            long randomSeed,
            String nullModel) {}

    @Procedure(name = "curveball.randomize.stream", mode = Mode.READ)
    @Description("Returns the relationships of random graphs in which every node keeps its degrees.")
    public Stream<Row> stream(@Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
        return run(config, Keys.movingPropertiesAnd(Option.SAMPLES, Option.FIRST_SAMPLE), call -> {
            SampleRange samples = SampleRange.of(call.config);
            LoadedGraph input = call.load();
            boolean empty = input.sampler().observed().edgeCount() == 0;
            return empty ? Stream.empty() : Rows.chain(samples.indices().boxed(), index -> rows(input, index));
        });
    }

    private static Stream<Row> rows(LoadedGraph input, long index) {
        Sampler sampler = input.sampler();
        Sample drawn = sampler.sample(index);
        IntGraph sample = drawn.graph();
        int[] donors = drawn.targetDonors();
        String nullModel = sampler.nullModel();
        return IntStream.range(0, sample.edgeCount())
                .mapToObj(edge -> new Row(
                        index,
                        input.node(sample.source(edge)),
                        input.node(sample.target(edge)),
                        input.typeName(edge),
                        input.original(edge),
                        input.original(donors[edge]),
                        sampler.seed(),
                        nullModel));
    }
}
