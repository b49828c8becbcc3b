package org.curveball.spark;

import java.io.Serializable;
import org.curveball.bridge.GivenGraph;
import org.curveball.bridge.GivenSource;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.option.Task;
import org.curveball.sampling.Sampler;
import org.curveball.study.Study;
import org.jspecify.annotations.Nullable;

/** What is broadcast of a run. Spark keeps one copy in each executor, which prepares the graph once for all its tasks. */
final class SharedRun implements Serializable {
    private static final long serialVersionUID = 1;

    /** The graph as it is prepared in one process. */
    record Local(GivenSource source, Sampler sampler) {}

    final GivenGraph graph;
    private final Settings settings;
    private final Task task;
    private transient @Nullable Local local;
    private transient @Nullable Study<?> study;

    /** Takes settings with a seed. Each task has one core. */
    SharedRun(GivenGraph graph, Settings settings, Task task) {
        this.graph = graph;
        this.settings = settings.with(Option.THREADS, 1);
        this.task = task;
    }

    static Local prepare(GivenGraph graph, Settings settings) {
        GivenSource source = new GivenSource(graph, settings);
        return new Local(source, source.prepare(() -> {}, done -> {}));
    }

    synchronized Local local() {
        if (local == null) {
            local = prepare(graph, settings);
        }
        return local;
    }

    synchronized Study<?> study() {
        if (study == null) {
            study = local().source.study(task, local().sampler);
        }
        return study;
    }
}
