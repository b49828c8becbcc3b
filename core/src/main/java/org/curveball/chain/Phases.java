package org.curveball.chain;

import java.util.List;
import java.util.function.Function;

/**
 * The order of rounds in the balanced chain. Each layer of the state gets half the steps, and extra rounds in its
 * bands. The last layer runs in the middle and the others before and after it, so the order reads the same backwards,
 * which makes the chain symmetric.
 */
final class Phases {
    private static final int USUAL_ROUNDS = 96;
    private static final int LARGE_EDGE_COUNT = 1 << 18;
    private static final int FEWEST_ROUNDS = 60;

    /** The rounds for one way of seeing the state as rows. */
    record Layer(Schedule schedule, List<Band> bands) {
        static Layer of(LayerDegrees degrees, Function<LayerDegrees, List<Band>> finder) {
            return new Layer(Schedule.balanced(degrees.rows()), finder.apply(degrees));
        }
    }

    private final List<Layer> layers;
    private final int eighthsInBands;

    Phases(List<Layer> layers) {
        this.layers = layers;
        eighthsInBands = layers.stream()
                .flatMap(layer -> layer.bands.stream())
                .mapToInt(Band::eighths)
                .sum();
    }

    static Phases of(Axis.Pair axes, Function<LayerDegrees, List<Band>> finder) {
        return new Phases(List.of(
                Layer.of(LayerDegrees.of(axes.rows(), axes.columns()), finder),
                Layer.of(LayerDegrees.of(/* rows= */ axes.columns(), /* columns= */ axes.rows()), finder)));
    }

    static long defaultRounds(int edgeCount) {
        int log2 = 32 - Integer.numberOfLeadingZeros(edgeCount - 1);
        return edgeCount < LARGE_EDGE_COUNT ? USUAL_ROUNDS : Math.max(FEWEST_ROUNDS, 3 * log2);
    }

    /** Runs the walk on a state that shows its first layer, and returns the state it ends in, seen the same way. */
    Rows run(Rows state, Walk walk) {
        long quarter = (walk.steps() + 1) / 4;
        long eighth = (quarter + 1) / 2;
        int last = layers.size() - 1;
        Rounds rounds = new Rounds(walk, walk.steps() + 2.0 * quarter * (last - 1) + 2.0 * eighth * eighthsInBands);
        for (int i = 0; i < last; i++) {
            rounds.run(state, layers.get(i).schedule, quarter);
            runBands(rounds, state, layers.get(i).bands, eighth, true);
            state = state.turnedTo(i + 1);
        }
        runBands(rounds, state, layers.get(last).bands, eighth, true);
        rounds.run(state, layers.get(last).schedule, walk.steps() - 2 * quarter);
        runBands(rounds, state, layers.get(last).bands, eighth, false);
        for (int i = last - 1; i >= 0; i--) {
            state = state.turnedTo(i);
            runBands(rounds, state, layers.get(i).bands, eighth, false);
            rounds.run(state, layers.get(i).schedule, quarter);
        }
        return state;
    }

    private static void runBands(Rounds rounds, Rows state, List<Band> bands, long eighth, boolean forwards) {
        for (int i = 0; i < bands.size() && eighth > 0; i++) {
            Band band = bands.get(forwards ? i : bands.size() - 1 - i);
            Rows part = state.within(band);
            rounds.run(part, band.schedule(part.degrees()), band.eighths() * eighth);
        }
    }
}
