package org.curveball;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.curveball.graph.Columns;
import org.curveball.graph.EdgeProperties;
import org.curveball.graph.IntGraph;
import org.curveball.graph.NodeLabels;
import org.curveball.model.Paths;
import org.curveball.model.Weights;
import org.curveball.option.Duplicates;
import org.curveball.option.InputException;
import org.curveball.option.Loops;
import org.curveball.option.Message;
import org.curveball.option.Method;
import org.curveball.option.Option;
import org.curveball.option.Question;
import org.curveball.option.Settings;
import org.curveball.prepare.Preparation;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;
import org.curveball.source.ArraySource;
import org.curveball.source.Direction;
import org.curveball.source.GraphSource;
import org.curveball.statistics.Correction;
import org.curveball.statistics.Finding;
import org.curveball.statistics.Keyed;
import org.curveball.statistics.SignificanceTest;
import org.curveball.statistics.SingleResult;
import org.curveball.statistics.TestOptions;
import org.curveball.statistics.UserStatistic;
import org.curveball.study.Result;

/**
 * Draws uniformly from the graphs that have the degrees of a given one.
 *
 * <pre>{@code
 * Curveball curveball = Curveball.builder().seed(42).build(IntGraph.of(nodeCount, sources, targets));
 * IntGraph random = curveball.sample(0).graph();
 * }</pre>
 *
 * <p>Each sample is its own run of a Markov chain of Curveball trades (Strona et al. 2014), in which failed trades count
 * as steps (Carstens 2015). The chain is proved to converge to the uniform distribution; that the default number of
 * steps gets there is measured. A sample costs O(edges x steps), with some tens of steps by default.
 *
 * <p>Sample {@code i} depends only on the graph, the options, the seed and {@code i}. Instances are immutable and safe
 * to share between threads, and no thread outlives the call that started it.
 */
public final class Curveball {
    /** What results call a function that has no name. */
    private static final String UNNAMED = "statistic";

    private final Sampler sampler;

    private Curveball(Sampler sampler) {
        this.sampler = sampler;
    }

    /** Returns a builder with every option at its default. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns the sample of this index, counted from 0. */
    public Sample sample(long index) {
        return sampler.sample(index);
    }

    /** Returns the first {@code count} samples, computed as the stream is read. */
    public Stream<Sample> samples(long count) {
        return samples(0, count);
    }

    /** Returns {@code count} samples from index {@code first} on, computed as the stream is read. */
    public Stream<Sample> samples(long first, long count) {
        return sampler.map(first, count, sample -> sample);
    }

    /**
     * Compares any function of a graph on the observed graph and on samples, with exact p-values. The function is called
     * from several threads at once, and may return NaN where it is undefined. Undirected edges point either way at random,
     * in the observed graph too.
     */
    public SingleResult test(ToDoubleFunction<IntGraph> statistic, long samples) {
        return new SingleResult(test(
                TestOptions.DEFAULT.withSamples(samples),
                sample -> Map.of(UNNAMED, statistic.applyAsDouble(sample.graph()))));
    }

    /** Tests patterns and built-in statistics. */
    public Result<Finding> test(TestOptions options) {
        return SignificanceTest.of(sampler, options).run();
    }

    /** Tests any named numbers, and the patterns and built-in statistics that the options name. */
    public Result<Finding> test(TestOptions options, UserStatistic statistic) {
        return SignificanceTest.of(sampler, options, statistic).run();
    }

    /** Does {@link #test(ToDoubleFunction, long)} for a function that yields a number for each key, such as each node, and corrects for their number. */
    public <K> Result<Keyed<K>> testEach(
            Function<IntGraph, ? extends Map<K, ? extends Number>> statistic, long samples, Correction correction) {
        return test(
                        TestOptions.DEFAULT.withSamples(samples).withCorrection(correction),
                        sample -> Map.of(UNNAMED, statistic.apply(sample.graph())))
                .map(Keyed::of);
    }

    /** Returns the seed, given or generated. */
    public long seed() {
        return sampler.seed();
    }

    /** Returns the number of steps for each sample, given or chosen from the degrees. */
    public long steps() {
        return sampler.steps();
    }

    /** Returns in words which graphs are drawn from. */
    public String nullModel() {
        return sampler.nullModel();
    }

    /** Returns what to know about the null model before trusting any sample. */
    public List<String> warnings() {
        return sampler.warnings().stream().map(Message::toString).toList();
    }

    /** Returns the sampler behind this object, for analyses built on many samples. */
    public Sampler sampler() {
        return sampler;
    }

    /** Collects options. A value that cannot be used raises an {@link InputException}. */
    public static final class Builder {
        private Settings settings = Settings.NONE;
        private Runnable cancellationCheck = () -> {};
        private DoubleConsumer progress = samples -> {};

        private EdgeProperties properties = EdgeProperties.UNSEEN;
        private final Map<String, List<?>> edgeAttributes = new LinkedHashMap<>();

        private Builder() {}

        /** Sets any option of the table. */
        public Builder set(Option option, Object value) {
            return settings(settings.with(option, value));
        }

        /** Replaces all options of the table. */
        public Builder settings(Settings all) {
            settings = all;
            return this;
        }

        /** Sets the seed. By default one below 2^53 is generated, so that it survives JSON. */
        public Builder seed(long seed) {
            return set(Option.SEED, seed);
        }

        /** Sets the steps for each sample, in the unit of the {@link Method}. By default the degrees decide. */
        public Builder steps(long steps) {
            return set(Option.STEPS, steps);
        }

        /** Sets the most threads to use, by default one for each processor. It never changes a result. */
        public Builder threads(long threads) {
            return set(Option.THREADS, threads);
        }

        /** Sets the chain. Other methods than the default take only simple directed and bipartite graphs. */
        public Builder method(Method method) {
            return set(Option.METHOD, method);
        }

        /** Confirms that types not named as undirected are directed, even if they look undirected or two-sided. */
        public Builder directed() {
            return set(Option.DIRECTED, true);
        }

        /** Confirms that the named types are directed. One that joins two sides stays two-sided. */
        public Builder directedTypes(String... names) {
            return set(Option.DIRECTED_TYPES, List.of(names));
        }

        /** Reads every type as undirected. A pair listed both ways is one edge, and is written back both ways. */
        public Builder undirected() {
            return set(Option.UNDIRECTED, true);
        }

        /** Reads the named types as undirected. */
        public Builder undirectedTypes(String... names) {
            return set(Option.UNDIRECTED_TYPES, List.of(names));
        }

        /** Says whether undirected edges join {@code "two"} sides or {@code "one"}, or names the node attribute that gives the sides. */
        public Builder sides(String attributeOrNumber) {
            return set(Option.SIDES, attributeOrNumber);
        }

        /** Sets what happens to loops. By default they stay where they are. */
        public Builder loops(Loops loops) {
            return set(Option.LOOPS, loops);
        }

        /** Sets what happens to repeated pairs. By default they are refused. */
        public Builder duplicates(Duplicates duplicates) {
            return set(Option.DUPLICATES, duplicates);
        }

        /** Makes each node keep its numbers of mutual, out-only and in-only partners. */
        public Builder keepMutual() {
            return set(Option.KEEP_MUTUAL, true);
        }

        /**
         * Makes each node keep the total {@linkplain IntGraph#withWeights weight} of its edges, within {@link #strengthTolerance}. Each edge of a sample
         * has the weight of the one that it replaces, but neither of its ends.
         */
        public Builder keepStrengths() {
            return keepStrengths(true);
        }

        /** Says whether strengths are kept. Weighted statistics ask for this choice. */
        public Builder keepStrengths(boolean keep) {
            return set(Option.KEEP_STRENGTHS, keep);
        }

        /** Sets the share by which a strength may change, by default 0.02. */
        public Builder strengthTolerance(double share) {
            return set(Option.STRENGTH_TOLERANCE, share);
        }

        /** Makes every type of every sample connected, directions aside. */
        public Builder connected() {
            return connected(true);
        }

        /** Says whether samples have to be connected. The statistic {@code path-length} may ask for this choice. */
        public Builder connected(boolean required) {
            return set(Option.CONNECTED, required);
        }

        /**
         * Makes each node keep its degrees towards every group. Nodes with equal list elements form a group. Null stands
         * for none, which only a whole side may have.
         */
        public Builder within(List<?> groupOfNode) {
            return set(Option.WITHIN, Collections.unmodifiableList(new ArrayList<>(groupOfNode)));
        }

        /**
         * Lets no sample gain the pairs that this graph joins; an edge on one stays where it is. It numbers its nodes as the graph to be
         * randomized does. If it has types, each forbids pairs to the type of that name alone. Calls add up.
         */
        public Builder forbid(IntGraph pairs) {
            return set(
                    Option.FORBID,
                    Stream.concat(ArraySource.forbidden(settings).stream(), Stream.of(pairs))
                            .toList());
        }

        /**
         * Makes the edges of each directed type keep pointing the way most of them point in these values: numbers, dates of
         * {@code java.time}, or either as ISO text. Other edges, and those at a node whose value is null, stay where they are.
         */
        public Builder order(List<?> valueOfNode) {
            return set(Option.ORDER, Collections.unmodifiableList(new ArrayList<>(valueOfNode)));
        }

        /** Names the texts that mean no value in a node attribute, or {@code "none"}. */
        public Builder na(String... texts) {
            return set(Option.NA, List.of(texts));
        }

        /** Lets a pair hold at most one of these types, as with the signs of a signed network. */
        public Builder exclusiveTypes(String... names) {
            return set(Option.EXCLUSIVE_TYPES, List.of(names));
        }

        /**
         * Takes the graph as a table of {@linkplain IntGraph#withCounts counts}, in which repeated pairs add up. A sample keeps every
         * row's and column's total, and has an edge for each cell that it fills.
         */
        public Builder counts() {
            return set(Option.COUNTS, true);
        }

        /** Sets whether each edge stays between nodes of the same {@link NodeLabels}, as it does by default. */
        public Builder keepLabels(boolean keep) {
            return set(Option.KEEP_LABELS, keep);
        }

        /** Makes one edge of each match of a chain such as {@code (a)-[:SENT]->(t)-[:TO]->(b)}; or {@code "none"}. Nodes keep their numbers. */
        public Builder path(String pattern) {
            return set(Option.PATH, pattern);
        }

        /** Gives each edge a value, or null, for patterns to read. {@link Sample#edgeColumns} has them as a sample deals them. */
        public Builder edgeAttribute(String name, List<?> valueOfEdge) {
            edgeAttributes.put(name, Collections.unmodifiableList(new ArrayList<>(valueOfEdge)));
            return this;
        }

        /** Says that these attributes of the edges stay with their source. */
        public Builder withSource(String... names) {
            return set(Option.WITH_SOURCE, List.of(names));
        }

        /** Says that these attributes of the edges follow their target. */
        public Builder withTarget(String... names) {
            return set(Option.WITH_TARGET, List.of(names));
        }

        /** Tells what the edges carry, so that {@link Curveball#nullModel} can say what becomes of it. */
        public Builder properties(EdgeProperties carried) {
            properties = carried;
            return this;
        }

        /**
         * Sets a check that every working thread runs many times a second. What it throws ends the work and reaches
         * the caller. Interrupting the calling thread also ends the work, with a {@code CancellationException}.
         */
        public Builder cancellationCheck(Runnable check) {
            cancellationCheck = check;
            return this;
        }

        /** Sets a listener that any working thread tells how much more is done, in samples or fractions of one. */
        public Builder progress(DoubleConsumer listener) {
            progress = listener;
            return this;
        }

        /** Returns an independent builder with the same options. */
        public Builder copy() {
            Builder copy = new Builder();
            copy.settings = settings;
            copy.cancellationCheck = cancellationCheck;
            copy.progress = progress;

            copy.properties = properties;
            copy.edgeAttributes.putAll(edgeAttributes);
            return copy;
        }

        /** Prepares to randomize a matrix, keeping its row and column sums. */
        public Curveball build(boolean[][] matrix) {
            return copy().properties(EdgeProperties.NONE).build(IntGraph.bipartite(matrix));
        }

        /** Prepares to randomize a graph, in time linear in its size. */
        public Curveball build(IntGraph graph) {
            return build(graph, properties, Direction.IMPLIED);
        }

        /** Does the same for a front end that knows what the edges carry, unless they have attributes, and whether their direction is meant. */
        public Curveball build(IntGraph graph, EdgeProperties carried, Direction direction) {
            edgeAttributes.forEach((name, values) -> {
                if (values.size() != graph.edgeCount()) {
                    throw new InputException(
                            "There are %s values of '%s' for %s edges. Give one for each edge.",
                            values.size(), name, graph.edgeCount());
                }
            });
            if (edgeAttributes.isEmpty()) {
                return build(new ArraySource(graph, carried, direction));
            }
            Columns columns = Columns.of(new LinkedHashMap<>(edgeAttributes));
            Settings ofInput = Paths.forInput(settings);
            return build(new ArraySource(
                    graph.hasWeights() || graph.hasCounts() ? graph : Weights.readFrom(columns, graph, ofInput),
                    EdgeProperties.of(columns, ofInput),
                    direction));
        }

        /**
         * Prepares to randomize the graph of any source. Every front end comes in here.
         *
         * @throws Question if the graph admits several null models and the options do not choose
         */
        public Curveball build(GraphSource source) {
            return new Curveball(Preparation.prepare(source, settings, cancellationCheck, progress));
        }
    }
}
