package org.curveball.prepare;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.curveball.chain.Workers;
import org.curveball.graph.EdgeException;
import org.curveball.graph.IntGraph;
import org.curveball.graph.NodeException;
import org.curveball.model.Kinds;
import org.curveball.model.NullModel;
import org.curveball.model.NullModels;
import org.curveball.model.Paths;
import org.curveball.option.Doubt;
import org.curveball.option.InputException;
import org.curveball.option.Message;
import org.curveball.option.Option;
import org.curveball.option.Question;
import org.curveball.option.Settings;
import org.curveball.sampling.Run;
import org.curveball.sampling.Sampler;
import org.curveball.sampling.input.Constraints;
import org.curveball.sampling.input.Observed;
import org.curveball.sampling.input.Sides;
import org.curveball.source.GraphSource;

/** Turns a source and its settings into a sampler, or into the questions that have to be answered first. */
public final class Preparation {
    private static final int EDGES_WORTH_A_THREAD = 1 << 16;

    private Preparation() {}

    /**
     * Prepares a source, in time linear in its size.
     *
     * @throws Question if the graph admits several null models and the settings do not choose
     * @throws InputException if the settings cannot be met
     */
    public static Sampler prepare(
            GraphSource input, Settings given, Runnable cancellationCheck, DoubleConsumer progress) {
        GraphSource source = Paths.areChosen(given) ? new PathSource(input, given, cancellationCheck) : input;
        Settings settings = given.orElse(source.defaults());
        NodeValues values = new NodeValues(source, settings);
        Prepared prepared;
        try {
            Run run = Run.of(settings, cancellationCheck, progress);
            prepared = build(source, observe(source, settings, values, run.seed()), run);
        } catch (EdgeException e) {
            throw placed(e, source.placeOf(e.edge()));
        } catch (NodeException e) {
            throw placed(e, source.placeOfNodeValues());
        }
        List<Doubt> doubts = Stream.concat(doubts(prepared), values.doubts()).toList();
        if (!doubts.isEmpty()) {
            throw new Question(doubts);
        }
        Sampler sampler = prepared.sampler();
        return sampler.withWarnings(
                Stream.concat(source.warnings(sampler.observed()).stream(), values.warnings().stream())
                        .toList());
    }

    private static Prepared build(GraphSource source, Observed observed, Run run) {
        Sampler[] sampler = new Sampler[1];
        ReturnedEdges[] returned = new ReturnedEdges[1];
        Runnable check = run.checkForCaller();
        try (Workers workers =
                new Workers(observed.graph.edgeCount() < EDGES_WORTH_A_THREAD ? 1 : run.threads(), check)) {
            workers.forEach(2, (worker, task) -> {
                if (task == 0) {
                    sampler[0] = Sampler.of(observed, run, check);
                } else {
                    returned[0] = new ReturnedEdges(source, observed);
                }
            });
        }
        return new Prepared(source, sampler[0], returned[0]);
    }

    /** Those that would follow the answer "undirected" come along, so that the run stops only once. */
    private static Stream<Doubt> doubts(Prepared prepared) {
        Optional<DirectionDoubt> direction = DirectionDoubt.of(prepared);
        Optional<Prepared> undirected = direction.map(asked -> prepared.supposing(asked.undirected()));
        return Stream.of(
                        RigidDoubt.of(prepared),
                        RepeatDoubt.of(prepared),
                        prepared.model().doubts(prepared.sampler().observed()).stream(),
                        SidesDoubt.of(prepared),
                        direction.map(DirectionDoubt::doubt).stream(),
                        underEitherReading(
                                prepared,
                                undirected,
                                reading -> SignDoubt.of(reading).or(() -> ExclusiveDoubt.of(reading))),
                        underEitherReading(prepared, undirected, OddCycleDoubt::of))
                .flatMap(some -> some);
    }

    /** Returns a doubt as it is with the edges as read and with them undirected; only once if one answer serves both. */
    private static Stream<Doubt> underEitherReading(
            Prepared prepared, Optional<Prepared> undirected, Function<Prepared, Optional<Doubt>> find) {
        Optional<Doubt> asRead = find.apply(prepared);
        Optional<Doubt> later = undirected
                .flatMap(find)
                .filter(doubt -> !asRead.map(Doubt::offers).equals(Optional.of(doubt.offers())));
        if (asRead.isPresent()
                && later.isPresent()
                && prepared.accepts(prepared.graph(), later.get().offers().get(0))) {
            return later.stream();
        }
        return Stream.concat(
                asRead.stream(),
                later
                        .map(doubt -> new Doubt(
                                Message.of("%s This matters only if they are undirected.", doubt.cause()),
                                doubt.offers()))
                        .stream());
    }

    /** Repeats that the settings leave open are merged for now, so that the other doubts can be raised along with theirs. */
    private static Observed observe(GraphSource source, Settings settings, NodeValues values, long seed) {
        IntGraph graph = Kinds.settle(values.graph(), settings);
        NullModel model = NullModels.of(graph, settings);
        return new Observed(
                graph,
                model,
                new Constraints(
                        values.of(Option.WITHIN),
                        source::missingGroup,
                        Sides.attribute(settings).isPresent() ? values.of(Option.SIDES) : null,
                        values.of(Option.ORDER),
                        source.masks(graph, model),
                        source.properties()),
                seed);
    }

    private static InputException placed(InputException error, Optional<String> place) {
        return place.map(where -> new InputException("%s: %s", where, error.message()))
                .orElse(error);
    }
}
