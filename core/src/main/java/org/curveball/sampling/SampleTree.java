package org.curveball.sampling;

import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import org.curveball.chain.Rng;
import org.curveball.chain.Workers;

/**
 * The samples of a test, which need not each cost a full run (Besag and Clifford 1989).
 *
 * <p>The observed graph and the samples are the places of a tree. Its arms each start one full run from a centre, and their
 * places are a short run apart. The observed graph is put at a uniformly random place, and the chain runs outwards from
 * it along every link. The chain is symmetric, so under the null model the joint law does not depend on where it was put,
 * and its rank among the samples is uniform however few the steps.
 */
public final class SampleTree extends Design {
    private static final int FEWEST_ARMS = 8;
    private static final int PLACES_IN_ARM = 32;
    private static final int FEWEST_STEPS = 4;
    private static final int TREE = -3;
    private static final int CENTRE = -1;

    private final int arms;
    private final long key;
    private final int observedArm;

    /** How many places lie between the observed graph and the centre. */
    private final int depth;

    private final boolean dealsFairly;

    SampleTree(Sampler sampler, int samples, boolean dealsFairly) {
        this(sampler, samples, dealsFairly, new Rng(Rng.key(sampler.seed(), TREE)).nextInt(samples + 1));
    }

    /** Places are numbered round the centre, those next to it first. */
    SampleTree(Sampler sampler, int samples, boolean dealsFairly, int observedPlace) {
        super(sampler, samples);
        this.dealsFairly = dealsFairly;
        arms = Math.min(samples + 1, Math.max(FEWEST_ARMS, (samples + 1) / PLACES_IN_ARM));
        key = Rng.key(Rng.key(sampler.seed(), TREE), TREE);
        observedArm = observedPlace % arms;
        depth = observedPlace / arms;
    }

    /** Returns the steps between neighbouring places. Closer places would cost power. */
    public long shortRun() {
        return Math.min(sampler.steps(), Math.max(FEWEST_STEPS, sampler.steps() / 4));
    }

    /** The observed graph cuts its arm in two, and each part is a unit of work. */
    @Override
    public int armCount() {
        return arms + 1;
    }

    @Override
    public Centre centre(DoubleConsumer work) {
        Run run = sampler.run();
        Position position = sampler.position();
        try (Workers workers = new Workers(run.threads(), run.checkForCaller())) {
            for (int index = 0; index < depth; index++) {
                position.advance(Rng.key(key, index), shortRun(), workers, work);
            }
            position.advance(
                    Rng.key(key, CENTRE),
                    sampler.steps(),
                    workers,
                    done -> work.accept(done * (double) sampler.steps() / (double) shortRun()));
        }
        return position.toCentre();
    }

    @Override
    Arms from(Centre centre, double progress) {
        return (arm, measure, workers) -> {
            Stretch stretch = stretch(arm);
            Position position = stretch.fromObserved ? sampler.position() : sampler.position(centre);
            for (int i = 0; i < stretch.length; i++) {
                int index = stretch.firstIndex + i;
                long ofPlace = Rng.key(key, index);
                position.advance(
                        ofPlace, i == 0 && !stretch.fromObserved ? sampler.steps() : shortRun(), workers, done -> {});
                measure.add(
                        position.sample(index, ofPlace, dealsFairly, workers),
                        stretch.fromObserved && (i + 1) * shortRun() < sampler.steps());
                sampler.run().progress().accept(progress);
            }
        };
    }

    /** Computes a function of each sample on all threads, and hands the values over an arm at a time, in a fixed order. */
    public <T> void map(Function<? super Sample, ? extends T> function, ArmConsumer<T> consumer) {
        fold(
                centre(),
                () -> ArmValues.<T>of(function),
                Integer.MAX_VALUE,
                1,
                arm -> consumer.accept(arm.values(), arm.near()));
    }

    /** Takes the values at consecutive places, of which the first {@code near} are {@linkplain ArmMeasure#add near} the observed graph. */
    public interface ArmConsumer<T> {
        void accept(List<T> values, int near);
    }

    /** Consecutive places that lead away from the observed graph, starting next to it or next to the centre. */
    private record Stretch(int firstIndex, int length, boolean fromObserved) {}

    /** The way from the observed graph to the centre goes first, then the rest of its arm, and then the other arms. */
    private Stretch stretch(int turn) {
        if (turn < 2) {
            return turn == 0 ? new Stretch(0, depth, true) : new Stretch(depth, length(observedArm) - 1 - depth, true);
        }
        int arm = turn - 2 < observedArm ? turn - 2 : turn - 1;
        int before = arm * ((samples + 1) / arms) + Math.min(arm, (samples + 1) % arms);
        return new Stretch(before - 1 + (arm < observedArm ? length(observedArm) : 0), length(arm), false);
    }

    private int length(int arm) {
        return (samples + 1) / arms + (arm < (samples + 1) % arms ? 1 : 0);
    }
}
