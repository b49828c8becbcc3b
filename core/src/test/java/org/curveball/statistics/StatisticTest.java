package org.curveball.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.curveball.graph.IntGraph;
import org.curveball.option.InputException;
import org.curveball.sampling.Sampler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StatisticTest {
    private static List<Finding> findings(IntGraph graph, Statistic... statistics) {
        TestOptions options = TestOptions.DEFAULT.withSamples(1).withStatistics(List.of(statistics));
        return SignificanceTest.of(Inputs.sampler(graph), options).run();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "directed",
                "loops",
                "multigraph",
                "multigraph loops",
                "mutual",
                "strata",
                "undirected",
                "undirected multigraph",
                "bipartite",
                "bipartite multigraph",
                "typed",
                "typed mixed",
                "typed bipartite"
            })
    void agreesWithItsDefinitionOnGraphsAndTheirSamples(String words) {
        Random random = new Random(1);
        for (int trial = 0; trial < 25; trial++) {
            int nodes = 1 + random.nextInt(14);
            int edges = 1 + random.nextInt(nodes * nodes);
            IntGraph graph = words.contains("bipartite")
                    ? IntGraph.bipartite(nodes, 9, Inputs.skewed(random, edges, nodes), Inputs.skewed(random, edges, 9))
                    : IntGraph.of(nodes, Inputs.skewed(random, edges, nodes), Inputs.skewed(random, edges, nodes));
            if (words.contains("typed")) {
                graph = graph.withTypes(Inputs.skewed(random, edges, 3), List.of("first", "second", "third"));
            }
            Sampler sampler =
                    Inputs.space(words, graph).seed(3).steps(4).build(graph).sampler();
            List<Statistic> suitable = Arrays.stream(Inputs.OF_PLAIN_GRAPHS)
                    .filter(statistic -> !StructureTest.STATISTICS.contains(statistic))
                    .filter(statistic -> statistic.suits(
                            sampler.observed().kind(sampler.observed().type(0))))
                    .toList();
            IntGraph sample = Inputs.onlySample(sampler);

            List<Finding> findings = SignificanceTest.of(
                            sampler,
                            TestOptions.DEFAULT.withStatistics(suitable).withSamples(1))
                    .run();

            assertThat(findings).extracting(Finding::statistic).containsAll(suitable);
            for (Finding finding : findings) {
                boolean loops = words.contains("loops");
                assertValue(finding, finding.comparison().observed(), Naive.value(finding, sampler.observed(), loops));
                assertValue(finding, finding.comparison().mean(), Naive.value(finding, sample, loops));
            }
        }
    }

    private static void assertValue(Finding finding, Number actual, double expected) {
        if (Double.isNaN(expected)) {
            assertThat(actual).as("%s", finding).isNull();
        } else {
            assertThat(actual.doubleValue()).as("%s", finding).isCloseTo(expected, within(1e-10));
        }
    }

    @Test
    void eachIsListedUnderItsOwnName() {
        assertThat(Statistic.values()).allMatch(statistic -> Statistic.parse(statistic.definition.name()) == statistic);
    }

    @Test
    void emptyTriadsStayExactPastAnIntAndPastALong() {
        assertThat(emptyTriads(2_400)).isEqualTo(2_301_118_402L);
        assertThat(emptyTriads(10_000_000)).isEqualTo(new BigInteger("166666616666660000002"));
    }

    private static Number emptyTriads(int nodes) {
        Finding empty = findings(IntGraph.of(nodes, new int[] {0}, new int[] {1}), Statistic.TRIADS)
                .get(0);
        assertThat(empty.name()).isEqualTo("003");
        assertThat(empty.comparison().pTwoSided()).isEqualTo(1);
        return empty.comparison().observed();
    }

    @Test
    void defaultsSuitTheGraph() {
        assertThat(findings(Inputs.parse("ab bc")))
                .extracting(Finding::name)
                .hasSize(18)
                .endsWith("300", "reciprocity", "assortativity");
        assertThat(findings(Inputs.parse("~ab bc")))
                .extracting(Finding::name)
                .containsExactly("triangles", "transitivity", "assortativity");
        assertThat(findings(Inputs.parse("10/01")))
                .extracting(finding -> finding.name() + " " + finding.between())
                .containsExactly("c-score ROWS", "c-score COLUMNS", "nodf null", "s2 ROWS", "s2 COLUMNS");
    }

    @Test
    void anUndirectedGraphHasFourKindsOfTriad() {
        assertThat(findings(Inputs.parse("~ab bc"), Statistic.TRIADS))
                .extracting(Finding::name)
                .containsExactly("003", "102", "201", "300");
    }

    @Test
    void refusesWhatSuitsNoTypeOrIsUnknown() {
        assertThatThrownBy(() -> findings(Inputs.parse("10/01"), Statistic.TRIADS))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("'triads'", "bipartite", "c-score");
        assertThatThrownBy(() -> Statistic.parse("cscore")).hasMessageContaining("Did you mean 'c-score'?");
        assertThatThrownBy(() -> TestOptions.DEFAULT.withSamples(0)).hasMessageContaining("at least 1");
        assertThatThrownBy(() -> TestOptions.DEFAULT.withSamples(1L << 32)).hasMessageContaining("at most");
    }
}
