package org.curveball.statistics;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.curveball.graph.IntGraph;
import org.curveball.pattern.PatternCounter;
import org.curveball.pattern.join.JoinPlan;
import org.curveball.pattern.join.TupleTable;
import org.curveball.sampling.SampleTree;
import org.curveball.sampling.Sampler;
import org.curveball.statistics.family.NodeBins;
import org.curveball.statistics.family.PooledFamily;
import org.curveball.statistics.family.TailModel;
import org.curveball.statistics.family.TuplePools;
import org.curveball.statistics.view.ComputedList;
import org.jspecify.annotations.Nullable;

/** The matches of one pattern so far: in all, and for each key that the observed graph has. */
final class PatternTally {
    /** Keys of the observed graph, what they count in the samples, and their values if those are wanted. */
    private final TupleTable keys;

    private final long[] observed;
    private final List<long[]> values = new ArrayList<>();
    private final CountTally counts;

    private final PatternCounter counter;
    private final Sampler sampler;
    private final TestOptions options;
    private final MeasureTally total;
    private final TuplePools pools;
    private @Nullable PooledFamily family;

    /** Counts the observed graph. */
    PatternTally(PatternCounter counter, Sampler sampler, TestOptions options) {
        this.counter = counter;
        this.sampler = sampler;
        this.options = options;
        keys = new TupleTable(counter.keyWidth());
        long matches = counter.count(sampler.observed(), (nodes, count) -> {
            keys.add(nodes, count);
            JoinPlan.requireRoomForKeys(keys.size());
        });
        options.requireRoomForValues(keys.size());
        observed = new long[keys.size()];
        Arrays.setAll(observed, keys::count);
        counts = new CountTally(observed);
        int symmetries = counter.symmetries();
        String description = symmetries == 1 ? "matches" : "matches, " + symmetries + " for each subgraph";
        total = new MeasureTally(
                new MeasureTally.Subject(null, counter.text(), description, "", null, null, null), matches, options);
        pools = new TuplePools(counter.keyWidth(), sampler.observed().nodeCount(), options.samples(), this::bins);
    }

    private NodeBins bins(int place, int most) {
        int[] chances = counter.chances(place);
        int[] classes = counter.classes(place);
        return new NodeBins(chances, node -> chances[node] == 0 ? 0 : classes[node] + 1, most);
    }

    long estimateBytes() {
        long arms = sampler.samplesAtOnce(options.samples()) + 1L;
        long perKey = 64
                + (arms + 1) * (CountTally.BYTES_PER_COUNT + 16)
                + (options.keepsValues() ? 8L * options.samples() : 0);
        long perPool = 4 * (options.samples() + 1L) + 512 * (arms + 3);
        return arms * counter.estimateBytes()
                + perKey * keys.size()
                + (isScored() ? perPool * pools.sizes().length : 0);
    }

    private boolean isScored() {
        return counter.keyWidth() > 0 && options.correction().usesScores();
    }

    /** Is called once, before the samples. */
    void start() {
        if (isScored()) {
            family = new PooledFamily(pools.sizes(), options.samples(), true, true);
            PooledFamily.Recorder recorder = family.newRecorder();
            for (int key = 0; key < keys.size(); key++) {
                recorder.add(pools.of(nodes(key)), observed[key]);
            }
            recorder.endObserved();
        }
    }

    private int[] nodes(int key) {
        int[] nodes = new int[counter.keyWidth()];
        keys.copy(key, nodes);
        return nodes;
    }

    SampleTree.ArmVisitor newArm() {
        PooledFamily.Recorder recorder = family == null ? null : family.newRecorder();
        return new SampleTree.ArmVisitor() {
            private final CountTally ofArm = new CountTally(observed);
            private final List<Number> totals = new ArrayList<>();
            private final List<long[]> kept = new ArrayList<>();
            private int near;

            @Override
            public void visit(SampleTree.Place place) {
                long[] ofKey = new long[observed.length];
                totals.add(counter.count(place.sample().graph(), (nodes, count) -> {
                    int key = keys.find(nodes);
                    if (key >= 0) {
                        ofKey[key] = count;
                    }
                    if (recorder != null) {
                        recorder.add(pools.of(nodes), count);
                    }
                }));
                near += place.near() ? 1 : 0;
                ofArm.add(ofKey, place.near());
                if (recorder != null) {
                    recorder.endSample((int) place.sample().index());
                }
                if (options.keepsValues()) {
                    kept.add(ofKey);
                }
            }

            @Override
            public void finish() {
                total.addArm(totals, near);
                counts.addAll(ofArm);
                values.addAll(kept);
                if (recorder != null) {
                    recorder.finish();
                }
            }
        };
    }

    /** Returns the total and then the keys, the strongest first. They are made as they are read. */
    List<Finding> findings() {
        PooledFamily.Scored scored =
                family == null ? null : family.score(pool -> TailModel.poisson(), /* listsZeros= */ false);
        double[] scores = new double[keys.size()];
        double[] adjusted = new double[keys.size()];
        for (int key = 0; key < scores.length; key++) {
            if (scored == null) {
                Comparison comparison = counts.comparison(key);
                scores[key] = Math.abs((double) observed[key] - Objects.requireNonNullElse(comparison.mean(), 0.0));
                adjusted[key] = requireNonNull(comparison.pTwoSided());
            } else {
                scores[key] = scored.score(pools.of(nodes(key)), observed[key]);
                adjusted[key] = options.correction().adjust(scored.adjustment(), scores[key]);
            }
        }
        int[] order = KeyedFindings.strongestFirst(adjusted, scores);
        Finding all = total.finding();
        return new ComputedList<>(
                1 + order.length, row -> row == 0 ? all : finding(order[row - 1], adjusted[order[row - 1]]));
    }

    /** The two sides may share names, as where both are numbered. */
    private String side(int node) {
        IntGraph graph = sampler.observed();
        return !graph.isBipartite() ? "" : node < graph.rowCount() ? " (row)" : " (column)";
    }

    private Finding finding(int key, double adjusted) {
        List<Integer> nodes = Arrays.stream(nodes(key)).boxed().toList();
        return new Finding(
                null,
                counter.text(),
                IntStream.range(0, nodes.size())
                        .mapToObj(place -> options.by().get(place) + side(nodes.get(place)))
                        .collect(joining(", ", "matches by ", "")),
                "",
                null,
                counts.comparison(key),
                List.of(),
                new Finding.Key(nodes.stream().map(sampler.observed()::nodeName).toList(), nodes),
                adjusted,
                new ComputedList<>(values.size(), sample -> (double) values.get(sample)[key]));
    }
}
