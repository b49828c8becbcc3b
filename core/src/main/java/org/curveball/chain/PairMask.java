package org.curveball.chain;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.curveball.graph.Buckets;
import org.jspecify.annotations.Nullable;

/** The pairs of a block's nodes that no edge may join: some listed ones, and those against an order. */
public final class PairMask {
    public static final PairMask NONE = new PairMask(new BlockEdges(0, new int[0], new int[0]), null);

    public final BlockEdges listed;

    /** If there is an order, an edge leads from a higher rank to a lower. */
    public final int @Nullable [] ranks;

    /** Takes distinct pairs whose sources have outgoing edges and whose targets have incoming ones; if undirected, both ways. */
    public PairMask(BlockEdges listed, int @Nullable [] ranks) {
        this.listed = listed;
        this.ranks = ranks;
    }

    public boolean isEmpty() {
        return listed.count() == 0 && ranks == null;
    }

    /** Returns a number for each node, which two share if exchanging their names leaves the mask as it is. */
    public int[] classes(int nodeCount) {
        int[] classes = new int[nodeCount];
        if (listed.count() == 0) {
            return ranks == null ? classes : ranks;
        }
        Buckets leaving = Buckets.ofKeys(listed.targets, listed.sources, nodeCount);
        Buckets entering = Buckets.ofKeys(listed.sources, listed.targets, nodeCount);
        Map<List<?>, Integer> numbers = new HashMap<>();
        for (int node = 0; node < nodeCount; node++) {
            List<?> mask =
                    List.of(asSet(leaving.items(node)), asSet(entering.items(node)), ranks == null ? 0 : ranks[node]);
            classes[node] = numbers.computeIfAbsent(mask, unseen -> numbers.size());
        }
        return classes;
    }

    private static IntBuffer asSet(int[] nodes) {
        Arrays.sort(nodes);
        return IntBuffer.wrap(nodes);
    }
}
