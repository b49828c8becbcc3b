package org.curveball.cli.source;

import java.util.List;
import java.util.stream.Stream;
import org.curveball.attribute.AttributeValues;
import org.curveball.attribute.Literal;
import org.curveball.graph.ComputedList;
import org.curveball.graph.IntGraph;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.sampling.input.Sides;
import org.jspecify.annotations.Nullable;

/** Something that describes a graph's nodes: a node table, or a file with attributes of its own. */
public interface NodeAttributes {
    boolean hasNodeAttribute(String name);

    /** Returns the names of those that have been read, which under {@code --path} is all. */
    List<String> nodeAttributeNames();

    /** Returns each node's value as the file has it, for core to parse, or null where it has none. An unknown name is an error. */
    List<?> nodeAttribute(String name);

    /** Returns the values for an option. An order by {@code name} takes the nodes' names, unless an attribute is called so. */
    default List<?> valuesFor(Option option, String name, IntGraph graph) {
        return option == Option.ORDER && name.equals(AttributeValues.NAME) && !hasNodeAttribute(name)
                ? new ComputedList<>(graph.nodeCount(), graph::nodeName)
                : nodeAttribute(name);
    }

    /** Returns the graph with these attributes of its nodes. */
    default IntGraph addTo(IntGraph graph, List<String> names) {
        IntGraph described = graph;
        for (String name : names) {
            if (!name.equals(AttributeValues.NAME)) {
                described = described.withNodeAttribute(name, nodeAttribute(name));
            } else if (hasNodeAttribute(name)) {
                described = described.withNodeAttribute(
                        name,
                        nodeAttribute(name).stream()
                                .<@Nullable Object>map(NodeAttributes::asName)
                                .toList());
            }
        }
        return described;
    }

    /** Names are text, even if they are all digits. */
    private static @Nullable Object asName(@Nullable Object value) {
        return value instanceof Literal literal && literal.type() == Literal.Type.UNDECLARED ? literal.text() : value;
    }

    /** Returns the attributes that an analysis reads, and then those of the order and the sides. */
    static List<String> namesRead(List<String> ofAnalysis, Settings settings) {
        return Stream.of(
                        ofAnalysis.stream(),
                        settings.text(Option.ORDER).stream(),
                        Sides.attribute(settings).map(String::valueOf).stream())
                .flatMap(names -> names)
                .toList();
    }
}
