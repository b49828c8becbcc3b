package org.curveball.cli.command;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.curveball.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the tutorial's commands. What depends on the seed is left open, and what the text concludes from it is checked. */
class TutorialTest {
    private static final Pattern EXAMPLE =
            Pattern.compile("```console\n\\$ \\./curveball (.*?)(?: \\| head -\\d+)?\n(.*?)```", Pattern.DOTALL);
    private static final Pattern WORD = Pattern.compile("'([^']*)'|\\S+");

    @TempDir
    Path folder;

    @Test
    void theCommandsGiveWhatThePageSays() throws IOException {
        String page = Files.readString(Path.of("../docs/tutorial.md"));
        List<List<Map<String, String>>> results = EXAMPLE.matcher(page)
                .results()
                .map(example -> {
                    List<Map<String, String>> rows = PrintedTable.ofAligned(run(example.group(1)));
                    assertThat(unseeded(rows))
                            .containsAll(unseeded(PrintedTable.ofAligned(example.group(2))))
                            .isNotEmpty();
                    return rows;
                })
                .toList();

        assertThat(results).hasSize(5);
        assertThat(Double.parseDouble(results.get(4).get(0).get("pGreater"))).isLessThan(0.01);
        assertThat(Double.parseDouble(results.get(1).get(0).get("pGreater"))).isLessThan(0.01);
        assertThat(Double.parseDouble(results.get(2).get(0).get("pTwoSided"))).isGreaterThan(0.05);
        assertThat(results.get(3).stream()
                        .skip(1)
                        .limit(8)
                        .filter(row -> Double.parseDouble(row.get("pAdjusted")) < 0.05)
                        .map(row -> row.get("key")))
                .containsExactlyInAnyOrder(
                        "acct117", "acct152", "acct188", "acct203", "acct241", "acct276", "acct319", "acct364");
        String quoted = page.lines()
                .filter(line -> line.startsWith("> "))
                .map(line -> line.substring(2))
                .collect(joining(" "));
        assertThat(Files.readString(folder.resolve("rings.html")).replaceAll("\\d+", "0"))
                .contains("<p>" + quoted.replaceAll("\\d+", "0") + "</p>");
    }

    private String run(String command) {
        return Cli.run(WORD.matcher(command)
                        .results()
                        .map(word -> word.group(1) != null ? word.group(1) : word.group())
                        .map(word -> word.startsWith("examples/")
                                ? "../" + word
                                : word.endsWith(".html") ? folder.resolve(word) : word)
                        .toArray())
                .ok();
    }

    private static List<String> unseeded(List<Map<String, String>> rows) {
        return rows.stream()
                .map(row -> row.keySet()
                        + Stream.of("statistic", "key", "description", "observed")
                                .map(row::get)
                                .collect(joining(" ")))
                .toList();
    }
}
