package org.curveball.cli.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.curveball.cli.console.Summary;
import org.curveball.cli.format.contract.GraphFile;
import org.curveball.cli.format.nodes.NodeTable;
import org.curveball.cli.format.pairs.PairFile;
import org.curveball.cli.source.GraphInput;
import org.curveball.cli.source.NodeAttributes;
import org.curveball.graph.Columns;
import org.curveball.graph.EdgeProperties;
import org.curveball.graph.IntGraph;
import org.curveball.model.NullModel;
import org.curveball.model.Paths;
import org.curveball.option.Doubt;
import org.curveball.option.InputException;
import org.curveball.option.Message;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.source.Direction;
import org.curveball.source.GraphSource;
import org.curveball.source.MarkedSides;
import org.curveball.source.Mask;
import org.curveball.source.SignedEdges;
import org.curveball.statistics.Candidate;
import org.jspecify.annotations.Nullable;

/** A graph that has been read, with what the files of {@code --nodes} and {@code --forbid} add to it. */
final class WithTables implements GraphSource {
    private final GraphInput input;
    private final @Nullable NodeTable nodes;
    private final @Nullable PairFile forbidden;
    private final IntGraph graph;
    private final @Nullable NodeAttributes texts;

    /** Reads the tables, and these attributes of the nodes from wherever they stand. */
    WithTables(GraphInput input, Settings settings, List<String> attributes, Summary summary) throws IOException {
        this.input = input;
        if (settings.has(Option.NODE_ID) && !settings.has(Option.NODES)) {
            throw new InputException(
                    "%s names a column of the node table. Give that table with %s.", Option.NODE_ID, Option.NODES);
        }
        nodes = settings.has(Option.NODES) ? readNodes(input, settings, attributes, summary) : null;
        IntGraph whole = nodes == null ? input.graph() : nodes.graph();
        // For a database, the option names relationship types.
        forbidden = input instanceof GraphFile && settings.has(Option.FORBID)
                ? PairFile.read(
                        Path.of(settings.text(Option.FORBID).orElseThrow()),
                        ReadingOptions.charset(settings),
                        Paths.areChosen(settings)
                                ? whole.withTypes(new int[whole.edgeCount()], List.of(Paths.TYPE))
                                : whole)
                : null;
        if (forbidden != null) {
            summary.line("forbid", forbidden.description());
        }
        texts = nodes != null ? nodes : input instanceof GraphFile file ? file : null;
        graph = texts == null ? whole : texts.addTo(whole, attributes);
    }

    private static NodeTable readNodes(GraphInput input, Settings settings, List<String> attributes, Summary summary)
            throws IOException {
        List<String> columns = NodeAttributes.namesRead(attributes, settings);
        NodeTable table = NodeTable.read(settings, ReadingOptions.charset(settings), columns, input);
        summary.line("nodes", table.description());
        return table;
    }

    @Override
    public IntGraph graph() {
        return graph;
    }

    @Override
    public Columns nodeColumns() {
        NodeAttributes source = texts;
        return source == null
                ? input.nodeColumns()
                : new Columns(
                        source::nodeAttributeNames,
                        name -> source.hasNodeAttribute(name) ? source.nodeAttribute(name) : List.of());
    }

    @Override
    public List<?> nodeValues(Option option, Object given) {
        return nodes == null ? input.nodeValues(option, given) : nodes.valuesFor(option, given.toString(), graph);
    }

    @Override
    public List<Mask> masks(IntGraph settled, NullModel model) {
        List<Mask> masks = new ArrayList<>(input.masks(settled, model));
        if (forbidden != null) {
            masks.add(new Mask(Candidate.asEdgesOf(settled, forbidden.pairs()), Option.FORBID));
        }
        return masks;
    }

    @Override
    public Optional<String> placeOfNodeValues() {
        return Optional.ofNullable(nodes).map(NodeTable::fileName);
    }

    @Override
    public InputException missingGroup(int node) {
        return nodes == null ? input.missingGroup(node) : nodes.missingGroup(node);
    }

    @Override
    public boolean namesAreNumbers() {
        return graph.nodeCount() == input.graph().nodeCount() && input.namesAreNumbers();
    }

    @Override
    public Optional<String> doubtAboutDirection(int type) {
        return input.doubtAboutDirection(type);
    }

    @Override
    public EdgeProperties properties() {
        return input.properties();
    }

    @Override
    public Settings defaults() {
        return input.defaults();
    }

    @Override
    public Direction direction(int type) {
        return input.direction(type);
    }

    @Override
    public Stream<SignedEdges> signs() {
        return input.signs();
    }

    @Override
    public Optional<MarkedSides> sides() {
        return input.sides();
    }

    @Override
    public List<Message> warnings(IntGraph observed) {
        return input.warnings(observed);
    }

    @Override
    public Optional<String> placeOf(int edge) {
        return input.placeOf(edge);
    }

    @Override
    public Stream<Doubt> otherReadings() {
        return input.otherReadings();
    }

    @Override
    public Optional<String> guess() {
        return input.guess();
    }
}
