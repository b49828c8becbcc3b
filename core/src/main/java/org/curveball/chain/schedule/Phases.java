package org.curveball.chain.schedule;

import java.util.List;
import java.util.function.Function;
import org.curveball.chain.Walk;

/**
 * The order of rounds in the balanced chain. Each layer of the state gets half the steps, and extra rounds in its
 * bands. The last layer runs in the middle and the others before and after it, so the order reads the same backwards,
 * which makes the chain symmetric.
 */
public final class Phases {
    private static final int USUAL_ROUNDS = 32;

    /** Bounds on {@link CutSlack#looseness}. */
    private static final double LOOSE = 1 / 4.0;

    private static final double TIGHT = 1 / 16.0;

    /** The rounds for one way of seeing the state as rows. */
    public record Layer(Schedule schedule, List<Band> bands, List<RowGrouping> groupings, int slowdown) {
        public static Layer withoutBands(int[] rowDegrees) {
            return new Layer(Schedule.balanced(rowDegrees, true, List.of()), List.of(), List.of(), 1);
        }

        public static Layer of(LayerDegrees degrees, Function<LayerDegrees, List<Band>> finder) {
            double looseness = new CutSlack(degrees).looseness();
            int slowdown = degrees.groupings().stream()
                    .mapToInt(RowGrouping::slowdown)
                    .reduce(looseness >= LOOSE ? 1 : looseness >= TIGHT ? 2 : 3, Math::max);
            return new Layer(
                    Schedule.balanced(degrees.rows(), looseness >= LOOSE, degrees.groupings()),
                    finder.apply(degrees),
                    degrees.groupings(),
                    slowdown);
        }
    }

    private final List<Layer> layers;
    private final int eighthsInBands;

    public Phases(List<Layer> layers) {
        this.layers = layers;
        eighthsInBands = layers.stream()
                .flatMap(layer -> layer.bands.stream())
                .mapToInt(Band::eighths)
                .sum();
    }

    /** Returns the rounds for loose degrees and no mask. A larger graph can start more standard deviations away. */
    public static long usualRounds(int edgeCount) {
        int log2 = 32 - Integer.numberOfLeadingZeros(edgeCount - 1);
        return Math.max(USUAL_ROUNDS, 4 * ((log2 + 15) / 4));
    }

    public long defaultRounds(int edgeCount) {
        int slowdown = layers.stream().mapToInt(Layer::slowdown).max().orElse(1);
        // In a graph that is its own transpose, each round trades every edge at both its ends.
        return slowdown == 1 && layers.get(0).equals(layers.get(1))
                ? usualRounds(edgeCount) / 2
                : slowdown * usualRounds(edgeCount);
    }

    /** Runs the walk on a state that shows its first layer, and returns the state it ends in, seen the same way. */
    public TradingRows run(TradingRows state, Walk walk) {
        long quarter = (walk.steps() + 1) / 4;
        long eighth = (quarter + 1) / 2;
        int last = layers.size() - 1;
        RoundRunner rounds =
                new RoundRunner(walk, walk.steps() + 2.0 * quarter * (last - 1) + 2.0 * eighth * eighthsInBands);
        for (int i = 0; i < last; i++) {
            rounds.run(state, layers.get(i).schedule, quarter);
            runExtras(rounds, state, layers.get(i), eighth, true);
            state = state.turnedTo(i + 1);
        }
        runExtras(rounds, state, layers.get(last), eighth, true);
        rounds.run(state, layers.get(last).schedule, walk.steps() - 2 * quarter);
        runExtras(rounds, state, layers.get(last), eighth, false);
        for (int i = last - 1; i >= 0; i--) {
            state = state.turnedTo(i);
            runExtras(rounds, state, layers.get(i), eighth, false);
            rounds.run(state, layers.get(i).schedule, quarter);
        }
        return state;
    }

    /** Runs the layer's bands and then the moves that are no trades, or the reverse. */
    private static void runExtras(RoundRunner rounds, TradingRows state, Layer layer, long eighth, boolean forwards) {
        int bands = layer.bands.size();
        for (int i = 0; i <= bands && eighth > 0; i++) {
            int turn = forwards ? i : bands - i;
            if (turn == bands) {
                rounds.makeOtherMoves(state, eighth);
            } else {
                Band band = layer.bands.get(turn);
                TradingRows part = state.within(band);
                rounds.run(part, band.schedule(part.degrees(), layer.groupings), band.eighths() * eighth);
            }
        }
    }
}
