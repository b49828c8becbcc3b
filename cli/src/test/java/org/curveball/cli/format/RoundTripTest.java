package org.curveball.cli.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.curveball.Curveball;
import org.curveball.cli.format.base.FileOptions;
import org.curveball.cli.source.GraphInput;
import org.curveball.graph.IntGraph;
import org.curveball.option.Duplicates;
import org.curveball.option.InputException;
import org.curveball.option.Method;
import org.curveball.sampling.Sample;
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

    /** Writing the input back would also keep the degrees. The switch chain shows how many edges stay by chance. */
    @ParameterizedTest
    @MethodSource("org.curveball.cli.format.GraphFiles#formatNames")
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
        Random random = new Random(1);
        int refused = 0;
        for (int seed = 0; seed < 400; seed++) {
            byte[] damaged = damage(new RandomFile(format, seed).text.getBytes(UTF_8), random);
            try {
                GraphInput input = read(format, damaged);
                Curveball curveball = builder(seed).build(input.graph());
                assertThat(write(input, curveball, curveball.sample(0)).length())
                        .isGreaterThanOrEqualTo(input.graph().edgeCount());
            } catch (InputException e) {
                refused++;
                assertThat(e.getMessage()).startsWith("standard input");
            } catch (RuntimeException e) {
                throw new AssertionError(new String(damaged, UTF_8), e);
            }
        }
        assertThat(refused).isBetween(30, 390);
    }

    private static byte[] damage(byte[] bytes, Random random) {
        String marks = "\",;\t #%\n\r01x{}\0\u00ff";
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
    private static GraphInput read(String format, byte[] bytes) throws IOException {
        FileOptions options = new FileOptions(
                format.equals("sif") ? format : null,
                null,
                TestFiles.DEFAULTS.syntax(),
                TestFiles.DEFAULTS.columns(),
                false);
        return GraphFiles.read("-", new ByteArrayInputStream(bytes), options);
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
