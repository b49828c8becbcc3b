package org.curveball.cli.format.markup;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.curveball.cli.text.IntList;
import org.curveball.graph.Kind;
import org.jspecify.annotations.Nullable;

/** The edges of a file in its own order, between its own nodes. Adding one cuts the text at its ends. */
final class MarkupEdges {
    final IntList sources = new IntList();
    final IntList targets = new IntList();

    /** Only the attributes that may hold the type or a sign have values here. */
    final AttributeColumns attributes = new AttributeColumns();

    final ParallelKeys keys = new ParallelKeys();

    /** A hash of each edge's attributes, which is enough to count the repeats that differ. */
    final IntList fingerprints = new IntList();

    private final MarkupText text;
    private final MarkupNodes nodes;
    private final Predicate<String> mayHoldType;
    private final Map<String, Boolean> keptNames = new HashMap<>();
    private final BitSet stated = new BitSet();
    private final BitSet directed = new BitSet();

    MarkupEdges(MarkupText text, MarkupNodes nodes, Predicate<String> mayHoldType) {
        this.text = text;
        this.nodes = nodes;
        this.mayHoldType = mayHoldType;
    }

    void add(MarkupEdge edge, MarkupEdge.Value source, MarkupEdge.Value target, long end) {
        int number = sources.size();
        sources.add(nodes.mention(source));
        targets.add(nodes.mention(target));
        stated.set(number, edge.kind != null);
        directed.set(number, edge.kind == Kind.DIRECTED);
        fingerprints.add(edge.attributes.hashCode());
        edge.attributes.forEach((name, value) -> {
            attributes.declare(name);
            if (keptNames.computeIfAbsent(name, mayHoldType::test)) {
                attributes.set(number, name, value);
            }
        });

        List<Map.Entry<MarkupText.Span, MarkupText.Mark>> holes = new ArrayList<>(List.of(
                Map.entry(source.span(), MarkupText.Mark.SOURCE), Map.entry(target.span(), MarkupText.Mark.TARGET)));
        if (edge.key != null) {
            keys.set(number, text.get(edge.key.span()));
            holes.add(Map.entry(edge.key.span(), MarkupText.Mark.KEY));
        }
        holes.sort(Comparator.comparingLong(hole -> hole.getKey().start()));
        // An edge that is merged away takes its line along.
        text.cut(text.beforeBlanks(edge.start), MarkupText.Mark.EDGE);
        holes.forEach(hole -> text.cut(hole.getKey(), hole.getValue()));
        text.cut(end, MarkupText.Mark.EDGE_END);
    }

    @Nullable
    Kind kind(int edge, @Nullable Kind byDefault) {
        return !stated.get(edge) ? byDefault : directed.get(edge) ? Kind.DIRECTED : Kind.UNDIRECTED;
    }
}
