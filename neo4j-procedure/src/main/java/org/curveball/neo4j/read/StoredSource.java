package org.curveball.neo4j.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.curveball.graph.IntGraph;
import org.curveball.model.NullModel;
import org.curveball.option.Message;
import org.curveball.source.Mask;
import org.curveball.source.database.DatabaseSource;
import org.curveball.source.database.SelectedGraph;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;

/** A selection inside the database. It reserves the heap for what it reads. */
final class StoredSource extends DatabaseSource<Node> {
    private final SelectedGraph<Node, Relationship> selected;
    private final ProcedureCall call;
    private final boolean replaced;
    private Optional<UnlistedPairs> unlisted = Optional.empty();

    /** @param replaced whether samples will take the graph's place, among the relationships that were not chosen */
    StoredSource(
            SelectedGraph<Node, Relationship> selected, ProcedureCall call, List<String> attributes, boolean replaced) {
        super(selected, call.settings, attributes);
        this.selected = selected;
        this.call = call;
        this.replaced = replaced;
    }

    @Override
    public List<Mask> masks(IntGraph settled, NullModel model) {
        List<Mask> masks = new ArrayList<>(super.masks(settled, model));
        unlisted = replaced ? UnlistedPairs.find(selected, call.store, settled, model) : Optional.empty();
        unlisted.ifPresent(outside -> masks.add(outside.asMask(model)));
        masks.forEach(mask ->
                call.reservation.growBy(HeapFootprint.blocked(mask.pairs().edgeCount())));
        return masks;
    }

    @Override
    public void reserve(long bytes) {
        call.reservation.growBy(bytes);
    }

    @Override
    public List<Message> warnings(IntGraph observed) {
        return unlisted.flatMap(outside -> outside.warning(observed)).stream().toList();
    }
}
