package org.curveball.pattern;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.Curveball;
import org.curveball.graph.Columns;
import org.curveball.graph.IntGraph;
import org.curveball.option.Duplicates;
import org.curveball.option.Option;
import org.curveball.option.Question;
import org.curveball.option.Settings;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;
import org.curveball.statistics.Finding;
import org.curveball.statistics.TestOptions;
import org.curveball.study.Result;
import org.curveball.testing.Graphs;
import org.junit.jupiter.api.Test;

class EdgeConditionTest {
    /** A match of brute force: its nodes, and the amount and price on each of its edges. */
    private record Match(List<Integer> nodes, List<Integer> amounts, List<Integer> prices) {}

    /** Takes the ends of the links p, q and r, as far as there are any. */
    private record Shape(String text, List<List<Integer>> links) {}

    private record Condition(String text, Predicate<Match> holds) {}

    private static final List<Shape> SHAPES = List.of(
            new Shape("(a)-[p]->(b)-[q]->(c)-[r]->(a)", List.of(List.of(0, 1), List.of(1, 2), List.of(2, 0))),
            new Shape("(a)-[p]->(b), (a)-[q]->(b)<-[r]-(c)", List.of(List.of(0, 1), List.of(0, 1), List.of(2, 1))),
            new Shape("(a)-[p]->(b)-[q]->(b)-[r]->(c)", List.of(List.of(0, 1), List.of(1, 1), List.of(1, 2))),
            new Shape("(b)<-[p]-(a)-[q]->(c), (a)-->(d)", List.of(List.of(0, 1), List.of(0, 2), List.of(0, 3))),
            new Shape("(a)-[p]->(b)-[q]->(a)-->(c)", List.of(List.of(0, 1), List.of(1, 0), List.of(0, 2))));

    private static boolean both(Match match, BiPredicate<Integer, Integer> test) {
        return match.amounts.get(0) != null
                && match.amounts.get(1) != null
                && test.test(match.amounts.get(0), match.amounts.get(1));
    }

    private static final List<Condition> CONDITIONS = List.of(
            new Condition("p.amount < q.amount", match -> both(match, (p, q) -> p < q)),
            new Condition("NOT p.amount >= q.amount", match -> both(match, (p, q) -> p < q)),
            new Condition(
                    "0.5 * p.amount < q.amount <= p.amount + 1",
                    match -> both(match, (p, q) -> 0.5 * p < q && q <= p + 1)),
            new Condition(
                    "abs(p.amount - q.amount) / 2 > 0.5 - -0.25",
                    match -> both(match, (p, q) -> Math.abs(p - q) > 1.5)),
            new Condition(
                    "p.amount IS NULL OR q.price > a.size * 2",
                    match -> match.amounts.get(0) == null || match.prices.get(1) > match.nodes.get(0) % 3 * 2),
            new Condition(
                    "NOT (p.amount = q.amount OR p.price = 1)",
                    match -> both(match, (p, q) -> !p.equals(q)) && match.prices.get(0) != 1),
            new Condition(
                    "p.amount = q.amount OR a.size = b.size",
                    match -> both(match, Integer::equals) || match.nodes.get(0) % 3 == match.nodes.get(1) % 3),
            new Condition(
                    "p.price + a.size IN [2, 3] AND a.size <> c.size",
                    match -> Set.of(2, 3).contains(match.prices.get(0) + match.nodes.get(0) % 3)
                            && match.nodes.get(0) % 3 != match.nodes.get(2) % 3));

    private static void forEachMatch(Sample sample, Shape shape, List<Integer> edges, Consumer<Match> action) {
        IntGraph graph = sample.graph();
        Map<Integer, Integer> nodes = new TreeMap<>();
        for (int link = 0; link < edges.size(); link++) {
            for (int end = 0; end < 2; end++) {
                int node = end == 0 ? graph.source(edges.get(link)) : graph.target(edges.get(link));
                if (nodes.computeIfAbsent(shape.links.get(link).get(end), unseen -> node) != node) {
                    return;
                }
            }
        }
        if (edges.size() < shape.links.size()) {
            IntStream.range(0, graph.edgeCount())
                    .filter(edge -> !edges.contains(edge))
                    .forEach(edge -> forEachMatch(
                            sample,
                            shape,
                            Stream.concat(edges.stream(), Stream.of(edge)).toList(),
                            action));
        } else if (Set.copyOf(nodes.values()).size() == nodes.size()) {
            Columns columns = sample.edgeColumns();
            Function<String, List<Integer>> along = name -> edges.stream()
                    .map(edge -> (Integer) columns.values().apply(name).get(edge))
                    .toList();
            action.accept(new Match(List.copyOf(nodes.values()), along.apply("amount"), along.apply("price")));
        }
    }

    @Test
    void agreesWithBruteForceOnSamples() {
        Random random = new Random(3);
        int withMatches = 0;
        for (int trial = 0; trial < 240; trial++) {
            IntGraph graph = IntGraph.of(
                            6,
                            random.ints(28, 0, 6).toArray(),
                            random.ints(28, 0, 6).toArray())
                    .withNodeAttribute("size", List.of(0, 1, 2, 0, 1, 2));
            boolean bundled = trial % 3 == 0;
            Curveball curveball = Curveball.builder()
                    .seed(trial)
                    .directed()
                    .duplicates(bundled ? Duplicates.BUNDLE : Duplicates.MULTIGRAPH)
                    .edgeAttribute(
                            "amount",
                            IntStream.range(0, 28)
                                    .mapToObj(edge -> edge % 7 == 0 ? null : random.nextInt(5))
                                    .toList())
                    .edgeAttribute(
                            "price",
                            IntStream.range(0, 28)
                                    .mapToObj(edge -> bundled ? graph.target(edge) : edge % 6)
                                    .toList())
                    .withSource("amount")
                    .withTarget("price")
                    .build(graph);
            Shape shape = SHAPES.get(trial % SHAPES.size());
            Condition condition = CONDITIONS.get(trial % CONDITIONS.size());
            List<String> by =
                    List.of(List.of("*"), List.of("b"), List.of("a", "c")).get(random.nextInt(3));
            boolean sums = random.nextBoolean();
            Sample sample = curveball.sample(0);
            Map<List<Integer>, Double> expected = new HashMap<>();
            forEachMatch(sample, shape, List.of(), match -> {
                double value = !condition.holds.test(match) ? 0 : sums ? match.prices.get(1) / 4.0 : 1;
                Stream<List<Integer>> keys = by.contains("*")
                        ? match.nodes.stream().map(List::of)
                        : Stream.of(by.stream()
                                .map(name -> match.nodes.get(name.charAt(0) - 'a'))
                                .toList());
                Stream.concat(keys, Stream.of(List.<Integer>of()))
                        .forEach(key -> expected.merge(key, value, Double::sum));
            });
            expected.values().removeIf(value -> value == 0);
            Settings settings = Settings.NONE.with(Option.BY, by).with(Option.SUM, sums ? "q.price / 4" : null);
            String text = shape.text + " WHERE " + condition.text;
            assertThat(amounts(new PatternCounter(text, settings, curveball.sampler()), sample))
                    .as("%s with %s", text, settings)
                    .isEqualTo(expected);
            withMatches += expected.isEmpty() ? 0 : 1;
        }
        assertThat(withMatches).isGreaterThan(180);
    }

    private static Map<List<Integer>, Double> amounts(PatternCounter counter, Sample sample) {
        Map<List<Integer>, Double> amounts = new HashMap<>();
        long total = counter.count(
                sample,
                (nodes, amount) -> amounts.put(
                        Arrays.stream(nodes).boxed().toList(), counter.amounts().toDouble(amount)));
        amounts.put(List.of(), counter.amounts().toDouble(total));
        amounts.values().removeIf(value -> value == 0);
        return amounts;
    }

    private static double count(String condition, Object first, Object second) {
        Sampler sampler = Curveball.builder()
                .edgeAttribute("time", List.of(first, second))
                .withSource("time")
                .build(Graphs.edges("a>b b>c"))
                .sampler();
        Settings settings =
                Settings.NONE.with(Option.PARAMETERS, Map.of("gap", Period.ofDays(2), "days", List.of("2020-01-31")));
        return amounts(
                        new PatternCounter("(a)-[p]->(b)-[q]->(c) WHERE " + condition, settings, sampler),
                        sampler.observedAsSample())
                .getOrDefault(List.of(), 0.0);
    }

    @Test
    void durationsShiftEveryFormOfTime() {
        assertThat(count("q.time = p.time + duration('P1M')", "2020-01-31", LocalDate.of(2020, 2, 29)))
                .isOne();
        assertThat(count("q.time - duration({weeks: 1, hours: 47}) = p.time", "2020-01-01", "2020-01-09"))
                .isOne();
        assertThat(count(
                        "q.time = duration('P1DT90M') + p.time",
                        "2020-01-01 23:00",
                        LocalDateTime.of(2020, 1, 3, 0, 30)))
                .isOne();
        assertThat(count(
                        "p.time < q.time < p.time + duration('PT1H')",
                        "2020-01-01T12:00+02:00",
                        ZonedDateTime.parse("2020-01-01T10:59Z")))
                .isOne();
        assertThat(count("p.time < q.time < p.time + duration('PT1H')", "2020-01-01T12:00+02:00", "2020-01-01T11:00Z"))
                .isZero();
        assertThat(count("q.time = p.time + $gap AND p.time IN $days", "2020-01-31", "2020-02-02"))
                .isOne();
        assertThat(count("p.time < datetime('2020-01-02') < q.time", "2020-01-01T23:00Z", "2020-01-02T00:01Z"))
                .isOne();
        assertThat(count("q.time - p.time = 1", 1_700_000_000_000_000_001L, 1_700_000_000_000_000_002L))
                .isOne();
        assertThatThrownBy(() -> count("q.time < p.time + duration('P1D')", 1, 2))
                .hasMessageContaining("86400");
        assertThatThrownBy(() -> count("q.time - p.time < 5", "2020-01-01", "2020-01-02"))
                .hasMessageContaining("duration('P1D')");
        assertThatThrownBy(() -> count("q.time < p.time", "1/2/2020", "3/1/2020"))
                .hasMessageContaining("letter by letter");
    }

    @Test
    void aPropertyNeedsItsEndUnlessEdgesAreUndirected() {
        Curveball.Builder builder = Curveball.builder().seed(1).edgeAttribute("time", List.of(1, 2));
        TestOptions options = TestOptions.DEFAULT
                .withPatterns("(a)-[p]-(b)-[q]-(c) WHERE p.time < q.time")
                .withSamples(9);
        assertThatThrownBy(() -> builder.build(Graphs.edges("a>b b>c")).test(options))
                .isInstanceOf(Question.class)
                .hasMessageContainingAll("withSource(\"time\")", "withTarget(\"time\")");
        assertThat(builder.undirected()
                        .build(Graphs.edges("a>b b>c"))
                        .test(options)
                        .get(0)
                        .comparison()
                        .observed())
                .isEqualTo(1L);
    }

    @Test
    void aSumThatTheModelKeepsIsNoFindWhateverTheOrderOfItsTerms() {
        IntGraph graph = Graphs.skewed(200, 2000, 1);
        Result<Finding> rows = Curveball.builder()
                .seed(1)
                .directed()
                .withSource("amount")
                .edgeAttribute(
                        "amount",
                        new Random(1).doubles(graph.edgeCount()).boxed().toList())
                .build(graph)
                .test(TestOptions.DEFAULT
                        .withPatterns("(a)-[p]->(b)")
                        .withSum("p.amount")
                        .withBy("a")
                        .withSamples(99));
        assertThat(rows)
                .hasSizeGreaterThan(100)
                .allMatch(row -> row.comparison().pTwoSided() == 1);
        assertThat(rows.warnings()).singleElement().asString().contains("the same on every sample");
    }

    @Test
    void dampingWeighsEachPathByTheDegreesInItsTypes() {
        // Drugs a and b bind genes g and h, of which the disease s involves both and t one.
        IntGraph graph = Graphs.edges("a>g a>h b>g s>g s>h t>g")
                .withTypes(new int[] {0, 0, 0, 1, 1, 1}, List.of("BINDS", "INVOLVES"));
        Map<String, Double> observed = Curveball.builder()
                .seed(1)
                .build(graph)
                .test(TestOptions.DEFAULT
                        .withPatterns("(d)-[:BINDS]->(x)<-[:INVOLVES]-(e)")
                        .withDamping(0.5)
                        .withBy("d", "e")
                        .withSamples(9))
                .stream()
                .filter(row -> row.key() != null)
                .collect(Collectors.toMap(
                        row -> String.join("", row.key().names()),
                        row -> row.comparison().observed().doubleValue()));
        assertThat(observed.get("as"))
                .isCloseTo(1 / Math.sqrt(2 * 2 * 2 * 2) + 1 / Math.sqrt(2 * 1 * 1 * 2), within(1e-12));
        assertThat(observed.get("bt")).isCloseTo(1 / Math.sqrt(1 * 2 * 2 * 1), within(1e-12));
    }
}
