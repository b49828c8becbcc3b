package org.curveball.neo4j;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.graph.IntGraph;
import org.curveball.option.Dialect;
import org.curveball.option.Option;
import org.curveball.sampling.Sampler;
import org.curveball.statistics.Alternative;
import org.curveball.statistics.Correction;
import org.curveball.statistics.EdgeProbabilities;
import org.curveball.statistics.PairFamily;
import org.curveball.statistics.PairOptions;
import org.curveball.statistics.PairTest;
import org.curveball.statistics.SampleCount;
import org.curveball.statistics.Side;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.procedure.Description;
import org.neo4j.procedure.Mode;
import org.neo4j.procedure.Name;
import org.neo4j.procedure.Procedure;

/** Says for single relationships, and for pairs of nodes, what the degrees alone would predict. */
public final class LinkProcedures extends Procedures {
    private static final List<Option> PAIR_KEYS =
            Keys.sharedAnd(Option.SAMPLES, Option.BETWEEN, Option.ALTERNATIVE, Option.CORRECTION, Option.ALPHA);

    /** A stored relationship and the share of samples that have it. */
    public record EdgeRow(
            Node source,
            Node target,
            String type,
            Relationship relationship,
            double probability,
            double standardError,
            long samples,
            long randomSeed,
            String nullModel) {}

    /** Two nodes and how many neighbours they share. The warning is null unless there were too few samples. */
    public record PairRow(
            Node first,
            Node second,
            String type,
            String between,
            long observed,
            double expected,
            double pLess,
            double pGreater,
            double p,
            double pAdjusted,
            boolean significant,
            @Nullable String warning,
            long samples,
            long randomSeed,
            String nullModel) {}

    @Procedure(name = "curveball.edges", mode = Mode.READ)
    @Description("Returns for each relationship the share of random graphs with the same degrees that have it.")
    public Stream<EdgeRow> edges(@Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
        return run(config, Keys.sharedAnd(Option.SAMPLES), call -> {
            int samples = SampleCount.require(call.samplesOr(SampleCount.DEFAULT));
            LoadedGraph input = call.loadForAnalysis();
            Sampler sampler = input.sampler();
            call.reservation.growBy(
                    EdgeProbabilities.estimateBytes(sampler, sampler.observed().edgeCount()));
            EdgeProbabilities probabilities = EdgeProbabilities.of(sampler, samples);
            IntGraph graph = sampler.observed();
            String nullModel = sampler.nullModel();
            return IntStream.range(0, graph.edgeCount())
                    .mapToObj(edge -> new EdgeRow(
                            input.node(graph.source(edge)),
                            input.node(graph.target(edge)),
                            input.typeName(edge),
                            input.original(edge),
                            probabilities.probability(edge),
                            probabilities.standardError(edge),
                            samples,
                            sampler.seed(),
                            nullModel));
        });
    }

    @Procedure(name = "curveball.pairs", mode = Mode.READ)
    @Description("Tests which pairs of nodes share more, or fewer, neighbours than their degrees explain.")
    public Stream<PairRow> pairs(@Name(value = "config", defaultValue = "{}") Map<String, Object> config) {
        return run(config, PAIR_KEYS, call -> {
            PairOptions defaults = PairOptions.DEFAULT;
            PairOptions options = defaults.withBetween(
                            call.config.choice(Option.BETWEEN, Side.class).orElse(null))
                    .withAlternative(call.config
                            .choice(Option.ALTERNATIVE, Alternative.class)
                            .orElse(defaults.alternative()))
                    .withCorrection(call.config
                            .choice(Option.CORRECTION, Correction.class)
                            .orElse(defaults.correction()))
                    .withAlpha(call.config.number(Option.ALPHA).orElse(defaults.alpha()))
                    .withSamples(call.samplesOr(defaults.samples()));
            LoadedGraph input = call.loadForAnalysis();
            PairTest test = PairTest.of(input.sampler(), options);
            call.reservation.growBy(test.estimateBytes());
            return Rows.chain(test.run().stream(), family -> rows(family, input));
        });
    }

    private static Stream<PairRow> rows(PairFamily family, LoadedGraph input) {
        String between = Option.word(family.between());
        String warning = family.warning(Dialect.CYPHER).orElse(null);
        String nullModel = input.sampler().nullModel();
        return family.pairs().stream()
                .map(pair -> new PairRow(
                        input.node(pair.first()),
                        input.node(pair.second()),
                        family.type(),
                        between,
                        pair.observed(),
                        pair.expected(),
                        pair.pLess(),
                        pair.pGreater(),
                        pair.p(),
                        pair.pAdjusted(),
                        pair.significant(),
                        warning,
                        family.options().samples(),
                        input.sampler().seed(),
                        nullModel));
    }
}
