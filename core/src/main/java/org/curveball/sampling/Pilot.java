package org.curveball.sampling;

import java.util.function.DoubleConsumer;
import org.curveball.chain.Rng;

/**
 * A few further graphs, drawn from the centre of a test's tree, that show what to expect of each key.
 *
 * <p>The centre stands alike to every place of the tree. So the pilot cannot tell which place the observed graph has, and
 * any rule of scoring that is learnt from it keeps the test valid.
 */
final class Pilot extends Design {
    private static final int FEWEST_GRAPHS = 8;
    private static final int MOST_GRAPHS = 64;
    private static final int SAMPLES_FOR_EACH_GRAPH = 6;
    private static final int PLACES_IN_ARM = 4;
    private static final int PILOT = -5;

    private final SampleTree tree;

    Pilot(Sampler sampler, SampleTree tree, int most) {
        super(
                sampler,
                Math.max(FEWEST_GRAPHS, Math.min(Math.min(MOST_GRAPHS, most), tree.samples / SAMPLES_FOR_EACH_GRAPH)));
        this.tree = tree;
    }

    @Override
    public int armCount() {
        return Math.max(FEWEST_GRAPHS, (samples + PLACES_IN_ARM - 1) / PLACES_IN_ARM);
    }

    @Override
    public Centre centre(DoubleConsumer work) {
        return tree.centre(work);
    }

    /** Its graphs are no samples, and so no progress. */
    @Override
    Arms from(Centre centre, double progress) {
        return (arm, measure, workers) -> {
            Position position = sampler.position(centre);
            for (int index = arm; index < samples; index += armCount()) {
                long key = Rng.key(Rng.key(sampler.seed(), PILOT), index);
                position.advance(key, index == arm ? sampler.steps() : tree.shortRun(), workers, done -> {});
                measure.add(position.sample(index, key, workers), false);
            }
        };
    }
}
