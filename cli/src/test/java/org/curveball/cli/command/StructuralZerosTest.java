package org.curveball.cli.command;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What comes out once a question about the null model is answered. */
class StructuralZerosTest {
    private static final Path CASES = Path.of("src", "test", "resources", "cases");

    private static List<JsonObject> rows(Path file, String options) {
        return Results.list(Results.json("test", file, "--samples 19 " + options), "statistics");
    }

    @Test
    void aSparseListOfFriendsHasItsUndirectedPathLength() {
        assertThat(Results.number(
                        rows(
                                        CASES.resolve("sparse-friends.csv"),
                                        "--undirected --statistic path-length --connected false")
                                .get(0),
                        "observed"))
                .isCloseTo(4.307, within(0.0005));
    }

    @Test
    void twoSidesComeFromTheEdgesOrFromANodeTable(@TempDir Path folder) throws IOException {
        Path graph = CASES.resolve("two-sides.gml");
        List<String> names = Pattern.compile("label \"(.*)\"")
                .matcher(Files.readString(graph))
                .results()
                .map(found -> found.group(1))
                .toList();
        Path nodes = Files.write(
                folder.resolve("nodes.csv"),
                Stream.concat(Stream.of("id,role"), names.stream().map(name -> name + "," + name.replaceAll(".*_", "")))
                        .toList());
        List<JsonObject> stated = rows(graph, "--sides role --nodes " + nodes);

        assertThat(stated)
                .map(row -> row.get("name").getAsString())
                .contains("nodf", "c-score")
                .doesNotContain("triangles");
        assertThat(rows(graph, "--sides two --statistic triangles")
                        .get(0)
                        .get("mean")
                        .getAsDouble())
                .isZero();
        assertThat(rows(graph, "--sides one --statistic triangles")
                        .get(0)
                        .get("mean")
                        .getAsDouble())
                .isPositive();
    }

    @Test
    void anAsymmetricMatrixWithACycleShowsItsDirection() {
        IntFunction<String> row = from -> IntStream.range(0, 7)
                .mapToObj(to -> Math.floorMod(to - from - 1, 7) < 2 ? "1" : "0")
                .collect(joining(",", "n" + from + ",", "\n"));
        String matrix =
                ",n0,n1,n2,n3,n4,n5,n6\n" + IntStream.range(0, 7).mapToObj(row).collect(joining());

        assertThat(Cli.pipe(matrix, "randomize", "-").ok()).hasSameSizeAs(matrix);
    }
}
