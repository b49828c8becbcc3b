package org.curveball.chain.ruled;

import org.curveball.chain.Rng;
import org.jspecify.annotations.Nullable;

/** Proposes that two edges of a block exchange an end, and does it if the graph stays simple and, where that is the rule, connected. */
class Switches {
    final Lines lines;
    final Wiring wiring;
    private final @Nullable SpanningTree tree;

    Switches(Lines lines, Wiring wiring, boolean connected) {
        this.lines = lines;
        this.wiring = wiring;
        tree = connected ? new SpanningTree(lines, wiring) : null;
    }

    /** Makes so many proposals. Each is as likely as its reverse, and one that fails counts too. */
    final void run(int count, Rng rng) {
        for (int i = 0; i < count; i++) {
            int end = rng.nextInt(wiring.lineOfEnd.length);
            int block = lines.blocks.size() == 1 ? 0 : lines.block(wiring.lineOfEnd[end]);
            propose(end, block, rng);
        }
    }

    /** Takes a random end, and its block. */
    void propose(int end, int block, Rng rng) {
        int drawn =
                2 * lines.firstEdges[block] + rng.nextInt(2 * (lines.firstEdges[block + 1] - lines.firstEdges[block]));
        int other = lines.twoWay[block] ? drawn : (drawn & ~1) | (end & 1);
        if (wiring.lineOfEnd[end] != wiring.lineOfEnd[other] && wiring.canExchange(end, other)) {
            exchange(end, other);
            if (!isConnected()) {
                exchange(end, other);
                isConnected();
            }
        }
    }

    final void exchange(int end, int other) {
        wiring.exchange(end, other);
        if (tree != null && wiring.lineOfEnd[end ^ 1] != wiring.lineOfEnd[other ^ 1]) {
            tree.moved(end);
            tree.moved(other);
        }
    }

    /** Has to be called after each move, and after undoing one. */
    final boolean isConnected() {
        return tree == null || tree.mend();
    }
}
