package org.curveball.neo4j.write;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.curveball.graph.ComputedList;
import org.curveball.graph.CypherValues;
import org.curveball.graph.IntGraph;
import org.curveball.graph.PropertyEnds;
import org.curveball.neo4j.read.LoadedGraph;
import org.curveball.sampling.Sample;
import org.curveball.sampling.Sampler;
import org.curveball.source.database.StoredCounts;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;
import org.neo4j.graphdb.RelationshipType;
import org.neo4j.graphdb.Transaction;
import org.neo4j.procedure.TerminationGuard;

/** Makes relationships from the edges of samples, in a transaction that may be another than the one that read them. */
public final class RelationshipCopier {
    /** A relationship to be made, by the numbers of its type and nodes. */
    public record Copy(int type, int source, int target, Content content) {
        /** Returns an input edge as it is stored. */
        public static Copy unchanged(IntGraph input, int edge) {
            return new Copy(input.type(edge), input.source(edge), input.target(edge), new Inherited(edge, edge));
        }

        public Copy turned() {
            return new Copy(type, /* source= */ target, /* target= */ source, content);
        }
    }

    /** Where a copy's properties come from. */
    public sealed interface Content {}

    /** Those of one input edge, but from the donor those that follow the target. */
    record Inherited(int original, int donor) implements Content {}

    record Fresh(Map<String, Object> properties) implements Content {}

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

    /** Returns the relationships that store a sample. They are made as they are read. */
    public static List<Copy> copies(LoadedGraph loaded, Sample sample) {
        Sampler sampler = loaded.sampler();
        IntGraph graph = sample.graph();
        StoredCounts counts = loaded.counts();
        if (counts != null) {
            return ofTable(counts, graph);
        }
        if (loaded.isOfPaths()) {
            IntFunction<Map<String, Object>> properties = sample.edgeColumns().rows();
            return new ComputedList<>(
                    graph.edgeCount(),
                    edge -> new Copy(0, graph.source(edge), graph.target(edge), new Fresh(properties.apply(edge))));
        }
        int[] donors = loaded.selected().selection().ends().withTarget().isEmpty() ? null : sample.targetDonors();
        return new ComputedList<>(
                graph.edgeCount(),
                edge -> new Copy(
                        graph.type(edge),
                        graph.source(edge),
                        graph.target(edge),
                        new Inherited(
                                sampler.inputEdge(edge), sampler.inputEdge(donors == null ? edge : donors[edge]))));
    }

    /** Returns the relationships that store a table of counts. */
    public static List<Copy> ofTable(StoredCounts counts, IntGraph cells) {
        IntGraph stored = counts.asRelationships(cells);
        return new ComputedList<>(
                stored.edgeCount(),
                edge -> new Copy(
                        stored.type(edge),
                        stored.source(edge),
                        stored.target(edge),
                        new Fresh(counts.properties(stored, edge))));
    }

    /** Creates a copy beside its original. */
    Relationship add(Copy copy, RelationshipType type) {
        return create(copy, type, this::stored);
    }

    /** Returns whether a copy is just the stored relationship that it would replace. */
    boolean changesNothing(Copy copy, Inherited from) {
        return copy.source == input.source(from.original)
                && copy.target == input.target(from.original)
                && (from.donor == from.original || targetValues(from.donor).equals(targetValues(from.original)));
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
            create(copy, RelationshipType.withName(input.typeNames().get(copy.type)), properties);
        }
    }

    private Relationship create(Copy copy, RelationshipType type, IntFunction<Map<String, Object>> properties) {
        guard.check();
        Map<String, Object> values = copy.content instanceof Inherited from
                ? ends.combine(properties.apply(from.original), () -> properties.apply(from.donor))
                : ((Fresh) copy.content).properties;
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
