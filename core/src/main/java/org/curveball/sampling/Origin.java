package org.curveball.sampling;

import java.util.List;
import org.curveball.graph.IntGraph;
import org.curveball.option.Method;
import org.curveball.sampling.block.Block;
import org.curveball.sampling.block.Blocks;
import org.curveball.sampling.input.Observed;

/**
 * Where runs start: the observed graph or a sample of it, cut into blocks.
 *
 * @param key the key of the runs' random streams
 * @param mostSteps the default steps of the neediest block
 * @param relabel whether a sample ends with a shuffle of names
 * @param oneSpace whether all samples have the same cells for their strengths, as those of a study must
 */
record Origin(
        Observed observed,
        IntGraph graph,
        List<Block> blocks,
        long key,
        long mostSteps,
        boolean relabel,
        boolean oneSpace) {
    static Origin at(
            IntGraph graph, long key, Observed observed, Method method, boolean relabel, Runnable cancellationCheck) {
        List<Block> blocks = Blocks.of(graph, observed, method, cancellationCheck);
        long needed = blocks.stream()
                .filter(block -> !block.chain().isRigid())
                .mapToLong(block -> block.chain().defaultSteps())
                .max()
                .orElse(1);
        return new Origin(observed, graph, blocks, key, Math.min(Run.MAX_STEPS, needed), relabel, false);
    }

    Origin withoutRelabelling() {
        return new Origin(observed, graph, blocks, key, mostSteps, false, true);
    }

    Origin inOneSpace() {
        return new Origin(observed, graph, blocks, key, mostSteps, relabel, true);
    }

    /** Returns a block's steps when the neediest runs so many. */
    long stepsOf(Block block, long steps) {
        return Math.min(steps, (long) Math.ceil((double) block.chain().defaultSteps() * steps / mostSteps));
    }
}
