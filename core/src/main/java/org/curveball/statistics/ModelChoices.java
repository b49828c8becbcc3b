package org.curveball.statistics;

import java.util.List;
import java.util.stream.IntStream;
import org.curveball.graph.Buckets;
import org.curveball.graph.ConnectedParts;
import org.curveball.graph.IntGraph;
import org.curveball.model.NullModel;
import org.curveball.model.NullModels;
import org.curveball.model.Weights;
import org.curveball.option.InputException;
import org.curveball.option.Message;
import org.curveball.option.Offer;
import org.curveball.option.Option;
import org.curveball.option.Question;
import org.curveball.sampling.Sampler;

/** What some statistics ask of the null model. Without it they would find what is true of any graph with these strengths, or of any connected one. */
final class ModelChoices {
    private static final int TRIAL_SAMPLES = 9;

    private ModelChoices() {}

    static void requireFitting(Statistic statistic, Sampler sampler) {
        NullModel model = sampler.model();
        String subject = "The statistic '" + Option.word(statistic) + "'";
        if (statistic.definition.readsCounts() && !model.repeatsPairs()) {
            throw model.movesSources()
                    ? new InputException(
                            "%s follows from the weights and the strengths, so %s all but fixes it. If the weights are numbers of events, use %s in its place.",
                            subject, model.name(), Option.COUNTS.is(true))
                    : new InputException(
                            "%s is of counts, and this null model has none. Use %s.", subject, Option.COUNTS.is(true));
        }
        if (!statistic.definition.readsWeights() || model.keepsStrengths(sampler.observed())) {
            return;
        }
        if (!model.settings().has(Option.KEEP_STRENGTHS)) {
            throw ask(
                    sampler,
                    Message.of(
                            "%s reads weights, and the nodes' strengths alone can drive it. If the weights are numbers of events, there is also %s.",
                            subject, Option.COUNTS.is(true)),
                    Offer.of("is it more than the degrees and the strengths explain?", Option.KEEP_STRENGTHS.is(true)),
                    Offer.of(
                            "is it more than the degrees explain, with the weights dealt out at random?",
                            Option.KEEP_STRENGTHS.is(false)));
        }
        if (!sampler.observed().hasWeights()) {
            throw Weights.missing(subject);
        }
    }

    /** Path lengths are taken over the pairs that have a path, so a sample that falls apart has shorter ones. */
    static void requireChoiceOfConnected(Sampler sampler) {
        if (sampler.model().settings().has(Option.CONNECTED)) {
            return;
        }
        List<Integer> counts = componentsByType(sampler.observed());
        if (counts.stream().anyMatch(count -> count > 1)) {
            return;
        }
        int apart = 0;
        for (int drawn = 0; 2 * Math.max(apart, drawn - apart) < TRIAL_SAMPLES; drawn++) {
            apart += componentsByType(sampler.typicalSample(drawn).graph()).equals(counts) ? 0 : 1;
        }
        if (2 * apart > TRIAL_SAMPLES) {
            throw ask(
                    sampler,
                    Message.of(
                            "The graph is connected, but most graphs with its degrees are not, which alone changes '%s'.",
                            Option.word(Statistic.PATH_LENGTH)),
                    Offer.of("compare it with connected graphs", Option.CONNECTED.is(true)),
                    Offer.of(
                            "compare it with all graphs, over the pairs that have a path", Option.CONNECTED.is(false)));
        }
    }

    private static List<Integer> componentsByType(IntGraph graph) {
        Buckets byType = Buckets.ofKeys(graph.types(), graph.typeCount());
        ConnectedParts parts = new ConnectedParts(graph.nodeCount());
        return IntStream.range(0, graph.typeCount())
                .mapToObj(type -> parts.find(graph, byType.items(type), edge -> true))
                .toList();
    }

    /** The first offer is left out if it does not combine with the other settings. The source may not have read its weights yet. */
    private static Question ask(Sampler sampler, Message cause, Offer stricter, Offer asItIs) {
        double[] weights = new double[sampler.observed().edgeCount()];
        try {
            NullModels.of(
                    sampler.observed().withWeights(weights),
                    sampler.model().settings().with(stricter.settings()));
            return new Question(cause, List.of(stricter, asItIs));
        } catch (InputException refused) {
            return new Question(Message.of("%s %s", cause, refused.message()), List.of(asItIs));
        }
    }
}
