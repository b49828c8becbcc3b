package org.curveball.sampling;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.chain.Rng;
import org.curveball.chain.Walk;
import org.curveball.chain.Workers;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.option.InputException;
import org.curveball.option.Method;
import org.curveball.option.Option;
import org.jspecify.annotations.Nullable;

/** A graph prepared for sampling under one null model. Immutable and safe to share between threads. */
public final class Sampler {
    private static final int MIDPOINT = -1;
    private static final int FROM_MIDPOINT = -2;
    private static final int DONORS = -1;

    /** A smaller block is done before anyone could watch its progress. */
    private static final double WORK_WORTH_REPORTING = 1e6;

    /** Where runs start, and the key of their random streams. */
    private record Start(IntGraph graph, List<Block> blocks, long key) {}

    private final Observed observed;
    private final Run run;
    private final Start start;
    private final boolean relabel;
    private final long defaultSteps;
    private final boolean sourcesMove;
    private volatile @Nullable BitSet twoSidedTypes;
    private volatile @Nullable String nullModel;

    private Sampler(Observed observed, Run run, Start start, boolean relabel) {
        this.observed = observed;
        this.run = run;
        this.start = start;
        this.relabel = relabel;
        sourcesMove = Space.has(observed.graph, Kind.UNDIRECTED);
        long needed = start.blocks.stream()
                .filter(block -> !block.chain.isRigid())
                .mapToLong(block -> block.chain.defaultSteps())
                .max()
                .orElse(1);
        defaultSteps = Math.min(Run.MAX_STEPS, needed);
    }

    /** Prepares a graph, refusing it if it is ambiguous or the options cannot be met. */
    public static Sampler of(IntGraph input, Space space, Run run) {
        IntGraph settled = space.settleKinds(input);
        space.requireSampleable(settled, run.method());
        Observed observed = new Observed(settled, space);
        Start start = startAt(observed.graph, run.seed(), observed, run);
        BitSet movableTypes = new BitSet();
        start.blocks.stream().filter(block -> !block.chain.isRigid()).forEach(block -> movableTypes.set(block.type));
        observed.requireClearDirection(movableTypes::get);
        return new Sampler(observed, run, start, true);
    }

    private static Start startAt(IntGraph graph, long key, Observed observed, Run run) {
        return new Start(graph, Blocks.of(graph, observed, run.method(), run.checkForCaller()), key);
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

    /** Returns whether a directed type is taken as a matrix, because none of its nodes is both a source and a target. */
    public boolean isTwoSided(int type) {
        BitSet types = twoSidedTypes;
        if (types == null) {
            types = observed.twoSidedTypes();
            twoSidedTypes = types;
        }
        return types.get(type);
    }

    /** Returns whether groups or labels cut a type into several parts. */
    public boolean isStratified() {
        return start.blocks.stream().map(block -> block.type).distinct().count() < start.blocks.size();
    }

    /** Returns the edges of {@link #observed()} that each chain moves; of a bundle or a mirrored pair, the first. */
    public List<int[]> movingEdgesByBlock() {
        boolean bundled = observed().edgeCount() > observed.graph.edgeCount();
        return start.blocks.stream()
                .filter(block -> !block.chain.isRigid())
                .map(block -> Arrays.stream(block.edges)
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

    public Space space() {
        return observed.space;
    }

    /** Returns in words which graphs are drawn from. */
    public String nullModel() {
        String words = nullModel;
        if (words == null) {
            words = new NullModel(observed, start.blocks, this::isTwoSided).toString();
            nullModel = words;
        }
        return words;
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

    /** Returns the steps of each run, given or by default. */
    public long steps() {
        Long given = run.steps();
        return given != null ? given : defaultSteps;
    }

    /** Returns the most steps that any type or block needs, judged by its degrees. */
    public long defaultSteps() {
        return defaultSteps;
    }

    /** Returns whether only one graph has these degrees. For multigraphs and kept mutual pairs it can miss a case. */
    public boolean isRigid() {
        return start.blocks.stream().allMatch(block -> block.chain.isRigid());
    }

    /** Throws if the work has been cancelled; for long computations on samples. */
    public void checkCancelled() {
        run.checkForCaller().run();
    }

    /** Returns this sampler with another number of steps. */
    public Sampler withSteps(long steps) {
        Option.STEPS.requireBetween(steps, 1, Run.MAX_STEPS);
        return new Sampler(observed, run.with(run.method(), steps), start, relabel);
    }

    /** Returns this sampler with another chain, at that chain's default steps. */
    public Sampler withMethod(Method method) {
        observed.space.requireSampleable(observed.graph, method);
        Run other = run.with(method, null);
        return new Sampler(
                observed,
                other,
                method == method() ? start : startAt(start.graph, start.key, observed, other),
                relabel);
    }

    /** Returns this sampler without the final shuffle of names: not always uniform, but it shows the bare chain. */
    public Sampler withoutRelabelling() {
        return new Sampler(observed, run, start, false);
    }

    /**
     * Runs the chain once and returns a sampler that starts where it ended (Besag and Clifford 1989). Under the null
     * model the observed graph is exchangeable with that sampler's samples, however few the steps.
     */
    public Sampler exchangeable() {
        try (Workers workers = new Workers(run.threads(), run.checkForCaller())) {
            IntGraph midpoint = drawGraph(Rng.key(start.key, MIDPOINT), workers, done -> {});
            Start there = startAt(midpoint, Rng.key(start.key, FROM_MIDPOINT), observed, run);
            return new Sampler(observed, run, there, relabel);
        }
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
        return new SampleTree(this, (int) Option.SAMPLES.requireBetween(samples, 1, Integer.MAX_VALUE - 1));
    }

    /** Returns the classes of pairs that are equally likely to be an edge. */
    public PairClasses pairClasses() {
        return new PairClasses(observed, start.blocks);
    }

    /** Returns a number that nodes share if they have the same group and labels. */
    public int stratum(int node) {
        return observed.strata.ofNode[node];
    }

    Run run() {
        return run;
    }

    Position position() {
        return new Position(observed, start.graph, start.blocks, method(), relabel);
    }

    Ensemble ensemble() {
        return new Ensemble(run, observed().edgeCount(), this::draw);
    }

    private Sample draw(long index, Workers workers) {
        long key = Rng.key(start.key, index);
        return new Sample(index, drawGraph(key, workers, run.progress()), observed, start.blocks, Rng.key(key, DONORS));
    }

    private IntGraph drawGraph(long key, Workers workers, DoubleConsumer progress) {
        IntGraph graph = start.graph;
        int[] sources = sourcesMove ? graph.sources() : new int[0];
        int[] targets = graph.targets();
        double[] reported = {0};
        for (int i = 0; i < start.blocks.size(); i++) {
            workers.checkCancelled();
            Block block = start.blocks.get(i);
            double share = (double) block.edges.length / targets.length;
            DoubleConsumer ofBlock = (double) block.edges.length * steps() < WORK_WORTH_REPORTING
                    ? done -> {}
                    : done -> {
                        reported[0] += share * done;
                        progress.accept(share * done);
                    };
            block.draw(new Walk(Rng.key(key, i), steps(), workers, ofBlock), relabel, sources, targets);
        }
        workers.checkCancelled();
        progress.accept(Math.max(0, 1 - reported[0]));
        observed.mirrors.follow(sources, targets);
        return (sourcesMove ? graph.withSources(sources) : graph).withTargets(targets);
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
