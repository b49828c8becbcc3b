package org.curveball.cli;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.curveball.cli.console.Console;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MainTest {
    private static final String PACKAGES = Cli.example("jdk-packages.csv").toString();

    @Test
    void helpAndCompletionGoToStandardOutput() {
        assertThat(Cli.run("--help").ok()).contains("randomize", "Exit codes");
        assertThat(Cli.run("randomize", "--help").ok()).contains("--keep-mutual", "good-shuffle", "Examples:");
        assertThat(Cli.run("completion").ok()).contains("complete -F", "--first-sample", "multigraph");
    }

    @Test
    void badUsageEndsInCode2() {
        assertThat(Cli.run().code()).isEqualTo(2);
        assertThat(Cli.run("randomise", "x").refused()).contains("Did you mean 'randomize'?");
        assertThat(Cli.run("randomize").refused()).contains("GRAPH");
        assertThat(Cli.run("randomize", "missing.csv").refused()).contains("no file 'missing.csv'");
    }

    @Test
    void aRemedyNamesOnlyWhatTheCommandTakes() {
        assertThat(Cli.run("test").refused()).contains("GRAPH").doesNotContain("PROGRAM");
        assertThat(Cli.run("test", PACKAGES, "--statistc", "triads").refused()).contains("'--statistic'?");
        assertThat(Cli.run("test", PACKAGES, "--correction", "hol").refused()).contains("from: fwer, fdr, none.");
        assertThat(Cli.run("exact", "--row-sums", "1,1", "--column-sums", "1,1", "--no-header")
                        .refused())
                .contains("--no-header is for a file");
    }

    @Test
    void valuesAreNotWrittenAsJsonUnderTheNameOfACsv(@TempDir Path folder) {
        Path output = folder.resolve("values.csv");
        assertThat(Cli.run("test", PACKAGES, "--values", "-o", output).refused())
                .contains("ends in .json");
        assertThat(output).doesNotExist();
    }

    @Test
    void aFullDiskEndsInCode1() {
        OutputStream full = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException("No space left on device");
            }
        };
        StringWriter err = new StringWriter();
        Console console = new Console(InputStream.nullInputStream(), full, new PrintWriter(err), false, Map.of());
        assertThat(Main.run(console, "randomize", PACKAGES)).isOne();
        assertThat(err.toString()).contains("Cannot write standard output: No space left on device");
    }

    @Test
    void aReaderThatLeavesEarlyEndsTheRunQuietly() throws Exception {
        Process process = start("-Xmx200m", "randomize", PACKAGES, "--samples", "100000000", "--quiet");
        try {
            assertThat(process.getInputStream().readNBytes(6)).asString().isEqualTo("sample");
            process.getInputStream().close();
            assertThat(process.waitFor(60, TimeUnit.SECONDS)).isTrue();
            assertThat(process.exitValue()).isZero();
            assertThat(process.getErrorStream()).isEmpty();
        } finally {
            process.destroyForcibly();
        }
    }

    @Test
    void aHeapThatIsTooSmallGetsAMessage() throws Exception {
        Process process = start("-Xmx20m", "randomize", "-");
        try (PrintWriter in = new PrintWriter(process.outputWriter())) {
            for (int i = 0; i < 5_000_000 && (i % 1000 != 0 || !in.checkError()); i++) {
                in.println("from" + i + ",to" + i);
            }
        }
        assertThat(process.errorReader().lines()).singleElement().asString().contains("Out of memory", "-Xmx");
        assertThat(process.waitFor()).isOne();
    }

    private static Process start(String heap, String... args) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder builder = new ProcessBuilder(
                java, heap, "-XX:+UseSerialGC", "-cp", System.getProperty("java.class.path"), Main.class.getName());
        builder.command().addAll(List.of(args));
        return builder.start();
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("org.curveball.cli.(**)")
                .should()
                .beFreeOfCycles()
                .check(new ClassFileImporter()
                        .withImportOption(new ImportOption.DoNotIncludeTests())
                        .importPackages("org.curveball.cli"));
    }
}
