package org.curveball.tally;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.curveball.graph.ComputedList;
import org.curveball.pattern.PatternCounter;
import org.curveball.sampling.ArmMeasure;
import org.curveball.sampling.ArmValues;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;
import org.curveball.scoring.PoolRecorder;
import org.curveball.scoring.PooledFamily;
import org.curveball.scoring.ScoreCorrection;
import org.curveball.scoring.TailModel;
import org.curveball.study.Monitor;
import org.jspecify.annotations.Nullable;

/** The matches of one pattern: in all, and for each key that the observed graph or most samples have. Keys can be too many to store. */
public final class PatternProbe<R> implements Probe<R> {
    /** @param values by sample and key, if they are kept */
    private record PatternArm(
            ArmValues<Long> totals, CountTally counts, PoolRecorder.@Nullable Recording pooled, List<long[]> values)
            implements Serializable {}

    private final PatternCounter counter;
    private final Sampler sampler;
    private final TallyOptions options;
    private final BiFunction<List<Integer>, Tested, R> row;
    private final @Nullable ScoreCorrection correction;
    private final PatternKeys known;

    /** Takes the means to make a row from the nodes of a key, or from none for the total. */
    public PatternProbe(
            PatternCounter counter,
            PatternKeys known,
            Sampler sampler,
            TallyOptions options,
            BiFunction<List<Integer>, Tested, R> row) {
        this.counter = counter;
        this.known = known;
        this.sampler = sampler;
        this.options = options;
        this.row = row;
        correction = counter.keyWidth() > 0 ? options.correction() : null;
    }

    @Override
    public long bytesOfArm() {
        return counter.estimateBytes() + (CountTally.BYTES_PER_COUNT + 16L) * known.tallied();
    }

    @Override
    public ArmMeasure<? extends Serializable> newArm() {
        return new Counting();
    }

    private final class Counting implements ArmMeasure<PatternArm> {
        private final ArmMeasure<ArmValues<Long>> totals = ArmValues.of(this::count);
        private final CountTally counts;
        private final @Nullable PoolRecorder recorder;
        private final List<long[]> values = new ArrayList<>();
        private final long[] ofKey;
        private final double[] excess;

        Counting() {
            ofKey = new long[known.tallied()];
            excess = new double[ofKey.length];
            counts = new CountTally(ofKey.length);
            recorder = correction == null ? null : known.newRecorder();
        }

        private long count(Sample sample) {
            Arrays.fill(ofKey, 0);
            return counter.count(sample, (nodes, count) -> {
                int key = known.keys().find(nodes);
                if (key >= 0 && key < ofKey.length) {
                    ofKey[key] = count;
                }
                if (recorder != null) {
                    recorder.add(
                            key >= 0 ? known.pools()[key] : known.byDegrees().of(nodes),
                            counter.inMatches(nodes, count));
                }
            });
        }

        @Override
        public void add(Sample sample, boolean near) {
            totals.add(sample, near);
            for (int key = 0; key < ofKey.length; key++) {
                excess[key] = counter.amounts().excess(ofKey[key], known.keys().count(key));
            }
            counts.add(excess, near);
            if (recorder != null) {
                recorder.endGraph();
            }
            if (options.keepsValues()) {
                values.add(ofKey.clone());
            }
        }

        @Override
        public PatternArm result() {
            counts.endArm();
            return new PatternArm(totals.result(), counts, recorder == null ? null : recorder.recording(), values);
        }
    }

    @Override
    public Tally<R> start(Monitor monitor) {
        options.requireRoomForValues(known.tallied());
        long arms = sampler.samplesAtOnce(options.samples()) + 1L;
        long perKey = 64 + CountTally.BYTES_PER_COUNT + (options.keepsValues() ? 8L * options.samples() : 0);
        long perPool = 4 * (options.samples() + 1L) + 512 * (arms + 3);
        monitor.needs(arms * bytesOfArm()
                + perKey * known.tallied()
                + (correction == null ? 0 : perPool * known.sizes().length));
        return new Matches(monitor);
    }

    private Measured total(long matches) {
        return new Measured(counter.text(), null, List.of(counter.amounts().toNumber(matches)));
    }

    private final class Matches implements Tally<R> {
        private final Series total;
        private final CountTally counts;
        private final @Nullable PooledFamily family;
        private final List<long[]> values = new ArrayList<>();

        Matches(Monitor monitor) {
            total = new Series(total(known.matches()), options, true, monitor);
            counts = new CountTally(known.tallied());
            family = correction == null ? null : known.newFamily(counter);
        }

        @Override
        public void add(Serializable result) {
            PatternArm arm = (PatternArm) result;
            total.addArm(
                    arm.totals.values().stream().map(PatternProbe.this::total).toList(), arm.totals.near());
            counts.addAll(arm.counts);
            values.addAll(arm.values);
            if (family != null) {
                family.add(Objects.requireNonNull(arm.pooled));
            }
        }

        private Standing standing(int key) {
            return counts.standing(key, counter.amounts().toNumber(known.keys().count(key)));
        }

        @Override
        public List<Series> series() {
            return List.of(total);
        }

        /** The total comes first, and then the keys, the strongest first. */
        @Override
        public List<List<R>> rows() {
            PooledFamily.Scored scored = family == null ? null : family.score(pool -> TailModel.poisson());
            double[] scores = new double[known.tallied()];
            Arrays.setAll(
                    scores,
                    key -> scored == null
                            ? standing(key).rankScore()
                            : scored.score(known.pools()[key], known.inMatches(key, counter)));
            int[] order = Tested.strongestFirst(
                    IntStream.range(0, scores.length)
                            .filter(key -> known.keys().count(key) > 0 || counts.isExceededByMost(key)),
                    scores);
            R all = row.apply(List.of(), total.finish(false).get(0));
            return List.of(new ComputedList<>(
                    1 + order.length,
                    rank -> rank == 0 ? all : rowOf(order[rank - 1], scores[order[rank - 1]], scored)));
        }

        private R rowOf(int key, double score, PooledFamily.@Nullable Scored scored) {
            Standing standing = standing(key);
            Double adjusted = scored == null || correction == null
                    ? standing.pTwoSided()
                    : (Double) scored.adjusted(correction, score);
            List<Double> ofSamples = new ComputedList<>(
                    values.size(), sample -> counter.amounts().toDouble(values.get(sample)[key]));
            return row.apply(
                    Arrays.stream(known.nodes(key)).boxed().toList(),
                    new Tested(null, standing, adjusted, score, List.of(), ofSamples));
        }
    }
}
