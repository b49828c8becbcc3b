package org.curveball.statistics;

import java.util.Arrays;
import java.util.List;
import org.curveball.graph.Kind;
import org.curveball.measure.Assortativity;
import org.curveball.measure.CheckerboardScore;
import org.curveball.measure.FilledCells;
import org.curveball.measure.FourNodeMotifs;
import org.curveball.measure.Homophily;
import org.curveball.measure.MeanClustering;
import org.curveball.measure.MeanPathLength;
import org.curveball.measure.Nestedness;
import org.curveball.measure.Reciprocity;
import org.curveball.measure.RichClub;
import org.curveball.measure.Specialization;
import org.curveball.measure.SquaredOverlap;
import org.curveball.measure.StatisticDefinition;
import org.curveball.measure.Transitivity;
import org.curveball.measure.TriadCounts;
import org.curveball.measure.Triangles;
import org.curveball.measure.WeightedClustering;
import org.curveball.measure.WeightedNestedness;
import org.curveball.measure.WeightedRichClub;
import org.curveball.option.Option;

/**
 * The built-in statistics. Each is taken on one type at a time, over its own nodes, with a repeated or mirrored pair
 * counted once. Loops are left out, unless they may move and the statistic is one of a matrix.
 */
public enum Statistic {
    /** The number of node triples of each kind. */
    TRIADS(new TriadCounts()),
    /** The share of edges whose reverse is also an edge. */
    RECIPROCITY(new Reciprocity()),
    /** The number of triples that are all linked. */
    TRIANGLES(new Triangles()),
    /** The share of paths of two links that a third closes. */
    TRANSITIVITY(new Transitivity()),
    /** The correlation of the degrees at the two ends of an edge. */
    ASSORTATIVITY(new Assortativity()),
    /** The number of connected induced subgraphs on four nodes, with a key for each kind. */
    MOTIFS4(new FourNodeMotifs()),
    /** The density among the nodes above a degree, with a key for each degree. */
    RICH_CLUB(new RichClub()),
    /** How far edges stay within the groups of an attribute, with a key for each pair of groups. */
    HOMOPHILY(new Homophily()),
    /** The mean of the nodes' local clustering coefficients. */
    CLUSTERING(new MeanClustering()),
    /** The mean length of a shortest path. */
    PATH_LENGTH(new MeanPathLength()),
    /** The mean number of checkerboards in a pair of rows, or of columns. */
    C_SCORE(new CheckerboardScore()),
    /** Nestedness by overlap and decreasing fill. */
    NODF(new Nestedness()),
    /** The mean over pairs of the square of what they share. */
    S2(new SquaredOverlap()),
    /** Specialization in a table of counts: Bluethgen's H2'. */
    H2(new Specialization()),
    /** Nestedness of a table of weights or counts. */
    WEIGHTED_NODF(new WeightedNestedness()),
    /** The mean weight of the triangles at a node. */
    WEIGHTED_CLUSTERING(new WeightedClustering()),
    /** How heavy the edges among the nodes above a degree are, with a key for each degree. */
    WEIGHTED_RICH_CLUB(new WeightedRichClub()),
    /** The number of different pairs that have an edge. It varies only among multigraphs and counts, where every test has it. */
    FILLED_CELLS(new FilledCells());

    @SuppressWarnings("ImmutableEnumChecker") // Definitions have only final fields.
    final StatisticDefinition definition;

    Statistic(StatisticDefinition definition) {
        this.definition = definition;
    }

    /** Returns the statistic that users write as this text, such as {@code c-score}. */
    public static Statistic parse(String text) {
        return Option.STATISTICS.parse(Statistic.class, text);
    }

    /** Returns the statistics that a type of this kind gets when none is named. */
    public static List<Statistic> defaults(Kind kind) {
        return Arrays.stream(values())
                .filter(statistic -> statistic.definition.isDefaultFor(kind))
                .toList();
    }

    /** Returns whether this statistic means anything on a type of this kind. */
    public boolean suits(Kind kind) {
        return definition.suits(kind);
    }

    /** Returns whether it is of the edges' weights. */
    public boolean readsWeights() {
        return definition.readsWeights();
    }

    /** Returns whether it has a key for each degree, in their order. */
    public boolean isCurve() {
        return definition.ordersKeys();
    }
}
