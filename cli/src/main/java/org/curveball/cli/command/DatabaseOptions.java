package org.curveball.cli.command;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.curveball.Curveball;
import org.curveball.cli.bolt.BoltGraph;
import org.curveball.cli.bolt.BoltRequest;
import org.curveball.cli.bolt.BoltServer;
import org.curveball.cli.console.Console;
import org.curveball.frontend.selection.PropertyEnds;
import org.curveball.frontend.selection.Selection;
import org.curveball.graph.Kind;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose a graph in Neo4j. Lists are split later, because a name may hold a comma. */
final class DatabaseOptions {
    @Option(names = "--relationship-types", paramLabel = "TYPE[,TYPE...]", description = "The graph. Required.")
    private List<String> types = new ArrayList<>();

    @Option(
            names = "--node-labels",
            paramLabel = "LABEL[,LABEL...]",
            description = "Only nodes with one of these labels, also those with no relationship.")
    private List<String> labels = new ArrayList<>();

    @Option(
            names = "--keep-labels",
            arity = "1",
            paramLabel = "true|false",
            description = "Whether each relationship stays between nodes of the same labels. Default: true.")
    private @Nullable Boolean keepLabels;

    @Option(names = "--key", paramLabel = "PROPERTY", description = "Names nodes in the output. Default: element ids.")
    private @Nullable String key;

    @Option(names = "--database", paramLabel = "NAME", description = "Default: the user's home database.")
    private @Nullable String database;

    boolean anyGiven() {
        return !types.isEmpty() || !labels.isEmpty() || keepLabels != null || key != null || database != null;
    }

    /** Reads the graph, and tells the builder of its groups and labels. */
    BoltGraph read(
            Console console,
            String address,
            SpaceOptions space,
            PropertyEnds ends,
            BoltRequest.Purpose purpose,
            Curveball.Builder builder)
            throws IOException {
        String groupProperty = space.nodes == null ? space.within : null;
        Selection selection =
                new Selection(types, labels, space.kind() == Kind.BIPARTITE, groupProperty, List.of(), ends);
        boolean compares = purpose == BoltRequest.Purpose.ANALYSE
                && (space.merges() || !ends.chosen().isEmpty());
        BoltGraph stored = BoltGraph.read(
                new BoltServer(address, database, console.environment()),
                new BoltRequest(selection, key, compares ? BoltRequest.Purpose.COMPARE : purpose));
        stored.selected().groups().ifPresent(builder::within);
        if (keepLabels != null) {
            builder.keepLabels(keepLabels);
        }
        return stored;
    }
}
