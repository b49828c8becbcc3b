package org.curveball.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NamePairsTest {
    @TempDir
    Path folder;

    private List<List<String>> read(String text, boolean header) throws IOException {
        return NamePairs.read(Files.writeString(folder.resolve("edges"), text), header)
                .edges();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "007,7\n#tag,7\n",
                "\uFEFFSource,Target\r\n007, 7\r\n#tag,7",
                "\"from\",\"to\"\n\"007\",\"7\"\n\"#tag\",\"7\"\n",
                "# From\tTo\n%\n007\t7\n\n#tag\t7\n",
                " 007   7\n#tag 7\n"
            })
    void readsTheSameEdgesHoweverTheFileIsSaved(String text) throws IOException {
        assertThat(read(text, false)).containsExactly(List.of("007", "7"), List.of("#tag", "7"));
    }

    @Test
    void skipsAnyHeaderWhenTold() throws IOException {
        assertThat(read("TF,Gene\na,b\n", true)).containsExactly(List.of("a", "b"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"c", "c,", "c,d,1", "\"c,d\""})
    void namesTheLineThatIsNotTwoNames(String line) {
        assertThatThrownBy(() -> read("a,b\n" + line, false)).hasMessageContaining("line 2");
    }
}
