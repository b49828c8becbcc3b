package org.curveball.source.database;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.curveball.graph.Columns;
import org.curveball.graph.EdgeProperties;
import org.curveball.graph.IntGraph;
import org.curveball.model.Kinds;
import org.curveball.model.NullModel;
import org.curveball.model.Paths;
import org.curveball.model.Weights;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.source.GraphSource;
import org.curveball.source.Mask;
import org.jspecify.annotations.Nullable;

/** A selection of a Neo4j database as a source, for the plugin and for Bolt alike. */
public class DatabaseSource<N> implements GraphSource {
    /** The heap for a number or a time, as it is stored and as it is compared. */
    private static final int HELD_VALUE = 96;

    private final SelectedGraph<N, ?> selected;
    private final IntGraph graph;

    /** Reads the weights or counts, if the settings ask for them, and these properties of the nodes. */
    public DatabaseSource(SelectedGraph<N, ?> selected, Settings settings, List<String> attributes) {
        this.selected = selected;
        if (settings.flag(Option.KEEP_STRENGTHS) && settings.has(Option.WITH_SOURCE)) {
            throw new InputException(
                    "With %s a relationship gets a new source, and its properties stay with its weight. Leave out %s.",
                    Option.KEEP_STRENGTHS, Option.WITH_SOURCE);
        }
        graph = Weights.readFrom(
                selected.properties().columns(), selected.withAttributes(attributes), Paths.forInput(settings));
    }

    /** Paths need every property, so each node is read once for all. */
    @Override
    public Columns nodeColumns() {
        int count = graph.nodeCount();
        Map<String, List<@Nullable Object>> columns = new TreeMap<>();
        for (int node = 0; node < count; node++) {
            for (Map.Entry<String, ?> property :
                    selected.store().nodeProperties(selected.nodes().get(node)).entrySet()) {
                columns.computeIfAbsent(property.getKey(), unseen -> {
                            reserve((long) HELD_VALUE * count);
                            return Arrays.asList(new Object[count]);
                        })
                        .set(node, property.getValue());
            }
        }
        return Columns.of(columns);
    }

    @Override
    public IntGraph graph() {
        return graph;
    }

    @Override
    public EdgeProperties properties() {
        EdgeProperties stored = selected.properties();
        Columns reserving = new Columns(stored.columns().names(), name -> {
            reserve((long) HELD_VALUE * graph.edgeCount());
            return stored.columns().values().apply(name);
        });
        return new EdgeProperties(
                stored.values(), stored.withTarget(), stored.targetValues(), stored.withSource(), reserving.kept());
    }

    @Override
    public List<?> nodeValues(Option option, Object given) {
        return option == Option.WITHIN
                ? selected.groups()
                : selected.nodeValues(
                        Settings.NONE.with(option, given).text(option).orElseThrow());
    }

    /** A forbidden relationship blocks its pair for every type. Where a type has two sides, it may point from either. */
    @Override
    public List<Mask> masks(IntGraph settled, NullModel model) {
        if (!model.settings().has(Option.FORBID)) {
            return List.of();
        }
        BitSet twoSided = Kinds.twoSidedTypes(settled, Settings.NONE);
        NodePairs<N> pairs = new NodePairs<>(selected.nodes(), settled);
        selected.store().forEachForbiddenPair((from, to) -> {
            for (int type = 0; type < settled.typeCount(); type++) {
                pairs.add(type, from, to);
                if (twoSided.get(type) || settled.isBipartite()) {
                    pairs.add(type, /* from= */ to, /* to= */ from);
                }
            }
        });
        return List.of(new Mask(pairs.toGraph(), Option.FORBID));
    }

    @Override
    public InputException missingGroup(int node) {
        return selected.missingGroup(node);
    }
}
