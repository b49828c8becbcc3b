package org.curveball.statistics;

import java.util.List;
import org.curveball.graph.Kind;
import org.curveball.option.Option;

/**
 * The built-in statistics. Each is taken on one type at a time, over its own nodes, with loops left out and
 * with a repeated or mirrored pair counted once. Where loops are allowed to move, {@link #C_SCORE}, {@link #NODF} and {@link #S2} count them as cells.
 */
public enum Statistic {
    /** The number of node triples of each {@link Triad} kind: 16 if directed, 4 if undirected. */
    TRIADS,
    /** The share of edges whose reverse is also an edge. */
    RECIPROCITY,
    /** The Pearson correlation, over edges, of the source's out-degree and the target's in-degree. */
    ASSORTATIVITY,
    /** The number of triples that are all linked, in whichever direction. */
    TRIANGLES,
    /** The share of paths of two links that a third closes, in whichever direction. */
    TRANSITIVITY,
    /** The mean over pairs of (a - s)(b - s), where a and b are their totals and s is what they share. */
    C_SCORE,
    /** 100 times the mean, over row and column pairs, of s divided by the smaller total; 0 for equal totals. */
    NODF,
    /** The mean over pairs of the square of what they share. */
    S2,

    /** The number of different pairs that have an edge. It varies only among multigraphs, where every test has it. */
    FILLED_CELLS;

    public static final Option OPTION = Option.named("statistics");

    /** Returns the statistic that users write as this text, such as {@code c-score}. */
    public static Statistic parse(String text) {
        return OPTION.parse(Statistic.class, text);
    }

    /** Returns the statistics that a type of this kind gets when none is named. */
    public static List<Statistic> defaults(Kind kind) {
        return switch (kind) {
            case DIRECTED -> List.of(TRIADS, RECIPROCITY, ASSORTATIVITY);
            case UNDIRECTED -> List.of(TRIANGLES, TRANSITIVITY, ASSORTATIVITY);
            case BIPARTITE -> List.of(C_SCORE, NODF, S2);
        };
    }

    /** Returns whether this statistic means anything on a type of this kind. */
    public boolean suits(Kind kind) {
        return switch (this) {
            case RECIPROCITY -> kind == Kind.DIRECTED;
            case TRIADS, TRIANGLES, TRANSITIVITY -> kind != Kind.BIPARTITE;
            case ASSORTATIVITY, C_SCORE, NODF, S2, FILLED_CELLS -> true;
        };
    }
}
