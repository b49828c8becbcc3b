package org.curveball.chain.ruled;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.curveball.chain.BlockEdges;
import org.curveball.chain.Chain;
import org.curveball.chain.ChainState;
import org.curveball.chain.PairMask;
import org.curveball.chain.Rng;
import org.curveball.chain.Walk;
import org.curveball.chain.Workers;
import org.curveball.testing.Frequencies;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Compares the chain with a list of all graphs that fit its rules. */
class RuledChainTest {
    private static final long KEY = 5;
    private static final int QUICK_CASES = 6;
    private static final double TOLERANCE = 0.6;

    /** Letters are nodes. The edges of a block stand together, with their weights if strengths are kept. A bar parts two blocks. */
    private record Case(String text, boolean twoWay, boolean connected) {
        List<RuledBlock> blocks() {
            return Arrays.stream(text.split(" \\| ", -1)).map(this::block).toList();
        }

        private RuledBlock block(String part) {
            List<String> edges = List.of(part.split(" ", -1));
            int[] nodes =
                    part.chars().filter(Character::isLetter).distinct().sorted().toArray();
            IntFunction<int[]> ends = end -> edges.stream()
                    .mapToInt(edge -> Arrays.binarySearch(nodes, edge.charAt(end)))
                    .toArray();
            return new RuledBlock(
                    new BlockEdges(nodes.length, ends.apply(0), ends.apply(1)),
                    nodes,
                    twoWay,
                    PairMask.NONE,
                    edges.stream()
                            .filter(edge -> edge.length() > 2)
                            .mapToDouble(edge -> Double.parseDouble(edge.substring(2)))
                            .toArray());
        }

        boolean isWeighted() {
            return text.matches(".*\\d.*");
        }
    }

    private static final List<Case> CASES = List.of(
            new Case("ab bc cd de ef fa", true, true),
            new Case("ab bc cd de ef bg", true, true),
            new Case("ab cb cd ed ef af", false, true),
            new Case("ab cd ac | ax bx cy dy", false, true),
            new Case("ab8 ac6 ad9 bc7 bd7 cd10", true, false),
            new Case("ab2 bc3 cd4 de5 ea6", true, false),
            new Case("ab4 bc4 cd5 de5 ef5 fa6", true, true),
            new Case("ax1 ay8 bz4 bw5 cx9 cz5", false, false),
            new Case("ab3 ba4 bc5 cb5 ac6 ca7", false, false));

    private static List<Chain> chains(Case given) {
        return RuledChain.of(
                given.blocks(),
                new RuledChain.SwitchRules(
                        given.isWeighted() ? OptionalDouble.of(TOLERANCE) : OptionalDouble.empty(),
                        given.connected ? node -> node : null,
                        false),
                KEY);
    }

    private static String word(Case given, RuledBlock block, int edge, int source, int target) {
        boolean turned = given.twoWay && source > target;
        return Character.toString(block.nodes()[turned ? target : source])
                + Character.toString(block.nodes()[turned ? source : target])
                + (given.isWeighted() ? (int) block.weights()[edge] : "");
    }

    private static String graphOf(Case given, List<RuledBlock> blocks, ChainState state) {
        return IntStream.range(0, blocks.size())
                .mapToObj(index -> {
                    List<String> words = new ArrayList<>();
                    state.emit(
                            index,
                            (source, target) ->
                                    words.add(word(given, blocks.get(index), words.size(), source, target)));
                    return words.stream().sorted().collect(joining(" "));
                })
                .collect(joining(" | "));
    }

    private static Set<String> allGraphs(Case given) {
        Set<String> all = Set.of("");
        for (RuledBlock block : given.blocks()) {
            Set<String> own = new TreeSet<>();
            int[] out = given.twoWay
                    ? block.edges().degrees()
                    : block.edges().outDegrees.clone();
            place(
                    given,
                    block,
                    new ArrayList<>(),
                    out,
                    given.twoWay ? out : block.edges().inDegrees.clone(),
                    own);
            all = all.stream()
                    .flatMap(before -> own.stream().map(part -> before.isEmpty() ? part : before + " | " + part))
                    .collect(toSet());
        }
        return all.stream()
                .filter(text -> !given.connected || isConnected(text))
                .filter(text -> !given.isWeighted()
                        || cells(new Case(text, given.twoWay, false)).equals(cells(given)))
                .collect(toSet());
    }

    private static void place(
            Case given, RuledBlock block, List<String> placed, int[] out, int[] in, Set<String> found) {
        if (placed.size() == block.edges().count()) {
            found.add(placed.stream().sorted().collect(joining(" ")));
            return;
        }
        for (int source = 0; source < out.length; source++) {
            for (int target = given.twoWay ? source : 0; target < in.length; target++) {
                String word = word(given, block, placed.size(), source, target);
                if (source != target
                        && out[source] > 0
                        && in[target] > 0
                        && placed.stream().noneMatch(other -> other.startsWith(word.substring(0, 2)))) {
                    out[source]--;
                    in[target]--;
                    placed.add(word);
                    place(given, block, placed, out, in, found);
                    placed.remove(word);
                    out[source]++;
                    in[target]++;
                }
            }
        }
    }

    private static boolean isConnected(String text) {
        Set<Character> reached = new HashSet<>(Set.of('a'));
        List<String> edges = List.of(text.replace(" | ", " ").split(" ", -1));
        for (int round = 0; round < edges.size(); round++) {
            edges.stream()
                    .filter(edge -> reached.contains(edge.charAt(0)) || reached.contains(edge.charAt(1)))
                    .forEach(edge -> reached.addAll(List.of(edge.charAt(0), edge.charAt(1))));
        }
        return reached.size()
                == text.chars().filter(Character::isLetter).distinct().count();
    }

    /** The cells of one line all differ in their width. */
    private static Map<Long, Long> cells(Case given) {
        Lines lines = new Lines(given.blocks(), node -> node);
        SortedWeights sorted = new SortedWeights(lines);
        Wiring wiring = new Wiring(lines, lines.slotsAtStart(sorted.edgesByRank(new Rng(0))));
        StrengthCells cells = new StrengthCells(lines, wiring, sorted.units, TOLERANCE, KEY);
        return IntStream.range(0, lines.count()).boxed().collect(toMap(lines::name, cells::width));
    }

    /** A {@code biased} run may go on for a step if the input's first pair still has an edge. */
    private static double pValue(Case given, boolean biased) {
        Chain chain = chains(given).get(0);
        List<RuledBlock> blocks = given.blocks();
        Set<String> all = allGraphs(given);
        assertThat(all).as(given.text).hasSizeGreaterThan(2);
        return Frequencies.pValue(
                Frequencies.uniform(all),
                count -> LongStream.range(0, count).parallel().mapToObj(index -> {
                    Workers workers = new Workers(1, () -> {});
                    ChainState state = chain.start();
                    state.advance(
                            new Walk(Rng.key(KEY, index), Math.min(128, chain.defaultSteps()), workers, done -> {}));
                    String reached = graphOf(given, blocks, state);
                    if (biased && index % 2 == 0 && reached.contains(given.text.substring(0, 2))) {
                        state.advance(new Walk(Rng.key(-KEY, index), 1, workers, done -> {}));
                    }
                    return graphOf(given, blocks, state);
                }));
    }

    @Test
    void isUniformOverTheGraphsThatFitItsRules() {
        requireUniform(CASES.subList(0, QUICK_CASES));
    }

    @Test
    @Tag("slow")
    void isUniformWhereWeightsMakeManyGraphs() {
        requireUniform(CASES.subList(QUICK_CASES, CASES.size()));
    }

    private static void requireUniform(List<Case> cases) {
        for (Case given : cases) {
            assertThat(pValue(given, false)).as(given.text).isGreaterThan(Frequencies.LEVEL / CASES.size());
        }
    }

    @Test
    void theComparisonRejectsAChainThatLooksAtTheGraph() {
        assertThat(pValue(CASES.get(0), true)).isLessThan(Frequencies.LEVEL);
        assertThat(pValue(CASES.get(5), true)).isLessThan(Frequencies.LEVEL);
    }
}
