package org.curveball.sampling;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.chain.Rng;
import org.curveball.chain.Workers;
import org.curveball.graph.Columns;
import org.curveball.graph.EdgeProperties;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.model.Kinds;
import org.curveball.model.NullModel;
import org.curveball.option.InputException;
import org.curveball.option.Message;
import org.curveball.option.Method;
import org.curveball.option.Option;
import org.curveball.sampling.block.Description;
import org.curveball.sampling.input.Observed;
import org.jspecify.annotations.Nullable;

/** A graph prepared for sampling under one null model. Immutable and safe to share between threads. */
public final class Sampler {
    private static final int MIDPOINT = -1;
    private static final int FROM_MIDPOINT = -2;
    private static final int TURNING = -4;

    private final Observed observed;
    private final Run run;
    private final Origin start;
    private final List<Message> sourceWarnings;
    private volatile @Nullable BitSet twoSidedTypes;
    private volatile @Nullable Description description;

    private Sampler(Run run, Origin start, List<Message> sourceWarnings) {
        this.sourceWarnings = sourceWarnings;
        this.run = run;
        this.start = start;
        observed = start.observed();
    }

    /** Sets up the chains, and refuses a method that cannot run the null model. */
    @SuppressWarnings("exports") // Only prepare calls it.
    public static Sampler of(Observed observed, Run run, Runnable cancellationCheck) {
        observed.requireMethod(run.method());
        return new Sampler(
                run, Origin.at(observed.graph, run.seed(), observed, run.method(), true, cancellationCheck), List.of());
    }

    /** Returns this sampler with what its source wants the user to know. */
    public Sampler withWarnings(List<Message> ofSource) {
        return new Sampler(run, start, ofSource);
    }

    private Sampler with(Run otherRun, Origin otherStart) {
        return new Sampler(otherRun, otherStart, sourceWarnings);
    }

    /** Returns the edges of {@link #observed()} with each bundle as one. */
    public IntGraph distinctGraph() {
        return observed.graph;
    }

    /** Returns which edge of the input an edge of {@link #distinctGraph()} is. */
    public int inputEdgeOfDistinct(int edge) {
        return observed.repeats.inputEdgeOfDistinct(edge);
    }

    /** Returns the first edge of the input that repeats a pair, or -1. */
    public int firstRepeat() {
        return observed.repeats.first;
    }

    /** Returns the types of which another graph has the same degrees. */
    public BitSet movableTypes() {
        BitSet types = new BitSet();
        start.blocks().stream().filter(block -> !block.chain().isRigid()).forEach(block -> types.set(block.type()));
        return types;
    }

    /** Returns the input with the kind of each type settled, less any edges that merging dropped. */
    public IntGraph observed() {
        return observed.repeats.kept();
    }

    /** Returns which edge of the input an edge of {@link #observed()} is. */
    public int inputEdge(int edge) {
        return observed.repeats.inputEdgeOfKept(edge);
    }

    /** Returns how many edges of the input repeat a pair, and were dropped or bundled. */
    public int repeatCount() {
        return observed.repeats.count;
    }

    /** Returns whether a type is taken as a matrix: because it is undirected with two sides, or directed with no source that is a target. */
    public boolean isTwoSided(int type) {
        BitSet types = twoSidedTypes;
        if (types == null) {
            types = Kinds.twoSidedTypes(observed.graph, model().settings());
            twoSidedTypes = types;
        }
        return types.get(type) || observed.sides.divide(type);
    }

    /** Returns whether an undirected edge of {@link #observed()}, and so of each sample, starts on the second of two sides. */
    public boolean startsAtColumn(int edge) {
        return observed.sides.ofEnd(observed.repeats.distinctEdgeOfKept(edge), true) == 1;
    }

    /** Returns how many nodes an attribute puts on one of two sides, or else 0. */
    public int statedSideSize(boolean ofColumns) {
        return observed.sides.statedSize(ofColumns ? 1 : 0);
    }

    /** Returns a number that nodes share if they have the same group and labels. */
    public int groupOf(int node) {
        return observed.strata.ofNode[node];
    }

    /** Returns whether groups or labels cut a type into several parts. */
    public boolean isStratified() {
        return start.blocks().stream().map(block -> block.type()).distinct().count()
                < start.blocks().size();
    }

    /** Returns the edges of {@link #observed()} that each chain moves; of a bundle or a mirrored pair, the first. */
    public List<int[]> movingEdgesByBlock() {
        boolean bundled = observed().edgeCount() > observed.graph.edgeCount();
        return start.blocks().stream()
                .filter(block -> !block.chain().isRigid())
                .map(block -> Arrays.stream(block.edges())
                        .map(edge -> bundled ? observed.repeats.inputEdgeOfDistinct(edge) : edge)
                        .toArray())
                .toList();
    }

    /** Returns the edges of {@link #observed()}, and so of each sample; of a bundle or a mirrored pair, the first. */
    public int[] distinctEdges() {
        boolean bundled = observed().edgeCount() > observed.graph.edgeCount();
        return IntStream.range(0, observed.graph.edgeCount())
                .filter(edge -> !observed.mirrors.isMirror(edge))
                .map(edge -> bundled ? observed.repeats.inputEdgeOfDistinct(edge) : edge)
                .toArray();
    }

    /** Returns the edges of {@link #observed()}, and so of each sample, but those that only list another again. A bundle keeps all its rows. */
    public IntStream rowsOnce() {
        return IntStream.range(0, observed().edgeCount()).filter(edge -> !observed.repeatsWeight(edge));
    }

    /** Returns what the edges of the input carry. */
    public EdgeProperties properties() {
        return observed.constraints.properties();
    }

    /** Returns the named values of the edges of {@link #observed()}. */
    public Columns edgeColumns() {
        return properties().columns().select(observed().edgeCount(), this::inputEdge);
    }

    /** Returns what an edge of {@link #observed()}, and so of each sample, adds to the weight of its pair. An edge that is listed again adds nothing. */
    public double weightAdded(int edge) {
        return observed.repeatsWeight(edge) ? 0 : observed().weight(edge);
    }

    /** Refuses a graph on which no analysis means anything. */
    public void requireEdges() {
        if (observed.graph.edgeCount() == 0) {
            throw new InputException(
                    "The graph has no edge, so there is nothing to compare with samples. Check that this is the input you meant.");
        }
    }

    /** Returns how many edges of {@link #observed()} only list an undirected edge again, the other way round. */
    public int mirrorCount() {
        return observed.mirrors.count();
    }

    @SuppressWarnings("exports") // Its traits are for the front ends.
    public NullModel model() {
        return observed.model;
    }

    /** Returns in words which graphs are drawn from, and where the properties of their edges go. */
    public String nullModel() {
        return description().withProperties();
    }

    /** Does the same for a study that sees only which nodes are linked. */
    public String nullModelOfLinks() {
        return description().withoutProperties();
    }

    private Description description() {
        Description words = description;
        if (words == null) {
            words = new Description(observed, start.blocks(), this::isTwoSided);
            description = words;
        }
        return words;
    }

    /** Returns what a user should know about the null model even if nothing else is shown. */
    public List<Message> warnings() {
        return Stream.concat(Description.warnings(observed).stream(), sourceWarnings.stream())
                .toList();
    }

    public long seed() {
        return run.seed();
    }

    public Method method() {
        return run.method();
    }

    public int threads() {
        return run.threads();
    }

    /** Returns the steps of each run, given or by default. Blocks that need fewer than the neediest run in proportion. */
    public long steps() {
        Long given = run.steps();
        return given != null ? given : defaultSteps();
    }

    /** Returns the steps in words, as in "32 rounds". */
    public String describeSteps() {
        String unit = model().sharesStateInType() ? "sweep" : method().countsRounds() ? "round" : "attempt";
        return model().isExact()
                ? "exact draws"
                : String.format(Locale.ROOT, "%,d %s%s", steps(), unit, steps() == 1 ? "" : "s");
    }

    /** Returns how many edges the input has, those that merging drops included. */
    public int inputEdgeCount() {
        return observed.repeats.inputEdgeCount();
    }

    /** Returns the most steps that any type or block needs, judged by its degrees. */
    public long defaultSteps() {
        return start.mostSteps();
    }

    /** Returns whether only one graph has these degrees. For multigraphs and kept mutual pairs it can miss a case. */
    public boolean isRigid() {
        return start.blocks().stream().allMatch(block -> block.chain().isRigid());
    }

    /** Throws if the work has been cancelled; for long computations on samples. */
    public void checkCancelled() {
        run.checkForCaller().run();
    }

    /** Returns this sampler with another number of steps. */
    public Sampler withSteps(long steps) {
        Option.STEPS.requireBetween(steps, 1, Run.MAX_STEPS);
        return with(run.with(run.method(), steps), start);
    }

    /** Returns this sampler with each sample counting for so much in the progress. */
    public Sampler withProgressOfSample(double share) {
        return with(
                new Run(
                        seed(),
                        method(),
                        run.steps(),
                        threads(),
                        run.cancellationCheck(),
                        done -> run.progress().accept(share * done)),
                start);
    }

    /** Returns this sampler with another chain, at that chain's default steps. */
    public Sampler withMethod(Method method) {
        observed.requireMethod(method);
        Run other = run.with(method, null);
        return with(
                other,
                method == method()
                        ? start
                        : Origin.at(
                                start.graph(), start.key(), observed, method, start.relabel(), run.checkForCaller()));
    }

    /** Returns this sampler without the final shuffle of names: not always uniform, but it shows the bare chain. */
    public Sampler withoutRelabelling() {
        return with(run, start.withoutRelabelling());
    }

    /**
     * Runs the chain once and returns a sampler that starts where it ended (Besag and Clifford 1989). Under the null
     * model the observed graph is exchangeable with that sampler's samples, however few the steps.
     */
    public Sampler exchangeable() {
        return startingAt(midpoint(done -> {}));
    }

    /** Returns a graph by which to judge what samples will be like. It is no sample of any design, and reports no progress. */
    public Sample typicalSample(int index) {
        try (Workers workers = new Workers(run.threads(), run.checkForCaller())) {
            long key = Rng.key(Rng.key(start.key(), MIDPOINT), index);
            Position position = position();
            position.advance(key, steps(), workers, done -> {});
            return position.sample(0, key, workers);
        }
    }

    /** Returns where one run from the observed graph ends. */
    Centre midpoint(DoubleConsumer progress) {
        try (Workers workers = new Workers(run.threads(), run.checkForCaller())) {
            Position position = position();
            position.advance(Rng.key(start.key(), MIDPOINT), steps(), workers, progress);
            return position.toCentre();
        }
    }

    Sampler startingAt(Centre midpoint) {
        try (Workers workers = new Workers(run.threads(), run.checkForCaller())) {
            IntGraph graph = position(midpoint)
                    .sample(MIDPOINT, Rng.key(start.key(), MIDPOINT), workers)
                    .distinctEdges();
            return with(
                    run,
                    Origin.at(
                                    graph,
                                    Rng.key(start.key(), FROM_MIDPOINT),
                                    observed,
                                    method(),
                                    start.relabel(),
                                    run.checkForCaller())
                            .inOneSpace());
        }
    }

    /**
     * Returns the observed graph as a sample in which nothing has moved, so that it can be written like any other. Its undirected edges point
     * either way at random: the input's way, such as from the lower number, would set it apart from every sample.
     */
    public Sample observedAsSample() {
        int[] sources = observed.graph.sources();
        int[] targets = observed.graph.targets();
        Rng rng = new Rng(Rng.key(run.seed(), TURNING));
        start.blocks().forEach(block -> block.dealer().turn(rng, sources, targets));
        observed.mirrors.follow(sources, targets);
        return new Sample(
                Sample.OBSERVED, observed.graph.withSources(sources).withTargets(targets), observed, List.of(), 0);
    }

    /** Returns one sample, with all threads working on it. */
    public Sample sample(long index) {
        Option.FIRST_SAMPLE.requireBetween(index, 0, Long.MAX_VALUE);
        try (Workers workers = new Workers(run.threads(), run.checkForCaller())) {
            return draw(index, workers);
        }
    }

    /**
     * Returns a function's values on consecutive samples, in order. They are computed in bounded batches as the stream
     * is read. The function runs on the thread that made the sample, so on several at once.
     */
    public <T> Stream<T> map(long first, long count, Function<? super Sample, ? extends T> function) {
        Option.SAMPLES.requireBetween(count, 1, Long.MAX_VALUE);
        Option.FIRST_SAMPLE.requireBetween(first, 0, Long.MAX_VALUE - count + 1);
        return ensemble().map(first, count, function);
    }

    /**
     * Adds each of the first samples to one of several accumulators, one for each thread, and returns them. Which gets
     * which sample varies from run to run, so their combination must not depend on it.
     */
    public <A> List<A> accumulate(long count, Supplier<A> create, BiConsumer<A, Sample> add) {
        return ensemble().accumulate(Option.SAMPLES.requireBetween(count, 1, Long.MAX_VALUE), create, add);
    }

    /** Returns how many samples are worked on at once when a call asks for {@code count}. */
    public int samplesAtOnce(long count) {
        return Ensemble.lanes(observed().edgeCount(), run.threads(), count);
    }

    /** Returns so many samples for a test. They are cheaper than those of {@link #exchangeable}, and as valid. */
    public SampleTree tree(int samples) {
        return tree(samples, true);
    }

    /** Does the same for a study that sees only which nodes are linked. Its samples skip the deal, unless that decides how many rows a pair has. */
    public SampleTree treeOfLinks(int samples) {
        return tree(
                samples,
                observed().edgeCount() > observed.graph.edgeCount() || (model().repeatsPairs() && mirrorCount() > 0));
    }

    private SampleTree tree(int samples, boolean dealsFairly) {
        return new SampleTree(
                this, (int) Option.SAMPLES.requireBetween(samples, 1, Integer.MAX_VALUE - 1), dealsFairly);
    }

    /**
     * Returns a few further graphs from which a test on the {@link #tree} of so many samples may learn how to score.
     *
     * @param most how many the caller has room for. A pilot has at least eight.
     */
    public Design pilot(int samples, int most) {
        return new Pilot(this, tree(samples), most);
    }

    /** Returns so many samples of {@link #exchangeable}, for a test of numbers that cost more to measure than a run does. */
    public Design independentRuns(int samples) {
        return new IndependentRuns(this, samples);
    }

    /** Returns the classes of pairs that are equally likely to be an edge. */
    public PairClasses pairClasses() {
        return new PairClasses(start);
    }

    /** Returns whether the null model blocks any pairs besides loops. */
    public boolean hasMask() {
        return !observed.blocked.isEmpty();
    }

    /** Returns whether the null model asks more of a node than its degrees, so that nodes of equal degree can differ in what to expect. */
    public boolean partsEqualDegrees() {
        IntGraph graph = observed.graph;
        boolean hasTwoSides = start.blocks().stream()
                .filter(block -> graph.kind(block.type()) == Kind.UNDIRECTED)
                .map(block -> block.edges()[0])
                .anyMatch(edge -> stratum(graph.source(edge)) != stratum(graph.target(edge)));
        return hasMask()
                || isStratified()
                || hasTwoSides
                || model().couplesDirections()
                || model().movesSources()
                || !observed.coupledTypes.isEmpty();
    }

    /** Returns a number that nodes share if they have the same group and labels. */
    int stratum(int node) {
        return observed.strata.ofNode[node];
    }

    Run run() {
        return run;
    }

    Position position() {
        return new Position(start);
    }

    Position position(Centre centre) {
        return new Position(start, centre);
    }

    Ensemble ensemble() {
        return new Ensemble(run, observed().edgeCount(), this::draw);
    }

    Sample draw(long index, Workers workers) {
        long key = Rng.key(start.key(), index);
        Position position = start.oneSpace() ? position() : new Position(start, key);
        position.advance(key, steps(), workers, run.progress());
        return position.sample(index, key, workers);
    }

    /**
     * Returns about how much heap preparing and sampling a graph take at their peak, the graph itself included.
     *
     * @param samplesAtOnce how many samples one call is asked for; 1 if they are drawn one by one
     */
    public static long estimateBytes(long nodes, long edges, int threads, int samplesAtOnce) {
        long lanes = Ensemble.lanes(edges, threads, samplesAtOnce);
        return (28 + 24 * lanes) * edges + (80 + 24 * lanes + 16L * threads) * nodes;
    }
}
