package org.curveball.pattern;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.curveball.attribute.AttributeValues;
import org.curveball.attribute.MissingTexts;
import org.curveball.attribute.OrderedValues;
import org.curveball.attribute.Refusal;
import org.curveball.attribute.ValueParser;
import org.curveball.graph.Columns;
import org.curveball.graph.EdgeException;
import org.curveball.graph.IntGraph;
import org.curveball.graph.NodeLabels;
import org.curveball.option.InputException;
import org.curveball.option.Message;
import org.curveball.option.Settings;
import org.curveball.option.Suggestion;
import org.curveball.pattern.join.Term;
import org.curveball.pattern.syntax.Expression.HasLabel;
import org.curveball.pattern.syntax.Expression.Property;
import org.curveball.pattern.syntax.GraphPattern.Word;
import org.jspecify.annotations.Nullable;

/** The labels and attributes of a graph, as a pattern reads them. A name that nothing has is refused. */
final class PatternValues {
    private record Key(boolean ofLink, String name, boolean ordered) {}

    final IntGraph graph;
    private final Columns ofEdges;
    private final List<String> withTarget;
    private final MissingTexts missing;
    private final Map<Key, @Nullable Object[]> read = new HashMap<>();

    PatternValues(IntGraph graph, Columns ofEdges, List<String> withTarget, Settings settings) {
        this.graph = graph;
        this.ofEdges = ofEdges;
        this.withTarget = withTarget;
        missing = new MissingTexts(settings);
    }

    int slotOf(Property property) {
        return property.ofLink()
                ? Term.slotOfLink(property.owner(), withTarget.contains(property.name()))
                : property.owner();
    }

    /** Returns the value of each node or edge. If they are to be {@code ordered}, they are of one form. */
    @Nullable
    Object[] of(Property property, boolean ordered) {
        Key key = new Key(property.ofLink(), property.name(), ordered);
        if (!read.containsKey(key)) {
            Function<Message, InputException> error = why -> property.place().error("%s", why);
            Refusal refusal = property.ofLink()
                    ? (edge, problem) -> error.apply(Message.of(
                            "the property '%s' gives %s %s", key.name, EdgeException.pairOf(graph, edge), problem))
                    : AttributeValues.refusal(graph, key.name, error);
            read.put(
                    key,
                    ordered
                            ? OrderedValues.toCompare(of(property, false), refusal)
                            : property.ofLink()
                                    ? ValueParser.parse(missing.removedFrom(column(property), refusal), refusal)
                                    : AttributeValues.of(graph, key.name, error));
        }
        return Objects.requireNonNull(read.get(key));
    }

    private List<?> column(Property property) {
        return ofEdges.find(property.name()).orElseThrow(() -> {
            List<String> names = ofEdges.names().get();
            return property.place()
                    .error(
                            "no relationship has the property '%s'. %s",
                            property.name(),
                            names.isEmpty() ? "They have none." : Suggestion.among(names, property.name()));
        });
    }

    @Nullable
    Object[] of(HasLabel test) {
        NodeLabels labels = graph.nodeLabels();
        Set<String> known = new TreeSet<>();
        IntStream.range(0, labels.setCount()).forEach(set -> known.addAll(labels.labels(set)));
        for (Word label : test.anyOf()) {
            if (!known.contains(label.text())) {
                throw label.place()
                        .error(
                                "no node of the graph has the label '%s'. %s",
                                label.text(),
                                known.isEmpty()
                                        ? "It has no labels. Choose nodes by an attribute, as in (a {kind: '"
                                                + label.text() + "'})."
                                        : Suggestion.among(known, label.text()));
            }
        }
        return IntStream.range(0, graph.nodeCount())
                .mapToObj(node -> test.anyOf().stream()
                        .anyMatch(label -> labels.labels(labels.setOf(node)).contains(label.text())))
                .toArray();
    }
}
