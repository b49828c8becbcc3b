package org.curveball.agreement;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.Curveball;
import org.curveball.graph.IntGraph;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.statistics.TestOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Gives payments that are nodes to each front end, and expects the same sums along their paths. */
class PathsIT {
    private static final int ACCOUNTS = 12;
    private static final int PAYMENTS = 80;
    private static final String PATH = "(a)-[:SENT]->(t)-[:TO]->(b)";
    private static final String PATTERN = "(a)-[p]->(b)-[q]->(c)WHERE(p.day<q.day<p.day+duration('P9D'))";

    @TempDir
    Path folder;

    @Test
    void sumsAlongPathsAreTheSame() throws IOException {
        Random random = new Random(1);
        int[] ends = random.ints(2 * PAYMENTS, 0, ACCOUNTS).toArray();
        List<LocalDate> days = random.ints(PAYMENTS, 0, 30)
                .mapToObj(LocalDate.of(2026, 1, 1)::plusDays)
                .toList();
        // The nodes in the order in which they appear, as every front end numbers them.
        List<String> sources = IntStream.range(0, 2 * PAYMENTS)
                .mapToObj(edge -> edge < PAYMENTS ? "a" + ends[edge] : "t" + (edge - PAYMENTS))
                .toList();
        List<String> targets = IntStream.range(0, 2 * PAYMENTS)
                .mapToObj(edge -> edge < PAYMENTS ? "t" + edge : "a" + ends[edge])
                .toList();
        List<String> names = IntStream.range(0, 2 * PAYMENTS)
                .boxed()
                .flatMap(edge -> Stream.of(sources.get(edge), targets.get(edge)))
                .distinct()
                .toList();
        Function<String, LocalDate> dayOf =
                name -> name.startsWith("t") ? days.get(Integer.parseInt(name.substring(1))) : null;

        Settings settings = Settings.NONE.with(List.of(
                Option.SEED.is(5),
                Option.SAMPLES.is(39),
                Option.PATH.is(PATH),
                Option.DUPLICATES.is("bundle"),
                Option.PATTERNS.is(PATTERN),
                Option.WITH_SOURCE.is(List.of("day", "fee")),
                Option.SUM.is("p.fee/8"),
                Option.DAMPING.is(0.5),
                Option.BY.is("*")));
        List<Double> expected = Curveball.builder()
                .settings(settings)
                .edgeAttribute(
                        "fee",
                        IntStream.range(0, 2 * PAYMENTS)
                                .mapToObj(edge -> edge < PAYMENTS ? edge : null)
                                .toList())
                .build(IntGraph.of(
                                names.size(),
                                sources.stream().mapToInt(names::indexOf).toArray(),
                                targets.stream().mapToInt(names::indexOf).toArray())
                        .withTypes(
                                IntStream.range(0, 2 * PAYMENTS)
                                        .map(edge -> edge / PAYMENTS)
                                        .toArray(),
                                List.of("SENT", "TO"))
                        .withNodeAttribute("day", names.stream().map(dayOf).toList()))
                .test(new TestOptions(settings))
                .stream()
                .map(row -> row.comparison().mean())
                .toList();
        assertThat(expected).hasSize(1 + ACCOUNTS).doesNotHaveDuplicates();

        Fronts.cypher("MATCH (n) DETACH DELETE n");
        names.forEach(name -> Fronts.cypher(
                "CREATE ({name: $name, day: $days[0]})",
                Map.of(
                        "name",
                        name,
                        "days",
                        Stream.ofNullable(dayOf.apply(name)).toList())));
        Fronts.cypher(
                "UNWIND range(0, size($from) - 1) AS i MATCH (a {name: $from[i]}), (b {name: $to[i]}) WITH * ORDER BY i"
                        + " CREATE (a)-[:$(CASE WHEN i < $count THEN 'SENT' ELSE 'TO' END) {fee: CASE WHEN i < $count THEN i END}]->(b)",
                Map.of("from", sources, "to", targets, "count", PAYMENTS));
        assertThat(Fronts.cypher(
                        "CALL curveball.test($config)",
                        Map.of(
                                "config",
                                settings.with(Option.RELATIONSHIP_TYPES, List.of("SENT", "TO"))
                                        .toCypher())))
                .extracting(row -> row.get("mean").asDouble())
                .isEqualTo(expected);

        Path edges = Files.write(
                folder.resolve("edges.csv"),
                Stream.concat(
                                Stream.of("source,target,type,fee"),
                                IntStream.range(0, 2 * PAYMENTS)
                                        .mapToObj(edge -> sources.get(edge) + "," + targets.get(edge)
                                                + (edge < PAYMENTS ? ",SENT," + edge : ",TO,")))
                        .toList());
        Path nodes = Files.write(
                folder.resolve("nodes.csv"),
                Stream.concat(
                                Stream.of("id,day"),
                                names.stream().map(name -> name + "," + Objects.toString(dayOf.apply(name), "")))
                        .toList());
        String options =
                " --json --seed 5 --samples 39 --duplicates bundle --with-source day,fee --sum p.fee/8 --damping 0.5 --by * --path "
                        + PATH + " --pattern " + PATTERN;
        for (String graph : List.of(edges + " --nodes " + nodes, Fronts.address() + " --relationship-types SENT,TO")) {
            Fronts.Run run = Fronts.commandLine("test " + graph + options);
            assertThat(run.code()).as(run.err()).isZero();
            assertThat(JsonParser.parseString(run.out())
                            .getAsJsonObject()
                            .getAsJsonArray("statistics")
                            .asList())
                    .extracting(row -> row.getAsJsonObject().get("mean").getAsDouble())
                    .isEqualTo(expected);
        }
        String routed = Fronts.address().replaceFirst("^bolt", "neo4j") + "?policy=eu";
        Fronts.Run stored = Fronts.commandLine(
                "randomize " + routed + " --relationship-types SENT,TO --duplicates bundle --write --path " + PATH);
        assertThat(stored.code()).as(stored.err()).isZero();
        assertThat(Fronts.cypher("MATCH ()-[p:PATH_RANDOM]->() RETURN count(p.day)")
                        .get(0)
                        .get(0)
                        .asInt())
                .isEqualTo(PAYMENTS);
    }
}
