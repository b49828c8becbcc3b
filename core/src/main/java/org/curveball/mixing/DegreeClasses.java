package org.curveball.mixing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Degrees, cut at each power of two and on either side of a crowd, beside which a few nodes would go unnoticed. */
final class DegreeClasses {
    private static final int SMALLEST_CROWD = 32;
    private static final int RARITY = 4;

    private final int[] classOfDegree;
    private final List<int[]> ranges = new ArrayList<>();

    /** Takes for each edge end the degree of its node. */
    DegreeClasses(IntStream degreesOfEnds) {
        int[] degrees = degreesOfEnds.toArray();
        int[] ends = new int[Arrays.stream(degrees).max().orElse(0) + 1];
        Arrays.stream(degrees).forEach(degree -> ends[degree]++);
        classOfDegree = new int[ends.length];
        for (int degree = 1, last = 0; degree < ends.length; degree++) {
            if (ends[degree] > 0) {
                if (Integer.highestOneBit(degree) > last || isEdgeOfCrowd(ends[last] / last, ends[degree] / degree)) {
                    ranges.add(new int[] {degree, degree});
                }
                classOfDegree[degree] = ranges.size() - 1;
                ranges.get(ranges.size() - 1)[1] = degree;
                last = degree;
            }
        }
    }

    private static boolean isEdgeOfCrowd(int nodes, int nextNodes) {
        return Math.max(nodes, nextNodes) >= Math.max(SMALLEST_CROWD, RARITY * Math.min(nodes, nextNodes));
    }

    int count() {
        return ranges.size();
    }

    int of(int degree) {
        return classOfDegree[degree];
    }

    String inWords(int degreeClass) {
        int[] range = ranges.get(degreeClass);
        return range[0] == range[1] ? Integer.toString(range[0]) : range[0] + "-" + range[1];
    }
}
