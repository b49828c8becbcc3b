package org.curveball.statistics;

import java.util.BitSet;
import java.util.List;
import org.curveball.sampling.Sampler;

/**
 * How likely each observed edge is from the degrees alone: the share of samples that have it. Edges are numbered as in
 * {@code Sampler.observed()}. In a multigraph the k-th copy of a pair is in the samples that have at least k.
 */
public final class EdgeProbabilities {
    private final int[] hits;
    private final int samples;

    private EdgeProbabilities(int[] hits, int samples) {
        this.hits = hits;
        this.samples = samples;
    }

    /** Draws the sampler's first samples and counts the edges in them. */
    public static EdgeProbabilities of(Sampler sampler, long samples) {
        int count = SampleCount.require(samples);
        sampler.requireEdges();
        int edges = sampler.observed().edgeCount();
        List<int[]> byWorker = sampler.accumulate(count, () -> new int[edges], (hits, sample) -> {
            BitSet retained = sample.retained();
            for (int edge = retained.nextSetBit(0); edge >= 0; edge = retained.nextSetBit(edge + 1)) {
                hits[edge]++;
            }
        });
        int[] total = new int[edges];
        for (int[] hits : byWorker) {
            for (int edge = 0; edge < edges; edge++) {
                total[edge] += hits[edge];
            }
        }
        return new EdgeProbabilities(total, count);
    }

    /** Returns the most heap that {@link #of} needs beyond the sampler's own. */
    public static long estimateBytes(Sampler sampler) {
        return 4L * sampler.observed().edgeCount() * (sampler.samplesAtOnce(SampleCount.MAX) + 1);
    }

    public int samples() {
        return samples;
    }

    public double probability(int edge) {
        return (double) hits[edge] / samples;
    }

    /** Returns the binomial standard error, the square root of p(1 - p) / samples. */
    public double standardError(int edge) {
        double p = probability(edge);
        return Math.sqrt(p * (1 - p) / samples);
    }
}
