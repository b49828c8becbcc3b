package org.curveball.neo4j.write;

import java.util.List;
import java.util.function.Consumer;
import org.curveball.neo4j.read.LoadedGraph;
import org.curveball.neo4j.read.ProcedureCall;
import org.curveball.neo4j.write.RelationshipCopier.Copy;
import org.curveball.sampling.Departure;
import org.curveball.sampling.Sample;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;
import org.neo4j.graphdb.Transaction;

/** Draws the samples of a plan and stores them beside the input. */
final class SampleCopies {
    /** Consecutive edges of a sample. */
    interface Part {
        void write(Transaction transaction, Consumer<Relationship> onCreated);
    }

    private final ProcedureCall call;
    private final WritePlan plan;
    private final LoadedGraph loaded;
    private final List<RelationshipType> types;
    private long computeNanos;
    private long written;
    private Departure departure = Departure.NONE;

    SampleCopies(ProcedureCall call, WritePlan plan, LoadedGraph loaded) {
        this.call = call;
        this.plan = plan;
        this.loaded = loaded;
        types = plan.types().stream().map(RelationshipType::withName).toList();
    }

    /** Writes everything in the caller's transaction. */
    void write() {
        call.status.begin("deleting the replaced relationships");
        plan.forEachReplaced(call, Relationship::delete);
        plan.forEachMark(call, Relationship::delete);
        forEachPart(Integer.MAX_VALUE, part -> part.write(call.transaction, created -> {}));
    }

    /** Draws the samples one by one, and hands each over in parts of at most this size. */
    void forEachPart(int size, Consumer<Part> action) {
        plan.samples().indices().forEach(index -> {
            call.guard.check();
            String which = "sample " + (index - plan.samples().first() + 1) + " of "
                    + plan.samples().count();
            call.status.begin("drawing " + which, 1);
            long start = System.nanoTime();
            Sample sample = loaded.sampler().sample(index);
            departure = departure.plus(sample.departure());
            List<Copy> copies = RelationshipCopier.copies(loaded, sample);
            computeNanos += System.nanoTime() - start;
            int edges = copies.size();
            written += edges;
            call.status.begin("writing " + which, edges);
            for (int next = 0; next < edges; next += size) {
                int from = next;
                action.accept((transaction, onCreated) -> {
                    RelationshipCopier copier =
                            new RelationshipCopier(loaded, transaction, call.guard, call.status::advance);
                    for (int edge = from; edge < Math.min(edges, from + size); edge++) {
                        Copy copy = copies.get(edge);
                        Relationship created = copier.add(copy, types.get(copy.type()));
                        plan.sampleProperty().ifPresent(property -> created.setProperty(property, index));
                        onCreated.accept(created);
                    }
                });
            }
        });
    }

    long written() {
        return written;
    }

    long computeNanos() {
        return computeNanos;
    }

    Departure departure() {
        return departure;
    }
}
