package org.curveball.agreement;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.Curveball;
import org.curveball.graph.EdgeProperties;
import org.curveball.graph.IntGraph;
import org.curveball.jgrapht.GraphRandomizer;
import org.curveball.option.Dialect;
import org.curveball.option.Offer;
import org.curveball.option.Option;
import org.curveball.option.Question;
import org.curveball.option.Setting;
import org.curveball.option.Settings;
import org.curveball.sampling.Sampler;
import org.curveball.sampling.input.Sides;
import org.curveball.source.ArraySource;
import org.curveball.source.Direction;
import org.curveball.statistics.EdgeProbabilities;
import org.curveball.statistics.PairOptions;
import org.curveball.statistics.PairTest;
import org.curveball.statistics.SignificanceTest;
import org.curveball.statistics.TestOptions;
import org.curveball.study.Monitor;
import org.curveball.study.Result;
import org.curveball.study.ResultField;
import org.jgrapht.Graph;
import org.jgrapht.graph.DirectedPseudograph;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.neo4j.driver.Record;
import org.neo4j.driver.types.Node;

/** Gives the same graphs and settings to a file, Bolt, the plugin, JGraphT and Java's arrays, and expects the same answer. */
class FrontEndsIT {
    private static final int NODES = 24;
    private static final Settings COMMON = Settings.NONE.with(Option.SEED, 5).with(Option.SAMPLES, 39);
    private static final Pattern OFFER = Pattern.compile("(?m)^  (\\S+(?: \\S+)*)  ");

    @TempDir
    static Path folder;

    /** An edge, which is not equal to another of the same pair. */
    private static final class Link {
        final String type;
        final int source;
        final int target;

        Link(String type, int source, int target) {
            this.type = type;
            this.source = source;
            this.target = target;
        }

        double weight() {
            return 10 + source * target % 7 / 4.0;
        }
    }

    /** The edges of each type stand together, as a database gives them. */
    private record Network(String name, List<Link> links) {
        List<String> types() {
            return links.stream().map(link -> link.type).distinct().toList();
        }

        /** In order of appearance, as every front end numbers them. */
        List<Integer> nodes() {
            return links.stream()
                    .flatMap(link -> Stream.of(link.source, link.target))
                    .distinct()
                    .toList();
        }

        @Override
        public String toString() {
            return name;
        }
    }

    private static List<Link> links(String type, BiPredicate<Integer, Integer> isEdge) {
        List<Link> links = new ArrayList<>();
        for (int pair = 0; pair < NODES * NODES; pair++) {
            if (pair / NODES != pair % NODES && isEdge.test(pair / NODES, pair % NODES)) {
                links.add(new Link(type, pair / NODES, pair % NODES));
            }
        }
        return links;
    }

    private static Network network(String name, List<Link> first, List<Link> more) {
        return new Network(name, Stream.concat(first.stream(), more.stream()).toList());
    }

    private static boolean scattered(int source, int target) {
        return (source * source * 7 + target * 11 + source * target * target) % 23 < 5;
    }

    private static final Network PLAIN = new Network("plain", links("PLAIN", FrontEndsIT::scattered));
    private static final Network ONE_WAY =
            new Network("one way", links("ONCE", (from, to) -> from < to && (from + to * to) % 3 != 0));
    private static final Network BOTH_WAYS = new Network("both ways", links("TWICE", (from, to) -> from * to % 5 == 1));
    private static final Network REPEATED =
            network("repeated", links("AGAIN", FrontEndsIT::scattered), links("AGAIN", FrontEndsIT::scattered));
    private static final Network SIGNED = network(
            "signed",
            links("FRIEND", FrontEndsIT::scattered),
            links("FOE", (from, to) -> !scattered(from, to) && (from + to) % 5 == 0 && (from % 3 == 0 || to % 2 == 0)));
    private static final Network REPEATED_BOTH_WAYS = network(
            "repeated both ways",
            links("OFTEN", (from, to) -> from * to % 5 == 1),
            links("OFTEN", (from, to) -> from * to == 6));
    private static final Network TWO_SIDES = new Network(
            "two sides",
            links(
                    "TRADES",
                    (from, to) -> (from + to) % 2 == 1 && from * to % 7 != 3 && (from < to) == ((from + to) % 4 == 1)));
    private static final List<Link> BLOCKED = links("BLOCKED", (from, to) -> (from + 2 * to) % 7 == 0);

    @BeforeAll
    static void load() throws IOException {
        Fronts.cypher("MATCH (n) DETACH DELETE n");
        Fronts.cypher(
                "UNWIND range(0, $last) AS i CREATE (:Member {name: 'n' + i, team: 't' + i % 2, year: 2000 + i})",
                Map.of("last", NODES - 1));
        for (Network network : List.of(
                PLAIN, ONE_WAY, BOTH_WAYS, REPEATED, SIGNED, REPEATED_BOTH_WAYS, TWO_SIDES, new Network("", BLOCKED))) {
            for (String type : network.types()) {
                Fronts.cypher(
                        "UNWIND $pairs AS pair MATCH (a {name: 'n' + pair[0]}), (b {name: 'n' + pair[1]})"
                                + " WITH a, b, pair ORDER BY pair[2] CREATE (a)-[:" + type
                                + " {note: 'x', weight: 10 + pair[0] * pair[1] % 7 / 4.0}]->(b)",
                        Map.of(
                                "pairs",
                                IntStream.range(0, network.links.size())
                                        .filter(i -> network.links.get(i).type.equals(type))
                                        .mapToObj(i ->
                                                List.of(network.links.get(i).source, network.links.get(i).target, i))
                                        .toList()));
            }
        }
        write("blocked.csv", "source,target", BLOCKED.stream().map(link -> "n" + link.source + ",n" + link.target));
    }

    private static Path write(String name, String header, Stream<String> rows) throws IOException {
        return Files.write(
                folder.resolve(name), Stream.concat(Stream.of(header), rows).toList());
    }

    private static Arguments given(Network network, Setting... settings) {
        return Arguments.of(network, List.of(settings));
    }

    static Stream<Arguments> answered() {
        return Stream.of(
                given(PLAIN),
                given(PLAIN, Option.KEEP_MUTUAL.is(true)),
                given(PLAIN, Option.CONNECTED.is(true)),
                given(PLAIN, Option.KEEP_STRENGTHS.is(true), Option.STEPS.is(16)),
                given(PLAIN, Option.WITHIN.is("team"), Option.LOOPS.is("allow")),
                given(PLAIN, Option.ORDER.is("year")),
                given(PLAIN, Option.FORBID.is("BLOCKED")),
                given(PLAIN, Option.METHOD.is("global"), Option.STEPS.is(3)),
                given(ONE_WAY, Option.UNDIRECTED.is(true)),
                given(ONE_WAY, Option.ORDER.is("year")),
                given(ONE_WAY, Option.DIRECTED_TYPES.is(List.of("ONCE"))),
                given(TWO_SIDES, Option.UNDIRECTED.is(true), Option.SIDES.is("two")),
                given(TWO_SIDES, Option.UNDIRECTED.is(true), Option.SIDES.is("team")),
                given(BOTH_WAYS, Option.UNDIRECTED.is(true)),
                given(REPEATED, Option.DUPLICATES.is("bundle")),
                given(REPEATED, Option.DUPLICATES.is("merge")),
                given(REPEATED, Option.DUPLICATES.is("multigraph")),
                given(SIGNED, Option.EXCLUSIVE_TYPES.is(List.of("FRIEND", "FOE"))));
    }

    static Stream<Arguments> asked() {
        return Stream.of(
                given(ONE_WAY),
                given(BOTH_WAYS),
                given(REPEATED),
                given(REPEATED_BOTH_WAYS),
                given(SIGNED),
                given(TWO_SIDES));
    }

    private static Curveball fromArrays(Network network, List<Setting> settings) {
        List<Integer> nodes = network.nodes();
        Function<List<Link>, IntGraph> numbered = links -> IntGraph.of(
                nodes.size(),
                links.stream().mapToInt(link -> nodes.indexOf(link.source)).toArray(),
                links.stream().mapToInt(link -> nodes.indexOf(link.target)).toArray());
        IntGraph graph = numbered.apply(network.links)
                .withTypes(
                        network.links.stream()
                                .mapToInt(link -> network.types().indexOf(link.type))
                                .toArray(),
                        network.types())
                .withWeights(network.links.stream().mapToDouble(Link::weight).toArray())
                .withNodeNames(node -> "n" + nodes.get(node))
                .withNodeAttribute(
                        "team", nodes.stream().map(node -> "t" + node % 2).toList())
                .withNodeAttribute("year", nodes);
        Settings all = COMMON.with(settings);
        return Curveball.builder()
                .settings(all.has(Option.FORBID) ? all.with(Option.FORBID, List.of(numbered.apply(BLOCKED))) : all)
                .build(new ArraySource(graph, EdgeProperties.of(edge -> "x"), Direction.OPEN));
    }

    private static Curveball fromJGraphT(Network network, List<Setting> settings) {
        Graph<Integer, Link> graph = new DirectedPseudograph<>(null, null, true);
        network.nodes().forEach(graph::addVertex);
        network.links.forEach(link -> {
            graph.addEdge(link.source, link.target, link);
            graph.setEdgeWeight(link, link.weight());
        });
        Settings all = COMMON.with(settings);
        GraphRandomizer<Integer, Link> randomizer = GraphRandomizer.of(
                graph,
                Curveball.builder()
                        .settings(all.with(Option.WITHIN, null)
                                .with(Option.ORDER, null)
                                .with(Option.SIDES, all.has(Option.SIDES) ? "two" : null)
                                .with(Option.FORBID, null)),
                link -> link.type);
        randomizer = all.has(Option.WITHIN) ? randomizer.within(node -> node % 2) : randomizer;
        randomizer = Sides.attribute(all).isPresent() ? randomizer.sides(node -> node % 2) : randomizer;
        randomizer = all.has(Option.ORDER) ? randomizer.order(node -> node) : randomizer;
        return (all.has(Option.FORBID)
                        ? randomizer.forbid(BLOCKED.stream()
                                .map(link -> Map.entry(link.source, link.target))
                                .toList())
                        : randomizer)
                .curveball();
    }

    /** Returns the command line's runs on a file and over Bolt. */
    private static List<Fronts.Run> fromCommandLine(String command, Network network, List<Setting> settings)
            throws IOException {
        Path edges = write(
                "edges.csv",
                "source,target,type,note,weight",
                network.links.stream()
                        .map(link -> "n" + link.source + ",n" + link.target + "," + link.type + ",x," + link.weight()));
        Path nodes = write(
                "nodes.csv",
                "id,team,year",
                network.nodes().stream().map(node -> "n" + node + ",t" + node % 2 + "," + node));
        String options = " --seed 5 --samples 39 --json " + new Offer(settings, "").spelled(Dialect.CLI);
        return List.of(
                Fronts.commandLine(command + " " + edges + " --nodes " + nodes
                        + options.replace(
                                "BLOCKED", folder.resolve("blocked.csv").toString())),
                Fronts.commandLine(command + " " + Fronts.address() + " --key name --relationship-types "
                        + String.join(",", network.types()) + options));
    }

    private static List<Record> fromPlugin(String procedure, Network network, List<Setting> settings) {
        return Fronts.cypher(
                "CALL curveball." + procedure + "($config)",
                Map.of(
                        "config",
                        COMMON.with(settings)
                                .with(Option.RELATIONSHIP_TYPES, network.types())
                                .toCypher()));
    }

    private static Result<?> study(String name, Curveball curveball) {
        Sampler sampler = curveball.sampler();
        return switch (name) {
            case "test" -> SignificanceTest.of(sampler, new TestOptions(COMMON)).run();
            case "edges" -> EdgeProbabilities.of(sampler, 39);
            default -> PairTest.of(sampler, new PairOptions(COMMON)).run(Monitor.NONE);
        };
    }

    /** Returns a value as text in which all front ends agree. */
    private static String plain(Object value, IntGraph named) {
        if (value instanceof ResultField.NodeValue node) {
            return named.nodeName(node.node());
        }
        if (value instanceof Node node) {
            return node.get("name").asString();
        }
        if (value instanceof JsonArray items) {
            return items.asList().stream()
                    .map(item -> plain(item, named))
                    .toList()
                    .toString();
        }
        if (value instanceof JsonPrimitive json) {
            return json.isNumber() ? plain(json.getAsDouble(), named) : json.getAsString();
        }
        return value instanceof Number number ? Double.toString(number.doubleValue() + 0.0) : String.valueOf(value);
    }

    private static <T> List<List<String>> rows(Result<T> result, List<String> fields, IntGraph named) {
        return result.stream()
                .map(row -> result.fields().stream()
                        .filter(field -> fields.contains(field.name()))
                        .map(field -> plain(field.value().apply(row), named))
                        .toList())
                .toList();
    }

    @ParameterizedTest
    @MethodSource("answered")
    void rowsNullModelsAndWarningsAreTheSame(Network network, List<Setting> settings) throws IOException {
        for (String name : List.of("test", "edges", "pairs")) {
            Result<?> expected = study(name, fromArrays(network, settings));
            IntGraph named = expected.graph();
            List<String> fields = expected.fields().stream()
                    .filter(field -> field.shown() != ResultField.Shown.IN_CYPHER)
                    .map(ResultField::name)
                    .toList();
            List<List<String>> rows = rows(expected, fields, named);
            assertThat(rows).isNotEmpty();

            Result<?> ofJGraphT = study(name, fromJGraphT(network, settings));
            assertThat(rows(ofJGraphT, fields, named)).isEqualTo(rows);
            assertThat(ofJGraphT.facts()).isEqualTo(expected.facts());

            for (Fronts.Run run : fromCommandLine(name, network, settings)) {
                assertThat(run.code()).as(run.err()).isZero();
                JsonObject json = JsonParser.parseString(run.out()).getAsJsonObject();
                assertThat(json.getAsJsonArray(expected.name()).asList().stream()
                                .map(row -> fields.stream()
                                        .map(field ->
                                                plain(row.getAsJsonObject().get(field), named))
                                        .toList()))
                        .isEqualTo(rows);
                assertThat(json.get("nullModel").getAsString()).isEqualTo(expected.nullModel());
                assertThat(json.getAsJsonArray("warnings").asList().stream().map(JsonElement::getAsString))
                        .isEqualTo(warnings(expected, Dialect.CLI));
            }

            List<Record> yielded = fromPlugin(name, network, settings);
            assertThat(yielded.stream()
                            .map(row -> fields.stream()
                                    .map(field -> plain(row.get(field).asObject(), named))
                                    .toList()))
                    .isEqualTo(rows);
            assertThat(yielded.get(0).get("nullModel").asString()).isEqualTo(expected.nullModel());
            assertThat(yielded.stream()
                            .map(row -> row.get("warning").asString(""))
                            .distinct()
                            .collect(joining(" "))
                            .strip())
                    .isEqualTo(String.join(" ", warnings(expected, Dialect.CYPHER)));
        }
    }

    private static List<String> warnings(Result<?> result, Dialect dialect) {
        return result.messages().stream().map(message -> message.in(dialect)).toList();
    }

    @ParameterizedTest
    @MethodSource("asked")
    void questionsAreTheSame(Network network, List<Setting> settings) throws IOException {
        Question expected = assertThrows(Question.class, () -> fromArrays(network, settings));

        for (Fronts.Run run : fromCommandLine("test", network, settings)) {
            assertThat(run.code()).isEqualTo(2);
            expected.lines(Dialect.CLI).forEach(assertThat(run.err())::containsIgnoringCase);
        }
        // The plugin names nodes by their ids, so only the settings read the same.
        assertThatThrownBy(() -> fromPlugin("test", network, settings))
                .satisfies(error ->
                        assertThat(offered(error.getMessage())).isEqualTo(offered(expected.message(Dialect.CYPHER))));
    }

    /** A graph object states its direction, so it is asked only the rest. */
    @Test
    void aGraphOfJGraphTGetsTheSameQuestionButThatAboutDirection() {
        Question ofArrays = assertThrows(Question.class, () -> fromArrays(REPEATED, List.of()));

        assertThatThrownBy(() -> fromJGraphT(REPEATED_BOTH_WAYS, List.of()))
                .satisfies(error -> assertThat(offered(error.getMessage())).isEqualTo(offered(ofArrays.getMessage())));
    }

    private static List<String> offered(String question) {
        List<String> offers =
                OFFER.matcher(question).results().map(offer -> offer.group(1)).toList();
        assertThat(offers).isNotEmpty();
        return offers;
    }
}
