package org.curveball.neo4j.query;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.graph.PropertyEnds;
import org.curveball.neo4j.query.QueryNames.Entity;
import org.curveball.neo4j.read.LoadedGraph;
import org.curveball.neo4j.read.ProcedureCall;
import org.curveball.neo4j.read.TransactionStore;
import org.curveball.neo4j.write.RelationshipCopier;
import org.curveball.neo4j.write.RelationshipCopier.Copy;
import org.curveball.option.Duplicates;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.pattern.PartialLabels;
import org.curveball.source.database.StoredCounts;
import org.neo4j.graphdb.RelationshipType;
import org.neo4j.graphdb.schema.IndexDefinition;
import org.neo4j.graphdb.schema.IndexType;

/** Finds the queries whose value on samples would differ from the database's, or not differ, for a wrong reason. */
final class SoundnessChecks {
    /** The trials do not depend on the user's seed, so neither does a refusal. */
    private static final long TRIAL_SEED = 1;

    private final LoadedGraph loaded;
    private final QueryNames names;
    private final QueryTrials trials;
    private final IntGraph observed;
    private final PropertyEnds ends;

    /** The properties of directed relationships for which no end is chosen. */
    private final Set<String> undecided = new TreeSet<>();

    /** Makes the checks that need no run of the query. */
    SoundnessChecks(ProcedureCall call, LoadedGraph loaded, QueryNames names, QueryTrials trials) {
        this.loaded = loaded;
        this.names = names;
        this.trials = trials;
        observed = loaded.sampler().observed();
        ends = call.store.selection().ends();
        if (names.callsOut) {
            requireNoVectorIndex(call);
        }
        if (!call.settings.has(Option.KEEP_LABELS)) {
            PartialLabels.requireNoneNamed(observed, names::readsLabel);
        }
        if (loaded.sampler().model().replacesEdges()) {
            requireEndsOfNamedProperties(call);
        }
    }

    /** SEARCH finds even deleted relationships, so it would pass the trials and mix the stored graph into samples. */
    private void requireNoVectorIndex(ProcedureCall call) {
        for (IndexDefinition index : call.transaction.schema().getIndexes()) {
            if (index.getIndexType() == IndexType.VECTOR
                    && index.isRelationshipIndex()
                    && names.wordsOfCalls.contains(index.getName())
                    && !Collections.disjoint(
                            TransactionStore.names(index.getRelationshipTypes(), RelationshipType::name),
                            call.store.types())) {
                throw new InputException(
                        "The query searches '%s', an index that does not see a sample's relationships. Match them by"
                                + " pattern, and compare their vectors with vector.similarity.cosine or euclidean.",
                        index.getName());
            }
        }
    }

    private void requireEndsOfNamedProperties(ProcedureCall call) {
        Map<String, Set<String>> keysOfType = new LinkedHashMap<>();
        for (int edge = 0; edge < observed.edgeCount(); edge++) {
            call.guard.check();
            if (!isUndirected(observed.type(edge))) {
                Objects.requireNonNull(loaded.original(edge))
                        .getPropertyKeys()
                        .forEach(keysOfType.computeIfAbsent(loaded.typeName(edge), type -> new HashSet<>())::add);
            }
        }
        Set<String> read = new TreeSet<>();
        keysOfType.forEach((type, keys) -> {
            ends.chosen().forEach(keys::remove);
            undecided.addAll(keys);
            keys.stream().filter(key -> isNamed(type, key)).forEach(read::add);
        });
        if (!read.isEmpty()) {
            throw ends.question("query", List.copyOf(read));
        }
    }

    private boolean isNamed(String type, String key) {
        return names.properties.stream()
                .anyMatch(read -> read.owners().stream()
                        .anyMatch(owner -> owner.entity() == Entity.RELATIONSHIP
                                ? (read.key() == null || key.equals(read.key()))
                                        && (owner.names().isEmpty()
                                                || owner.names().contains(type))
                                : owner.entity() == Entity.UNKNOWN && key.equals(read.key())));
    }

    /** Requires the query's values on the database also on every form in which a sample could hold the same graph. */
    void requireSameOnCopies(QueryValues stored) {
        requireBlindToIdentity(stored);
        StoredCounts counts = loaded.counts();
        if (counts != null) {
            requireBlindToAllButCounts(stored, counts);
            return;
        }
        List<Copy> kept = IntStream.range(0, observed.edgeCount())
                .mapToObj(edge -> unchanged(loaded.sampler().inputEdge(edge)))
                .toList();
        requireBlindToRepeats(stored, kept);
        requireBlindToDirection(stored, kept);
        requireBlindToUndecided(stored, kept);
    }

    private Copy unchanged(int inputEdge) {
        return Copy.unchanged(loaded.selected().graph(), inputEdge);
    }

    private void requireBlindToAllButCounts(QueryValues stored, StoredCounts counts) {
        trials.departure(stored, RelationshipCopier.ofTable(counts, observed), Set.of())
                .ifPresent(departure -> {
                    throw new InputException(
                            "With the graph stored as a sample of %s is, %s. A sample has %s, so let the query read only that.",
                            Option.COUNTS,
                            departure,
                            counts.weight() == null
                                    ? "one relationship for each event, with no property"
                                    : "one relationship for each pair with events, with no property but "
                                            + counts.weight());
                });
    }

    /** New ids often rise as the old ones did, so the copies are made in a random order and then in its reverse. */
    private void requireBlindToIdentity(QueryValues stored) {
        List<Copy> copies =
                new ArrayList<>(IntStream.range(0, loaded.selected().graph().edgeCount())
                        .mapToObj(this::unchanged)
                        .toList());
        Collections.shuffle(copies, new Random(TRIAL_SEED));
        for (int trial = 0; trial < 2; trial++) {
            trials.departure(stored, copies, Set.of()).ifPresent(departure -> {
                throw new InputException(
                        "With the relationships deleted and created again unchanged, %s. So it reads their ids or"
                                + " their order, an index that does not see uncommitted changes, chance, or data that"
                                + " others are changing, and samples would differ for that reason alone. Match the"
                                + " relationships by pattern, identify them by a property, and put an ORDER BY without"
                                + " ties before any LIMIT. If only rounding differs, as in a sum that cancels, return round(x, 6).",
                        departure);
            });
            Collections.reverse(copies);
        }
    }

    private void requireBlindToRepeats(QueryValues stored, List<Copy> kept) {
        if (kept.size() < loaded.selected().graph().edgeCount()) {
            trials.departure(stored, kept, Set.of()).ifPresent(departure -> {
                throw new InputException(
                        "Without the repeated relationships that %s drops, %s, so the database cannot be compared with"
                                + " such samples. Keep them with %s, or count each pair once with DISTINCT.",
                        Option.DUPLICATES.is(Duplicates.MERGE), departure, Option.DUPLICATES.is(Duplicates.BUNDLE));
            });
        }
    }

    /** Half of the pairs are turned round, and then the other half. The relationships of a pair turn together. */
    private void requireBlindToDirection(QueryValues stored, List<Copy> kept) {
        if (IntStream.range(0, observed.typeCount()).noneMatch(this::isUndirected)) {
            return;
        }
        int[] coins = new Random(TRIAL_SEED).ints(observed.nodeCount(), 0, 2).toArray();
        for (int half : new int[] {0, 1}) {
            List<Copy> turned = kept.stream()
                    .map(copy -> isUndirected(copy.type()) && (coins[copy.source()] ^ coins[copy.target()]) == half
                            ? copy.turned()
                            : copy)
                    .toList();
            trials.departure(stored, turned, Set.of()).ifPresent(departure -> {
                throw new InputException(
                        "With some undirected relationships turned round, %s. A sample stores them in either"
                                + " direction, so match them without an arrow, or read them as directed.",
                        departure);
            });
        }
    }

    /** Finds the reads that the text does not show, such as those of a procedure or through a computed key. */
    void requireBlindToUndecided(QueryValues expected, List<Copy> copies) {
        if (!undecided.isEmpty()
                && !loaded.sampler().model().movesSources()
                && trials.departure(expected, copies, undecided).isPresent()) {
            List<String> read = undecided.stream()
                    .filter(key ->
                            trials.departure(expected, copies, Set.of(key)).isPresent())
                    .toList();
            throw ends.question("query", read.isEmpty() ? List.copyOf(undecided) : read);
        }
    }

    /** What reads the committed graph, or a projection of it, passes every other trial and gives p = 1. */
    void requireSight(QueryValues stored, String column) {
        if (trials.departure(stored.only(column), List.of(), Set.of()).isEmpty()) {
            throw new InputException(
                    "The query's column '%s' is the same on every sample, and also with the relationships deleted. An index"
                            + " search or procedure that reads committed data, or a projected graph, cannot see a"
                            + " sample. Match the relationships by pattern, or leave the column out.",
                    column);
        }
    }

    private boolean isUndirected(int type) {
        return observed.kind(type) == Kind.UNDIRECTED;
    }
}
