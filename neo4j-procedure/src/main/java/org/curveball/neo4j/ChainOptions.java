package org.curveball.neo4j;

import org.curveball.Curveball;
import org.curveball.option.Duplicates;
import org.curveball.option.Loops;
import org.curveball.option.Method;
import org.curveball.option.Option;

/** Hands the keys for the chain and the graph space to core, which holds their defaults and checks. */
final class ChainOptions {
    private ChainOptions() {}

    static Curveball.Builder of(Config config) {
        Curveball.Builder builder = Curveball.builder();
        config.integer(Option.SEED).ifPresent(builder::seed);
        config.integer(Option.STEPS).ifPresent(builder::steps);
        config.integer(Option.THREADS).ifPresent(builder::threads);
        config.choice(Option.METHOD, Method.class).ifPresent(builder::method);
        config.choice(Option.LOOPS, Loops.class).ifPresent(builder::loops);
        config.choice(Option.DUPLICATES, Duplicates.class).ifPresent(builder::duplicates);
        config.names(Option.UNDIRECTED_TYPES).ifPresent(types -> builder.undirectedTypes(types.toArray(String[]::new)));
        if (config.flag(Option.DIRECTED)) {
            builder.directed();
        }
        if (config.flag(Option.UNDIRECTED)) {
            builder.undirected();
        }
        if (config.flag(Option.KEEP_MUTUAL)) {
            builder.keepMutual();
        }
        if (config.has(Option.KEEP_LABELS)) {
            builder.keepLabels(config.flag(Option.KEEP_LABELS));
        }
        return builder;
    }
}
