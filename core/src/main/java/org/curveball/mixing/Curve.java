package org.curveball.mixing;

import java.util.List;
import java.util.Locale;
import org.curveball.option.Dialect;
import org.curveball.option.Method;
import org.curveball.option.Option;
import org.jspecify.annotations.Nullable;

/**
 * The perturbation score of one method against its steps.
 *
 * @param steps the step count that is judged, which is the default unless another was set
 * @param runs the independent runs behind each point
 * @param hub the name of the node with the most edges to others, or null if no node has any
 * @param points in order of steps; the last is the long run with which {@code steps} is compared
 * @param groups how many groups of edges were judged
 * @param group the one that is furthest from level, or null if no edge can move
 * @param verdict the worst of the verdicts on the three gaps, unless the chain is stuck
 */
public record Curve(
        Method method,
        long steps,
        long defaultSteps,
        int runs,
        @Nullable String hub,
        int hubEdges,
        List<Point> points,
        Gap gap,
        Gap hubGap,
        int groups,
        @Nullable EdgeGroup group,
        Gap groupGap,
        Verdict verdict) {

    /** Returns the verdict in words, with what to do about it. */
    public String conclusion(Dialect dialect) {
        long longest = points.get(points.size() - 1).steps();
        boolean hubDecides = gap.verdict() != verdict && hubGap.verdict() == verdict;
        boolean groupDecides = gap.verdict() != verdict && !hubDecides;
        Gap deciding = groupDecides ? groupGap : hubDecides ? hubGap : gap;
        String score =
                groupDecides && group != null ? group.scoreInWords() : hubDecides ? "the hub's score" : "the score";
        String judged = (steps == defaultSteps ? "the default of " : "") + steps + (steps == 1 ? " step" : " steps");
        String change = String.format(
                Locale.ROOT,
                "going on to %d changes %s by %+.4f (standard error %.4f)",
                longest,
                score,
                deciding.difference(),
                deciding.standardError());
        String where = group == null || groupDecides || groupGap.verdict() == Verdict.LEVELLED_OFF
                ? ""
                : " Furthest from level is " + group.scoreInWords() + ".";
        return switch (verdict) {
            case LEVELLED_OFF -> "Levelled off by " + judged + ": " + change + ".";
            case STILL_MOVING ->
                "Not levelled off by " + judged + ": " + change + "." + where + " Try "
                        + dialect.spell(Option.STEPS.is(longest)) + ".";
            case UNDECIDED ->
                "Undecided at " + judged + ": " + change + ", which is too uncertain." + where + " Try "
                        + dialect.spell(Option.RUNS.is(Math.min(Mixing.MAX_RUNS, 4 * runs))) + ".";
            case STUCK ->
                "No run of " + longest + " steps moved an edge, so the curve shows nothing. The other graphs with"
                        + " these degrees take more steps, or the relabelling that ends a real sample.";
        };
    }
}
