package org.curveball.cli.bolt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.curveball.cli.Cli;
import org.curveball.cli.Main;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What needs no server. The only address that is tried is a loopback port that is held here and not listened on. */
class AddressTest {
    @AutoClose
    private final Socket deaf = new Socket();

    AddressTest() throws IOException {
        deaf.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "bolt://neo4j:hunter22@127.0.0.1:PORT",
                "neo4j+s://neo4j:p@ss/hunter22 #1@127.0.0.1:PORT",
                "neo4js://neo4j:hunter22@127.0.0.1:PORT",
                "neo4j:hunter22@127.0.0.1:PORT",
                "neo4j://127.0.0.1:PORT?user=neo4j&password=hunter22"
            })
    void credentialsInAnAddressAreNeverRepeated(String template) {
        String address = template.replace("PORT", "" + deaf.getLocalPort());
        for (Cli.Result result : List.of(
                Cli.run("randomize", address),
                Cli.run(address),
                Cli.run("test", "edges.csv", address),
                Cli.run("test", "--uri=" + address))) {
            assertThat(result.refused()).contains("NEO4J_PASSWORD").doesNotContain("hunter22");
        }
    }

    @Test
    void aPatternIsNoAddress() {
        assertThat(Cli.run("test", "absent.csv", "--pattern", "(a {site: 'https://ex.org'})-->(b {name: 'ann@ex.org'})")
                        .refused())
                .doesNotContain("NEO4J_PASSWORD");
    }

    @Test
    void otherArgumentsMayHoldAnAtSign() {
        assertThatCode(() -> Address.refuseCredentials("me@home.csv", "C:\\a@b.csv", "http://example.org/@type"))
                .doesNotThrowAnyException();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "bolt://",
                "bolt://neo4j:hunter22",
                "neo4j://127.0.0.1:99999/hunter22",
                "bolt://a_b",
                "bolt://127.0.0.1:99999"
            })
    void aMalformedAddressIsNotRepeated(String address) {
        assertThat(Cli.run("randomize", address).refused())
                .contains("An address is")
                .doesNotContain("hunter22");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bolt", "neo4j", "bolt+s", "NEO4J+S"})
    void anUnreachableServerGetsAPlainMessage(String scheme) {
        Cli.Result result = Cli.run("randomize", scheme + "://127.0.0.1:" + deaf.getLocalPort());
        assertThat(result.code()).isOne();
        assertThat(result.err())
                .contains("Cannot connect to", "refused")
                .doesNotContain("Exception")
                .hasLineCount(1);
    }

    @Test
    void optionsForTheOtherKindOfSourceAreRefused() {
        String address = "bolt://127.0.0.1:" + deaf.getLocalPort();
        assertThat(Cli.pipe("a b\n", "randomize", "-", "--key", "name").refused())
                .contains("address");
        assertThat(Cli.pipe("a b\n", "randomize", "-", "--write").refused()).contains("address");
        assertThat(Cli.run("randomize", address, "--binarize").refused()).contains("file");
        assertThat(Cli.run("randomize", address, "--write", "-o", "x.csv").refused())
                .contains("-o");
        assertThat(Cli.run("randomize", address, "--write-relationship-type", "X")
                        .refused())
                .contains("--write");
    }

    @Test
    void aRunOnAFileLoadsNothingOfTheDriver(@TempDir Path folder) throws IOException, InterruptedException {
        Path graph = Files.writeString(folder.resolve("edges.csv"), "source,target\na,b\nc,d\n");
        Path log = folder.resolve("classes.log");
        List<String> command = new ArrayList<>(List.of(
                System.getProperty("java.home") + "/bin/java",
                "-verbose:class",
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(List.of(Main.class.getName(), "randomize", graph.toString()));
        assertThat(new ProcessBuilder(command)
                        .redirectErrorStream(true)
                        .redirectOutput(log.toFile())
                        .start()
                        .waitFor())
                .isZero();
        assertThat(Files.readString(log)).contains("] picocli.").doesNotContain("] org.neo4j.", "] io.netty.");
    }
}
