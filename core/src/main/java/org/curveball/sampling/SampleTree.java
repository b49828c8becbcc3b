package org.curveball.sampling;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.curveball.chain.Rng;
import org.curveball.chain.Workers;

/**
 * The samples of a test, which need not each cost a full run (Besag and Clifford 1989).
 *
 * <p>The observed graph and the samples are the places of a tree. Its arms each start one full run from a hub, and their
 * places are a short run apart. The observed graph is put at a uniformly random place, and the chain runs outwards from
 * it along every link. The chain is symmetric, so under the null model the joint law does not depend on where it was put,
 * and its rank among the samples is uniform however few the steps.
 */
public final class SampleTree {
    private static final int FEWEST_ARMS = 8;
    private static final int PLACES_IN_ARM = 32;
    private static final int FEWEST_STEPS = 4;
    private static final int TREE = -3;
    private static final int HUB = -1;

    /**
     * One sample of the tree.
     *
     * @param near whether it is less than a full run from the observed graph. It then counts for p-values, but still
     *     resembles that graph too much to describe the null.
     */
    public record Place(Sample sample, boolean near) {}

    /** Takes consecutive places of one arm. Only one thread uses it at a time. */
    public interface ArmVisitor {
        /** Is called on the thread that drew the place, so for several arms at once. */
        void visit(Place place);

        /** Is called after the last place, for one arm at a time and always in the same order of arms. */
        void finish();
    }

    private final Sampler sampler;
    private final int samples;
    private final int arms;
    private final long key;
    private final int observedArm;

    /** How many places lie between the observed graph and the hub. */
    private final int depth;

    SampleTree(Sampler sampler, int samples) {
        this(sampler, samples, new Rng(Rng.key(sampler.seed(), TREE)).nextInt(samples + 1));
    }

    /** Places are numbered round the hub, those next to it first. */
    SampleTree(Sampler sampler, int samples, int observedPlace) {
        this.sampler = sampler;
        this.samples = samples;
        arms = Math.min(samples + 1, Math.max(FEWEST_ARMS, (samples + 1) / PLACES_IN_ARM));
        key = Rng.key(Rng.key(sampler.seed(), TREE), TREE);
        observedArm = observedPlace % arms;
        depth = observedPlace / arms;
    }

    /** Returns the steps between neighbouring places. Closer places would cost power. */
    public long shortRun() {
        return Math.min(sampler.steps(), Math.max(FEWEST_STEPS, sampler.steps() / 4));
    }

    /** Visits all samples. They are the same on every call, and have the indices from 0 in the order of their arms. */
    public void walk(Supplier<ArmVisitor> visitors) {
        walk(visitors, 1);
    }

    /** Does the same, and reports each sample as this much progress. */
    public void walk(Supplier<ArmVisitor> visitors, double progress) {
        Run run = sampler.run();
        Position hub = sampler.position();
        Position outwards = hub.copy();
        try (Workers workers = new Workers(run.threads(), run.checkForCaller())) {
            ArmVisitor visitor = visitors.get();
            walkOn(hub, new Stretch(0, depth, true), visitor, workers, progress);
            visitor.finish();
            hub.advance(Rng.key(key, HUB), sampler.steps(), workers, done -> {});
        }
        InOrder finished = new InOrder();
        sampler.ensemble().forEach(arms, (turn, lane, workers) -> {
            ArmVisitor visitor = visitors.get();
            walkOn(turn == 0 ? outwards : hub.copy(), stretch((int) turn), visitor, workers, progress);
            finished.add(turn, visitor);
        });
    }

    /** Computes a function of each sample on all threads, and hands the values over an arm at a time, in a fixed order. */
    public <T> void map(Function<? super Sample, ? extends T> function, ArmConsumer<T> consumer) {
        walk(() -> new ArmVisitor() {
            private final List<T> values = new ArrayList<>();
            private int near;

            @Override
            public void visit(Place place) {
                values.add(function.apply(place.sample));
                near += place.near ? 1 : 0;
            }

            @Override
            public void finish() {
                consumer.accept(values, near);
            }
        });
    }

    /** Takes the values at consecutive places, of which the first {@code near} are {@link Place#near}. */
    public interface ArmConsumer<T> {
        void accept(List<T> values, int near);
    }

    /** Consecutive places that lead away from the observed graph, starting next to it or next to the hub. */
    private record Stretch(int firstIndex, int length, boolean fromObserved) {}

    /** The rest of the observed graph's arm goes first, then the others. */
    private Stretch stretch(int turn) {
        if (turn == 0) {
            return new Stretch(depth, length(observedArm) - 1 - depth, true);
        }
        int arm = turn <= observedArm ? turn - 1 : turn;
        int before = arm * ((samples + 1) / arms) + Math.min(arm, (samples + 1) % arms);
        return new Stretch(before - 1 + (arm < observedArm ? length(observedArm) : 0), length(arm), false);
    }

    private int length(int arm) {
        return (samples + 1) / arms + (arm < (samples + 1) % arms ? 1 : 0);
    }

    private void walkOn(Position position, Stretch stretch, ArmVisitor visitor, Workers workers, double progress) {
        for (int i = 0; i < stretch.length; i++) {
            int index = stretch.firstIndex + i;
            long ofPlace = Rng.key(key, index);
            position.advance(
                    ofPlace, i == 0 && !stretch.fromObserved ? sampler.steps() : shortRun(), workers, done -> {});
            visitor.visit(new Place(
                    position.sample(index, ofPlace, workers),
                    stretch.fromObserved && (i + 1) * shortRun() < sampler.steps()));
            sampler.run().progress().accept(progress);
        }
    }

    /** Holds an arm back until all earlier ones are done, so that not even rounding depends on the threads. */
    private static final class InOrder {
        private final Map<Long, ArmVisitor> waiting = new HashMap<>();
        private long next;

        synchronized void add(long turn, ArmVisitor visitor) {
            waiting.put(turn, visitor);
            for (ArmVisitor ready; (ready = waiting.remove(next)) != null; next++) {
                ready.finish();
            }
        }
    }
}
