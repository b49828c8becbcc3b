package org.curveball.cli.command;

import static org.curveball.option.Option.BIPARTITE;
import static org.curveball.option.Option.DIRECTED;
import static org.curveball.option.Option.DUPLICATES;
import static org.curveball.option.Option.LOOPS;
import static org.curveball.option.Option.UNDIRECTED;

import java.nio.file.Path;
import org.curveball.Curveball;
import org.curveball.graph.Kind;
import org.curveball.option.Duplicates;
import org.curveball.option.InputException;
import org.curveball.option.Loops;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose the null model. */
final class SpaceOptions {
    @Option(names = "--directed", description = "Edges have a direction, even if they are listed both ways.")
    private boolean directed;

    @Option(names = "--undirected", description = "Edges have no direction. A pair listed both ways is one edge.")
    private boolean undirected;

    @Option(
            names = "--undirected-types",
            paramLabel = "TYPE",
            split = ",",
            description = "Only these relationship types have no direction.")
    private String[] undirectedTypes = {};

    @Option(names = "--bipartite", description = "Sources and targets are different nodes, even with equal names.")
    private boolean bipartite;

    @Option(
            names = "--loops",
            paramLabel = "RULE",
            completionCandidates = LoopRules.class,
            description = "keep (default): loops stay and no new one appears. allow: they move like any edge.")
    private @Nullable String loops;

    @Option(
            names = "--duplicates",
            paramLabel = "RULE",
            completionCandidates = DuplicateRules.class,
            description =
                    "For repeated pairs. bundle: move them together. merge: keep the first. multigraph: move each by itself.")
    private @Nullable String duplicates;

    @Option(names = "--keep-mutual", description = "Each node also keeps its number of mutual partners.")
    private boolean keepMutual;

    @Option(
            names = "--nodes",
            paramLabel = "FILE",
            description = "A table with a row for each node. Brings in nodes that have no edges.")
    @Nullable
    Path nodes;

    @Option(
            names = "--within",
            paramLabel = "COLUMN",
            description =
                    "Each node keeps its degrees towards every group in this column of --nodes, or this node property in Neo4j.")
    @Nullable
    String within;

    /** Returns the kind of graph that the user asks for, if any. */
    @Nullable
    Kind kind() {
        if (bipartite && (directed || undirected)) {
            throw new InputException("Give only one of %s and %s.", BIPARTITE, directed ? DIRECTED : UNDIRECTED);
        }
        if (bipartite) {
            return Kind.BIPARTITE;
        }
        return undirected ? Kind.UNDIRECTED : directed ? Kind.DIRECTED : null;
    }

    Loops loops() {
        return loops == null ? Loops.KEEP : LOOPS.parse(Loops.class, loops);
    }

    boolean merges() {
        return duplicates != null && DUPLICATES.parse(Duplicates.class, duplicates) == Duplicates.MERGE;
    }

    void applyTo(Curveball.Builder builder) {
        if (directed) {
            builder.directed();
        }
        if (undirected) {
            builder.undirected();
        }
        builder.undirectedTypes(undirectedTypes);
        builder.loops(loops());
        if (duplicates != null) {
            builder.duplicates(DUPLICATES.parse(Duplicates.class, duplicates));
        }
        if (keepMutual) {
            builder.keepMutual();
        }
    }

    static final class LoopRules extends Words {
        LoopRules() {
            super(Loops.values());
        }
    }

    static final class DuplicateRules extends Words {
        DuplicateRules() {
            super(Duplicates.values());
        }
    }
}
