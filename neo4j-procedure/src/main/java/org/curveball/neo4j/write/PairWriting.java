package org.curveball.neo4j.write;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.curveball.neo4j.guard.KernelAccess;
import org.curveball.neo4j.read.HeapFootprint;
import org.curveball.neo4j.read.LoadedGraph;
import org.curveball.neo4j.read.ProcedureCall;
import org.curveball.neo4j.read.SampleRange;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.statistics.PairOptions;
import org.curveball.statistics.PairTest;
import org.curveball.study.Result;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;

/** What {@code pairs.write} did. */
public record PairWriting(
        long relationshipsWritten,
        String writeRelationshipType,
        long samples,
        long randomSeed,
        String nullModel,
        @Nullable String warning,
        Map<String, Object> configuration) {

    private static final Set<String> NOT_STORED = Set.of("first", "second", "significant", "pLess", "pGreater");

    /** Tests pairs, and stores the significant ones in the caller's transaction. Nothing is written before all is known. */
    public static PairWriting run(ProcedureCall call) {
        int samples = new PairOptions(call.settings).samples();
        String type = call.settings
                .text(Option.WRITE_RELATIONSHIP_TYPE)
                .orElseThrow(() -> new InputException(
                        "Name the pairs' type with %s.", Option.WRITE_RELATIONSHIP_TYPE.is("SHARES")));
        if (call.store.types().contains(type)
                || call.settings.names(Option.FORBID).contains(type)) {
            throw new InputException(
                    "Cannot write to '%s', which is a type of the input. Choose another name with %s.",
                    type, Option.WRITE_RELATIONSHIP_TYPE);
        }
        WritePlan plan = new WritePlan(
                new SampleRange(0, 1),
                List.of(type),
                Optional.empty(),
                call.settings.flag(Option.REPLACE),
                Optional.empty());
        KernelAccess.claimTypes(call.transaction, plan.types());
        plan.requireNoClash(call);
        LoadedGraph loaded = call.loadForAnalysis(List.of());
        call.status.begin("sampling", samples);
        Result<PairTest.Row> result = call.run(
                PairTest.of(loaded.sampler(), loaded.pairOptions(call.settings).significant()));
        long[] changed = {result.size()};
        plan.forEachReplaced(call, relationship -> changed[0]++);
        call.reservation.advise(
                "Lower alpha, or use curveball.pairs and create the relationships in several transactions");
        call.requireRoomForChanges(HeapFootprint.results(
                Math.min(2 * changed[0], loaded.selected().nodes().size()), changed[0]));
        call.status.begin("writing the pairs", result.size());
        plan.forEachReplaced(call, Relationship::delete);
        plan.forEachMark(call, Relationship::delete);
        for (PairTest.Row row : result) {
            call.guard.check();
            Relationship stored = loaded.node(row.pair().first())
                    .createRelationshipTo(loaded.node(row.pair().second()), RelationshipType.withName(type));
            result.fields().stream()
                    .filter(field -> !NOT_STORED.contains(field.name()))
                    .forEach(field ->
                            stored.setProperty(field.name(), field.value().apply(row)));
            call.status.advance(1);
        }
        return new PairWriting(
                result.size(),
                type,
                samples,
                result.seed(),
                result.nullModel(),
                ProcedureCall.warningOf(result),
                call.configuration(loaded.sampler()));
    }
}
