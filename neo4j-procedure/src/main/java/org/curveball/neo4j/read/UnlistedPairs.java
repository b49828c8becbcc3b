package org.curveball.neo4j.read;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.curveball.frontend.selection.ReachablePairs;
import org.curveball.frontend.selection.SelectedGraph;
import org.curveball.graph.Buckets;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.option.Duplicates;
import org.curveball.option.InputException;
import org.curveball.option.Method;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;

/**
 * The pairs that a chosen type joins outside the caller's list of relationships. A sample that takes the list's place must
 * not join them again. Types and labels choose no such part: what they leave out has an end outside the graph.
 */
record UnlistedPairs(IntGraph pairs) {
    /** Returns the pairs if there are any that matter, or refuses a null model that cannot avoid them. */
    static Optional<UnlistedPairs> find(
            SelectedGraph<Node, Relationship> selected, TransactionStore store, Settings settings) {
        boolean parallelsAllowed = settings.flag(Option.COUNTS)
                || settings.choice(Option.DUPLICATES, Duplicates.class).equals(Optional.of(Duplicates.MULTIGRAPH));
        if (!settings.has(Option.RELATIONSHIPS) || parallelsAllowed) {
            return Optional.empty();
        }
        List<String> exclusive = settings.names(Option.EXCLUSIVE_TYPES).stream()
                .filter(store.types()::contains)
                .toList();
        ReachablePairs<Node> reachable = new ReachablePairs<>(selected, settings);
        for (Node node : selected.nodes()) {
            store.forEachUnlisted(node, relationship -> {
                String own = store.type(relationship);
                (exclusive.contains(own) ? exclusive : List.of(own))
                        .forEach(type -> reachable.add(type, node, relationship.getEndNode()));
            });
        }
        IntGraph pairs = reachable.among(selected.graph());
        if (pairs.edgeCount() == 0) {
            return Optional.empty();
        }
        unableOption(settings, exclusive).ifPresent(option -> {
            throw new InputException(
                    "Relationships outside the list join pairs that a sample could join again, such as %s from %s to %s,"
                            + " and with %s samples cannot avoid them. Add them to %s, or leave that option out. The procedures"
                            + " curveball.test and curveball.randomize.write leave the stored relationships as they are, and so need neither.",
                    pairs.typeNames().get(pairs.type(0)),
                    pairs.nodeName(pairs.source(0)),
                    pairs.nodeName(pairs.target(0)),
                    option,
                    Option.RELATIONSHIPS);
        });
        return Optional.of(new UnlistedPairs(pairs));
    }

    private static Optional<Option> unableOption(Settings settings, List<String> exclusiveTypes) {
        if (settings.flag(Option.KEEP_MUTUAL)) {
            return Optional.of(Option.KEEP_MUTUAL);
        }
        if (!exclusiveTypes.isEmpty()) {
            return Optional.of(Option.EXCLUSIVE_TYPES);
        }
        return settings.choice(Option.METHOD, Method.class)
                .filter(method -> method != Method.BALANCED)
                .map(method -> Option.METHOD);
    }

    /** Says so if more than a tenth of the relationships lie on these pairs, where they have to stay. */
    Optional<String> warning(IntGraph observed) {
        Map<Integer, long[]> ofType = new HashMap<>();
        Buckets byType = Buckets.ofKeys(pairs.types(), pairs.typeCount());
        long staying = IntStream.range(0, observed.edgeCount())
                .filter(edge -> {
                    long[] blocked = ofType.computeIfAbsent(
                            observed.type(edge),
                            type -> Arrays.stream(byType.items(type))
                                    .mapToLong(pair -> key(pairs, pair, observed.kind(type)))
                                    .sorted()
                                    .toArray());
                    return Arrays.binarySearch(blocked, key(observed, edge, observed.kind(observed.type(edge)))) >= 0;
                })
                .count();
        return 10 * staying <= observed.edgeCount()
                ? Optional.empty()
                : Optional.of(String.format(
                        Locale.ROOT,
                        "%,d of the %,d relationships share their pair with one outside the list, and so stay where they"
                                + " are. To let them move, list all relationships of those pairs.",
                        staying,
                        observed.edgeCount()));
    }

    private static long key(IntGraph graph, int edge, Kind kind) {
        long source = graph.source(edge);
        long target = graph.target(edge);
        return kind == Kind.UNDIRECTED && source > target ? target << 32 | source : source << 32 | target;
    }
}
