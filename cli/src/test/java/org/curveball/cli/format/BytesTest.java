package org.curveball.cli.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.curveball.cli.Cli;
import org.curveball.graph.IntGraph;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compression, encodings and size. */
class BytesTest {
    private static final int LONG = 20_000;

    @TempDir
    Path folder;

    private static String ring(String row) {
        return IntStream.range(0, LONG)
                .mapToObj(i -> row.formatted(i + 1, (i + 1) % LONG + 1))
                .collect(Collectors.joining());
    }

    private static byte[] gzip(String... members) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (String member : members) {
            try (OutputStream out = new GZIPOutputStream(bytes)) {
                out.write(member.getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    private static Cli.Result randomize(byte[] bytes, String options) {
        return Cli.runWith(bytes, Map.of(), TestFiles.arguments("-", options));
    }

    @ParameterizedTest
    @ValueSource(strings = {"%d %d\r\n", "city%d,city%d\n", "\"%d\",\"%d\",\"two\nlines\"\n", "1%09d\t1%09d\r"})
    void aFileLongerThanItsHeadAndItsBuffersIsReadWhole(String row) {
        IntGraph graph = TestFiles.graph(ring(row));
        assertThat(graph.nodeCount()).isEqualTo(LONG);
        assertThat(graph.edgeCount()).isEqualTo(LONG);
        assertThat(IntStream.range(0, LONG)).allMatch(edge -> graph.target(edge) == (edge + 1) % LONG);
    }

    @Test
    void gzipWorksInAndOut() throws IOException {
        Path output = folder.resolve("out.csv.gz");
        randomize(gzip("a,b\n", "c,b\n"), "-o " + output).ok();
        try (InputStream in = new GZIPInputStream(Files.newInputStream(output))) {
            assertThat(in).hasContent("a,b\nc,b\n");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"%d,%d\n", "%d %d\n"})
    void aCutOffGzipIsNeverASmallerGraph(String row) throws IOException {
        byte[] whole = gzip(ring(row));
        for (int length : new int[] {2, 20, whole.length / 2, whole.length - 4}) {
            assertThat(randomize(Arrays.copyOf(whole, length), "").refused()).contains("cut off");
        }
    }

    @Test
    void norIsOneThatIsCutInALaterMember() throws IOException {
        byte[] whole = gzip("a,b\n", "c,b\n");
        for (int length = gzip("a,b\n").length + 1; length < whole.length; length++) {
            assertThat(randomize(Arrays.copyOf(whole, length), "").refused()).contains("cut off");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"windows-1252", "UTF-16", "UTF-16LE"})
    void anotherEncodingIsNamedAndThenKept(String encoding) throws IOException {
        byte[] bytes = "from,to\nZo\u00eb,b\n".getBytes(Charset.forName(encoding));
        assertThat(randomize(bytes, "").refused()).contains("line ", "--encoding");
        Path output = folder.resolve("out.csv");
        randomize(bytes, "--encoding " + encoding + " -o " + output).ok();
        assertThat(output).hasBinaryContent(bytes);
    }

    @Test
    void aBadByteFarDownIsLocated() {
        byte[] bytes = (ring("%d,%d\r\n") + "x,y\r\n").getBytes(UTF_8);
        bytes[bytes.length - 3] = (byte) 0xe9;
        assertThat(randomize(bytes, "").refused()).contains("line " + (LONG + 1) + ":");
    }

    @Test
    void aLineWithoutEndIsRefused() {
        assertThat(Cli.pipe(ring("%d,%d\n") + "a".repeat(16_100_000), "randomize", "-")
                        .refused())
                .contains("line " + (LONG + 1), "16,000,000");
    }
}
