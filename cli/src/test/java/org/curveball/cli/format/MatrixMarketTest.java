package org.curveball.cli.format;

import static org.assertj.core.api.Assertions.assertThat;

import org.curveball.graph.Kind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatrixMarketTest {
    private static final String BANNER = "%%MatrixMarket matrix ";

    @Test
    void theBannerAndTheSizeGiveTheKind() {
        assertThat(TestFiles.graph(BANNER + "coordinate pattern general / 3 3 1 / 1 2")
                        .kind(0))
                .isEqualTo(Kind.DIRECTED);
        assertThat(TestFiles.graph(BANNER + "coordinate pattern general / 3 4 1 / 1 2")
                        .kind(0))
                .isEqualTo(Kind.BIPARTITE);
        assertThat(TestFiles.graph(BANNER + "coordinate pattern symmetric / 3 3 1 / 2 1")
                        .kind(0))
                .isEqualTo(Kind.UNDIRECTED);
        assertThat(TestFiles.graph(BANNER + "coordinate pattern general / 2400 2400 1 / 1 2")
                        .nodeCount())
                .isEqualTo(2400);
    }

    @Test
    void aSymmetricFileKeepsToItsTriangleAndLosesNoValue() {
        String text = BANNER + "coordinate real symmetric / % c / 8 8 4 / 2 1 0.1 / 4 3 0.2 / 6 5 0.3 / 8 7 0.4";
        var rows = TestFiles.cells(TestFiles.randomize(text, "").ok(), " ").subList(3, 7);
        assertThat(rows).allMatch(row -> Integer.parseInt(row.get(0)) > Integer.parseInt(row.get(1)));
        assertThat(rows.stream().map(row -> row.get(2))).containsExactly("0.1", "0.2", "0.3", "0.4");
    }

    @Test
    void theSizeLineFollowsDroppedEntries() {
        String text = BANNER + "coordinate integer general / 2 3 3 / 1 2 5 / 1 2 6 / 2 2 0";
        assertThat(TestFiles.randomize(text, "--binarize --duplicates merge").ok())
                .isEqualTo(TestFiles.lines(BANNER + "coordinate pattern general / 2 3 1 / 1 2"));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            coordinate pattern general / 3 3 2 / 1 2                        => line 2 & promises 2 & has 1
            coordinate pattern general / 3 3 1 / 1 2 / 2 3                  => line 2 & promises 1 & has 2
            coordinate pattern general / 2000000000 2000000000 2000000000 / 1 2 => promises
            coordinate pattern general / 400000000 400000000 1 / 1 2        => line 2 & may be empty
            coordinate pattern general / 99999999999 99999999999 1 / 1 4294967298 => may be empty
            coordinate pattern general                                      => cut off
            coordinate pattern general / 3 3 / 1 2                          => line 2 & rows, columns and entries
            coordinate pattern general / 3 3 1 / 0 2                        => line 3 & from 1
            coordinate real general / 3 3 1 / 1 2                           => line 3 & 3 fields
            coordinate real general / 3 3 1 / 1 2 0.0                       => line 3 & --zeros drop
            coordinate pattern symmetric / 3 4 1 / 2 1                      => line 2 & 3 x 4
            array real general / 1 1 / 1                                    => line 1 & sparse
            """)
    void refusesAFileThatContradictsItself(String text, String parts) {
        assertThat(TestFiles.randomize(BANNER + text, "").refused()).contains(parts.split(" & "));
    }
}
