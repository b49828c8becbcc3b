package org.curveball.sampling;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.curveball.chain.ChainState;
import org.curveball.chain.FilledCellList;
import org.curveball.chain.Rng;
import org.curveball.chain.Walk;
import org.curveball.chain.Workers;
import org.curveball.graph.Buckets;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.sampling.block.Block;

/** Where a walk over the space stands: a state of each chain. One thread uses it at a time. */
final class Position {
    private static final int FINISHING = -1;
    private static final int DONORS = -2;
    private static final int SPACE = -3;

    /** A smaller block is done before anyone could watch its progress. */
    private static final double WORK_WORTH_REPORTING = 1e6;

    private final Origin origin;

    /** One for each block. Those that share a chain share it. */
    private final List<ChainState> states = new ArrayList<>();

    Position(Origin origin) {
        this(origin, index -> origin.blocks().get(index).chain().start());
    }

    /** Starts one sample by itself, which draws afresh whatever its space depends on. */
    Position(Origin origin, long key) {
        this(origin, index -> origin.blocks().get(index).chain().start(Rng.key(Rng.key(key, SPACE), index)));
    }

    Position(Origin origin, Centre centre) {
        this(origin, index -> origin.blocks().get(index).chain().resume(centre.states.get(index)));
    }

    private Position(Origin origin, IntFunction<ChainState> stateOfBlock) {
        this.origin = origin;
        for (Block block : origin.blocks()) {
            states.add(block.inState() == 0 ? stateOfBlock.apply(states.size()) : states.get(states.size() - 1));
        }
    }

    /** Returns this position as plain data. It must not advance afterwards. */
    Centre toCentre() {
        return new Centre(states.stream().map(ChainState::snapshot).toList());
    }

    /** Runs the neediest chain for so many steps, and the others in proportion. The progress adds up to 1. */
    void advance(long key, long steps, Workers workers, DoubleConsumer progress) {
        double[] reported = {0};
        for (int i = 0; i < states.size(); i++) {
            workers.checkCancelled();
            Block block = origin.blocks().get(i);
            if (block.inState() > 0 || block.chain().isRigid()) {
                continue;
            }
            long own = origin.stepsOf(block, steps);
            int edges = block.edges().length;
            for (int next = i + 1;
                    next < states.size() && origin.blocks().get(next).inState() > 0;
                    next++) {
                edges += origin.blocks().get(next).edges().length;
            }
            double share = (double) edges / origin.graph().edgeCount();
            DoubleConsumer ofBlock = (double) edges * own < WORK_WORTH_REPORTING
                    ? done -> {}
                    : done -> {
                        reported[0] += share * done;
                        progress.accept(share * done);
                    };
            states.get(i).advance(new Walk(Rng.key(key, i), own, workers, ofBlock));
        }
        workers.checkCancelled();
        progress.accept(Math.max(0, 1 - reported[0]));
    }

    Sample sample(long index, long key, Workers workers) {
        return sample(index, key, true, workers);
    }

    /** Unless it is dealt {@code fairly}, only the sample's links are random, and not which edge has replaced which. */
    Sample sample(long index, long key, boolean fairly, Workers workers) {
        IntGraph graph =
                origin.observed().model.replacesEdges() ? dealt(Rng.key(key, FINISHING), fairly, workers) : table();
        return new Sample(index, graph, origin.observed(), origin.blocks(), Rng.key(key, DONORS));
    }

    /** Returns the graph in which each edge replaces an observed one. */
    private IntGraph dealt(long key, boolean fairly, Workers workers) {
        IntGraph graph = origin.graph();
        boolean sourcesMove =
                graph.has(Kind.UNDIRECTED) || origin.observed().model.movesSources();
        int[] sources = sourcesMove ? graph.sources() : new int[0];
        int[] targets = graph.targets();
        Rng rng = new Rng(key);
        int[] names = {};
        for (int i = 0; i < states.size(); i++) {
            Block block = origin.blocks().get(i);
            ChainState state = states.get(i);
            if (block.typeInChain() == 0) {
                names = Buckets.range(block.nodes().length);
                if (origin.relabel()) {
                    // Trades cannot reverse a directed triangle that every graph of the space contains; this can.
                    block.chain().interchangeableNodes().relabel(names, rng);
                }
            }
            workers.checkCancelled();
            block.dealer()
                    .deal(sink -> state.emit(block.inState(), sink), names, fairly, rng, workers, sources, targets);
        }
        origin.observed().mirrors.follow(sources, targets);
        return (sourcesMove ? graph.withSources(sources) : graph).withTargets(targets);
    }

    /** Returns the graph of the filled cells, block by block. */
    private IntGraph table() {
        FilledCellList cells = new FilledCellList();
        IntStream.Builder types = IntStream.builder();
        for (int i = 0, typed = 0; i < states.size(); i++) {
            Block block = origin.blocks().get(i);
            states.get(i).emit(0, cells.renamingBy(block.nodes()));
            for (; typed < cells.size(); typed++) {
                types.add(block.type());
            }
        }
        return origin.graph()
                .withEdges(cells.sources(), cells.targets(), types.build().toArray())
                .withCounts(cells.counts());
    }
}
