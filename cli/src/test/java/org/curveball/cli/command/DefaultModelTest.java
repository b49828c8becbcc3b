package org.curveball.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.curveball.cli.command.Results.json;
import static org.curveball.cli.command.Results.list;
import static org.curveball.cli.command.Results.number;
import static org.curveball.cli.command.Results.run;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.curveball.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The null model that a file gets, and the questions where it admits two. */
class DefaultModelTest {
    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private Path hetionet(String... types) throws IOException {
        try (InputStream bytes = new GZIPInputStream(Files.newInputStream(Cli.data("edges-5k.sif.gz")))) {
            List<String> kept =
                    Stream.concat(Stream.of("metaedge"), Stream.of(types)).toList();
            return Files.write(
                    folder.resolve("part.tsv"),
                    new String(bytes.readAllBytes(), UTF_8)
                            .lines()
                            .filter(line -> kept.contains(line.split("\t", -1)[1]))
                            .toList());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"CtD", "CtD,CbG"})
    void compoundsTreatingDiseasesAreAMatrixWhateverElseIsRead(String types) throws IOException {
        List<JsonObject> rows = list(json("test", hetionet(types.split(",", -1)), "--samples 9"), "statistics").stream()
                .filter(row -> row.get("type").getAsString().equals("CtD"))
                .toList();

        assertThat(number(rows.get(0), "observed")).isCloseTo(3.180, within(0.001));
        assertThat(number(rows.get(1), "observed")).isCloseTo(81.16, within(0.01));
        assertThat(number(rows.get(2), "observed")).isCloseTo(5.210, within(0.001));
    }

    private Path thrice(Path once) throws IOException {
        return Files.write(
                folder.resolve("thrice.txt"),
                Files.readAllLines(once).stream()
                        .flatMap(line ->
                                Collections.nCopies(line.startsWith("%") || line.startsWith("source") ? 1 : 3, line)
                                        .stream())
                        .toList());
    }

    @Test
    void writingEachRowOfTheFoodWebThreeTimesChangesNothingUnderBundle() throws IOException {
        Path plain = Cli.data("foodweb-baydry.konect");
        List<JsonObject> bundled = list(
                json("test", thrice(plain), "--statistic triangles --samples 199 --duplicates bundle"), "statistics");

        assertThat(bundled).isEqualTo(list(json("test", plain, "--statistic triangles --samples 199"), "statistics"));
        assertThat(number(bundled.get(0), "z")).isBetween(-2.0, 0.0);
    }

    @Test
    void aMultigraphThatRepeatsTooOftenIsToldSoEvenWhenQuiet() throws IOException {
        Path edges = thrice(Cli.example("jdk-packages.csv"));

        Cli.Result test = run("test", edges, "--duplicates multigraph --statistic reciprocity --samples 19 -q");
        assertThat(test.ok()).containsPattern("filled-cells +distinct pairs +1970 ");
        assertThat(test.err()).contains("1,970 distinct pairs", "--duplicates bundle");
        assertThat(run("pairs", edges, "--duplicates multigraph --samples 19 -q")
                        .err())
                .containsOnlyOnce("--duplicates bundle");

        Path drawn = file(
                "drawn.csv", run("randomize", edges, "--duplicates multigraph").ok());
        assertThat(run("test", drawn, "--duplicates multigraph --samples 99 -q").err())
                .isEmpty();
    }

    @Test
    void aBundleKeepsItsRowsWithTheirSource() throws IOException {
        Path payments = file("pay.csv", "from,to,amount\na,x,1\nb,y,2\na,x,3\nb,y,2\n");

        assertThat(run("randomize", payments, "--duplicates bundle --samples 30")
                        .ok()
                        .lines()
                        .skip(1)
                        .map(line -> line.split(",", 2))
                        .collect(Collectors.groupingBy(
                                cells -> cells[0], Collectors.mapping(cells -> cells[1], joining(" "))))
                        .values())
                .containsOnly("a,x,1 b,y,2 a,x,3 b,y,2", "a,y,1 b,x,2 a,y,3 b,x,2");
        assertThat(run("randomize", payments, "--duplicates merge").err())
                .contains("1 of the 2 dropped differed", "properties stay with their source");
    }

    @Test
    void groupsOfPlotsAloneKeepEachSpeciesTotalWithinThem() throws IOException {
        Path matrix = file("plots.csv", "plot,oak,ash,elm\np1,1,1,0\np2,0,1,1\np3,1,0,0\np4,0,0,1\n");
        Path nodes = file("nodes.csv", "id,soil\np1,wet\np2,wet\np3,dry\np4,dry\n");

        Set<String> wetPlots = new HashSet<>();
        for (int sample = 0; sample < 20; sample++) {
            Cli.Result result =
                    run("randomize", matrix, "--nodes " + nodes + " --within soil --first-sample " + sample);
            assertThat(result.err()).contains("2 groups of rows");
            wetPlots.add(result.ok().lines().skip(1).limit(2).collect(joining(" ")));
        }

        assertThat(wetPlots).containsOnly("p1,1,1,0 p2,0,1,1", "p1,0,1,1 p2,1,1,0");
        assertThat(run(
                                "randomize",
                                matrix,
                                "--within soil --nodes " + file("gap.csv", "id,soil\np1,wet\np2,wet\np4,dry\n"))
                        .refused())
                .contains("no row for node 'p3'");
    }

    @Test
    void aTableOfNumberedRowsDoesNotGroupTheColumnsOfTheSameNumbers() throws IOException {
        Path edges = file("out.two", "% bip\n1 1\n2 2\n3 1\n4 2\n");
        Path nodes = file("nodes.csv", "id,kind\n1,a\n2,b\n3,b\n4,a\n");

        Cli.Result result = run("randomize", edges, "--samples 20 --within kind --nodes " + nodes);

        assertThat(result.err()).contains("2 groups of rows in").doesNotContain("no edge moved");
    }

    @ParameterizedTest
    @ValueSource(strings = {"test", "edges", "pairs"})
    void anEmptyFileIsNotAnalysed(String command) throws IOException {
        assertThat(run(command, file("empty.csv", ""), "").refused()).contains("no edge");
        assertThat(run(command, file("header.csv", "source,target\n"), "").refused())
                .contains("no edge");
    }
}
