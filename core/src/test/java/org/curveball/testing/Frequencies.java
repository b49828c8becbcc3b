package org.curveball.testing;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.curveball.graph.IntGraph;
import org.curveball.sampling.Sampler;

/** Chi-square tests of draws against exact probabilities. */
public final class Frequencies {
    /** The chance that a correct sampler fails one test method, whatever number of cases it has. */
    public static final double LEVEL = 0.001;

    /** How often the rarest state is expected. */
    public static final int DRAWS_FOR_STATE = 200;

    private Frequencies() {}

    /** Returns the p-value for the draws following the weights; 0 if a state without weight is drawn. */
    public static <S> double pValue(Map<S, Long> weights, LongFunction<Stream<S>> draws) {
        double total = weights.values().stream().mapToLong(Long::longValue).sum();
        long count = (long) Math.ceil(DRAWS_FOR_STATE * total / Collections.min(weights.values()));
        Map<S, Long> seen = draws.apply(count).collect(groupingBy(Function.identity(), counting()));
        if (!weights.keySet().containsAll(seen.keySet())) {
            return 0;
        }
        double chiSquare = 0;
        for (var state : weights.entrySet()) {
            double expected = count * (double) state.getValue() / total;
            chiSquare += Math.pow(seen.getOrDefault(state.getKey(), 0L) - expected, 2) / expected;
        }
        return weights.size() == 1 ? 1 : tail(chiSquare, weights.size() - 1);
    }

    public static double pValue(Family family, Sampler sampler) {
        return pValue(family.weights(), count -> sampler.map(0, count, sample -> Graphs.state(sample.graph())));
    }

    /** Bowker's test that runs from all graphs of a family pass as often one way between two classes as the other. */
    public static double pValueOfSymmetry(
            Family family, BiFunction<IntGraph, Integer, Stream<IntGraph>> runsFrom, Function<IntGraph, ?> classOf) {
        List<?> classes = family.graphs().stream().map(classOf).distinct().toList();
        int[][] counts = new int[classes.size()][classes.size()];
        for (int i = 0; i < family.graphs().size(); i++) {
            IntGraph start = family.graphs().get(i);
            int[] row = counts[classes.indexOf(classOf.apply(start))];
            runsFrom.apply(start, i).forEach(to -> row[classes.indexOf(classOf.apply(to))]++);
        }
        double chiSquare = 0;
        int pairs = 0;
        for (int from = 0; from < counts.length; from++) {
            for (int to = 0; to < from; to++) {
                int both = counts[from][to] + counts[to][from];
                if (both > 0) {
                    chiSquare += Math.pow(counts[from][to] - counts[to][from], 2) / both;
                    pairs++;
                }
            }
        }
        return tail(chiSquare, pairs);
    }

    public static <S> Map<S, Long> uniform(Collection<S> states) {
        return states.stream().collect(toMap(Function.identity(), state -> 1L));
    }

    public static double tail(double chiSquare, int degreesOfFreedom) {
        return ChiSquaredDistribution.of(degreesOfFreedom).survivalProbability(chiSquare);
    }

    /** Returns the z-score that none of so many correct estimates exceeds, at the level. */
    public static double zBound(int estimates) {
        return NormalDistribution.of(0, 1).inverseSurvivalProbability(LEVEL / 2 / estimates);
    }

    /** Asserts that each family's sampler has the family's distribution, with a Bonferroni correction. */
    public static void assertExact(Collection<Family> families, Function<Family, Sampler> samplerOf) {
        assertThat(families).isNotEmpty();
        for (Family family : families) {
            assertThat(pValue(family, samplerOf.apply(family))).as("%s", family).isGreaterThan(LEVEL / families.size());
        }
    }
}
