package org.curveball.prepare;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.curveball.attribute.AttributeValues;
import org.curveball.attribute.MissingTexts;
import org.curveball.graph.Columns;
import org.curveball.graph.EdgeProperties;
import org.curveball.graph.IntGraph;
import org.curveball.model.NullModel;
import org.curveball.model.Paths;
import org.curveball.model.Weights;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.pattern.PathMatches;
import org.curveball.source.Direction;
import org.curveball.source.GraphSource;
import org.curveball.source.Mask;

/** Another source with one edge for each match of a chain. Nodes keep their numbers, so the inner ones are left without an edge. */
final class PathSource implements GraphSource {
    private final GraphSource input;
    private final PathMatches matches;
    private final IntGraph graph;
    private final EdgeProperties properties;

    PathSource(GraphSource input, Settings settings, Runnable checkCancelled) {
        this.input = input;
        if (settings.has(Option.MISSING)) {
            throw new InputException(
                    "%s is about the cells of the input, and %s makes other edges. Leave out one.",
                    Option.MISSING, Option.PATH);
        }
        IntGraph read = input.graph();
        Columns ofNodes = input.nodeColumns().kept();
        Columns ofEdges = input.properties().columns().kept();
        IntGraph described = read;
        MissingTexts missing = new MissingTexts(settings);
        for (String name : PathMatches.attributes(settings).toList()) {
            Optional<List<?>> values = ofNodes.find(name);
            described = values.isEmpty()
                    ? described
                    : described.withNodeAttribute(
                            name,
                            missing.removedFrom(
                                    values.get(),
                                    AttributeValues.refusal(
                                            read, name, why -> new InputException("%s", why.capitalized()))));
        }
        matches = new PathMatches(settings, described, ofEdges, input::reserve, checkCancelled);
        Columns columns = Columns.of(matches.columns(ofEdges, ofNodes));
        properties = EdgeProperties.of(columns, settings);
        IntGraph edges = IntGraph.of(read.nodeCount(), matches.ends(false), matches.ends(true))
                .withTypes(new int[matches.count()], List.of(Paths.TYPE))
                .withNodeNames(read::nodeName)
                .withNodeLabels(read.nodeLabels());
        for (Map.Entry<String, List<?>> attribute : read.nodeAttributes().entrySet()) {
            edges = edges.withNodeAttribute(attribute.getKey(), attribute.getValue());
        }
        graph = Weights.readFrom(columns, edges, settings);
    }

    @Override
    public IntGraph graph() {
        return graph;
    }

    @Override
    public EdgeProperties properties() {
        return properties;
    }

    @Override
    public Direction direction(int type) {
        return Direction.IMPLIED;
    }

    @Override
    public List<?> nodeValues(Option option, Object given) {
        return input.nodeValues(option, given);
    }

    @Override
    public List<Mask> masks(IntGraph settled, NullModel model) {
        return input.masks(settled, model);
    }

    @Override
    public Optional<String> placeOf(int edge) {
        return input.placeOf(matches.firstEdge(edge));
    }

    @Override
    public Optional<String> placeOfNodeValues() {
        return input.placeOfNodeValues();
    }

    @Override
    public InputException missingGroup(int node) {
        return input.missingGroup(node);
    }
}
