package org.curveball.cli.command;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MixingCommandTest {
    /** A hub of 20 edges among 60 sources of one. */
    private static final String GRAPH = IntStream.range(0, 80)
            .mapToObj(edge -> (edge < 20 ? "<b>hub</b>" : "s" + edge) + ",t" + edge)
            .collect(joining("\n", "source,target\n", "\n"));

    @Test
    void marksTheDefaultAndGivesAVerdict() {
        assertThat(Cli.pipe(GRAPH, "mixing", "-", "--seed", 1).ok())
                .containsOnlyOnce("<- default")
                .contains(
                        "mean of 200 runs", "Hub: <b>hub</b>, with 20 edges", "balanced: Levelled off by the default");
    }

    @Test
    void judgesGivenStepsForEachMethod() {
        Cli.Result result =
                Cli.pipe(GRAPH, "mixing", "-", "--method", "switch,curveball", "--steps", 5, "--seed", 1, "--json");
        JsonArray curves = JsonParser.parseString(result.ok()).getAsJsonObject().getAsJsonArray("curves");
        assertThat(curves)
                .map(curve -> curve.getAsJsonObject())
                .map(curve -> curve.get("method").getAsString() + " " + curve.get("steps") + " "
                        + curve.get("verdict").getAsString())
                .containsExactly("switch 5 still-moving", "curveball 5 still-moving");
        assertThat(result.err()).doesNotContain("balanced");
    }

    @Test
    void namesTheWorstGroup() {
        Object[] command = {"mixing", "-", "--method", "global", "--steps", 10, "--runs", 50, "--seed", 1};
        assertThat(Cli.pipe(GRAPH, command).ok())
                .contains(
                        "group score",
                        "Of 2 groups",
                        "the share moved of the 20 edges from out-degree 20 to in-degree 1,"
                                + " such as <b>hub</b> to t0.");
        String json = Cli.pipe(
                        GRAPH,
                        Stream.concat(Stream.of(command), Stream.of("--json")).toArray())
                .ok();
        JsonObject curve = JsonParser.parseString(json)
                .getAsJsonObject()
                .getAsJsonArray("curves")
                .get(0)
                .getAsJsonObject();
        assertThat(curve.keySet())
                .containsExactly(
                        "method steps defaultSteps runs hub hubEdges points gap hubGap groups group groupGap verdict"
                                .split(" ", -1));
        assertThat(curve.getAsJsonObject("group").get("score").getAsString()).isEqualTo("moved");
        assertThat(curve.getAsJsonObject("groupGap").get("verdict").getAsString())
                .isEqualTo("still-moving");
    }

    @Test
    void thePageHasBothChartsAndKeepsNamesAsText(@TempDir Path folder) throws IOException {
        Path page = folder.resolve("mixing.html");
        Path chart = folder.resolve("mixing.svg");
        Cli.pipe(GRAPH, "mixing", "-", "--method", "balanced,switch", "--runs", 10, "--report", page, "--draw", chart)
                .ok();
        assertThat(Files.readString(page))
                .contains(
                        Files.readString(chart),
                        "All edges",
                        "Edges of the largest hub",
                        "work, in looks",
                        "furthest from level",
                        "&lt;b&gt;hub&lt;/b&gt;")
                .doesNotContain("<b>", "NaN");
    }

    @Test
    void theReportNeverReplacesTheInput(@TempDir Path folder) throws IOException {
        Path graph = Files.writeString(folder.resolve("edges.csv"), GRAPH);
        assertThat(Cli.run("mixing", graph, "--report", graph).refused()).contains("is an input");
        assertThat(graph).hasContent(GRAPH);
    }
}
