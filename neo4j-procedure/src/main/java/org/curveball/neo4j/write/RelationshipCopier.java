package org.curveball.neo4j.write;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.curveball.frontend.selection.CypherValues;
import org.curveball.frontend.selection.PropertyEnds;
import org.curveball.graph.IntGraph;
import org.curveball.neo4j.read.LoadedGraph;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;
import org.neo4j.graphdb.Transaction;
import org.neo4j.procedure.TerminationGuard;

/** Makes relationships from the edges of samples, in a transaction that may be another than the one that read them. */
public final class RelationshipCopier {
    /**
     * A relationship to be made between two numbered nodes.
     *
     * @param original the input edge whose type and properties it takes
     * @param donor the input edge that gives the properties that follow the target
     */
    public record Copy(int source, int target, int original, int donor) {
        public Copy turned() {
            return new Copy(/* source= */ target, /* target= */ source, original, donor);
        }
    }

    private final LoadedGraph loaded;
    private final IntGraph input;
    private final PropertyEnds ends;
    private final Transaction transaction;
    private final TerminationGuard guard;
    private final DoubleConsumer progress;

    /** Tells {@code progress} of each relationship that it creates or deletes. */
    public RelationshipCopier(
            LoadedGraph loaded, Transaction transaction, TerminationGuard guard, DoubleConsumer progress) {
        this.progress = progress;
        this.loaded = loaded;
        this.transaction = transaction;
        this.guard = guard;
        input = loaded.selected().graph();
        ends = loaded.selected().selection().ends();
    }

    /** Returns the copy for each edge of a sample. */
    public static IntFunction<Copy> copies(LoadedGraph loaded, Sample sample) {
        Sampler sampler = loaded.sampler();
        IntGraph graph = sample.graph();
        int[] donors = loaded.selected().selection().ends().withTarget().isEmpty() ? null : sample.targetDonors();
        return edge -> new Copy(
                graph.source(edge),
                graph.target(edge),
                sampler.inputEdge(edge),
                sampler.inputEdge(donors == null ? edge : donors[edge]));
    }

    /** Creates a copy beside its original. */
    Relationship add(Copy copy, RelationshipType type) {
        return create(copy, type, this::stored);
    }

    /** Returns the copies by which a sample differs from the stored graph. */
    List<Copy> changes(Sample sample) {
        return IntStream.range(0, sample.graph().edgeCount())
                .mapToObj(copies(loaded, sample))
                .filter(this::differs)
                .toList();
    }

    private boolean differs(Copy copy) {
        return copy.source != input.source(copy.original)
                || copy.target != input.target(copy.original)
                || (copy.donor != copy.original && !targetValues(copy.donor).equals(targetValues(copy.original)));
    }

    private Object targetValues(int inputEdge) {
        return CypherValues.comparable(ends.ofTarget(stored(inputEdge)));
    }

    /** Deletes input edges and creates copies, in their order and less some properties. */
    public void replace(IntStream deleted, List<Copy> copies, Set<String> omitted) {
        List<@Nullable Map<String, Object>> saved = new ArrayList<>(Collections.nCopies(input.edgeCount(), null));
        // All go first, so that every unique value is free for whichever copy gets it.
        deleted.forEach(edge -> {
            Relationship original = find(edge);
            // Locked first, so that no other transaction's update falls between reading and deleting.
            transaction.acquireWriteLock(original);
            Map<String, Object> properties = original.getAllProperties();
            omitted.forEach(properties::remove);
            saved.set(edge, Map.copyOf(properties));
            original.delete();
            progress.accept(1);
        });
        IntFunction<Map<String, Object>> properties = edge -> {
            Map<String, Object> ofDeleted = saved.get(edge);
            return ofDeleted != null ? ofDeleted : stored(edge);
        };
        for (Copy copy : copies) {
            create(copy, RelationshipType.withName(input.typeNames().get(input.type(copy.original))), properties);
        }
    }

    private Relationship create(Copy copy, RelationshipType type, IntFunction<Map<String, Object>> properties) {
        guard.check();
        Map<String, Object> values = ends.combine(properties.apply(copy.original), () -> properties.apply(copy.donor));
        Relationship created = node(copy.source).createRelationshipTo(node(copy.target), type);
        values.forEach(created::setProperty);
        progress.accept(1);
        return created;
    }

    private Node node(int number) {
        return transaction.getNodeByElementId(loaded.node(number).getElementId());
    }

    private Map<String, Object> stored(int inputEdge) {
        return find(inputEdge).getAllProperties();
    }

    private Relationship find(int inputEdge) {
        guard.check();
        return transaction.getRelationshipByElementId(
                loaded.selected().relationships().get(inputEdge).getElementId());
    }
}
