package org.curveball.neo4j.write;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.curveball.model.Paths;
import org.curveball.neo4j.guard.KernelAccess;
import org.curveball.neo4j.read.LoadedGraph;
import org.curveball.neo4j.read.ProcedureCall;
import org.curveball.neo4j.write.RelationshipCopier.Copy;
import org.curveball.neo4j.write.RelationshipCopier.Inherited;
import org.curveball.option.Duplicates;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.sampling.Departure;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;
import org.curveball.source.database.StoredCounts;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Entity;
import org.neo4j.graphdb.NotFoundException;
import org.neo4j.graphdb.Relationship;

/** What {@code rewire} did. Relationships that stay as they were are not written. */
public record Rewiring(
        long relationshipCount,
        long relationshipsWritten,
        double perturbationScore,
        long randomSeed,
        String nullModel,
        @Nullable String warning,
        long readMillis,
        long computeMillis,
        long writeMillis,
        Map<String, Object> configuration,
        @Nullable Double strengthError,
        @Nullable Double weightMoved) {

    /** Puts a sample in the place of the chosen relationships, in the caller's transaction. */
    public static Rewiring run(ProcedureCall call) {
        long start = System.nanoTime();
        Paths.requireNone(call.settings, "curveball.rewire", "curveball.randomize.write");
        if (call.settings.choice(Option.DUPLICATES, Duplicates.class).orElse(null) == Duplicates.MERGE) {
            throw new InputException(
                    "%s would delete relationships for good. Keep them all with %s or %s, or leave the input as it is"
                            + " with curveball.randomize.write.",
                    Option.DUPLICATES.is(Duplicates.MERGE),
                    Option.DUPLICATES.is(Duplicates.BUNDLE),
                    Option.DUPLICATES.is(Duplicates.MULTIGRAPH));
        }
        KernelAccess.claimTypes(call.transaction, call.store.types());
        call.expectChanges(call.footprint(0)::rewiring, "Use curveball.randomize.write with batchSize: 10000");
        call.status.begin("locking the graph", call.relationshipCount());
        // The graph is read after the locks are taken, so it is the one that other writers have left.
        call.store.forEachRelationship(relationship -> {
            lock(call, relationship.getStartNode());
            lock(call, relationship.getEndNode());
            lock(call, relationship);
        });
        call.typeWithHiddenProperties().ifPresent(type -> {
            throw new InputException(
                    "curveball.rewire makes relationships anew, so it would destroy the properties of '%s' that you"
                            + " may not read. Call it as a user who may read them all, or leave the input as it is"
                            + " with curveball.randomize.write. Nothing was changed.",
                    type);
        });
        LoadedGraph loaded = call.loadToReplace();
        StoredCounts counts = loaded.counts();
        if (counts != null) {
            requireNothingButCounts(loaded, counts);
        }
        long read = System.nanoTime();
        Sampler sampler = loaded.sampler();
        call.status.begin("sampling", 1);
        Sample sample = sampler.sample(0);
        Departure departure = sample.departure();
        long computed = System.nanoTime();
        RelationshipCopier copier = new RelationshipCopier(loaded, call.transaction, call.guard, call.status::advance);
        BitSet deleted = new BitSet();
        deleted.set(0, loaded.selected().graph().edgeCount());
        List<Copy> changed = new ArrayList<>();
        for (Copy copy : RelationshipCopier.copies(loaded, sample)) {
            if (copy.content() instanceof Inherited from && copier.changesNothing(copy, from)) {
                deleted.clear(from.original());
            } else {
                changed.add(copy);
            }
        }
        call.status.begin("rewiring", (long) deleted.cardinality() + changed.size());
        copier.replace(deleted.stream(), changed, Set.of());
        return new Rewiring(
                loaded.selected().graph().edgeCount(),
                changed.size(),
                departure.perturbationScore(),
                sampler.seed(),
                sampler.nullModel(),
                loaded.warning(),
                NANOSECONDS.toMillis(read - start),
                NANOSECONDS.toMillis(computed - read),
                NANOSECONDS.toMillis(System.nanoTime() - computed),
                call.configuration(sampler),
                departure.strengthError(),
                departure.weightMoved());
    }

    private static void requireNothingButCounts(LoadedGraph loaded, StoredCounts counts) {
        for (Relationship relationship : loaded.selected().relationships()) {
            for (String key : relationship.getPropertyKeys()) {
                if (!key.equals(counts.weight())) {
                    throw new InputException(
                            "With %s the relationships are made anew from their counts alone, so the property '%s' would be"
                                    + " lost. Leave the input as it is with curveball.randomize.write. Nothing was changed.",
                            Option.COUNTS, key);
                }
            }
        }
    }

    private static void lock(ProcedureCall call, Entity entity) {
        try {
            call.transaction.acquireWriteLock(entity);
        } catch (NotFoundException deleted) {
            // The transaction that held the lock deleted it, so it is no longer part of the graph.
        }
    }
}
