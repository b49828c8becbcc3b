package org.curveball.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.curveball.Curveball;
import org.curveball.graph.IntGraph;
import org.curveball.graph.NodeLabels;
import org.curveball.sampling.Sampler;
import org.junit.jupiter.api.Test;

/** Each type is measured on its own nodes, whatever else was read. */
class TypesTest {
    private static Map<String, Number> observed(IntGraph graph, Curveball.Builder builder, Statistic... statistics) {
        TestOptions options = TestOptions.DEFAULT.withSamples(1).withStatistics(List.of(statistics));
        Map<String, Number> values = new LinkedHashMap<>();
        for (Finding finding :
                SignificanceTest.of(builder.build(graph).sampler(), options).run()) {
            if (finding.type().equals(graph.typeNames().get(0))) {
                values.put(
                        finding.name() + (finding.between() == null ? "" : " " + finding.between()),
                        finding.comparison().observed());
            }
        }
        return values;
    }

    private static Map<String, Number> observed(IntGraph graph, Statistic... statistics) {
        return observed(graph, Curveball.builder(), statistics);
    }

    private static long triples(IntGraph graph) {
        return observed(graph, Statistic.TRIADS).values().stream()
                .mapToLong(Number::longValue)
                .sum();
    }

    private static List<Long> familySizes(IntGraph graph) {
        return PairTest.of(Inputs.sampler(graph), PairOptions.DEFAULT.withSamples(1)).run().stream()
                .limit(2)
                .map(PairFamily::size)
                .toList();
    }

    /** The last so many edges are of a second type. */
    private static IntGraph typed(IntGraph graph, int ofSecond) {
        int[] types = IntStream.range(0, graph.edgeCount())
                .map(edge -> edge < graph.edgeCount() - ofSecond ? 0 : 1)
                .toArray();
        return graph.withTypes(types, List.of("first", "second"));
    }

    private static IntGraph labelled(IntGraph graph, String letters) {
        return graph.withNodeLabels(NodeLabels.of(letters.chars()
                .mapToObj(letter -> letter == '-' ? List.<String>of() : List.of(Character.toString(letter)))
                .toList()));
    }

    @Test
    void aTypeWhoseSourcesAreNeverTargetsIsAMatrixAloneOrBesideAnother() {
        Map<String, Number> ofMatrix = observed(Inputs.matrix("1110/1100/0011"));
        String edges = "ad ae af bd be cf cg";

        assertThat(observed(Inputs.edges(edges))).isEqualTo(ofMatrix);
        assertThat(observed(typed(Inputs.edges(edges + " ah hi ij"), 3))).isEqualTo(ofMatrix);
        assertThat(familySizes(typed(Inputs.edges(edges + " ah hi ij"), 3))).containsExactly(3L, 6L);
        assertThat(triples(Inputs.edges(edges))).isEqualTo(35);
        assertThat(observed(Inputs.edges(edges), Curveball.builder().directed()))
                .containsKey("reciprocity");
    }

    @Test
    void aTypeHasTheUnlinkedNodesButNotThoseOfOtherTypes() {
        Statistic[] all = Arrays.stream(Inputs.OF_PLAIN_GRAPHS)
                .filter(statistic -> statistic != Statistic.HOMOPHILY && statistic != Statistic.MOTIFS4)
                .toArray(Statistic[]::new);
        assertThat(observed(typed(Inputs.edges("ab bc ca cd de ef"), 2), all))
                .isEqualTo(observed(Inputs.edges("ab bc ca cd"), all));
        // Node d has no edge, e and f only one of the second type.
        assertThat(triples(typed(Inputs.edges("ab bc ef"), 1))).isEqualTo(4);
    }

    @Test
    void labelsBringTheirNodesIntoAType() {
        IntGraph graph = typed(Inputs.edges("ab bc fg"), 1);

        assertThat(triples(labelled(graph, "PPPPCPC"))).isEqualTo(10);
        assertThat(triples(labelled(graph, "PPP-CCC"))).isEqualTo(4);
        assertThat(triples(graph.withNodeLabels(NodeLabels.of(Collections.nCopies(7, List.of("Any")), List.of()))))
                .isEqualTo(10);
    }

    @Test
    void anUnlinkedNodeIsOnTheSideThatHasItsLabel() {
        IntGraph graph = Inputs.edges("af bf bg");

        assertThat(familySizes(labelled(graph, "RRRR-CC"))).containsExactly(6L, 1L);
        assertThat(familySizes(labelled(graph, "RRRRRRR"))).containsExactly(1L, 1L);
    }

    @Test
    void theTypesOfABipartiteGraphHaveTheirOwnRowsAndColumns() {
        assertThat(observed(typed(Inputs.matrix("1100/0110/0000/0001"), 1)))
                .isEqualTo(observed(Inputs.matrix("110/011/000")));
    }

    @Test
    void aGraphWithNoEdgeIsRefused() {
        Curveball curveball = Curveball.builder().build(IntGraph.of(3, new int[0], new int[0]));
        Sampler sampler = curveball.sampler();

        assertThatThrownBy(() -> SignificanceTest.of(sampler, TestOptions.DEFAULT))
                .hasMessageContaining("no edge");
        assertThatThrownBy(() -> EdgeProbabilities.of(sampler, 9)).hasMessageContaining("no edge");
        assertThatThrownBy(() -> PairTest.of(sampler, PairOptions.DEFAULT)).hasMessageContaining("no edge");
        assertThatThrownBy(() -> curveball.test(IntGraph::edgeCount, 9)).hasMessageContaining("no edge");
    }
}
