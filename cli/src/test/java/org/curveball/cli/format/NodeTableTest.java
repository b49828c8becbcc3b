package org.curveball.cli.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.curveball.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NodeTableTest {
    private static final String EDGES = "a1,b1 / a2,b2 / b1,c1 / b2,c2";

    @TempDir
    Path folder;

    private Cli.Result randomize(String nodes, String options) throws IOException {
        Path table = Files.writeString(folder.resolve("nodes.csv"), TestFiles.lines(nodes));
        return TestFiles.randomize(EDGES, "--nodes " + table + " " + options);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id,kind / a1,A / a2,A / b1,B / b2,B / c1,C / c2,C",
                "Kind;gene / A;a1 / A; a2 / B;b1 / B ;b2 / C;c1 / C;c2",
                "id,name,kind / 1,a1,A / 2,a2,A / 3,b1,B / 4,b2,B / 5,c1,C / 6,c2,C"
            })
    void noPairingAppearsThatTheInputLacks(String nodes) throws IOException {
        var rows =
                TestFiles.cells(randomize(nodes, "--within kind --samples 40").ok(), ",");
        assertThat(rows).allMatch(row -> row.get(2).charAt(0) == row.get(1).charAt(0) + 1);
        assertThat(rows.stream().map(row -> row.subList(1, 3)).distinct()).hasSize(8);
    }

    @ParameterizedTest
    @ValueSource(strings = {"id / lone one / lone two", "a1 / lone one / lone, two", "name,age / a1,3 / x,4 / y,5"})
    void bringsInNodesWithoutEdges(String nodes) throws IOException {
        Cli.Result result = randomize(nodes, "");
        assertThat(result.ok()).hasLineCount(4);
        assertThat(result.err()).contains("2 nodes without edges", "8 nodes, 4 edges");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            id,kind / a1,A            => --within kind  => no row for node 'b1'
            id,kind / a1,A / a1,B     => --within kind  => line 3 & already in group 'A'
            id,kind / a1,A / a2,      => --within kind  => line 3 & empty
            id,kind / a1,A            => --within kinds => Did you mean 'kind'?
            zebra / a1                => --quiet        => line 1 & header
            """)
    void refusesATableThatLeavesANodeUnclear(String nodes, String options, String parts) throws IOException {
        assertThat(randomize(nodes, options).refused()).contains(parts.split(" & "));
    }

    @Test
    void withinNeedsATable() {
        assertThat(TestFiles.randomize(EDGES, "--within kind").refused()).contains("--nodes");
    }
}
