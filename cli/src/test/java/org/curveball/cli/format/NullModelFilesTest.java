package org.curveball.cli.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Forbidden pairs, missing cells, orders, signs and counts, from a file and back. */
class NullModelFilesTest {
    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), TestFiles.lines(text));
    }

    private static Set<String> outcomes(String text, String options) {
        return IntStream.range(0, 40)
                .mapToObj(seed -> TestFiles.randomize(text, options + " --seed " + seed)
                        .ok()
                        .strip()
                        .replace("\n", " / "))
                .collect(Collectors.toSet());
    }

    @Test
    void noSampleGainsAForbiddenPairAndAnEdgeOnOneStays() throws IOException {
        String options = "--forbid " + file("no.csv", "source,target / a,y / d,w");
        assertThat(outcomes("from,to / a,x / b,y / c,z / d,w", options))
                .hasSize(4)
                .allMatch(rows -> !rows.contains("a,y") && rows.endsWith("d,w"));
        assertThat(TestFiles.randomize("from,to / a,x / b,y", options).refused())
                .contains("no.csv, line 3", "no node 'd'");
        assertThat(TestFiles.randomize("from,to / a,x / b,y", options + " -o " + folder.resolve("no.csv"))
                        .refused())
                .contains("no.csv");
    }

    @ParameterizedTest
    @ValueSource(strings = {"NA", "", "\"NaN\""})
    void missingCellsStayAsTheyWereTyped(String missing) {
        assertThat(outcomes(",x,y,z / a,1,0,? / b,0,1,0 / c,?,0,1".replace("?", missing), "--missing forbid"))
                .containsExactlyInAnyOrderElementsOf(Stream.of(
                                "a,1,0,? / b,0,1,0 / c,?,0,1",
                                "a,0,1,? / b,1,0,0 / c,?,0,1",
                                "a,1,0,? / b,0,0,1 / c,?,1,0")
                        .map(rows -> ",x,y,z / " + rows.replace("?", missing))
                        .toList());
    }

    @Test
    void blanksAreZerosInAMatrixWithoutAny() {
        assertThat(outcomes(",x,y,z / a,1,,NA / b,,1,1", "--missing forbid"))
                .containsExactlyInAnyOrder(",x,y,z / a,1,,NA / b,,1,1", ",x,y,z / a,,1,NA / b,1,,1");
    }

    @Test
    void theUnusedHalfOfAnUndirectedMatrixForbidsNothing() {
        assertThat(outcomes(
                        ",a,b,c,d / a,NA,NA,NA,NA / b,1,NA,NA,NA / c,0,0,NA,NA / d,NA,0,1,NA",
                        "--undirected --missing forbid"))
                .hasSize(2);
        assertThat(TestFiles.randomize("from,to / a,b", "--missing forbid").refused())
                .contains("--forbid");
    }

    @Test
    void citationsKeepPointingBackInTime() throws IOException {
        String papers =
                "--order year --nodes " + file("papers.csv", "id,year / a,2001 / b,2002 / c,2003 / d,2004 / e,");
        assertThat(outcomes("citing,cited / b,a / d,c / e,a", papers))
                .containsExactly("citing,cited / b,a / d,c / e,a");
        assertThat(outcomes("citing,cited / c,a / d,b", papers)).hasSize(2);
        assertThat(TestFiles.randomize("citing,cited / c,a / d,b / e,a", papers + " --quiet")
                        .err())
                .startsWith("warning:")
                .contains("1 of the 3 edges");
        file("papers.csv", "id,year / a,2001 / b,spring");
        assertThat(TestFiles.randomize("citing,cited / b,a", papers).refused())
                .contains("papers.csv", "node 'b'", "'spring'");
        assertThat(TestFiles.randomize("citing,cited / b,a", "--order year").refused())
                .contains("--nodes");
    }

    @Test
    void noPairGetsBothSigns() {
        String sample = Cli.run(
                        TestFiles.arguments(TestFiles.sample("signed.csv"), "--type sign --exclusive-types pos,neg"))
                .ok();
        String apart = Cli.run(
                        TestFiles.arguments(TestFiles.sample("signed.csv"), "--type sign --exclusive-types none"))
                .ok();
        assertThat(TestFiles.cells(sample, ",").stream().map(row -> row.subList(0, 2)))
                .doesNotHaveDuplicates();
        assertThat(TestFiles.cells(apart, ",").stream()
                        .map(row -> row.subList(0, 2))
                        .distinct())
                .hasSizeLessThan((int) apart.lines().count());
    }

    @Test
    void exclusiveTypesAreOfferedAsUndirectedTogether() {
        String text = "from,to,type\n"
                + TestFiles.rows(
                        24,
                        i -> "n%1$d,n%2$d,%3$s\nn%2$d,n%1$d,%3$s".formatted(i, (i + 2) % 24, i < 20 ? "pos" : "neg"));
        assertThat(TestFiles.randomize(text, "--exclusive-types pos,neg").refused())
                .contains("  --undirected  ")
                .doesNotContain("--keep-mutual");
    }

    @Test
    void aMissingDiagonalIsNoMaskAndSumsTakeNone() {
        assertThat(outcomes(",a,b,c / a,NA,1,0 / b,0,NA,1 / c,1,0,NA", "--missing forbid --keep-mutual"))
                .hasSize(2);
        assertThat(Cli.run("exact", "--row-sums", "1,1", "--column-sums", "1,1", "--forbid", "x.csv")
                        .refused())
                .contains("--forbid");
    }

    @Test
    void aWeightMovesWithinItsSign() {
        assertThat(outcomes(
                        "from,to,weight / a,x,2 / b,y,3 / c,z,-1",
                        "--type sign:weight --exclusive-types positive,negative"))
                .containsExactlyInAnyOrder(
                        "from,to,weight / a,x,2 / b,y,3 / c,z,-1", "from,to,weight / a,y,2 / b,x,3 / c,z,-1");
        String mtx = "%%MatrixMarket matrix coordinate integer general / 3 4 3 / ";
        assertThat(outcomes(mtx + "1 1 2 / 2 2 3 / 3 3 -1", "--type sign:3 --exclusive-types positive,negative"))
                .containsExactlyInAnyOrder(mtx + "1 1 2 / 2 2 3 / 3 3 -1", mtx + "1 2 2 / 2 1 3 / 3 3 -1");
        String gml =
                "graph [ directed 1 node [ id 1 ] node [ id 2 ] node [ id 3 ] node [ id 4 ] node [ id 5 ] node [ id 6 ]"
                        + " edge [ source 1 target %s ] edge [ source 2 target %s weight 3 ] edge [ source 3 target 6 weight -1 ] ]";
        assertThat(outcomes(gml.formatted(4, 5), "--type sign:weight --exclusive-types positive,negative"))
                .containsExactlyInAnyOrder(gml.formatted(4, 5), gml.formatted(5, 4));
    }

    @Test
    void countsComeBackAsCountsWithTheirTotals() {
        assertThat(outcomes(",x,y / a,1,1 / b,1,1", "--counts"))
                .containsExactlyInAnyOrder(",x,y / a,1,1 / b,1,1", ",x,y / a,2,0 / b,0,2", ",x,y / a,0,2 / b,2,0");
        assertThat(outcomes(",x,y / a,\"11\",\"0\" / b,\"0\",\"1\"", "--counts"))
                .contains(",x,y / a,\"10\",\"1\" / b,\"1\",\"0\"")
                .hasSize(2);
        assertThat(outcomes(",plant,pollinator,visits / 1,a,x,1 / 2,a,x,1e0 / 3,b,y,1.0 / 4,b,z,0", "--counts").stream()
                        .map(rows -> rows.replace("1,a,y,1 / 2,a,x", "1,a,x,1 / 2,a,y"))
                        .distinct())
                .containsExactlyInAnyOrder(
                        ",plant,pollinator,visits / 1,a,x,2 / 2,b,y,1",
                        ",plant,pollinator,visits / 1,a,x,1 / 2,a,y,1 / 3,b,x,1");
        assertThat(outcomes("%%MatrixMarket matrix coordinate integer general / 2 3 2 / 1 1 2 / 2 2 1", "--counts"))
                .anyMatch(rows -> rows.contains("2 3 3 / ") && rows.endsWith("2 1 1"));
    }

    @Test
    void countsThatCannotBeDealtAreRefused() {
        assertThat(TestFiles.randomize("from,to,weight,note / a,x,1,hi", "--counts")
                        .refused())
                .contains("column 4 'note'");
        assertThat(TestFiles.randomize("from,to,year / a,x,2001", "--counts").refused())
                .contains("--weight 3");
        assertThat(TestFiles.randomize("from,to / a,x", "--counts").refused()).contains("--duplicates multigraph");
        assertThat(TestFiles.randomize("from,to,n / a,x,2 / b,y,0.5", "--counts")
                        .refused())
                .contains("line 3", "whole numbers");
        assertThat(TestFiles.randomize("from;to;n / a;x;1.000", "--counts").refused())
                .contains("thousands");
        assertThat(TestFiles.randomize("from,to,n / a,b,2 / b,c,1", "--counts").refused())
                .contains("--loops allow");

        assertThat(TestFiles.randomize(",x,y / a,1,NA / b,1,1", "--counts").refused())
                .contains("no such cell");
    }
}
