package org.curveball.benchmarks;

import java.util.List;
import org.curveball.Curveball;
import org.curveball.graph.IntGraph;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;
import org.curveball.statistics.TestOptions;

/** Times the library in this process. Preparing the graph counts; scoring the sample does not. */
final class Product {
    private static final int FEW_ROUNDS = 4;
    private static final int MORE_ROUNDS = 204;

    private Product() {}

    /** Returns what one more round costs on one thread. */
    static Timing round(IntGraph graph) {
        Sampler sampler = Curveball.builder().threads(1).build(graph).sampler();
        double extra = secondsOf(sampler.withSteps(MORE_ROUNDS)) - secondsOf(sampler.withSteps(FEW_ROUNDS));
        return new Timing(extra / (MORE_ROUNDS - FEW_ROUNDS), Double.NaN, Double.NaN);
    }

    private static double secondsOf(Sampler sampler) {
        long start = System.nanoTime();
        sampler.sample(0);
        return Timing.since(start, 1).seconds();
    }

    static Timing sample(IntGraph graph, Curveball.Builder options) {
        long start = System.nanoTime();
        Sample sample = options.build(graph).sample(0);
        return Timing.since(start, 1).withScore(sample.perturbationScore());
    }

    static Timing eachOfMany(IntGraph graph, int threads, int count) {
        long start = System.nanoTime();
        List<Sample> samples =
                Curveball.builder().threads(threads).build(graph).samples(count).toList();
        Timing timing = Timing.since(start, count);
        return timing.withScore(samples.stream()
                .mapToDouble(Sample::perturbationScore)
                .average()
                .orElseThrow());
    }

    /** Returns what a test costs for each of its samples. */
    static Timing testOfEach(IntGraph graph, TestOptions options) {
        long start = System.nanoTime();
        Curveball.builder().threads(2).build(graph).test(options);
        return Timing.since(start, options.samples());
    }
}
