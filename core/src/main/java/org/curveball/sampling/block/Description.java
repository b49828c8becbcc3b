package org.curveball.sampling.block;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.curveball.graph.EdgeProperties;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.model.NullModel;
import org.curveball.model.Paths;
import org.curveball.model.RepeatRule;
import org.curveball.option.Message;
import org.curveball.option.Option;
import org.curveball.sampling.input.BlockedPairs;
import org.curveball.sampling.input.Observed;
import org.curveball.sampling.input.Repeats;

/** Puts a null model into words, with what the graph and the options add to it. */
public final class Description {
    private static final int MOST_NAMED = 12;

    private final Observed observed;
    private final IntGraph graph;
    private final NullModel model;
    private final List<String> parts = new ArrayList<>();

    public Description(Observed observed, List<Block> blocks, IntPredicate twoSided) {
        this.observed = observed;
        graph = observed.graph;
        model = observed.model;
        addKinds(twoSided);
        if (Paths.areChosen(model.settings())) {
            parts.add("an edge is a match of "
                    + model.settings().text(Option.PATH).orElseThrow());
        }
        parts.addAll(model.alsoKept());
        List<?> groups = observed.constraints.groups();
        if (groups != null) {
            long count = groups.stream().filter(Objects::nonNull).distinct().count();
            parts.add("each node keeps its degrees towards "
                    + (count == 1 ? "the one group" : "each of " + count + " groups"));
        }
        if (graph.nodeLabels().setCount() > 1) {
            addLabels(blocks);
        }

        addBlockedPairs();
        if (!graph.isBipartite() && (model.allowsLoops() || model.replacesEdges())) {
            parts.add(
                    model.allowsLoops() && !observed.blocked.hasOrder()
                            ? "loops may move, appear and vanish"
                            : "loops stay as they are");
        }
        if (!model.repeatsPairs()) {
            addRepeats();
        }
    }

    private void addKinds(IntPredicate twoSided) {
        boolean directed = graph.has(Kind.DIRECTED);
        parts.add("uniform over "
                + (graph.isBipartite()
                        ? model.law("bipartite", "row and column sums")
                        : directed
                                ? model.law("directed", "in- and out-degrees")
                                : model.law("undirected", "degrees")));
        if (graph.typeCount() > 1) {
            parts.add("each of " + graph.typeCount()
                    + (observed.coupledTypes.isEmpty() ? " types apart" : " types with its own degrees"));
        }
        if (directed) {
            addTypes(type -> graph.kind(type) == Kind.UNDIRECTED, "undirected");
            addTypes(twoSided.and(type -> !isUndirected(type)), "two-sided, as no source is a target");
        }
        addTypes(observed.sides::divide, "two-sided, " + observed.sides.origin());
    }

    private void addTypes(IntPredicate chosen, String what) {
        List<String> names = IntStream.range(0, graph.typeCount())
                .filter(chosen)
                .mapToObj(graph.typeNames()::get)
                .toList();
        if (!names.isEmpty()) {
            parts.add(graph.typeCount() == 1 ? what : String.join(", ", names) + " " + what);
        }
    }

    private void addBlockedPairs() {
        BlockedPairs blocked = observed.blocked;
        if (blocked.forbiddenCount() > 0) {
            long staying = edges(observed)
                    .filter(edge -> blocked.isForbidden(graph.type(edge), graph.source(edge), graph.target(edge)))
                    .count();
            parts.add(String.format(
                    Locale.ROOT,
                    "no sample gains a forbidden pair (%,d that it could join, %,d with an edge that stays)",
                    blocked.forbiddenCount(),
                    staying));
        }
        if (blocked.hasOrder()) {
            addTypes(
                    type -> blocked.isOrdered(type) && blocked.rises(type), "edges lead to higher values of the order");
            addTypes(
                    type -> blocked.isOrdered(type) && !blocked.rises(type), "edges lead to lower values of the order");
            parts.add(String.format(
                    Locale.ROOT,
                    "%,d edges that are level, against the order or at a node without a value stay as they are",
                    outOfOrder(observed)));
        }
    }

    private static IntStream edges(Observed observed) {
        return IntStream.range(0, observed.graph.edgeCount()).filter(edge -> !observed.mirrors.isMirror(edge));
    }

    private static long outOfOrder(Observed observed) {
        IntGraph graph = observed.graph;
        return edges(observed)
                .filter(edge -> observed.blocked.isOutOfOrder(graph.type(edge), graph.source(edge), graph.target(edge)))
                .count();
    }

    public static List<Message> warnings(Observed observed) {
        IntGraph graph = observed.graph;
        long staying = observed.blocked.hasOrder() ? outOfOrder(observed) : 0;
        long ordered = staying == 0
                ? 0
                : edges(observed)
                        .filter(edge -> observed.blocked.isOrdered(graph.type(edge)))
                        .count();
        return 10 * staying <= ordered
                ? List.of()
                : List.of(Message.of(
                        "%,d of the %,d edges (%.0f%%) are level, against the order or at a node without a value. They stay where they are, so any"
                                + " pattern among them goes untested. Finer values would free the level ones.",
                        staying, ordered, 100.0 * staying / ordered));
    }

    private record LabelPair(int type, int first, int second) {}

    /** Names the pairs of labels where they narrow the space, which one pair alone does only without a direction. */
    private void addLabels(List<Block> blocks) {
        Set<LabelPair> pairs = new LinkedHashSet<>();
        blocks.forEach(
                block -> Arrays.stream(block.edges()).mapToObj(this::labelPair).forEach(pairs::add));
        int[] pairsOfType = new int[graph.typeCount()];
        pairs.forEach(pair -> pairsOfType[pair.type] += isUndirected(pair.type) && pair.first != pair.second ? 2 : 1);
        pairs.removeIf(pair -> pairsOfType[pair.type] == 1);
        if (pairs.isEmpty()) {
            return;
        }
        if (!model.settings().flag(Option.KEEP_LABELS)) {
            parts.add("labels are not kept");
            return;
        }
        long stuck = blocks.stream()
                .filter(block -> pairsOfType[block.type()] > 1 && block.chain().isRigid())
                .mapToLong(block -> block.edges().length)
                .sum();
        parts.add(String.format(
                Locale.ROOT,
                "each relationship stays between the same labels (%s%s), within which %.1f%% of the relationships cannot move",
                pairs.stream().limit(MOST_NAMED).map(this::pattern).collect(joining(", ")),
                pairs.size() > MOST_NAMED ? " and " + (pairs.size() - MOST_NAMED) + " more" : "",
                100.0 * stuck / (graph.edgeCount() - observed.mirrors.count())));
    }

    private LabelPair labelPair(int edge) {
        int first = graph.nodeLabels().setOf(graph.source(edge));
        int second = graph.nodeLabels().setOf(graph.target(edge));
        int type = graph.type(edge);
        return isUndirected(type) && first > second
                ? new LabelPair(type, second, first)
                : new LabelPair(type, first, second);
    }

    private boolean isUndirected(int type) {
        return graph.kind(type) == Kind.UNDIRECTED;
    }

    private String pattern(LabelPair pair) {
        String type = graph.typeNames().get(pair.type);
        return node(pair.first)
                + (type.isEmpty() ? "--" : "-[:" + type + "]-")
                + (isUndirected(pair.type) ? "" : ">")
                + node(pair.second);
    }

    private String node(int set) {
        return graph.nodeLabels().labels(set).stream().map(":"::concat).collect(joining("", "(", ")"));
    }

    private void addRepeats() {
        Repeats repeats = observed.repeats;
        if (model.duplicates().isEmpty()) {
            parts.add("no repeated pairs");
        } else if (model.repeatRule() == RepeatRule.BUNDLE) {
            parts.add("the edges of a repeated pair move together as one");
        } else {
            boolean compared =
                    repeats.count > 0 && !observed.constraints.properties().equals(EdgeProperties.UNSEEN);
            parts.add("repeated pairs merged"
                    + (compared
                            ? String.format(
                                    Locale.ROOT,
                                    " (%,d of the %,d dropped differed from the edge kept)",
                                    repeats.differing,
                                    repeats.count)
                            : ""));
        }
    }

    private boolean hasProperties() {
        return model.replacesEdges() && !observed.constraints.properties().equals(EdgeProperties.NONE);
    }

    /** Returns the words for samples whose edges carry the input's properties. */
    public String withProperties() {
        List<String> all = new ArrayList<>(parts);
        List<String> withTarget = observed.constraints.properties().withTarget();
        if (model.movesSources()) {
            return String.join("; ", parts) + "; each weight keeps the properties of its edge"
                    + (withTarget.isEmpty() ? "" : ", but " + String.join(", ", withTarget) + " stays with the target");
        }
        if (hasProperties() && (graph.has(Kind.DIRECTED) || graph.isBipartite())) {
            all.add("properties stay with their source"
                    + (withTarget.isEmpty() ? "" : ", but " + String.join(", ", withTarget) + " with the target"));
        }
        if (hasProperties() && graph.has(Kind.UNDIRECTED)) {
            all.add("properties of undirected edges are dealt among them");
        }
        return String.join("; ", all);
    }

    /** Returns the words for a study that never sees those properties. */
    public String withoutProperties() {
        return String.join("; ", parts)
                + (hasProperties() && !model.movesSources()
                        ? "; weights and other properties of edges are not used"
                        : "");
    }
}
