package org.curveball.cli.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.curveball.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SifTest {
    @TempDir
    Path folder;

    private Cli.Result randomize(String text, String options) throws IOException {
        return Cli.run(
                TestFiles.arguments(Files.writeString(folder.resolve("net.sif"), TestFiles.lines(text)), options));
    }

    @Test
    void aLineMayHaveManyTargetsOrNone() throws IOException {
        Cli.Result result = randomize("a pp b c d / e", "");
        assertThat(result.err()).contains("SIF", "5 nodes, 3 edges");
        assertThat(result.ok()).matches("a pp [bcd] [bcd] [bcd]\ne\n");
    }

    @Test
    void oneTabLetsNamesHoldSpaces() throws IOException {
        assertThat(randomize("lone node / other node / gene a\tbinds to\tgene b", "")
                        .err())
                .contains("4 nodes, 1 edge");
    }

    @Test
    void undirectedEdgesLeaveTheirSharedLine() throws IOException {
        String out = randomize("a pp b c / d pp e f / g pp h i", "--undirected").ok();
        assertThat(randomize(out, "--undirected").err()).contains("9 nodes, 6 edges");
    }

    @Test
    void refusesLinesThatAreNotSif() throws IOException {
        assertThat(randomize("a pp b / c d", "").refused()).contains("line 2", "two fields");
        assertThat(randomize("a,pp,b", "").refused()).contains("line 1", "--delimiter");
        assertThat(randomize("a pp b 0.5", "").refused()).contains("line 1", "--type 2 --target 3");
    }
}
