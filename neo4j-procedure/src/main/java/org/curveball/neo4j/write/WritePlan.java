package org.curveball.neo4j.write;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;
import org.curveball.model.Paths;
import org.curveball.neo4j.read.HeapFootprint;
import org.curveball.neo4j.read.LoadedGraph;
import org.curveball.neo4j.read.ProcedureCall;
import org.curveball.neo4j.read.SampleRange;
import org.curveball.neo4j.read.TransactionStore;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.source.database.Selection;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;
import org.neo4j.graphdb.ResourceIterator;

/**
 * What {@code write} is to store, and where.
 *
 * @param types the type to write for each type of the input
 * @param sampleProperty the property that tells samples apart, if one is set
 */
record WritePlan(
        SampleRange samples,
        List<String> types,
        Optional<String> sampleProperty,
        boolean replace,
        Optional<Integer> batchSize) {
    static WritePlan of(ProcedureCall call) {
        Settings settings = call.settings;
        SampleRange samples = SampleRange.of(settings);
        return new WritePlan(
                samples,
                writeTypes(
                        settings,
                        Paths.areChosen(settings) ? List.of(Paths.TYPE) : call.store.types(),
                        call.store.types()),
                settings.text(Option.SAMPLE_PROPERTY)
                        .or(() -> samples.count() > 1 ? Optional.of("sample") : Optional.empty()),
                settings.flag(Option.REPLACE),
                settings.integer(Option.BATCH_SIZE).map(Long::intValue));
    }

    private static List<String> writeTypes(Settings settings, List<String> inputTypes, List<String> readTypes) {
        Optional<String> given = settings.text(Option.WRITE_RELATIONSHIP_TYPE);
        if (given.isPresent() && inputTypes.size() > 1) {
            throw new InputException(
                    "%s would merge the types %s into one. Leave it out to add _RANDOM to each name, or write one"
                            + " type in each call.",
                    Option.WRITE_RELATIONSHIP_TYPE, String.join(", ", inputTypes));
        }
        List<String> types =
                inputTypes.stream().map(type -> given.orElse(type + "_RANDOM")).toList();
        for (String type : types) {
            if (readTypes.contains(type)) {
                throw new InputException(
                        "Cannot write to '%s', which is a type of the input. Choose another name with %s, one type in"
                                + " each call, or use curveball.rewire to randomize in place.",
                        type, Option.WRITE_RELATIONSHIP_TYPE);
            }
        }
        return types;
    }

    /** Refuses to mix the samples with stored relationships, or to overwrite a property of the user's. */
    void requireNoClash(ProcedureCall call) {
        for (String type : replace ? List.<String>of() : types) {
            if (isInUse(call, type)) {
                throw new InputException(
                        "The relationship type '%s' is in use%s. Choose another with %s, or delete all its"
                                + " relationships with %s.",
                        type,
                        isInUse(call, Selection.unfinishedMark(type)) ? ", by a write that did not finish" : "",
                        Option.WRITE_RELATIONSHIP_TYPE,
                        Option.REPLACE.is(true));
            }
        }
        sampleProperty.ifPresent(property -> call.store.forEachRelationship(relationship -> {
            if (relationship.hasProperty(property)) {
                throw new InputException(
                        "Relationship %s has a property '%s', which the sample's number would overwrite."
                                + " Choose another name with %s.",
                        relationship.getElementId(), property, Option.SAMPLE_PROPERTY);
            }
        }));
    }

    /** Does the same for the properties that paths have, which are known only once they are read. */
    void requireNoClash(LoadedGraph loaded) {
        sampleProperty
                .filter(property -> loaded.isOfPaths()
                        && loaded.sampler().edgeColumns().names().get().contains(property))
                .ifPresent(property -> {
                    throw new InputException(
                            "The paths have a property '%s', which the sample's number would overwrite. Choose another name with %s.",
                            property, Option.SAMPLE_PROPERTY);
                });
    }

    /** Visits the relationships that {@code replace} deletes. */
    void forEachReplaced(ProcedureCall call, Consumer<Relationship> action) {
        for (String type : replace ? types : List.<String>of()) {
            TransactionStore.scan(find(call, type), relationship -> {
                call.guard.check();
                action.accept(relationship);
            });
        }
    }

    /** Visits the marks that unfinished writes have left on the types to be written. */
    void forEachMark(ProcedureCall call, Consumer<Relationship> action) {
        types.forEach(type -> TransactionStore.scan(find(call, Selection.unfinishedMark(type)), action));
    }

    private static boolean isInUse(ProcedureCall call, String type) {
        try (ResourceIterator<Relationship> stored = find(call, type)) {
            return stored.hasNext();
        }
    }

    private static ResourceIterator<Relationship> find(ProcedureCall call, String type) {
        return call.transaction.findRelationships(RelationshipType.withName(type));
    }

    /** Returns the heap that writing needs, beyond that for sampling. */
    WriteBytes bytes(ProcedureCall call, HeapFootprint footprint) {
        long[] count = {0};
        forEachReplaced(call, relationship -> count[0]++);
        long replaced = count[0];
        boolean numbered = sampleProperty.isPresent();
        return batchSize
                .map(size -> new WriteBytes(
                        footprint.remembering(replaced), nodes -> footprint.batch(nodes, replaced, numbered, size)))
                .orElseGet(() -> new WriteBytes(0, nodes -> footprint.writing(nodes, replaced, numbered)));
    }

    /**
     * Heap for writing.
     *
     * @param own what the plugin holds
     * @param changes what Neo4j holds for one transaction's changes, given the number of nodes
     */
    record WriteBytes(long own, LongUnaryOperator changes) {}
}
