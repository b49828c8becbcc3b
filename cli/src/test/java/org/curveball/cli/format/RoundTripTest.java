package org.curveball.cli.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.curveball.Curveball;
import org.curveball.cli.Cli;
import org.curveball.cli.source.GraphInput;
import org.curveball.graph.IntGraph;
import org.curveball.option.Duplicates;
import org.curveball.option.InputException;
import org.curveball.option.Method;
import org.curveball.sampling.Sample;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random graphs, saved in every format and in the many ways that programs and people save them. */
class RoundTripTest {
    private static final int EDGES_COMPARED = 8000;

    /** 3.8 standard errors of a difference between two shares near a half: level 0.001 for up to seven formats. */
    private static final double CHANCE_BOUND = 3.8 * Math.sqrt(0.5 / EDGES_COMPARED);

    @ParameterizedTest
    @MethodSource("org.curveball.cli.format.GraphFiles#formatNames")
    void theFileGivesItsGraphAndTheOutputGivesTheSample(String format) throws IOException {
        for (int seed = 0; seed < 150; seed++) {
            RandomFile saved = new RandomFile(format, seed);
            GraphInput input = read(format, saved.text.getBytes(UTF_8));
            assertThat(TestFiles.pairs(input.graph())).as(saved.text).isEqualTo(saved.edges);

            Curveball curveball = builder(seed).build(input.graph());
            Sample sample = curveball.sample(0);
            String written = write(input, curveball, sample);
            IntGraph back = read(format, written.getBytes(UTF_8)).graph();
            assertThat(TestFiles.pairs(back))
                    .as(written)
                    .containsExactlyInAnyOrderElementsOf(TestFiles.pairs(sample.graph()));
            assertThat(NamedDegrees.of(back)).as(written).isEqualTo(NamedDegrees.of(input.graph()));
            assertThat(written.lines().count())
                    .as(written)
                    .isEqualTo(saved.text.lines().count());
        }
    }

    /** Undirected edges bring any name to the start of a line, and a result guards it against spreadsheets. */
    @ParameterizedTest
    @MethodSource("org.curveball.cli.format.GraphFiles#formatNames")
    void namesThatStartWithAMarkSurviveASampleAndAResult(String format, @TempDir Path folder) throws IOException {
        for (int seed = 0; seed < 40; seed++) {
            RandomFile saved = RandomFile.withMarkedNames(format, seed);
            String kind = format.matches("matrix|mtx") ? "--bipartite" : seed % 4 == 0 ? "--directed" : "--undirected";
            String options = (format.equals("sif") ? "--format sif --exclusive-types none " : "") + kind;
            GraphInput input = TestFiles.read("-", saved.text.getBytes(UTF_8), options);
            assertThat(TestFiles.pairs(input.graph())).as(saved.text).isEqualTo(saved.edges);

            Curveball curveball = builder(seed).build(input.graph());
            Sample sample = curveball.sample(0);
            String written = write(input, curveball, sample);
            assertThat(TestFiles.pairs(TestFiles.read("-", written.getBytes(UTF_8), options)
                            .graph()))
                    .as(written)
                    .containsExactlyInAnyOrderElementsOf(TestFiles.pairs(sample.graph()));

            String edges = "edges - --samples 5 --seed 1 --duplicates merge --csv " + options
                    + (kind.equals("--undirected") ? " --sides one" : "");
            String result = Cli.pipe(saved.text, (Object[]) edges.split(" ")).ok();
            Path candidates = Files.writeString(folder.resolve("result.csv"), result);
            List<String> again = Cli.pipe(saved.text, (Object[]) (edges + " --candidates " + candidates).split(" "))
                    .ok()
                    .lines()
                    .toList();
            assertThat(again)
                    .as(result)
                    .zipSatisfy(
                            result.lines().toList(),
                            (row, first) -> assertThat(row).startsWith(first + ","));
        }
    }

    /** Writing the input back would also keep the degrees. The switch chain shows how many edges stay by chance. */
    @ParameterizedTest
    @MethodSource("org.curveball.cli.format.GraphFiles#formatNames")
    @Tag("slow")
    void theOutputKeepsNoMoreEdgesThanChanceDoes(String format) throws IOException {
        double byChance = shareKept(format, builder -> builder.method(Method.SWITCH));
        assertThat(shareKept(format, builder -> builder)).isCloseTo(byChance, within(CHANCE_BOUND));
        assertThat(shareKept(format, builder -> builder.steps(1)))
                .as("barely mixed")
                .isGreaterThan(byChance + CHANCE_BOUND);
    }

    private static double shareKept(String format, UnaryOperator<Curveball.Builder> chain) throws IOException {
        double kept = 0;
        int edges = 0;
        for (int seed = 0; edges < EDGES_COMPARED; seed++) {
            RandomFile saved = new RandomFile(format, seed);
            GraphInput input = read(format, saved.text.getBytes(UTF_8));
            Curveball curveball = chain.apply(builder(seed)).build(input.graph());
            GraphInput back =
                    read(format, write(input, curveball, curveball.sample(0)).getBytes(UTF_8));
            kept += TestFiles.pairs(back.graph()).stream()
                    .filter(saved.edges::contains)
                    .count();
            edges += saved.edges.size();
        }
        return kept / edges;
    }

    @ParameterizedTest
    @MethodSource("org.curveball.cli.format.GraphFiles#formatNames")
    void aDamagedFileEndsInAResultOrALocatedMessage(String format) throws IOException {
        int refused = 0;
        for (int seed = 0; seed < 300; seed++) {
            refused += survivesDamage(format, seed) ? 0 : 1;
        }
        assertThat(refused).isBetween(20, 295);
    }

    @Tag("slow")
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    @ParameterizedTest
    @MethodSource("org.curveball.cli.format.GraphFiles#formatNames")
    void soDoesEveryFileThatTenSecondsCanDamage(String format) throws IOException {
        long end = System.nanoTime() + Duration.ofSeconds(10).toNanos();
        for (int seed = 300; seed < 4000 && System.nanoTime() < end; seed++) {
            survivesDamage(format, seed);
        }
    }

    /** Returns false if the file is refused. Otherwise nothing of it may be lost on the way back. */
    private static boolean survivesDamage(String format, int seed) throws IOException {
        byte[] damaged = damage(new RandomFile(format, seed).text.getBytes(UTF_8), new Random(seed * 104729L));
        String text = new String(damaged, UTF_8);
        try {
            GraphInput input = read(format, damaged);
            Curveball curveball =
                    builder(seed).duplicates(Duplicates.MULTIGRAPH).steps(1).build(input.graph());
            String written = write(input, curveball, curveball.sample(0));
            assertThat(filledLines(format, written))
                    .as("seed %s%n%s%n%s", seed, text, written)
                    .isEqualTo(filledLines(format, text));
            if (input.description().matches(".*: (GraphML|GEXF|GML),.*")) {
                assertThat((long) input.graph().edgeCount())
                        .as("seed %s%n%s", seed, text)
                        .isEqualTo(edgesDeclaredIn(text.replace("\uFEFF", ""), input));
            }
            return true;
        } catch (InputException e) {
            assertThat(e.getMessage()).as(text).startsWith("standard input");
            return false;
        } catch (RuntimeException e) {
            throw new AssertionError("seed " + seed + "\n" + text, e);
        }
    }

    /** A matrix spells a column's cells alike, so a line end that only pads one of them does not count. */
    private static long filledLines(String format, String text) {
        return (!format.equals("matrix") ? text : text.replaceAll("\"\\s*([01])\\s*\"", "\"$1\""))
                .lines()
                .filter(line -> !line.isBlank())
                .count();
    }

    /** Damage may rename an edge's element or key, which makes it something else, but must not hide a whole one. */
    private static long edgesDeclaredIn(String text, GraphInput input) {
        return input.description().contains(": GML,")
                ? Pattern.compile("(?<![^\\s\\[\\]\"])edge\\s*\\[")
                        .matcher(text.replaceAll("\"[^\"]*\"|(?<![^\\s\\[\\]\"])#[^\\r\\n]*", "\"\""))
                        .results()
                        .count()
                : Pattern.compile("<edge\\s")
                        .matcher(text.replaceAll("(?s)<!--.*?-->|<!\\[CDATA\\[.*?]]>", ""))
                        .results()
                        .count();
    }

    private static byte[] damage(byte[] bytes, Random random) {
        String marks = "\",;\t #%\n\r01x{}<>[]()&\\\0\u00ff";
        StringBuilder text = new StringBuilder(new String(bytes, ISO_8859_1));
        for (int i = random.nextInt(3); i >= 0 && text.length() > 0; i--) {
            int at = random.nextInt(random.nextBoolean() ? text.length() : Math.min(40, text.length()));
            switch (random.nextInt(4)) {
                case 0 -> text.insert(at, marks.charAt(random.nextInt(marks.length())));
                case 1 -> text.setCharAt(at, marks.charAt(random.nextInt(marks.length())));
                case 2 -> text.delete(at, at + 1 + random.nextInt(12));
                default -> text.setLength(at);
            }
        }
        return text.toString().getBytes(ISO_8859_1);
    }

    /** Only SIF has nothing in its text to be known by. */
    private static GraphInput read(String format, byte[] bytes) {
        return TestFiles.read("-", bytes, format.equals("sif") ? "--format sif" : "");
    }

    private static Curveball.Builder builder(int seed) {
        return Curveball.builder().seed(seed).threads(1).duplicates(Duplicates.MERGE);
    }

    private static String write(GraphInput input, Curveball curveball, Sample sample) throws IOException {
        StringWriter out = new StringWriter();
        input.writer(curveball.sampler(), false).write(sample, true, out);
        return out.toString();
    }
}
