package org.curveball.chain.ruled;

import org.curveball.chain.Rng;

/** Switches that also keep every strength in its cell. Edges are numbered by rising weight within each block. */
final class WeightedSwitches extends Switches {
    /** Of eight proposals, so many exchange two ends of each of two lines, and one exchanges only weights. The rest exchange one end. */
    private static final int EIGHTHS_OF_TWO_ENDS = 3;

    /** Few choices of second ends cancel the first change, and trying one costs little. */
    private static final int TRIES_OF_SECOND_ENDS = 8;

    private final long[] weights;
    private final int[] byShare;
    private final RankWindows windows;
    private final StrengthCells cells;

    WeightedSwitches(
            Lines lines,
            Wiring wiring,
            boolean connected,
            SortedWeights sorted,
            RankWindows windows,
            StrengthCells cells) {
        super(lines, wiring, connected);
        weights = sorted.units;
        byShare = sorted.byShare;
        this.windows = windows;
        this.cells = cells;
    }

    /** Heavy edges are the slowest to move and matter most, so half of the first edges are chosen by weight. The second is near it in rank. */
    @Override
    void propose(int drawn, int block, Rng rng) {
        long bits = rng.nextLong();
        int edge = (bits & 1) == 0 ? byShare[drawn >> 1] : drawn >> 1;
        long move = (bits >> 1) & 7;
        boolean twoEnds = move < EIGHTHS_OF_TWO_ENDS && !lines.dense[block];
        int from = lines.firstEdges[block];
        int to = lines.firstEdges[block + 1];
        int narrowest = windows.narrowest(edge);
        int widest = windows.widest(edge);
        if (twoEnds) {
            // The weights should really differ, so the window holds about as many edges as are heavier.
            widest = Integer.SIZE - Integer.numberOfLeadingZeros(to - edge);
            narrowest = Math.max(0, widest - 2);
        } else if (((bits >> 4) & 15) == 0) {
            // Now and then any two edges can meet.
            narrowest = 0;
            widest = Integer.SIZE - Integer.numberOfLeadingZeros(to - from);
        }
        int scale = narrowest + (int) ((((bits >> 8) & 0xFFFF) * (widest - narrowest + 1)) >> 16);
        int offset = (int) (bits >> (Long.SIZE - 1 - scale));
        int second = edge + offset + (~offset >>> 31);
        if (second < from || second >= to) {
            return;
        }
        int end = 2 * edge + (drawn & 1);
        int other = 2 * second + ((lines.twoWay[block] ? (int) (bits >> 24) : drawn) & 1);
        boolean atTwoLines = wiring.lineOfEnd[end] != wiring.lineOfEnd[other];
        if (move == 7) {
            exchangeWeights(end, other);
        } else if (atTwoLines && twoEnds) {
            for (int i = 0; i < TRIES_OF_SECOND_ENDS; i++) {
                exchangeTwoEnds(end, other, rng);
            }
        } else if (atTwoLines) {
            exchangeOneEnd(end, other);
        }
    }

    private long gain(int leaving, int coming) {
        return weights[coming >> 1] - weights[leaving >> 1];
    }

    /** The two edges may share a line, so the cells are checked after all changes. */
    private void exchangeWeights(int end, int other) {
        int[] lineOf = wiring.lineOfEnd;
        long gain = gain(end, other);
        cells.transfer(lineOf[end], lineOf[other], gain);
        cells.transfer(lineOf[end ^ 1], lineOf[other ^ 1], gain);
        if (cells.allowTransfer(lineOf[end], lineOf[other], 0)
                && cells.allowTransfer(lineOf[end ^ 1], lineOf[other ^ 1], 0)) {
            wiring.exchangeEdges(end, other);
        } else {
            cells.transfer(lineOf[end], lineOf[other], -gain);
            cells.transfer(lineOf[end ^ 1], lineOf[other ^ 1], -gain);
        }
    }

    /** If both new pairs have an edge already, those two take the old pairs. That is how heavy edges move in a dense graph. */
    private void exchangeOneEnd(int end, int other) {
        int line = wiring.lineOfEnd[end];
        int otherLine = wiring.lineOfEnd[other];
        int far = wiring.lineOfEnd[end ^ 1];
        int otherFar = wiring.lineOfEnd[other ^ 1];
        long gain = gain(end, other);
        int inTheWay = wiring.endBetween(otherLine, far);
        if (inTheWay != Wiring.ABSENT && far != otherFar) {
            int alsoInTheWay = wiring.endBetween(line, otherFar);
            if (alsoInTheWay != Wiring.ABSENT
                    && cells.allowTransfer(line, otherLine, gain + gain(alsoInTheWay, inTheWay))) {
                cells.transfer(line, otherLine, gain + gain(alsoInTheWay, inTheWay));
                wiring.exchangeEdges(end, inTheWay);
                wiring.exchangeEdges(other, alsoInTheWay);
            }
        } else if (cells.allowTransfer(line, otherLine, gain) && wiring.canExchange(end, other)) {
            exchange(end, other);
            if (isConnected()) {
                cells.transfer(line, otherLine, gain);
            } else {
                exchange(end, other);
                isConnected();
            }
        }
    }

    /** Two changes that nearly cancel let a node share out its strength anew. Single exchanges take very long over that if its edges are few. */
    private void exchangeTwoEnds(int end, int other, Rng rng) {
        int line = wiring.lineOfEnd[end];
        int otherLine = wiring.lineOfEnd[other];
        int next = wiring.endInSlot[lines.starts[line] + rng.nextInt(lines.length(line))];
        int otherNext = wiring.endInSlot[lines.starts[otherLine] + rng.nextInt(lines.length(otherLine))];
        long gain = gain(end, other) + gain(next, otherNext);
        if (cells.allowTransfer(line, otherLine, gain)
                && next != end
                && otherNext != other
                && wiring.canExchange(end, other)
                && wiring.canExchange(next, otherNext)) {
            exchange(end, other);
            exchange(next, otherNext);
            if (isConnected()) {
                cells.transfer(line, otherLine, gain);
            } else {
                exchange(next, otherNext);
                exchange(end, other);
                isConnected();
            }
        }
    }
}
