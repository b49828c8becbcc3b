package org.curveball.tally;

import java.io.Serializable;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.curveball.pattern.PatternCounter;
import org.curveball.pattern.join.Amounts;
import org.curveball.pattern.join.JoinPlan;
import org.curveball.pattern.join.TupleTable;
import org.curveball.sampling.ArmMeasure;
import org.curveball.sampling.ArmValues;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;
import org.curveball.scoring.PilotPools;
import org.curveball.scoring.TuplePools;

/** Learns from the graphs of a pilot which keys of a pattern are frequent, and what to expect of each. */
public final class PatternPilot {
    /** The most keys that it takes of one graph, and that it holds before it takes no new ones. */
    private static final int MOST_KEYS = 2 * JoinPlan.MOST_KEYS;

    /** A frequent key shows up within so many graphs. Later ones bring new keys only while few are held. */
    private static final int FIRST_GRAPHS = 8;

    private static final int FEW_KEYS = 250_000;

    /** Its own four, and the one that is being copied. */
    private static final int GRAPHS_HELD_BY_ARM = 5;

    /** The keys of one graph, one after another. It has none if they are too many, and then is not {@code whole}. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record GraphKeys(int[] nodes, long[] counts, boolean whole) implements Serializable {}

    private final PatternCounter counter;
    private final int width;
    private final int samples;
    private final TupleTable keys;
    private final long matches;
    private final TuplePools byDegrees;

    /** Counts in how many graphs each key is. */
    private final TupleTable seen;

    private double[] sums = {};
    private double[] squares = {};
    private int graphs;
    private boolean whole = true;

    /** Counts the observed graph, which has no say in how keys are pooled. */
    public PatternPilot(PatternCounter counter, Sampler sampler, int samples) {
        this.counter = counter;
        this.samples = samples;
        width = counter.keyWidth();
        TupleTable found = new TupleTable(width, counter.amounts());
        keys = found;
        matches = counter.count(sampler.observedAsSample(), (nodes, count) -> {
            found.add(nodes, count);
            JoinPlan.requireRoomForKeys(found.size());
        });
        byDegrees = new TuplePools(width, sampler.observed().nodeCount(), samples, counter::chances);
        seen = new TupleTable(width, Amounts.COUNTS);
    }

    /** Returns the measure of one arm of the pilot. */
    public static ArmMeasure<? extends Serializable> newArm(PatternCounter counter) {
        return ArmValues.of(sample -> keysOf(counter, sample));
    }

    /** Returns the most heap that one arm holds. */
    public static long mostBytesOfArm(PatternCounter counter) {
        return counter.estimateBytes() + (long) GRAPHS_HELD_BY_ARM * MOST_KEYS * bytesOfKey(counter);
    }

    private static long bytesOfKey(PatternCounter counter) {
        return Long.BYTES + (long) Integer.BYTES * counter.keyWidth();
    }

    private static GraphKeys keysOf(PatternCounter counter, Sample graph) {
        IntStream.Builder nodes = IntStream.builder();
        LongStream.Builder counts = LongStream.builder();
        long[] size = {0};
        counter.count(graph, (key, count) -> {
            if (++size[0] <= MOST_KEYS) {
                for (int node : key) {
                    nodes.add(node);
                }
                counts.add(counter.inMatches(key, count));
            }
        });
        // Keeping the first keys would go by the nodes' numbers, which can give the observed graph away.
        return size[0] > MOST_KEYS
                ? new GraphKeys(new int[0], new long[0], false)
                : new GraphKeys(nodes.build().toArray(), counts.build().toArray(), true);
    }

    /** Returns about the heap that the keys of the pilot take, if its graphs are like this one. */
    public long estimateBytes(Sample typical, int armsAtOnce) {
        long[] counted = {0};
        counter.count(typical, (key, count) -> counted[0]++);
        long ofGraph = Math.min(MOST_KEYS, counted[0]);
        long ofKey = bytesOfKey(counter);
        long held =
                Math.min(ofGraph + MOST_KEYS, FIRST_GRAPHS * ofGraph + Math.min(FEW_KEYS, 3 * FIRST_GRAPHS * ofGraph));
        return held * (32 + PilotPools.BYTES_PER_KEY + ofKey)
                + (armsAtOnce + 1L) * GRAPHS_HELD_BY_ARM * ofGraph * ofKey;
    }

    /** Takes the result of the next arm. */
    public void addArm(Serializable arm) {
        ((ArmValues<?>) arm).values().forEach(graph -> add((GraphKeys) graph));
    }

    private void add(GraphKeys graph) {
        boolean takesNew = seen.size() < (graphs++ < FIRST_GRAPHS ? MOST_KEYS : FEW_KEYS);
        whole &= graph.whole;
        int[] nodes = new int[width];
        for (int i = 0; i < graph.counts.length; i++) {
            System.arraycopy(graph.nodes, i * width, nodes, 0, width);
            if (takesNew || seen.find(nodes) >= 0) {
                int key = seen.add(nodes, 1);
                if (key == sums.length) {
                    sums = Arrays.copyOf(sums, key + key / 2 + 16);
                    squares = Arrays.copyOf(squares, sums.length);
                }
                double count = (double) graph.counts[i];
                sums[key] += count;
                squares[key] += count * count;
            }
        }
    }

    /** Is called once, after the last arm if there are any. */
    public PatternKeys finish() {
        int[] nodes = new int[width];
        PilotPools byMeans = new PilotPools(byDegrees.sizes(), graphs);
        int[] frequent = IntStream.range(0, seen.size())
                .filter(key -> byMeans.isFrequent(seen.count(key)))
                .toArray();
        for (int key : frequent) {
            seen.copy(key, nodes);
            byMeans.add(byDegrees.of(nodes), sums[key], squares[key]);
            if (mayBeInMostSamples(key)) {
                keys.add(nodes, 0);
            }
        }
        PilotPools.Pools moved = byMeans.finish(samples);
        int tallied = keys.size();
        int[] pools = new int[tallied + frequent.length];
        for (int key = 0; key < tallied; key++) {
            keys.copy(key, nodes);
            pools[key] = byDegrees.of(nodes);
        }
        for (int i = 0; i < frequent.length; i++) {
            if (moved.ofKey()[i] != PilotPools.Pools.STAYS) {
                seen.copy(frequent[i], nodes);
                pools[keys.add(nodes, 0)] = moved.ofKey()[i];
            }
        }
        return new PatternKeys(
                width, matches, keys, tallied, Arrays.copyOf(pools, keys.size()), byDegrees, moved.sizes(), whole);
    }

    /** Whether it is in more than a quarter of the pilot's graphs. */
    private boolean mayBeInMostSamples(int key) {
        return 4 * seen.count(key) > graphs;
    }
}
