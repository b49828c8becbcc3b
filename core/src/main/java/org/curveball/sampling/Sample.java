package org.curveball.sampling;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.curveball.chain.Rng;
import org.curveball.graph.Buckets;
import org.curveball.graph.Columns;
import org.curveball.graph.EdgeProperties;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.sampling.block.Block;
import org.curveball.sampling.input.Observed;

/** One random graph, and how it relates to the observed one. Immutable. */
public final class Sample {
    static final long OBSERVED = Long.MIN_VALUE;

    private final long index;
    private final IntGraph graph;
    private final IntGraph unbundled;
    private final Observed observed;
    private final List<Block> blocks;
    private final long donorKey;

    Sample(long index, IntGraph graph, Observed observed, List<Block> blocks, long donorKey) {
        this.index = index;
        this.graph = graph;
        this.unbundled = observed.repeats.unbundle(graph);
        this.observed = observed;
        this.blocks = blocks;
        this.donorKey = donorKey;
    }

    IntGraph distinctEdges() {
        return graph;
    }

    /** Returns whether this is the observed graph in the form of a sample, as a test hands it to a statistic. */
    public boolean isObserved() {
        return index == OBSERVED;
    }

    public long index() {
        return index;
    }

    /**
     * Returns the random graph. Its edge {@code e} replaces edge {@code e} of {@link Sampler#observed()}, has its type
     * and takes its properties. A directed or bipartite edge also keeps its source, unless strengths are kept. Two undirected edges that mirrored
     * each other still do, and the edges of a bundle still share their ends.
     *
     * <p>A table of counts is the exception: its edges are the cells that it fills, each with its {@linkplain IntGraph#count count}.
     */
    public IntGraph graph() {
        return unbundled;
    }

    /**
     * Returns a permutation for properties that follow the target: for each edge, an observed edge of its type that had
     * its new target, chosen at random. An undirected edge is its own donor. Bundles differ in size, so with them it is no permutation. Computed on each call.
     */
    public int[] targetDonors() {
        return donors(false);
    }

    /** Does the same for properties that follow the source. Each edge is its own donor, unless strengths are kept. */
    public int[] sourceDonors() {
        return observed.model.movesSources() ? donors(true) : Buckets.range(unbundled.edgeCount());
    }

    /** Returns the named values of the edges of {@link #graph()}, each from the edge that it moves with. */
    public Columns edgeColumns() {
        Columns ofInput = observed.constraints.properties().columns();
        return new Columns(ofInput.names(), name -> {
                    int[] edges = inputEdgesOf(name);
                    return Columns.select(ofInput.values().apply(name), edges.length, edge -> edges[edge]);
                })
                .kept();
    }

    /** Returns for each edge the one of the input whose value of a property it has. Computed on each call. */
    public int[] inputEdgesOf(String property) {
        EdgeProperties properties = observed.constraints.properties();
        int[] donors = !isObserved() && properties.withTarget().contains(property)
                ? targetDonors()
                : !isObserved() && properties.withSource().contains(property)
                        ? sourceDonors()
                        : Buckets.range(unbundled.edgeCount());
        return Arrays.stream(donors).map(observed.repeats::inputEdgeOfKept).toArray();
    }

    private int[] donors(boolean ofSources) {
        if (!observed.model.replacesEdges()) {
            throw new IllegalStateException("The cells of a table of counts replace no edges.");
        }
        int[] donors = new int[graph.edgeCount()];
        Arrays.setAll(donors, edge -> edge);
        int[] blockOf = new int[donors.length];
        for (int block = 0; block < blocks.size(); block++) {
            if (graph.kind(blocks.get(block).type()) != Kind.UNDIRECTED) {
                for (int edge : blocks.get(block).edges()) {
                    blockOf[edge] = block + 1;
                }
            }
        }
        int[] shuffled = donors.clone();
        new Rng(donorKey).shuffle(shuffled, 0, shuffled.length);
        Buckets givers = byBlockAndEnd(shuffled, ofSources ? observed.graph::source : observed.graph::target, blockOf);
        Buckets takers = byBlockAndEnd(donors, ofSources ? graph::source : graph::target, blockOf);
        for (int i = takers.end(0); i < donors.length; i++) {
            donors[takers.items()[i]] = givers.items()[i];
        }
        return observed.repeats.unbundle(donors);
    }

    private Buckets byBlockAndEnd(int[] edges, IntUnaryOperator end, int[] blockOf) {
        int[] byEnd = Buckets.of(edges, graph.nodeCount(), end).items();
        return Buckets.of(byEnd, blocks.size() + 1, edge -> blockOf[edge]);
    }

    /**
     * Returns the observed edges whose pair this sample has too, within the type. Of a repeated pair, as many edges
     * count as the sample has, the earliest first. Computed on each call.
     */
    public BitSet retained() {
        BitSet retained = retainedPairs();
        observed.mirrors.follow(retained);
        return observed.repeats.unbundle(retained);
    }

    /** Returns the share of the observed edges that this sample lacks; a mirrored pair, or a bundle, counts once. */
    public double perturbationScore() {
        int edges = observed.graph.edgeCount() - observed.mirrors.count();
        return edges == 0 ? 0 : (edges - retainedPairs().cardinality()) / (double) edges;
    }

    private BitSet retainedPairs() {
        BitSet retained = new BitSet(observed.graph.edgeCount());
        observed.forEachRetained(graph, (edge, inSample) -> retained.set(edge));
        return retained;
    }

    /** Returns for each observed edge the share of its weight that its pair no longer has; unless strengths are kept, 1 or 0. Computed on each call. */
    public double[] movedShares() {
        double[] ofPair = observed.model.movesSources() ? WeightShift.movedShares(observed, graph) : null;
        BitSet retained = ofPair == null ? retained() : new BitSet();
        return IntStream.range(0, unbundled.edgeCount())
                .mapToDouble(edge -> ofPair != null
                        ? ofPair[observed.mirrors.original(observed.repeats.distinctEdgeOfKept(edge))]
                        : retained.get(edge) ? 0 : 1)
                .toArray();
    }

    /** Returns the perturbation score and, if strengths are kept, their largest error and the share of the weight that moved. */
    public Departure departure() {
        return observed.model.movesSources()
                ? new Departure(
                        1,
                        perturbationScore(),
                        WeightShift.strengthError(observed, graph),
                        WeightShift.moved(observed, graph))
                : new Departure(1, perturbationScore(), null, null);
    }
}
