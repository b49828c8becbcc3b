package org.curveball.benchmarks;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.Curveball;
import org.curveball.graph.IntGraph;
import org.curveball.option.Dialect;
import org.curveball.option.Offer;
import org.curveball.option.Option;
import org.curveball.option.Setting;
import org.curveball.option.Settings;
import org.curveball.option.Task;
import org.curveball.option.ValueType;
import org.curveball.statistics.EdgeProbabilities;
import org.curveball.statistics.PairOptions;
import org.curveball.statistics.PairTest;
import org.curveball.statistics.SampleCount;
import org.curveball.statistics.TestOptions;

/** Prints the time of each feature through each interface, on a small and a large graph that no other benchmark uses. */
public final class FeatureBoard {
    private static final String LOOP = "(a)-->(b)-->(c), (a)-->(c)";

    private record TimedFeature(Task task, List<Setting> settings) {
        TimedFeature(Task task, Setting... settings) {
            this(task, List.of(settings));
        }

        String words() {
            return (Option.word(task) + " " + new Offer(settings, "").spelled(Dialect.CLI)).strip();
        }
    }

    private static final List<TimedFeature> FEATURES = List.of(
            new TimedFeature(Task.RANDOMIZE),
            new TimedFeature(Task.RANDOMIZE, Option.UNDIRECTED.is(true)),
            new TimedFeature(Task.RANDOMIZE, Option.KEEP_MUTUAL.is(true)),
            new TimedFeature(Task.RANDOMIZE, Option.WITHIN.is("team")),
            new TimedFeature(Task.RANDOMIZE, Option.ORDER.is("year")),
            new TimedFeature(Task.RANDOMIZE, Option.DUPLICATES.is("multigraph")),
            new TimedFeature(Task.RANDOMIZE, Option.CONNECTED.is(true)),
            new TimedFeature(Task.RANDOMIZE, Option.KEEP_STRENGTHS.is(true), Option.WEIGHT.is("amount")),
            new TimedFeature(Task.TEST),
            statistic("motifs4"),
            statistic("rich-club"),
            statistic("clustering"),
            statistic("path-length"),
            statistic("c-score"),
            statistic("nodf"),
            new TimedFeature(Task.TEST, Option.ATTRIBUTE.is("team")),
            new TimedFeature(Task.TEST, Option.PATTERNS.is(LOOP)),
            new TimedFeature(Task.TEST, Option.PATTERNS.is(LOOP), Option.BY.is("a")),
            new TimedFeature(Task.EDGES),
            new TimedFeature(Task.PAIRS, Option.BETWEEN.is("rows"), Option.SIGNIFICANT.is(true)));

    private final Path project;
    private final Peers peers;
    private final BenchmarkServer server;

    private FeatureBoard(Path project, Peers peers) {
        this.project = project;
        this.peers = peers;
        server = new BenchmarkServer(project);
    }

    private static TimedFeature statistic(String name) {
        return new TimedFeature(Task.TEST, Option.STATISTICS.is(name));
    }

    /** Takes the project's folder, the peers' environment, and a pattern that chooses rows. */
    public static void main(String[] arguments) throws Exception {
        Path project = Path.of(arguments[0]);
        FeatureBoard board = new FeatureBoard(project, new Peers(Path.of(arguments[1]), project.resolve("benchmarks")));
        System.out.println(
                "| seconds for | small: Java | command line | Cypher | large: Java | command line | Cypher |\n|---|---|---|---|---|---|---|");
        for (TimedFeature feature : FEATURES) {
            if (Pattern.compile(arguments[2]).matcher(feature.words()).find()) {
                System.out.printf(
                        "| `%s` | %s | %s |%n",
                        feature.words(),
                        board.cells(feature, Input.TEAMS_2K, 999),
                        board.cells(feature, Input.TEAMS_200K, 19));
            }
        }
        System.exit(0);
    }

    private String cells(TimedFeature feature, Input input, long samples) throws IOException, InterruptedException {
        List<Setting> all = new ArrayList<>(feature.settings);
        all.add(Option.SAMPLES.is(feature.task == Task.RANDOMIZE ? 1 : samples));
        Settings settings = Settings.NONE.with(all);
        return Stream.of(
                        inJava(feature.task, input, settings),
                        onCommandLine(feature.task, input, all),
                        server.call(
                                feature.task == Task.RANDOMIZE ? "randomize.stream" : Option.word(feature.task),
                                input,
                                settings))
                .map(timing -> String.format(Locale.ROOT, "%.2f", timing.seconds()))
                .collect(joining(" | "));
    }

    private static Timing inJava(Task task, Input input, Settings settings) throws IOException {
        IntGraph graph = input.graph();
        List<Integer> nodes = IntStream.range(0, graph.nodeCount()).boxed().toList();
        graph = graph.withNodeAttribute("year", nodes)
                .withNodeAttribute(
                        "team", nodes.stream().map(node -> node % Input.TEAMS).toList());
        if (settings.has(Option.WEIGHT)) {
            graph = graph.withWeights(IntStream.range(0, graph.edgeCount())
                    .mapToDouble(Input::amount)
                    .toArray());
        }
        long start = System.nanoTime();
        Curveball curveball = Curveball.builder().settings(settings).build(graph);
        switch (task) {
            case TEST -> curveball.test(new TestOptions(settings));
            case EDGES -> EdgeProbabilities.of(curveball.sampler(), SampleCount.of(settings));
            case PAIRS ->
                PairTest.of(curveball.sampler(), new PairOptions(settings)).run();
            default -> curveball.sample(0);
        }
        return Timing.since(start, 1);
    }

    private Timing onCommandLine(Task task, Input input, List<Setting> settings)
            throws IOException, InterruptedException {
        Path folder = project.resolve("benchmarks/target/graphs");
        List<Object> words = new ArrayList<>(
                List.of(Option.word(task), input.paymentFile(folder), "--nodes", input.nodeFile(folder)));
        for (Setting setting : settings) {
            words.add(Dialect.CLI.spell(setting.option()));
            if (setting.option().type() != ValueType.FLAG) {
                words.add(setting.value());
            }
        }
        return peers.command(project, words.toArray());
    }
}
