package org.curveball.bridge;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.help.Choices;
import org.curveball.model.RepeatRule;
import org.curveball.option.Dialect;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Question;
import org.curveball.option.Settings;
import org.curveball.option.Task;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;
import org.curveball.statistics.SampleCount;
import org.curveball.statistics.SignificanceTest;
import org.curveball.statistics.TestOptions;
import org.curveball.study.Monitor;
import org.curveball.study.Study;
import org.jspecify.annotations.Nullable;

/**
 * One call from a <em>host</em> language, such as Python or R. The work runs on threads of its own, and the host polls for events. So it is never called
 * back, and stays free to show progress and to be interrupted. No method throws for bad input: that becomes the next event.
 */
public final class HostCall {
    private static final long CHECK_MILLIS = 100;

    /** @param reply completed when the host has taken a sample, or measured it */
    private record HostEvent(
            String name, List<String> texts, @Nullable GivenSample graph, CompletableFuture<Object> reply) {}

    private final Dialect dialect;
    private final Task task;
    private final Map<String, List<String>> options = new LinkedHashMap<>();
    private final BlockingQueue<HostEvent> events = new LinkedBlockingQueue<>();
    private final DoubleAdder done = new DoubleAdder();
    private volatile HostEvent current = new HostEvent("", List.of(), null, new CompletableFuture<>());
    private volatile boolean cancelled;
    private volatile long samples = 1;
    private volatile @Nullable Sampler prepared;
    private volatile @Nullable HostResult result;

    /** Takes {@code python} or {@code r}, and {@code stream}, {@code test}, {@code edges} or {@code pairs}. */
    public HostCall(String language, String task) {
        dialect = Dialect.valueOf(language.toUpperCase(Locale.ROOT));
        this.task = Task.valueOf(task.toUpperCase(Locale.ROOT));
    }

    /** Returns the name, the default, the choices and the help of each option in turn. */
    public String[] help() {
        return Option.acceptedBy(task, dialect).stream()
                .flatMap(option -> Stream.of(
                        dialect.spell(option),
                        option.defaultInWords(),
                        String.join(", ", Choices.of(option, task)),
                        option.help()))
                .toArray(String[]::new);
    }

    /** Sets an option to the value, or the list, that some texts spell. */
    public void set(String name, String[] texts) {
        options.put(name, List.of(texts));
    }

    private Settings settings() {
        return Settings.fromTexts(task, dialect, options);
    }

    /** Returns the columns of a table that hold its ends, or none if it is a matrix or that fails. */
    public String[] endColumns(String[] names, boolean numeric, boolean rowsNamed) {
        return attempt(() -> GivenGraph.endColumns(List.of(names), numeric, rowsNamed, settings()))
                .orElse(List.of())
                .toArray(String[]::new);
    }

    /** Returns the columns whose values have to be set. */
    public String[] wanted(GivenGraph graph, boolean ofEdges) {
        return attempt(() -> graph.wanted(ofEdges, settings()))
                .orElse(List.of())
                .toArray(String[]::new);
    }

    /** Returns the sources and then the targets of a graph with these degrees, or nothing if that fails. The kind is as in {@link Kind}. */
    public int[] realize(int[] rowSums, int[] columnSums, String kind) {
        return attempt(() -> IntGraph.ofDegrees(rowSums, columnSums, Kind.valueOf(kind.toUpperCase(Locale.ROOT))))
                .map(graph -> IntStream.concat(
                                IntStream.of(graph.sources()),
                                IntStream.range(0, graph.edgeCount()).map(graph::column))
                        .toArray())
                .orElse(new int[0]);
    }

    private <T> Optional<T> attempt(Supplier<T> work) {
        try {
            return Optional.of(work.get());
        } catch (InputException e) {
            tell(e instanceof Question ? "question" : "refusal", List.of(e.message(dialect)), null);
        } catch (OutOfMemoryError e) {
            tell(
                    "failure",
                    List.of("Java ran out of memory. Start afresh with more, as in JAVA_OPTS=-Xmx16g, or give "
                            + dialect.spell(Option.THREADS.is(1)) + "."),
                    null);
        } catch (RuntimeException | Error e) {
            tell(
                    "failure",
                    List.of(e + " at "
                            + Arrays.stream(e.getStackTrace()).limit(3).toList()),
                    null);
        }
        return Optional.empty();
    }

    private HostEvent tell(String name, List<String> texts, @Nullable GivenSample graph) {
        HostEvent event = new HostEvent(name, texts, graph, new CompletableFuture<>());
        events.add(event);
        return event;
    }

    /** Starts the work. With the name of a statistic of the user's own, each graph has to get an {@link #answer}. */
    public void start(GivenGraph graph, String statistic) {
        Thread thread = new Thread(() -> attempt(() -> tell("done", run(graph, statistic), null)), "curveball-call");
        thread.setDaemon(true);
        thread.start();
    }

    private List<String> run(GivenGraph graph, String statistic) {
        Settings settings = settings();
        Choices.check(settings);
        samples = task == Task.STREAM ? settings.integer(Option.SAMPLES).orElse(1L) : SampleCount.of(settings);
        GivenSource source = new GivenSource(graph, settings);
        Sampler sampler = source.prepare(this::checkCancelled, done::add);
        Function<Sample, GivenSample> toGiven =
                task == Task.STREAM || !statistic.isEmpty() ? source.toGiven(sampler) : null;
        prepared = sampler;
        tell(
                "ready",
                sampler.warnings().stream().map(warning -> warning.in(dialect)).toList(),
                null);
        if (toGiven != null && task == Task.STREAM) {
            sampler.map(settings.integer(Option.FIRST_SAMPLE).orElseThrow(), samples, toGiven)
                    .forEachOrdered(sample -> await(tell("sample", List.of(), sample)));
            return List.of();
        }
        Study<?> study = toGiven == null
                ? source.study(task, sampler)
                : SignificanceTest.of(
                        sampler,
                        new TestOptions(settings),
                        sample -> Map.of(statistic, await(tell("measure", List.of(), toGiven.apply(sample)))));
        HostResult found = new HostResult(study.run(Monitor.NONE), dialect);
        result = found;
        return List.of(found.warnings());
    }

    private void checkCancelled() {
        if (cancelled) {
            throw new CancellationException();
        }
    }

    private Object await(HostEvent event) {
        // A cancellation that came before this event was queued has not seen it.
        checkCancelled();
        return event.reply.join();
    }

    /**
     * Waits a moment for the next event, and returns its name or nothing. {@code ready} and {@code done} have warnings as their {@link #texts}, and
     * {@code question}, {@code refusal} and {@code failure} their message. {@code sample} and {@code measure} have a {@link #graph}.
     */
    public String poll() {
        HostEvent event;
        try {
            event = events.poll(CHECK_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            // That is Ctrl-C, which the host raises in its own way as soon as this returns.
            return "";
        }
        if (event == null) {
            return "";
        }
        current = event;
        if (event.name.equals("sample")) {
            event.reply.complete(event);
        }
        return event.name;
    }

    /** Returns whether an event is waiting, which before the start is one that ends the call. */
    public boolean hasEvent() {
        return !events.isEmpty();
    }

    public String[] texts() {
        return current.texts.toArray(String[]::new);
    }

    public GivenSample graph() {
        return Objects.requireNonNull(current.graph);
    }

    public void answer(double number) {
        current.reply.complete(number);
    }

    /** Answers with a number for each key. */
    public void answerEach(String[] keys, double[] numbers) {
        Map<String, Double> byKey = new LinkedHashMap<>();
        IntStream.range(0, keys.length).forEach(key -> byKey.put(keys[key], numbers[key]));
        current.reply.complete(byKey);
    }

    /** Returns the share of the work that is done. */
    public double progress() {
        return Math.min(1, done.sum() / (double) samples);
    }

    /** Returns, once ready, whether a sample can have a pair twice. */
    public boolean repeatsPairs() {
        Sampler sampler = Objects.requireNonNull(prepared);
        return sampler.observed().typeCount() > 1 || sampler.model().repeatRule() == RepeatRule.PARALLEL;
    }

    /** Returns, once ready, the name under which the edges of a sample have their counts, and then that of their types; or none if they have none. */
    public String[] countColumns(GivenGraph graph) {
        Settings settings = settings();
        return Objects.requireNonNull(prepared).model().replacesEdges()
                ? new String[0]
                : Stream.concat(
                                Stream.of(settings.text(Option.WEIGHT).orElse("count")),
                                graph.typeColumn(settings).stream())
                        .toArray(String[]::new);
    }

    public HostResult result() {
        return Objects.requireNonNull(result);
    }

    /** Ends the work soon, if it is still running. */
    public void cancel() {
        cancelled = true;
        Stream.concat(Stream.of(current), events.stream()).forEach(event -> event.reply.cancel(false));
    }
}
