package org.curveball;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.curveball.graph.EdgeProperties;
import org.curveball.graph.IntGraph;
import org.curveball.graph.NodeLabels;
import org.curveball.option.Duplicates;
import org.curveball.option.InputException;
import org.curveball.option.Loops;
import org.curveball.option.Method;
import org.curveball.option.Option;
import org.curveball.sampling.Run;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;
import org.curveball.sampling.Space;
import org.curveball.statistics.Comparison;
import org.curveball.statistics.SignificanceTest;
import org.jspecify.annotations.Nullable;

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
 * steps gets there is measured. A sample costs O(edges x steps), with about a hundred steps by default.
 *
 * <p>Sample {@code i} depends only on the graph, the options, the seed and {@code i}. Instances are immutable and safe
 * to share between threads, and no thread outlives the call that started it.
 */
public final class Curveball {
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
     * from several threads at once. {@link SignificanceTest} also has built-in statistics.
     */
    public Comparison test(ToDoubleFunction<IntGraph> statistic, long samples) {
        return SignificanceTest.compare(sampler, statistic, samples);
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

    /** Returns the sampler behind this object, for analyses built on many samples. */
    public Sampler sampler() {
        return sampler;
    }

    /** Collects options. A value that cannot be used raises an {@link InputException}. */
    public static final class Builder {
        private @Nullable Long seed;
        private @Nullable Long steps;
        private int threads = Math.min(Run.MAX_THREADS, Runtime.getRuntime().availableProcessors());
        private Method method = Method.BALANCED;
        private Runnable cancellationCheck = () -> {};
        private DoubleConsumer progress = samples -> {};
        private boolean directed;
        private boolean undirected;
        private List<String> undirectedTypes = List.of();
        private Loops loops = Loops.KEEP;
        private @Nullable Duplicates duplicates;
        private boolean keepMutual;
        private @Nullable List<?> groups;
        private boolean keepLabels = true;
        private EdgeProperties properties = EdgeProperties.UNSEEN;

        private Builder() {}

        /** Sets the seed. By default one below 2^53 is generated, so that it survives JSON. */
        public Builder seed(long seed) {
            this.seed = seed;
            return this;
        }

        /** Sets the steps for each sample, in the unit of the {@link Method}. By default the degrees decide. */
        public Builder steps(long steps) {
            this.steps = Option.STEPS.requireBetween(steps, 1, Run.MAX_STEPS);
            return this;
        }

        /** Sets the most threads to use, by default one for each processor. It never changes a result. */
        public Builder threads(long threads) {
            this.threads = (int) Option.THREADS.requireBetween(threads, 1, Run.MAX_THREADS);
            return this;
        }

        /** Sets the chain. Other methods than the default take only simple directed and bipartite graphs. */
        public Builder method(Method method) {
            this.method = method;
            return this;
        }

        /** Confirms that types not named as undirected are directed, even if their edges are listed both ways. */
        public Builder directed() {
            directed = true;
            return this;
        }

        /** Reads every type as undirected. A pair listed both ways is one edge, and is written back both ways. */
        public Builder undirected() {
            undirected = true;
            return this;
        }

        /** Reads the named types as undirected. */
        public Builder undirectedTypes(String... names) {
            undirectedTypes = List.of(names);
            return this;
        }

        /** Sets what happens to loops. By default they stay where they are. */
        public Builder loops(Loops loops) {
            this.loops = loops;
            return this;
        }

        /** Sets what happens to repeated pairs. By default they are refused. */
        public Builder duplicates(Duplicates duplicates) {
            this.duplicates = duplicates;
            return this;
        }

        /** Makes each node keep its numbers of mutual, out-only and in-only partners. */
        public Builder keepMutual() {
            keepMutual = true;
            return this;
        }

        /**
         * Makes each node keep its degrees towards every group. Nodes with equal list elements form a group. Null stands
         * for none, which only a whole side may have.
         */
        public Builder within(List<?> groupOfNode) {
            groups = Collections.unmodifiableList(new ArrayList<>(groupOfNode));
            return this;
        }

        /** Sets whether each edge stays between nodes of the same {@link NodeLabels}, as it does by default. */
        public Builder keepLabels(boolean keep) {
            keepLabels = keep;
            return this;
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
            copy.seed = seed;
            copy.steps = steps;
            copy.threads = threads;
            copy.method = method;
            copy.cancellationCheck = cancellationCheck;
            copy.progress = progress;
            copy.directed = directed;
            copy.undirected = undirected;
            copy.undirectedTypes = undirectedTypes;
            copy.loops = loops;
            copy.duplicates = duplicates;
            copy.keepMutual = keepMutual;
            copy.groups = groups;
            copy.keepLabels = keepLabels;
            copy.properties = properties;
            return copy;
        }

        /** Prepares to randomize a matrix, keeping its row and column sums. */
        public Curveball build(boolean[][] matrix) {
            return copy().properties(EdgeProperties.NONE).build(IntGraph.bipartite(matrix));
        }

        /** Prepares to randomize a graph, in time linear in its size. */
        public Curveball build(IntGraph graph) {
            Space space = new Space(
                    directed,
                    undirected,
                    undirectedTypes,
                    loops,
                    duplicates,
                    keepMutual,
                    groups,
                    keepLabels,
                    properties);
            long chosenSeed = seed != null ? seed : Run.newSeed();
            Run run = new Run(chosenSeed, method, steps, threads, cancellationCheck, progress);
            return new Curveball(Sampler.of(graph, space, run));
        }
    }
}
