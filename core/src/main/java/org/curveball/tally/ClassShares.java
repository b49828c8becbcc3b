package org.curveball.tally;

import java.io.Serializable;
import org.curveball.sampling.ArmMeasure;
import org.curveball.sampling.PairClasses;
import org.curveball.sampling.Sample;

/** For each class of equally likely pairs, the share of its pairs that the samples so far have. */
public final class ClassShares {
    private final PairClasses classes;
    private final HitSums sums;

    public ClassShares(PairClasses classes) {
        this.classes = classes;
        sums = new HitSums(classes.count());
    }

    /** Returns the measure of one arm. Samples near the observed graph are left out. */
    public static ArmMeasure<Serializable> newArm(PairClasses classes, int nodeCount) {
        return new ArmMeasure<>() {
            private final long[] inArm = new long[classes.count()];
            private final int[] scratch = new int[nodeCount];
            private int length;

            @Override
            public void add(Sample sample, boolean near) {
                if (!near) {
                    classes.count(sample, inArm, scratch);
                    length++;
                }
            }

            @Override
            public Serializable result() {
                return new HitSums.ArmHits(inArm, length);
            }
        };
    }

    /** Takes the result of an arm, or of several that were joined. */
    public void add(Serializable result) {
        sums.add(result);
    }

    public static Serializable join(Serializable first, Serializable second) {
        return (first instanceof HitSums.ArmHits arm ? new HitSums(arm.hits().length).add(arm) : (HitSums) first)
                .add(second);
    }

    /** Returns 0 or 1 only for a forced pair. Where the samples differ on a class, it is their plain share, which is unbiased. */
    public double probability(int pairClass) {
        if (pairClass < 0) {
            return pairClass == PairClasses.ALWAYS ? 1 : 0;
        }
        double trials = trials(pairClass);
        if (sums.hits[pairClass] == 0) {
            // The posterior mean under an exponential prior around the guess. It is less than one hit, and close to the
            // guess
            // if that is far less. With a guess of 1/2 it is Laplace's rule, as below.
            return 1 / (1 / Math.min(0.5, classes.roughChance(pairClass)) + trials);
        }
        return (double) sums.hits[pairClass] < trials ? (double) sums.hits[pairClass] / trials : 1 - 1 / (trials + 2);
    }

    /**
     * Returns the standard error from the spread between the arms, which allows for the pooling and for the correlation within an
     * arm. Arms that agree prove nothing, so it is at least what one more hit would change, unless the pair is forced.
     */
    public double standardError(int pairClass) {
        if (pairClass < 0) {
            return 0;
        }
        return Math.max(1 / (trials(pairClass) + 1), spread(pairClass));
    }

    private double spread(int pairClass) {
        if (sums.arms == 1) {
            return Math.sqrt(probability(pairClass) * (1 - probability(pairClass)));
        }
        double mean = (double) sums.hits[pairClass] / (double) sums.places;
        double deviations = Math.max(
                0,
                sums.squares(pairClass)
                        - 2 * mean * (double) sums.products[pairClass]
                        + mean * mean * (double) sums.squaredLengths);
        return Math.sqrt(deviations * sums.arms / (sums.arms - 1)) / trials(pairClass);
    }

    private double trials(int pairClass) {
        return (double) sums.places * (double) classes.size(pairClass);
    }
}
