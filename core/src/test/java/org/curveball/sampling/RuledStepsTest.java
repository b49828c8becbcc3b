package org.curveball.sampling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.Curveball;
import org.curveball.graph.IntGraph;
import org.curveball.measure.Assortativity;
import org.curveball.measure.MeanPathLength;
import org.curveball.measure.Measure;
import org.curveball.measure.StatisticDefinition;
import org.curveball.measure.Triangles;
import org.curveball.measure.WeightedClustering;
import org.curveball.measure.WeightedRichClub;
import org.curveball.measure.view.TypeLayer;
import org.curveball.measure.view.TypeView;
import org.curveball.testing.Frequencies;
import org.curveball.testing.Graphs;
import org.curveball.testing.WeightedInputs;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares the default steps of the switches under a rule with runs of more than twenty times the length. It prints the gaps. */
@Tag("slow")
class RuledStepsTest {
    private static final int LONG_RUNS = 4;
    private static final int SAMPLES = 200;
    private static final double TOLERANCE = 0.2;

    private static IntGraph input(String name) throws IOException {
        String data = System.getenv("CURVEBALL_DATA");
        assumeTrue(data != null || !name.matches("connectome|food web"), "CURVEBALL_DATA is not set");
        return switch (name) {
            case "connectome" -> WeightedInputs.connectome(Path.of(data));
            case "food web" -> WeightedInputs.foodWeb(Path.of(data));
            case "complete" -> WeightedInputs.distances(50, distance -> 1 / (distance + 0.01));
            case "tree" -> WeightedInputs.nearTree(400, 20);
            default -> WeightedInputs.powerLaw(400, 1500);
        };
    }

    private static double[][] measure(Stream<Sampler> samplers, int each, List<StatisticDefinition> statistics) {
        return samplers.flatMap(sampler -> {
                    TypeLayer layer = TypeLayer.of(sampler).get(0);
                    List<Measure> middles = statistics.stream()
                            .map(statistic -> statistic.measures(layer, false))
                            .map(all -> all.get(all.size() / 2))
                            .toList();
                    return sampler.map(0, each, sample -> {
                        TypeView view = new TypeView(
                                layer, sample.graph(), new int[sample.graph().nodeCount()], (done, total) -> {});
                        return middles.stream()
                                .mapToDouble(
                                        measure -> measure.value().apply(view).doubleValue())
                                .toArray();
                    });
                })
                .toArray(double[][]::new);
    }

    /** Returns the largest gap between the means, in standard deviations. */
    private static double gap(
            String name, Sampler sampler, long steps, int samples, List<StatisticDefinition> statistics) {
        double[][] judged = measure(Stream.of(sampler.withSteps(steps)), samples, statistics);
        double[][] longer = measure(
                IntStream.range(0, LONG_RUNS)
                        .parallel()
                        .mapToObj(run -> sampler.withSteps(20 * sampler.steps() + run)
                                .exchangeable()
                                .withSteps(sampler.steps()))
                        .toList()
                        .stream(),
                samples / LONG_RUNS,
                statistics);
        double worst = 0;
        for (int i = 0; i < statistics.size(); i++) {
            int index = i;
            double mean = Arrays.stream(longer)
                    .mapToDouble(row -> row[index])
                    .average()
                    .orElseThrow();
            double sd = Math.sqrt(Arrays.stream(longer)
                    .mapToDouble(row -> Math.pow(row[index] - mean, 2))
                    .average()
                    .orElseThrow());
            double gap = sd < 1e-12
                    ? 0
                    : (Arrays.stream(judged)
                                            .mapToDouble(row -> row[index])
                                            .average()
                                            .orElseThrow()
                                    - mean)
                            / sd;
            System.out.printf(
                    "%s, %d steps, %s: %+.2f sd%n",
                    name, steps, statistics.get(i).name(), gap);
            worst = Math.max(worst, Math.abs(gap));
        }
        return worst;
    }

    private static double bound(int samples) {
        return TOLERANCE + Frequencies.zBound(20) * Math.sqrt(2.0 / samples);
    }

    @ParameterizedTest
    @ValueSource(strings = {"connectome", "food web", "complete", "tree", "power law"})
    void strengthsSettle(String name) throws IOException {
        Sampler sampler = Curveball.builder()
                .seed(1)
                .keepStrengths()
                .connected(name.equals("tree"))
                .build(Graphs.stated(input(name)))
                .sampler()
                .withoutRelabelling();
        assertThat(gap(
                        name,
                        sampler,
                        sampler.steps(),
                        SAMPLES,
                        List.of(new WeightedClustering(), new WeightedRichClub())))
                .isLessThan(bound(SAMPLES));
    }

    @ParameterizedTest
    @ValueSource(strings = {"connectome", "food web", "tree", "power law"})
    void connectedGraphsSettle(String name) throws IOException {
        Sampler sampler = Curveball.builder()
                .seed(1)
                .connected()
                .build(Graphs.stated(input(name)))
                .sampler()
                .withoutRelabelling();
        List<StatisticDefinition> statistics = List.of(new MeanPathLength(), new Triangles(), new Assortativity());
        assertThat(gap(name, sampler, sampler.steps(), 10 * SAMPLES, statistics))
                .isLessThan(bound(10 * SAMPLES));
        // The connectome has no leaves, so its shortest run is four windows of a whole round, and that mixes it.
        if (!name.equals("connectome")) {
            assertThat(gap(name, sampler, 1, 10 * SAMPLES, statistics)).isGreaterThan(bound(10 * SAMPLES));
        }
    }
}
