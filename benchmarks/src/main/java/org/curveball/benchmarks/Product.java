package org.curveball.benchmarks;

import java.util.List;
import org.curveball.Curveball;
import org.curveball.chain.Rng;
import org.curveball.graph.IntGraph;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;
import org.curveball.statistics.PairOptions;
import org.curveball.statistics.PairTest;
import org.curveball.statistics.Side;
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

    /** Returns what a test costs for each effective sample, by the number that has the fewest. */
    static Timing testOfEach(IntGraph graph, TestOptions options) {
        return testOfEach(threads(2), graph, options);
    }

    static Timing testOfEach(Curveball.Builder model, IntGraph graph, TestOptions options) {
        long start = System.nanoTime();
        double effective = model.build(graph).test(options).stream()
                .mapToDouble(finding -> finding.comparison().effectiveSamples())
                .min()
                .orElseThrow();
        return Timing.since(start, (int) effective);
    }

    static Timing pairs(IntGraph graph) {
        long start = System.nanoTime();
        PairTest.of(threads(2).build(graph).sampler(), PairOptions.DEFAULT.withBetween(Side.ROWS))
                .run();
        return Timing.since(start, 1);
    }

    /** Times one Fisher-Yates shuffle of the targets, which no sampler can beat. */
    static Timing shuffle(IntGraph graph) {
        int[] targets = graph.targets();
        int repeats = 1 + 1_000_000 / targets.length;
        Rng rng = new Rng(1);
        long start = System.nanoTime();
        for (int i = 0; i < repeats; i++) {
            rng.shuffle(targets, 0, targets.length);
        }
        return Timing.since(start, repeats);
    }

    static Curveball.Builder threads(int threads) {
        return Curveball.builder().threads(threads);
    }
}
