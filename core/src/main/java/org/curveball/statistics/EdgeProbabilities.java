package org.curveball.statistics;

import java.util.List;
import java.util.function.Function;
import org.curveball.graph.IntGraph;
import org.curveball.option.InputException;
import org.curveball.sampling.PairClasses;
import org.curveball.sampling.SampleTree;
import org.curveball.sampling.Sampler;

/**
 * How likely pairs are to be an edge from the degrees alone. Pairs that the null model cannot tell apart are equally
 * likely, so each estimate is the share of all those pairs that the samples have. That is exact, and resolves
 * probabilities far below one over the number of samples.
 */
public final class EdgeProbabilities {
    private final int[] classOfItem;
    private final PairClasses classes;
    private final int samples;

    // By class, sums over the arms of its hits, their squares, and their products with the arm's length.
    private final double[] hits;
    private final double[] squares;
    private final double[] products;
    private double places;
    private double squaredLengths;
    private int arms;

    private EdgeProbabilities(Sampler sampler, long samples, Function<PairClasses, int[]> items) {
        this.samples = SampleCount.require(samples);
        sampler.requireEdges();
        classes = sampler.pairClasses();
        classOfItem = items.apply(classes);
        hits = new double[classes.count()];
        squares = new double[hits.length];
        products = new double[hits.length];
        sampler.tree(this.samples).walk(() -> new SampleTree.ArmVisitor() {
            private final long[] inArm = new long[hits.length];
            private final int[] scratch = new int[sampler.observed().nodeCount()];
            private int length;

            @Override
            public void visit(SampleTree.Place place) {
                if (!place.near()) {
                    classes.count(place.sample(), inArm, scratch);
                    length++;
                }
            }

            @Override
            public void finish() {
                addArm(inArm, length);
            }
        });
    }

    private void addArm(long[] inArm, double length) {
        arms += length > 0 ? 1 : 0;
        places += length;
        squaredLengths += length * length;
        for (int pairClass = 0; pairClass < inArm.length; pairClass++) {
            double count = (double) inArm[pairClass];
            hits[pairClass] += count;
            squares[pairClass] += count * count;
            products[pairClass] += count * length;
        }
    }

    /** Estimates the edges of {@code Sampler.observed()}. In a multigraph the k-th copy of a pair is in the samples that have at least k. */
    public static EdgeProbabilities of(Sampler sampler, long samples) {
        return new EdgeProbabilities(sampler, samples, PairClasses::ofObservedEdges);
    }

    /** Estimates any pairs, whether they are edges or not. They are numbered as in the list. */
    public static EdgeProbabilities of(Sampler sampler, List<Candidate> candidates, long samples) {
        IntGraph graph = sampler.observed();
        for (Candidate pair : candidates) {
            if (Math.min(pair.type(), Math.min(pair.source(), pair.target())) < 0
                    || pair.type() >= graph.typeCount()
                    || Math.max(pair.source(), pair.target()) >= graph.nodeCount()) {
                throw new InputException(
                        "%s is outside the graph, which has %s types and %s nodes, both numbered from 0.",
                        pair, graph.typeCount(), graph.nodeCount());
            }
        }
        return new EdgeProbabilities(
                sampler,
                samples,
                classes -> candidates.stream()
                        .mapToInt(pair -> classes.classOf(pair.type(), pair.source(), pair.target(), 0))
                        .toArray());
    }

    /** Returns about the most heap that the estimates of so many pairs need beyond the sampler's own. */
    public static long estimateBytes(Sampler sampler, int pairs) {
        IntGraph graph = sampler.observed();
        int lanes = sampler.samplesAtOnce(SampleCount.MAX);
        return (40L + 8L * lanes) * pairs
                + (8L * lanes + (sampler.space().isMultigraph() ? 100 : 4)) * graph.edgeCount()
                + 56 * Math.min(2L * graph.edgeCount(), (long) graph.nodeCount() * graph.typeCount());
    }

    public int samples() {
        return samples;
    }

    public double probability(int edge) {
        int pairClass = classOfItem[edge];
        return pairClass < 0
                ? (pairClass == PairClasses.ALWAYS ? 1 : 0)
                : hits[pairClass] / (places * (double) classes.size(pairClass));
    }

    /** Returns the standard error from the spread between the arms, which allows for the pooling and for the correlation within an arm. */
    public double standardError(int edge) {
        int pairClass = classOfItem[edge];
        if (pairClass < 0 || arms == 1) {
            return Math.sqrt(probability(edge) * (1 - probability(edge)));
        }
        double mean = hits[pairClass] / places;
        double deviations =
                Math.max(0, squares[pairClass] - 2 * mean * products[pairClass] + mean * mean * squaredLengths);
        return Math.sqrt(deviations * arms / (arms - 1)) / (places * (double) classes.size(pairClass));
    }
}
