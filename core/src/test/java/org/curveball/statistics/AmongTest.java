package org.curveball.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.curveball.Curveball;
import org.curveball.graph.IntGraph;
import org.curveball.graph.NodeLabels;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.sampling.Sampler;
import org.curveball.testing.Graphs;
import org.junit.jupiter.api.Test;

class AmongTest {
    private static List<Object> facts(Pair pair) {
        return List.of(pair.first(), pair.second(), pair.observed(), pair.expected(), pair.pLess(), pair.pGreater());
    }

    @Test
    void theListedPairsKeepTheirValuesAndAreCorrectedAlone() {
        Sampler sampler = Curveball.builder()
                .seed(1)
                .directed()
                .build(Graphs.skewed(60, 300, 1))
                .sampler();
        PairOptions options = PairOptions.DEFAULT.withBetween(Side.ROWS).withSamples(99);
        List<Pair> all = PairTest.of(sampler, options.withAlternative(Alternative.LESS))
                .run()
                .get(0)
                .pairs();
        int[] listed = all.stream()
                .mapToInt(Pair::first)
                .distinct()
                .sorted()
                .skip(20)
                .limit(8)
                .toArray();
        PairFamily some = PairTest.of(sampler, options.among(listed)).run().get(0);
        assertThat(some.size()).isEqualTo(28);
        assertThat(some.pairs()).hasSize(28).anyMatch(pair -> pair.observed() == 0);
        assertThat(all.stream().map(AmongTest::facts))
                .containsAll(some.pairs().stream().map(AmongTest::facts).toList());
        assertThatThrownBy(() -> PairTest.of(sampler, options.among(listed[0])))
                .hasMessageContaining("no pair to test");
    }

    /** Genes 0 and 1 are each mutated in a fifth of 300 patients, and never in the same one. */
    @Test
    void mutualExclusivityIsFoundAmongAFewOfVeryManyGenes() {
        Random random = new Random(1);
        boolean[][] matrix = new boolean[20_000][300];
        for (int gene = 0; gene < matrix.length; gene++) {
            for (int patient = 0; patient < 300; patient++) {
                matrix[gene][patient] =
                        gene < 2 ? patient % 3 == gene : random.nextDouble() < (gene < 80 ? 0.15 : 0.006);
            }
        }
        Sampler sampler = Curveball.builder().seed(1).build(matrix).sampler();
        PairOptions options =
                PairOptions.DEFAULT.withAlternative(Alternative.LESS).withSamples(99);
        assertThatThrownBy(() -> PairTest.of(sampler, options)).hasMessageContaining("among");
        PairFamily family = PairTest.of(
                        sampler, options.among(IntStream.range(0, 80).toArray()).significant())
                .run()
                .get(0);
        assertThat(family.size()).isEqualTo(80 * 79 / 2);
        assertThat(family.pairs().stream().map(pair -> List.of(pair.first(), pair.second())))
                .containsExactly(List.of(0, 1));
    }

    @Test
    void aLabelChoosesTheSide() {
        List<String> user = List.of("User");
        List<String> phone = List.of("Phone");
        IntGraph graph =
                Graphs.edges("a>b c>b c>d e>d").withNodeLabels(NodeLabels.of(List.of(user, phone, user, phone, user)));
        Sampler sampler = Curveball.builder().seed(1).build(graph).sampler();
        Function<String, List<Side>> sides =
                label -> PairTest.of(sampler, new PairOptions(Settings.NONE.with(Option.BETWEEN, label))).run().stream()
                        .map(PairFamily::between)
                        .toList();
        assertThat(sides.apply("User")).containsExactly(Side.ROWS);
        assertThat(sides.apply("Phone")).containsExactly(Side.COLUMNS);
        assertThatThrownBy(() -> sides.apply("Usr")).hasMessageContaining("Did you mean 'User'?");
    }
}
