package org.curveball.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.Curveball;
import org.curveball.graph.IntGraph;
import org.curveball.option.Duplicates;
import org.curveball.option.Question;
import org.curveball.sampling.Sample;
import org.curveball.study.Result;
import org.curveball.testing.Graphs;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class BankTest {
    private static final TestOptions RINGS = TestOptions.DEFAULT
            .withPatterns(Bank.ring(3), Bank.ring(4), Bank.ring(5))
            .withBy("*")
            .withSamples(99);

    private static Curveball prepare(Bank bank, long seed) {
        return Curveball.builder()
                .seed(seed)
                .path(Bank.PATH)
                .duplicates(Duplicates.BUNDLE)
                .withSource("time", "amount")
                .build(bank.withPaymentNodes());
    }

    private static Stream<Finding> finds(Result<Finding> rows) {
        return rows.stream().filter(row -> row.key() != null && row.pAdjusted() <= 0.05);
    }

    @Test
    void everyRingAccountIsFoundAndAtMostOneOther() {
        Bank bank = new Bank(1, 3, 4, 4, 5);
        assertThat(finds(prepare(bank, 1).test(RINGS))
                        .map(row -> row.key().nodes().get(0))
                        .distinct())
                .containsAll(bank.ringAccounts)
                .hasSizeLessThanOrEqualTo(bank.ringAccounts.size() + 1);
    }

    private static void requireLevel(IntFunction<Curveball> banks, TestOptions... tests) {
        Map<String, Integer> runsWithFind = new TreeMap<>();
        for (int run = 0; run < 100; run++) {
            Curveball bank = banks.apply(run);
            for (TestOptions options : tests) {
                finds(bank.test(options))
                        .map(row -> row.name() + ": " + row.description())
                        .distinct()
                        .forEach(name -> runsWithFind.merge(name, 1, Integer::sum));
            }
        }
        System.out.println(runsWithFind);
        // Of 100 runs at the level 0.05, more than 14 have a find with a chance of 0.00014.
        assertThat(runsWithFind.values()).allMatch(runs -> runs <= 14);
    }

    @Test
    @Tag("slow")
    void noRingIsFoundWhereNoneIsPlanted() {
        requireLevel(run -> prepare(new Bank(100 + run), run), RINGS);
    }

    private static Curveball drawnFromTheNullModel(int run) {
        Sample sample = prepare(new Bank(100 + run), -1 - run).sample(0);
        Curveball.Builder builder =
                Curveball.builder().seed(run).duplicates(Duplicates.BUNDLE).withSource("time", "amount");
        Stream.of("time", "amount")
                .forEach(name -> builder.edgeAttribute(
                        name, sample.edgeColumns().values().apply(name)));
        return builder.build(sample.graph());
    }

    /** This pattern has many matches. It would see that a bank's busy accounts pay each other more often than the null model has them do. */
    @Test
    @Tag("slow")
    void countsSumsAndDampedPathsKeepTheirLevel() {
        TestOptions loose = RINGS.withPatterns("(a)-[p]->(b)-[q]->(c)-[r]->(a) WHERE p.time < q.time < r.time");
        requireLevel(BankTest::drawnFromTheNullModel, loose, loose.withSum("p.amount"), loose.withDamping(0.5));
    }

    @Test
    void paymentsThatAreNodesGetAQuestion() {
        IntGraph graph = new Bank(2).withPaymentNodes();
        TestOptions through = TestOptions.DEFAULT
                .withPatterns("(a)-[:SENT]->(t)-[:TO]->(b)-[:SENT]->(u)-[:TO]->(a)")
                .withSamples(9);
        Curveball plain = Curveball.builder().seed(1).build(graph);
        assertThatThrownBy(() -> plain.test(through))
                .isInstanceOf(Question.class)
                .hasMessageContainingAll("path(\"" + Bank.PATH + "\")", "path(\"none\")");
        assertThatThrownBy(() -> plain.test(sample -> 1, 9)).isInstanceOf(Question.class);
        assertThat(plain.test(through.withPatterns("(t)<-[:SENT]-(a)-[:SENT]->(u)")))
                .hasSize(1);
        assertThat(Curveball.builder().seed(1).path("none").build(graph).test(through))
                .hasSize(1);
        assertThat(Curveball.builder().seed(1).build(plain.sample(0).graph()).test(through))
                .as("without repeats")
                .hasSize(1);
    }

    @Test
    void pathsGiveWhatThePlainEdgesGive() {
        Bank bank = new Bank(3);
        bank.payments.add(new Bank.Payment(7, 7, bank.payments.get(0).time(), 1));
        int[] accounts = bank.payments.stream()
                .flatMapToInt(payment -> IntStream.of(payment.from(), payment.to()))
                .distinct()
                .sorted()
                .toArray();
        IntGraph plain = IntGraph.of(
                accounts.length,
                bank.payments.stream()
                        .mapToInt(payment -> Arrays.binarySearch(accounts, payment.from()))
                        .toArray(),
                bank.payments.stream()
                        .mapToInt(payment -> Arrays.binarySearch(accounts, payment.to()))
                        .toArray());
        TestOptions options = TestOptions.DEFAULT
                .withStatistics(List.of(Statistic.TRIADS, Statistic.CLUSTERING, Statistic.FILLED_CELLS))
                .withSamples(1);
        Function<Curveball, List<Number>> observed = curveball -> curveball.test(options).stream()
                .map(row -> row.comparison().observed())
                .toList();
        Curveball paths = prepare(bank, 1);
        assertThat(observed.apply(paths))
                .isEqualTo(observed.apply(
                        Curveball.builder().duplicates(Duplicates.BUNDLE).build(plain)));
        assertThat(paths.sample(0).edgeColumns().values().apply("amount"))
                .isEqualTo(bank.payments.stream().map(Bank.Payment::amount).toList());
    }

    @Test
    void aNameThatOccursTwiceGetsItsVariable() {
        IntGraph graph = Graphs.edges("a>b b>c c>d d>e")
                .withTypes(new int[] {0, 1, 0, 1}, List.of("SENT", "TO"))
                .withNodeAttribute("id", List.of(1, 2, 3, 4, 5));
        Curveball.Builder builder = Curveball.builder()
                .edgeAttribute("id", Arrays.asList(10, null, 30, null))
                .edgeAttribute("fee", Arrays.asList(null, 1, null, 2));
        assertThat(builder.path("(a)-[s:SENT]->(t)-[:TO]->(b) WHERE t.id > 2")
                        .build(graph)
                        .sample(0)
                        .edgeColumns()
                        .rows()
                        .apply(0))
                .isEqualTo(Map.of("s_id", 30, "t_id", 4, "fee", 2));
        assertThatThrownBy(() -> builder.path("(a)-->(t), (a)-->(b)").build(graph))
                .hasMessageContaining("one chain");
        assertThatThrownBy(() -> builder.path("(a)-[:TO]->(t)-[:TO]->(b)").build(graph))
                .hasMessageContaining("no match");
    }
}
