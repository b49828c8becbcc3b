package org.curveball.measure;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.curveball.measure.view.TypeLayer;

/** The degrees of a type's nodes, out and in together, as the levels of a rich club. Level 0 is the degree 0. */
final class DegreeLevels {
    private final long[] degrees;
    private final int[] levelOfNode;
    private final long[] members;

    DegreeLevels(TypeLayer layer) {
        long[] ofNode = layer.keptDegrees();
        degrees = LongStream.concat(LongStream.of(0), Arrays.stream(ofNode))
                .distinct()
                .sorted()
                .toArray();
        levelOfNode = Arrays.stream(ofNode)
                .mapToInt(degree -> Arrays.binarySearch(degrees, degree))
                .toArray();
        double[] nodes = new double[count()];
        Arrays.stream(levelOfNode).forEach(level -> nodes[level]++);
        members = Arrays.stream(above(nodes)).mapToLong(Math::round).toArray();
    }

    int count() {
        return degrees.length;
    }

    /** Returns the level of the poorer end of an edge. */
    int ofEdge(int from, int to) {
        return Math.min(levelOfNode[from], levelOfNode[to]);
    }

    /** Returns the levels above which there are two nodes or more. */
    IntStream withClub() {
        return IntStream.range(0, count()).filter(level -> members[level] > 1);
    }

    long membersAbove(int level) {
        return members[level];
    }

    List<String> key(int level) {
        return List.of(Long.toString(degrees[level]));
    }

    /** Returns for each level the sum over the higher ones. */
    static double[] above(double[] atLevel) {
        double[] above = new double[atLevel.length];
        for (int level = above.length - 2; level >= 0; level--) {
            above[level] = above[level + 1] + atLevel[level + 1];
        }
        return above;
    }
}
