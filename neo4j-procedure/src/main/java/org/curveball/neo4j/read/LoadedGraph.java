package org.curveball.neo4j.read;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.curveball.model.Paths;
import org.curveball.option.Dialect;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.sampling.Sampler;
import org.curveball.source.database.SelectedGraph;
import org.curveball.source.database.StoredCounts;
import org.curveball.statistics.PairOptions;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Node;
import org.neo4j.graphdb.Relationship;

/**
 * A selected graph with its sampler: it turns the numbers in samples back into entities.
 *
 * @param counts how the graph is stored, if it is a table of counts
 *
 */
public record LoadedGraph(
        SelectedGraph<Node, Relationship> selected,
        Sampler sampler,
        @Nullable StoredCounts counts) {
    public @Nullable String warning() {
        return sampler.warnings().isEmpty()
                ? null
                : sampler.warnings().stream()
                        .map(warning -> warning.in(Dialect.CYPHER))
                        .collect(joining(" "));
    }

    public Node node(int number) {
        return selected.nodes().get(number);
    }

    /** Returns the relationship that this edge of a sample replaces, or null if that is a path. */
    public @Nullable Relationship original(int edge) {
        return isOfPaths() ? null : selected.relationships().get(sampler.inputEdge(edge));
    }

    public boolean isOfPaths() {
        return Paths.areChosen(sampler.model().settings());
    }

    /** Returns the options of a test of pairs, with the numbers of the nodes that {@code among} lists. One outside the graph has no pair. */
    public PairOptions pairOptions(Settings settings) {
        Object given = settings.value(Option.AMONG).orElse(null);
        if (given == null) {
            return new PairOptions(settings);
        }
        if (!(given instanceof List<?> items && items.stream().allMatch(Node.class::isInstance))) {
            throw new InputException("%s must be a list of nodes, such as collect(n).", Option.AMONG);
        }
        Set<?> listed = Set.copyOf(items);
        return new PairOptions(settings)
                .among(IntStream.range(0, selected.nodes().size())
                        .filter(number -> listed.contains(node(number)))
                        .toArray());
    }

    public String typeName(int edge) {
        return sampler.observed().typeNames().get(sampler.observed().type(edge));
    }
}
