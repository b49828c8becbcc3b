package org.curveball.chain.ruled;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.curveball.chain.BlockEdges;
import org.curveball.chain.Ranking;
import org.curveball.graph.Buckets;
import org.curveball.graph.pairs.LongNumbering;
import org.jspecify.annotations.Nullable;

/**
 * What no switch changes about the blocks of one type. A <em>line</em> is a node's row or column in one block, or in an undirected block
 * the node itself. It has a <em>slot</em> for each of its edges. A <em>unit</em> is a node, or several that edges which cannot move hold together.
 * The lines of a unit are numbered in a row, and so are their slots.
 */
final class Lines {
    static final int NO_HUB = -1;

    /** A shorter line is searched as quickly as a table is read. */
    private static final int SHORT_LINE = 8;

    private static final int FEWEST_HUBS = 512;

    final List<RuledBlock> blocks;

    /** Where each block's edges start, and then the number of all. */
    final int[] firstEdges;

    /** The line of each end at the start: that of edge e's source at 2e, and its target's at 2e + 1. */
    final int[] ofEnd;

    final boolean[] twoWay;
    final boolean[] dense;
    final int[] starts;
    final int[] ofSlot;
    final int[] nodeInBlock;
    final int[] unit;
    final int[] firstOfUnit;

    /** For the longest lines, a number below {@link #hubCount}. The edges between those are kept in a table. */
    final int[] hub;

    final int hubCount;

    /** What tells a line from all others, however the edges lie: its node, block and side. */
    private final long[] names;

    private final LongNumbering forbidden = new LongNumbering();
    private final int @Nullable [] ranks;

    Lines(List<RuledBlock> blocks, IntUnaryOperator unitOfNode) {
        this.blocks = blocks;
        firstEdges = new int[blocks.size() + 1];
        int[] firstPlaces = new int[blocks.size() + 1];
        twoWay = new boolean[blocks.size()];
        dense = new boolean[blocks.size()];
        for (int block = 0; block < blocks.size(); block++) {
            twoWay[block] = blocks.get(block).twoWay();
            dense[block] = blocks.get(block).isDense();
            firstEdges[block + 1] =
                    firstEdges[block] + blocks.get(block).edges().count();
            firstPlaces[block + 1] = firstPlaces[block] + 2 * blocks.get(block).nodes().length;
        }
        // Each node of each block has two places for lines, of which it may use only one.
        int[] lengths = new int[firstPlaces[blocks.size()]];
        long[] nameOfPlace = new long[lengths.length];
        ofEnd = new int[2 * edgeCount()];
        for (int block = 0; block < blocks.size(); block++) {
            place(block, firstPlaces[block], lengths, nameOfPlace);
        }
        int[] used = IntStream.range(0, lengths.length)
                .filter(place -> lengths[place] > 0)
                .toArray();
        LongNumbering units = new LongNumbering();
        int[] unitOfUsed = Arrays.stream(used)
                .map(place -> units.add(unitOfNode.applyAsInt(nodeNamed(nameOfPlace[place]))))
                .toArray();
        Buckets byUnit = Buckets.ofKeys(used, unitOfUsed, units.size());
        int[] places = byUnit.items();
        firstOfUnit = IntStream.rangeClosed(0, units.size()).map(byUnit::start).toArray();
        unit = owners(firstOfUnit);
        names = Arrays.stream(places).mapToLong(place -> nameOfPlace[place]).toArray();
        starts = new int[places.length + 1];
        nodeInBlock = new int[places.length];
        int[] lineOfPlace = new int[lengths.length];
        for (int line = 0; line < places.length; line++) {
            lineOfPlace[places[line]] = line;
            starts[line + 1] = starts[line] + lengths[places[line]];
            nodeInBlock[line] = (places[line] - firstPlaces[block(line)]) / 2;
        }
        ofSlot = owners(starts);
        Arrays.setAll(ofEnd, end -> lineOfPlace[ofEnd[end]]);
        hub = new int[places.length];
        hubCount = numberHubs();
        ranks = blocks.get(0).mask().ranks == null
                ? null
                : IntStream.range(0, count()).map(this::signedRank).toArray();
        for (int block = 0; block < blocks.size(); block++) {
            BlockEdges listed = blocks.get(block).mask().listed;
            for (int pair = 0; pair < listed.count(); pair++) {
                forbidden.add(pair(
                        lineOfPlace[firstPlaces[block] + 2 * listed.sources[pair]],
                        lineOfPlace[firstPlaces[block] + 2 * listed.targets[pair] + sideOfTargets(block)]));
            }
        }
    }

    private int sideOfTargets(int block) {
        return twoWay[block] ? 0 : 1;
    }

    private void place(int block, int firstPlace, int[] lengths, long[] nameOfPlace) {
        BlockEdges edges = blocks.get(block).edges();
        int[] nodes = blocks.get(block).nodes();
        for (int own = 0; own < 2 * nodes.length; own++) {
            nameOfPlace[firstPlace + own] = (long) block << 32 | (2 * nodes[own / 2] + own % 2);
        }
        int side = sideOfTargets(block);
        for (int edge = 0, end = 2 * firstEdges[block]; edge < edges.count(); edge++, end += 2) {
            ofEnd[end] = firstPlace + 2 * edges.sources[edge];
            ofEnd[end + 1] = firstPlace + 2 * edges.targets[edge] + side;
            lengths[ofEnd[end]]++;
            lengths[ofEnd[end + 1]]++;
        }
    }

    /** Returns for each item the range that holds it. */
    private static int[] owners(int[] bounds) {
        int[] owners = new int[bounds[bounds.length - 1]];
        for (int range = 0; range + 1 < bounds.length; range++) {
            Arrays.fill(owners, bounds[range], bounds[range + 1], range);
        }
        return owners;
    }

    /** The table has about four cells for each edge, which is enough for a complete graph. */
    private int numberHubs() {
        int[] longestFirst =
                new Ranking(IntStream.range(0, count()).map(this::length).toArray()).items;
        int most = (int)
                Math.min(count(), Math.min(Math.sqrt(Integer.MAX_VALUE - 8), FEWEST_HUBS + 2 * Math.sqrt(edgeCount())));
        Arrays.fill(hub, NO_HUB);
        int hubs = 0;
        for (; hubs < most && length(longestFirst[hubs]) > SHORT_LINE; hubs++) {
            hub[longestFirst[hubs]] = hubs;
        }
        return hubs;
    }

    /** An edge leads from a higher rank to a lower. With the columns' ranks negated, the two then add up to more than 0. */
    private int signedRank(int line) {
        int rank = Objects.requireNonNull(blocks.get(block(line)).mask().ranks)[nodeInBlock[line]];
        return names[line] % 2 == 0 ? rank : -rank;
    }

    private static int nodeNamed(long name) {
        return (int) name >> 1;
    }

    private static long pair(int first, int second) {
        return (long) Math.min(first, second) << 32 | Math.max(first, second);
    }

    /** Returns a slot for each end at the start, with the edges numbered in this order. */
    int[] slotsAtStart(int[] edges) {
        int[] next = starts.clone();
        int[] slots = new int[ofEnd.length];
        Arrays.setAll(slots, end -> next[ofEnd[2 * edges[end >> 1] + (end & 1)]]++);
        return slots;
    }

    int count() {
        return unit.length;
    }

    int edgeCount() {
        return firstEdges[blocks.size()];
    }

    int length(int line) {
        return starts[line + 1] - starts[line];
    }

    int block(int line) {
        return (int) (names[line] >> 32);
    }

    int node(int line) {
        return nodeNamed(names[line]);
    }

    long name(int line) {
        return names[line];
    }

    /** Returns whether an edge between two lines of one block is neither a loop nor on a blocked pair. */
    boolean mayJoin(int first, int second) {
        return nodeInBlock[first] != nodeInBlock[second]
                && (ranks == null || ranks[first] + ranks[second] > 0)
                && (forbidden.size() == 0 || forbidden.find(pair(first, second)) == LongNumbering.ABSENT);
    }
}
