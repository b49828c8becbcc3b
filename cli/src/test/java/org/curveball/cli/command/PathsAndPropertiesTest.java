package org.curveball.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.curveball.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Patterns that read the edges' values, paths, and the pairs of listed nodes, from files. */
class PathsAndPropertiesTest {
    private static final String LATER = "(a)-[p]->(b)-[q]->(c) WHERE p.time < q.time";

    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void everyFormatGivesItsValuesToAPattern() throws IOException {
        for (Path graph : List.of(
                file("plain.csv", "source,target,time\na,b,9\nb,c,10\nb,d,NA\nb,e,8\n"),
                file(
                        "typed.csv",
                        ":START_ID,:END_ID,time:date\na,b,2020-01-09\nb,c,2020-01-10\nb,d,\nb,e,2020-01-08\n"),
                file(
                        "graph.gml",
                        "graph [ directed 1 node [ id 1 ] node [ id 2 ] node [ id 3 ] node [ id 4 ] edge [ source 1 target 2 time 9 ]"
                                + " edge [ source 2 target 3 time 10 ] edge [ source 2 target 4 time 8 ] ]"))) {
            assertThat(Cli.run("test", graph, "--pattern", LATER).refused())
                    .contains("--with-source time", "--with-target time");
            assertThat(PrintedTable.ofCsv(Cli.run("test", graph, "--pattern", LATER, "--with-source", "time", "--csv")
                                    .ok())
                            .get(0))
                    .as("%s", graph)
                    .containsEntry("observed", "1");
        }
    }

    @Test
    void pathsAreWrittenAsAnEdgeList() throws IOException {
        Path edges = file("edges.csv", "source,target,type,id\nann,t1,SENT,1\nt1,bob,TO,\ncat,t2,SENT,3\nt2,cat,TO,\n");
        Path nodes = file("nodes.csv", "name,id,note\nt1,x,=1+1\nt2,y,\nann,z,\n");
        assertThat(Cli.run(
                                "randomize",
                                edges,
                                "--nodes",
                                nodes,
                                "--node-id",
                                "name",
                                "--path",
                                "(a)-[s:SENT]->(t)-[:TO]->(b)")
                        .ok())
                .isEqualTo("source,target,type,s_id,t_id,note\nann,bob,PATH,1,x,'=1+1\ncat,cat,PATH,3,y,\n");
    }

    @Test
    void amongTakesAListAsUsersSaveItAndPairsGetAReport() throws IOException {
        Path report = folder.resolve("pairs.html");
        for (String list : List.of(
                "user00\nuser01\nuser02\n",
                "\uFEFFid\r\nuser00\r\nuser01\r\nuser02",
                "\"\",\"x\"\n\"1\",\"user00\"\n\"2\",\"user01\"\n\"3\",\"user02\"\n")) {
            assertThat(PrintedTable.ofCsv(Cli.run(
                                    "pairs",
                                    "../examples/reviews.csv",
                                    "--among",
                                    file("among.csv", list),
                                    "--csv",
                                    "--seed",
                                    1,
                                    "--report",
                                    report)
                            .ok()))
                    .hasSize(3)
                    .first()
                    .satisfies(row -> assertThat(row)
                            .containsEntry("first", "user00")
                            .containsEntry("second", "user01")
                            .containsEntry("significant", "true"));
        }
        assertThat(Files.readString(report))
                .contains("of 3 pairs", "user00 | user01", "number of neighbours that they share", "Westfall");
        assertThat(Cli.run("pairs", "../examples/reviews.csv", "--among", file("among.csv", "user00\nusr01\n"))
                        .refused())
                .contains("'usr01'");
    }

    @Test
    void dampedPathsFollowTheirDefinitionOnHetionet() throws IOException {
        Path graph = Cli.data("edges-5k.sif.gz");
        Map<String, List<String[]>> byType;
        try (BufferedReader lines =
                new BufferedReader(new InputStreamReader(new GZIPInputStream(Files.newInputStream(graph)), UTF_8))) {
            byType = lines.lines().map(line -> line.split("\t", -1)).collect(Collectors.groupingBy(cells -> cells[1]));
        }
        Map<List<String>, Long> degrees = byType.values().stream()
                .flatMap(List::stream)
                .flatMap(edge -> Stream.of(List.of(edge[1], edge[0]), List.of(edge[1], edge[2])))
                .collect(Collectors.groupingBy(end -> end, Collectors.counting()));
        ToDoubleFunction<String[]> damped = edge -> Math.pow(
                (double) (degrees.get(List.of(edge[1], edge[0])) * degrees.get(List.of(edge[1], edge[2]))), -0.4);
        Map<String, List<String[]>> ofGene = byType.get("DaG").stream().collect(Collectors.groupingBy(edge -> edge[2]));
        Map<String, Double> expected = new HashMap<>();
        byType.get("CbG")
                .forEach(binds -> ofGene.getOrDefault(binds[2], List.of())
                        .forEach(involves -> expected.merge(
                                binds[0] + " | " + involves[0],
                                damped.applyAsDouble(binds) * damped.applyAsDouble(involves),
                                Double::sum)));
        String types = Stream.of("CbG", "DaG")
                .flatMap(type -> byType.get(type).stream())
                .map(edge -> String.join("\t", edge) + "\n")
                .collect(Collectors.joining());
        List<Map<String, String>> rows = PrintedTable.ofCsv(Cli.run(
                        "test",
                        file("two.sif", types),
                        "--pattern",
                        "(c)-[:CbG]->(g)<-[:DaG]-(d)",
                        "--by",
                        "c,d",
                        "--damping",
                        0.4,
                        "--samples",
                        19,
                        "--csv")
                .ok()
                .replace("\"damped matches by c, d\"", "damped"));
        Map<String, Double> observed = rows.stream()
                .skip(1)
                .filter(row -> Double.parseDouble(row.get("observed")) > 0)
                .collect(Collectors.toMap(row -> row.get("key"), row -> Double.valueOf(row.get("observed"))));
        assertThat(observed).hasSameSizeAs(expected).hasSizeGreaterThan(1000);
        observed.forEach((pair, value) -> assertThat(value).isCloseTo(expected.get(pair), within(1e-12)));
    }
}
