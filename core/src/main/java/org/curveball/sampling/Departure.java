package org.curveball.sampling;

import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How far samples are from the observed graph.
 *
 * @param perturbationScore the mean share of its edges that they lack
 * @param strengthError the largest relative change in any strength, or null unless strengths are kept
 * @param weightMoved the mean share of its weight that has left its pair, or null likewise
 */
public record Departure(
        long samples,
        double perturbationScore,
        @Nullable Double strengthError,
        @Nullable Double weightMoved) {
    public static final Departure NONE = new Departure(0, 0, null, null);

    /** Returns that of the samples of both. */
    public Departure plus(Departure other) {
        if (samples == 0) {
            return other;
        }
        double share = (double) other.samples / (double) (samples + other.samples);
        return new Departure(
                samples + other.samples,
                perturbationScore + share * (other.perturbationScore - perturbationScore),
                strengthError == null || other.strengthError == null
                        ? null
                        : (Double) Math.max(strengthError, other.strengthError),
                weightMoved == null || other.weightMoved == null
                        ? null
                        : (Double) (weightMoved + share * (other.weightMoved - weightMoved)));
    }

    /** Returns in words what became of the weights, if strengths are kept. */
    public Optional<String> ofWeights() {
        return strengthError == null || weightMoved == null
                ? Optional.empty()
                : Optional.of(String.format(
                        Locale.ROOT,
                        "largest error in a strength %.2f%%; %.1f%% of the weight moved",
                        100 * strengthError,
                        100 * weightMoved));
    }
}
