package org.curveball.pattern;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.Curveball;
import org.curveball.graph.IntGraph;
import org.curveball.graph.NodeLabels;
import org.curveball.option.Duplicates;
import org.curveball.option.InputException;
import org.curveball.option.Loops;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;
import org.curveball.testing.Graphs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatternCounterTest {
    private static final String NAMES = "abcdef";

    private record Arrow(int from, int to, boolean directed, int type) {
        String text() {
            return "(%s)-%s-%s(%s)"
                    .formatted(
                            NAMES.charAt(from),
                            type < 0 ? "" : "[:T" + type + "]",
                            directed ? ">" : "",
                            NAMES.charAt(to));
        }

        boolean takes(IntGraph graph, int edge, int[] nodes) {
            return (type < 0 || graph.type(edge) == type)
                    && ((graph.source(edge) == nodes[from] && graph.target(edge) == nodes[to])
                            || (!directed && graph.source(edge) == nodes[to] && graph.target(edge) == nodes[from]));
        }
    }

    private record Condition(String text, Predicate<int[]> holds) {}

    private static Map<List<Integer>, Long> keys(PatternCounter counter, Sample graph) {
        Map<List<Integer>, Long> keys = new HashMap<>();
        long total = counter.count(
                graph,
                (nodes, count) -> assertThat(
                                keys.put(Arrays.stream(nodes).boxed().toList(), count))
                        .isNull());
        if (total > 0) {
            keys.put(List.of(), total);
        }
        return keys;
    }

    private static PatternCounter counter(String text, IntGraph graph, Curveball.Builder builder) {
        return new PatternCounter(text, Settings.NONE, builder.build(graph).sampler());
    }

    @Test
    void timesCompareWithIsoStringsAndDurationsHaveNoOrder() {
        IntGraph graph = Graphs.edges("a>b b>c c>a")
                .withNodeAttribute(
                        "day",
                        Stream.of(1, 2, 3)
                                .map(day -> LocalDate.of(2020, 1, day))
                                .toList())
                .withNodeAttribute(
                        "span", Stream.of(1, 2, 3).map(Duration::ofDays).toList());

        assertThat(count("(a)-->(b) WHERE a.day > '2020-01-01'", graph, Curveball.builder()))
                .isEqualTo(2);
        assertThat(count("(a)-->(b) WHERE a.day IN ['2020-01-03']", graph, Curveball.builder()))
                .isOne();
        assertThatThrownBy(() -> count("(a {day: '1/2/2020'})-->(b)", graph, Curveball.builder()))
                .hasMessageContaining("in the form '2020-01-01'");
        assertThatThrownBy(() -> count("(a)-->(b) WHERE a.span < b.span", graph, Curveball.builder()))
                .hasMessageContaining("have no order");
    }

    private static long count(String text, IntGraph graph, Curveball.Builder builder) {
        return counter(text, graph, builder)
                .count(builder.build(graph).sampler().observedAsSample(), (nodes, count) -> {});
    }

    @Test
    void agreesWithBruteForceOnRandomGraphsAndPatterns() {
        Random random = new Random(1);
        int withMatches = 0;
        for (int trial = 0; trial < 400; trial++) {
            int nodes = 6 + random.nextInt(2);
            int edges = 12 + random.nextInt(30);
            List<Integer> sizes = IntStream.range(0, nodes)
                    .mapToObj(node -> node == 5 ? null : node % 3)
                    .toList();
            IntGraph graph = IntGraph.of(
                            nodes,
                            random.ints(edges, 0, nodes).toArray(),
                            random.ints(edges, 0, nodes).toArray())
                    .withTypes(random.ints(edges, 0, 2).toArray(), List.of("T0", "T1"))
                    .withNodeAttribute("size", sizes);
            int size = 1 + random.nextInt(trial % 10 == 0 ? 6 : 5);
            List<Arrow> arrows = Stream.generate(() -> arrow(random, size))
                    .limit(1 + random.nextInt(size + 1))
                    .toList();
            List<Condition> conditions = Stream.generate(() -> condition(random, size, graph, sizes))
                    .limit(random.nextInt(3))
                    .toList();
            int[] by = random.ints(0, size).limit(random.nextInt(4)).distinct().toArray();
            withMatches += requireBruteForceCounts(graph, size, arrows, conditions, by) ? 1 : 0;
        }
        assertThat(withMatches).isGreaterThan(200);
    }

    /** Two or three leaves hang alike on one or two centres, which is what the planner counts without listing. */
    @Test
    void agreesWithBruteForceOnFans() {
        Random random = new Random(2);
        int withMatches = 0;
        for (int trial = 0; trial < 150; trial++) {
            IntGraph simple =
                    Graphs.digraph(9, (from, to) -> !from.equals(to) && random.nextInt(10) < (from < 3 ? 9 : 3));
            int repeats = trial % 3 == 0 ? 10 : 0;
            IntGraph graph = simple.select(IntStream.concat(
                            IntStream.range(0, simple.edgeCount()), random.ints(repeats, 0, simple.edgeCount()))
                    .toArray());
            int centres = trial % 4 == 0 ? 1 : 2;
            int size = centres + 2 + random.nextInt(2);
            List<Arrow> arrows = new ArrayList<>();
            for (int centre = 0; centre < centres; centre++) {
                int way = random.nextInt(5);
                for (int leaf = centres; leaf < size; leaf++) {
                    arrows.add(way == 0 ? new Arrow(leaf, centre, true, -1) : new Arrow(centre, leaf, way > 1, -1));
                }
            }
            int[] by = random.ints(0, size).limit(random.nextInt(3)).distinct().toArray();
            withMatches += requireBruteForceCounts(graph, size, arrows, List.of(), by) ? 1 : 0;
        }
        assertThat(withMatches).isGreaterThan(120);
    }

    @Test
    void fansOnTwoHubsAreCountedInStepsThatGrowWithTheEdges() {
        int shared = 50_000;
        IntGraph hubs = IntGraph.of(
                shared + 2,
                IntStream.range(0, 2 * shared).map(edge -> edge % 2).toArray(),
                IntStream.range(0, 2 * shared).map(edge -> 2 + edge / 2).toArray());
        long pairs = 2L * shared * (shared - 1);
        Map.of(
                        "(a)-->(c)<--(b)-->(d)<--(a)", pairs,
                        "(a)-->(c)<--(b)-->(d)<--(a)-->(e)<--(b)", pairs * (shared - 2),
                        "(b)<--(a)-->(c), (a)-->(d)", pairs * (shared - 2))
                .forEach((text, matches) -> {
                    PatternCounter counter = counter(text, hubs, Curveball.builder());

                    assertThat(counter.estimateSeconds()).as(text).isLessThan(0.1);
                    assertThat(counter.count(
                                    Curveball.builder().build(hubs).sampler().observedAsSample(), (nodes, count) -> {}))
                            .as(text)
                            .isEqualTo(matches);
                });
    }

    /** Returns whether the pattern has a match. */
    private static boolean requireBruteForceCounts(
            IntGraph graph, int size, List<Arrow> arrows, List<Condition> conditions, int[] by) {
        String text = IntStream.range(0, size)
                        .mapToObj(i -> "(" + NAMES.charAt(i) + "), ")
                        .collect(joining())
                + arrows.stream().map(Arrow::text).collect(joining(", "))
                + (conditions.isEmpty()
                        ? ""
                        : conditions.stream().map(Condition::text).collect(joining(" AND ", " WHERE ", "")));

        Map<List<Integer>, Long> expected = new HashMap<>();
        assign(new int[size], 0, graph.nodeCount(), bound -> {
            long ways = conditions.stream().allMatch(condition -> condition.holds.test(bound))
                    ? ways(graph, arrows, bound, new BitSet())
                    : 0;
            if (ways > 0) {
                Stream.of(
                                List.<Integer>of(),
                                Arrays.stream(by).mapToObj(i -> bound[i]).toList())
                        .distinct()
                        .forEach(key -> expected.merge(key, ways, Long::sum));
            }
        });
        Sampler sampler = Curveball.builder()
                .directed()
                .duplicates(Duplicates.MULTIGRAPH)
                .build(graph)
                .sampler();
        List<String> names =
                Arrays.stream(by).mapToObj(i -> NAMES.substring(i, i + 1)).toList();

        assertThat(keys(
                        new PatternCounter(text, Settings.NONE.with(Option.BY, names), sampler),
                        sampler.observedAsSample()))
                .as("%s by %s", text, names)
                .isEqualTo(expected);
        return !expected.isEmpty();
    }

    private static Arrow arrow(Random random, int size) {
        int from = random.nextInt(size);
        int to = size == 1 || random.nextInt(12) == 0 ? from : (from + 1 + random.nextInt(size - 1)) % size;
        return new Arrow(from, to, random.nextInt(3) > 0, random.nextInt(4) - 2);
    }

    private static Condition condition(Random random, int size, IntGraph graph, List<Integer> sizes) {
        Arrow arrow = arrow(random, size);
        Predicate<int[]> linked =
                bound -> IntStream.range(0, graph.edgeCount()).anyMatch(edge -> arrow.takes(graph, edge, bound));
        String left = NAMES.charAt(arrow.from) + ".size";
        String right = NAMES.charAt(arrow.to) + ".size";
        Function<IntPredicate, Predicate<int[]>> difference = test -> bound -> sizes.get(bound[arrow.from]) != null
                && sizes.get(bound[arrow.to]) != null
                && test.test(sizes.get(bound[arrow.from]) - sizes.get(bound[arrow.to]));
        return switch (random.nextInt(7)) {
            case 0 -> new Condition(arrow.text(), linked);
            case 1 -> new Condition(left + " = " + right, difference.apply(gap -> gap == 0));
            case 2 -> new Condition("NOT (" + left + " > " + right + ")", difference.apply(gap -> gap <= 0));
            case 3 ->
                new Condition(
                        left + " IN [0, 2.0]", bound -> Arrays.asList(0, 2).contains(sizes.get(bound[arrow.from])));
            case 4 -> new Condition(left + " IS NOT NULL", bound -> sizes.get(bound[arrow.from]) != null);
            default -> new Condition("NOT " + arrow.text(), linked.negate());
        };
    }

    private static void assign(int[] bound, int next, int nodes, Consumer<int[]> action) {
        if (next == bound.length) {
            action.accept(bound);
            return;
        }
        for (int node = 0; node < nodes; node++) {
            bound[next] = node;
            if (IntStream.range(0, next).noneMatch(earlier -> bound[earlier] == bound[next])) {
                assign(bound, next + 1, nodes, action);
            }
        }
    }

    private static long ways(IntGraph graph, List<Arrow> arrows, int[] bound, BitSet used) {
        long ways = arrows.isEmpty() ? 1 : 0;
        for (int edge = 0; edge < graph.edgeCount() && !arrows.isEmpty(); edge++) {
            if (!used.get(edge) && arrows.get(0).takes(graph, edge, bound)) {
                used.set(edge);
                ways += ways(graph, arrows.subList(1, arrows.size()), bound, used);
                used.clear(edge);
            }
        }
        return ways;
    }

    @Test
    void aBundleOrAPairListedBothWaysIsOneEdge() {
        IntGraph repeated = Graphs.edges("a>b a>b a>b b>c b>c");

        assertThat(count("(a)-->()-->(c)", repeated, Curveball.builder().duplicates(Duplicates.BUNDLE)))
                .isEqualTo(1);
        assertThat(count("(a)-->()-->(c)", repeated, Curveball.builder().duplicates(Duplicates.MERGE)))
                .isEqualTo(1);
        assertThat(count("(a)-->()-->(c)", repeated, Curveball.builder().duplicates(Duplicates.MULTIGRAPH)))
                .isEqualTo(6);
        assertThat(count(
                        "(a)--(b)",
                        Graphs.edges("a>b b>a b>c c>b"),
                        Curveball.builder().undirected()))
                .isEqualTo(4);
    }

    @Test
    void readsLabelsNamesAndEnums() {
        IntGraph graph = Graphs.edges("a>c b>c b>d")
                .withNodeLabels(
                        NodeLabels.of(List.of(List.of("Drug"), List.of("Drug"), List.of("Gene"), List.of("Odd one"))))
                .withNodeAttribute("rule", List.of(Loops.KEEP, Loops.ALLOW, Loops.KEEP, Loops.KEEP));

        assertThat(count("MATCH (:Drug)-->(:Gene)", graph, Curveball.builder())).isEqualTo(2);
        assertThat(count("(g:Gene|`Odd one`)<--(d {name: 'b'})", graph, Curveball.builder()))
                .isEqualTo(2);
        assertThat(count("(d {rule: \"ALLOW\"})-->(g) where not g:Gene", graph, Curveball.builder()))
                .isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "(a)-->(b)-->(c), (a)-->(c); 1",
                "(a)-->(b)-->(c)-->(a); 3",
                "(a)--(b)--(c)--(d)--(a); 8",
                "(a)-->(c)<--(b)-->(d)<--(a); 4"
            })
    void countsSymmetries(String text, int symmetries) {
        assertThat(counter(text, Graphs.edges("a>b b>c"), Curveball.builder()).symmetries())
                .isEqualTo(symmetries);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '"',
            value = {
                "(a)->(b); 5; Arrows are",
                "(a)-->(b; 9; expected ')'",
                "(a)<-->(b); 4; mutual pair",
                "(a); 4; an arrow",
                "(a)-[up]->(b); 6; needs a colon",
                "(a)-[:up*2]->(b); 9; fixed length",
                "(a)-[:upp]->(b); 7; Did you mean 'up'?",
                "(a:Gene)-->(b); 4; no node of the graph has the label",
                "(a {colour: 'red'})-->(b); 5; Did you mean 'color'?",
                "(a {color: 'rde'})-->(b); 5; no node's color is 'rde'",
                "(a {color: red})-->(b); 12; in quotes",
                "(a)-->(b) WHERE a.color > 3; 19; can be compared",
                "(a)-->(b) WHERE NOT (b)-->(c); 28; no node from before WHERE",
                "(a)-->(b) WHERE a.color = 'red' OR (b)-->(a); 36; testQuery",
                "(a)-->(b) WHERE a.color STARTS WITH 'r'; 25; testQuery",
                "(a)-->(b) WHERE size(a.color) > 3; 17; testQuery",
                "(a)-->(b) WHERE duration.between(a.x, b.x) > 3; 17; testQuery",
                "(a)-->(b) WHERE EXISTS { (b)-->() }; 17; testQuery",
                "p = (a)-->(b); 1; testQuery",
                "(a)-[r]->(b) WHERE r.time > 3; 22; no relationship has the property",
                "(a)-[r]->(b)-[r]->(c); 15; already names",
                "(a)-->(b) WHERE a.color + 1 > 3; 19; cannot be computed with",
                "(a)-->(b) WHERE a.color; 19; not a condition",
                "(a)-->(b) WHERE a.color = red; 27; in quotes",
                "(a)-->(b) WHERE a.color = $shade; 28; has no value",
                "(a)-->(b) WHERE a.color < duration('1 day'); 27; whole units",
                "(a)-->(b) RETURN count(*); 11; no RETURN",
                "(a)--()--()--()--()--()--(); 26; at most 6 nodes"
            })
    void anErrorPointsAtItsColumn(String text, int column, String reason) {
        IntGraph graph = Graphs.edges("a>b b>c")
                .withTypes(new int[] {0, 1}, List.of("up", "down"))
                .withNodeAttribute("color", List.of("red", "red", "blue"));

        assertThatThrownBy(() -> counter(text, graph, Curveball.builder()))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("Column " + column + " ", reason);
    }

    @Test
    void refusesAnArrowOnAnUndirectedGraph() {
        assertThatThrownBy(() -> counter(
                        "(a)-->(b)",
                        Graphs.edges("a>b b>c"),
                        Curveball.builder().undirected()))
                .hasMessageContaining("Leave out the arrowhead");
    }

    @Test
    void refusesWhatIsOutOfReach() {
        IntGraph graph = Graphs.skewed(3000, 60_000, 1);
        counter("(a)--(b)--(c)--(a)", graph, Curveball.builder()).requireWithinReach(999);

        assertThatThrownBy(() -> counter("(a)--(b)--(c)--(d)--(e)--(f)--(a)", graph, Curveball.builder())
                        .requireWithinReach(999))
                .hasMessageContainingAll("out of reach", "steps on each graph", "hours");
    }
}
