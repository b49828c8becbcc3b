package org.curveball.cli.command;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.cli.Cli;
import org.curveball.cli.format.GraphFiles;
import org.curveball.cli.format.contract.FileOptions;
import org.curveball.graph.ConnectedParts;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class WeightsTest {
    private static final int NODES = 9;

    @TempDir
    Path folder;

    private static boolean isEdge(int from, int to) {
        return from != to && (from * from + 3 * to) % 5 < 3;
    }

    /** Each is spelled in a way that no program would print. */
    private static String weight(int from, int to) {
        return "7." + (10 + from * NODES + to) + "00";
    }

    private static String each(BiFunction<Integer, Integer, String> row) {
        return IntStream.range(0, NODES * NODES)
                .filter(cell -> isEdge(cell / NODES, cell % NODES))
                .mapToObj(cell -> row.apply(cell / NODES, cell % NODES) + "\n")
                .collect(joining());
    }

    private static String nodes(IntFunction<String> text, String separator) {
        return IntStream.range(0, NODES).mapToObj(text).collect(joining(separator));
    }

    private static String matrixRow(int from) {
        return nodes(to -> isEdge(from, to) ? weight(from, to) : "0", ",");
    }

    static Stream<Arguments> files() {
        String entries = each((from, to) -> (from + 1) + " " + (to + 1) + " " + weight(from, to));
        return Stream.of(
                Arguments.of(
                        "a.csv",
                        "source,target,weight\n" + each((from, to) -> "n" + from + ",n" + to + "," + weight(from, to))),
                Arguments.of(
                        "b.csv",
                        "from;to;date;flow\n"
                                + each((from, to) -> "n" + from + ";n" + to + ";2020-01-0" + (1 + from * to % 7) + ";"
                                        + weight(from, to).replace('.', ','))),
                Arguments.of("c.txt", entries),
                Arguments.of("d.txt", each((from, to) -> from + " " + to + " {'weight': " + weight(from, to) + "}")),
                Arguments.of("e.csv", nodes(WeightsTest::matrixRow, "\n") + "\n"),
                Arguments.of(
                        "f.csv",
                        "," + nodes(node -> "n" + node, ",") + "\n"
                                + nodes(from -> "n" + from + "," + matrixRow(from), "\n") + "\n"),
                Arguments.of(
                        "g.mtx",
                        "%%MatrixMarket matrix coordinate real general\n9 9 "
                                + entries.lines().count() + "\n" + entries),
                Arguments.of(
                        "h.gml",
                        "graph [ directed 1\n" + nodes(node -> "node [ id " + node + " ]\n", "")
                                + each((from, to) ->
                                        "edge [ source " + from + " target " + to + " value " + weight(from, to) + " ]")
                                + "]\n"),
                Arguments.of(
                        "i.graphml",
                        "<graphml><key id='w' for='edge' attr.name='weight' attr.type='double'/><graph edgedefault='directed'>\n"
                                + nodes(node -> "<node id='" + node + "'/>\n", "")
                                + each((from, to) -> "<edge source='" + from + "' target='" + to + "'><data key='w'>"
                                        + weight(from, to) + "</data></edge>")
                                + "</graph></graphml>\n"));
    }

    private static Map<String, Double> strengths(Path file) throws IOException {
        Settings settings = Settings.NONE.with(Option.KEEP_STRENGTHS, true);
        IntGraph graph = GraphFiles.read(
                        file.toString(), InputStream.nullInputStream(), ReadingOptions.of(settings, Kind.DIRECTED))
                .graph();
        Map<String, Double> strengths = new HashMap<>();
        for (int edge = 0; edge < graph.edgeCount(); edge++) {
            strengths.merge("from " + graph.nodeName(graph.source(edge)), graph.weight(edge), Double::sum);
            strengths.merge("to " + graph.nodeName(graph.target(edge)), graph.weight(edge), Double::sum);
        }
        return strengths;
    }

    private static List<String> spellings(String text) {
        return Pattern.compile("7[.,]\\d\\d00")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .sorted()
                .toList();
    }

    @ParameterizedTest
    @MethodSource("files")
    void everyFormatKeepsStrengthsAndWritesWeightsAsTheyWereSpelled(String name, String text) throws IOException {
        Path file = Files.writeString(folder.resolve(name), text);
        Cli.Result run = Cli.run("randomize", "--keep-strengths", file, "--directed", "--seed", 1);
        assertThat(run.ok()).isNotEqualTo(text);
        assertThat(spellings(run.out())).isNotEmpty().isEqualTo(spellings(text));
        assertThat(run.err()).contains("largest error in a strength", "of the weight moved");
        Map<String, Double> after = strengths(Files.writeString(folder.resolve("random-" + name), run.out()));
        assertThat(strengths(file))
                .hasSize(2 * NODES)
                .allSatisfy((line, before) -> assertThat(after.get(line)).isCloseTo(before, within(0.02 * before)));
    }

    @Test
    void columnsThatDescribeANodeFollowItFromRowToRow() {
        String text = "source,target,weight,source_team,target_team\n"
                + each((from, to) -> "n" + from + ",n" + to + "," + weight(from, to) + ",t" + from + ",t" + to);
        assertThat(Cli.pipe(text, "randomize", "-", "--keep-strengths", "--seed", 1)
                        .ok()
                        .lines()
                        .skip(1))
                .allMatch(row -> row.matches("n(.),n(.),.*,t\\1,t\\2"));
    }

    @Test
    void aMatrixOfOtherNumbersOffersStrengthsFirst() {
        String question =
                Cli.pipe(nodes(WeightsTest::matrixRow, "\n"), "randomize", "-").refused();
        assertThat(question.lines().skip(1).map(String::strip))
                .map(line -> line.split(" ", -1)[0])
                .containsExactly("--keep-strengths", "--binarize");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -2    | line 3 | absolute values
            NA    | line 3 | no finite number
            inf   | line 3 | no finite number
            1e999 | line 3 | finite one
            1,200 | line 3 | thousands or decimals
            """)
    void aBadWeightIsRefusedWithItsPlace(String weight, String place, String remedy) {
        assertThat(Cli.pipe(
                                "source\ttarget\tweight\na\tb\t1\nb\tc\t" + weight + "\n",
                                "randomize",
                                "-",
                                "--keep-strengths")
                        .refused())
                .contains(place, remedy);
    }

    @Test
    void aWeightAloneNamesTheColumnAndTwoColumnsAreAskedAbout() {
        String text = "source,target,x,y\n"
                + each((from, to) -> "n" + from + ",n" + to + "," + weight(from, to) + "," + weight(to, from));
        assertThat(Cli.pipe(text, "test", "-", "--keep-strengths").refused()).contains("--weight 3", "--weight 4");
        assertThat(Cli.pipe(text, "test", "-", "--weight", "y", "--statistic", "weighted-clustering")
                        .refused())
                .contains("--keep-strengths false");
        Cli.Result dealt = Cli.pipe(
                text,
                "test",
                "-",
                "--weight",
                "y",
                "--keep-strengths",
                "false",
                "--statistic",
                "weighted-clustering",
                "--samples",
                9);
        assertThat(dealt.ok()).contains("weighted-clustering");
        assertThat(dealt.err()).contains("weights from column 4 'y'", "properties stay with their source");
    }

    private static double field(String json, int row, String name) {
        return JsonParser.parseString(json)
                .getAsJsonObject()
                .getAsJsonArray("statistics")
                .get(row)
                .getAsJsonObject()
                .get(name)
                .getAsDouble();
    }

    @Test
    @Tag("slow")
    void theConnectomeAgreesWithSimulatedAnnealing() {
        double[] means = new double[2];
        for (int seed = 1; seed <= 10; seed++) {
            String json = Cli.run(
                            "test",
                            Cli.data("strucMatrix_ctx.csv"),
                            "--keep-strengths",
                            "--undirected",
                            "--samples",
                            199,
                            "--seed",
                            seed,
                            "--json")
                    .ok();
            List<JsonElement> rows = JsonParser.parseString(json)
                    .getAsJsonObject()
                    .getAsJsonArray("statistics")
                    .asList();
            // No node has 24 or 25 partners, so this is the club above 25.
            int club = IntStream.range(1, rows.size())
                    .filter(row -> rows.get(row)
                            .getAsJsonObject()
                            .get("key")
                            .toString()
                            .equals("[\"23\"]"))
                    .findFirst()
                    .orElseThrow();
            assertThat(field(json, 0, "observed")).isCloseTo(0.3406893, within(1e-7));
            assertThat(field(json, club, "observed")).isCloseTo(0.7454291, within(1e-7));
            means[0] += field(json, 0, "mean") / 10;
            means[1] += field(json, club, "mean") / 10;
            System.out.printf(
                    "seed %d: clustering %.4f +- %.4f, rich club %.4f +- %.4f, z %.2f%n",
                    seed,
                    field(json, 0, "mean"),
                    field(json, 0, "sd"),
                    field(json, club, "mean"),
                    field(json, club, "sd"),
                    field(json, club, "z"));
        }
        assertThat(means[0]).isCloseTo(0.2145, within(0.0038));
        assertThat(means[1]).isCloseTo(0.717, within(0.016));
    }

    @Test
    void connectedSamplesOfTheYeastNetworkAgreeWithVigerAndLatapy() throws IOException {
        IntGraph whole = GraphFiles.read(
                        Cli.data("galFiltered.sif").toString(), InputStream.nullInputStream(), FileOptions.NOTHING)
                .graph();
        int[] edges = IntStream.range(0, whole.edgeCount()).toArray();
        ConnectedParts parts = new ConnectedParts(whole.nodeCount());
        parts.find(whole, edges, edge -> true);
        String largest = Arrays.stream(edges)
                .boxed()
                .collect(groupingBy(edge -> parts.of(whole.source(edge))))
                .values()
                .stream()
                .max(Comparator.comparing(List::size))
                .orElseThrow()
                .stream()
                .map(edge -> whole.nodeName(whole.source(edge)) + "," + whole.nodeName(whole.target(edge)) + "\n")
                .collect(joining("", "source,target\n", ""));
        Function<String, Cli.Result> test = choice -> Cli.pipe(largest, (Object[])
                ("test - --undirected --duplicates merge --statistic path-length --seed 1 --json " + choice)
                        .strip()
                        .split(" ", -1));
        assertThat(test.apply("").refused()).contains("--connected ", "--connected false");
        assertThat(field(test.apply("--connected").ok(), 0, "mean")).isCloseTo(6.21, within(0.03));
        assertThat(field(test.apply("--connected false").ok(), 0, "mean")).isCloseTo(5.78, within(0.03));
    }
}
