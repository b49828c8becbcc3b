package org.curveball.prepare;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.graph.pairs.BothWays;
import org.curveball.graph.pairs.LongNumbering;
import org.curveball.option.Message;
import org.curveball.option.Option;
import org.curveball.source.Direction;

/**
 * What suggests that directed types are undirected. With each edge listed once, such a type has next to no mutual pair, and samples would
 * have plenty. With each edge listed both ways, it has little else.
 */
final class DirectionEvidence {
    private static final double LEAST_PREDICTED = 10;
    private static final double SHARE_OF_PREDICTED = 0.25;

    private final Prepared prepared;
    private final IntGraph graph;
    private final Map<Integer, int[]> edgesOfType;

    /** The types about which each sentence is, with {@code %s} where it names them. */
    private final Map<String, List<Integer>> findings = new LinkedHashMap<>();

    private final Set<Integer> doubted = new TreeSet<>();
    private boolean anyBothWays;

    DirectionEvidence(Prepared prepared) {
        this.prepared = prepared;
        graph = prepared.model().withCoupledTypesAsOne(prepared.graph());
        BitSet answered = prepared.withCoupled(prepared.settings().names(Option.DIRECTED_TYPES).stream()
                .map(name -> graph.typeNamed(name, Option.DIRECTED_TYPES))
                .toList());
        edgesOfType = prepared.edgesOfAskable(type -> graph.kind(type) == Kind.DIRECTED
                && !answered.get(type)
                && prepared.source().direction(type) != Direction.STATED);
        findBothWays();
        findOneWay();
    }

    private void findBothWays() {
        BitSet asked = prepared.withCoupled(edgesOfType.keySet());
        // Two exclusive types on the two directions of a pair are no undirected edge, so here each type counts by
        // itself.
        BothWays bothWays = new BothWays(prepared.graph(), asked::get, BothWays.WORTH_ASKING);
        asked.stream().filter(bothWays::holdsFor).forEach(type -> {
            anyBothWays = true;
            note(
                    prepared.withCoupled(List.of(type)).nextSetBit(0),
                    String.format(
                                    Locale.ROOT,
                                    "%,d of the %,d edges%s are listed in both directions.",
                                    bothWays.mirroredCount(type),
                                    bothWays.edgeCount(type),
                                    graph.typeCount() == 1
                                            ? ""
                                            : " of type "
                                                    + Message.quote(
                                                            graph.typeNames().get(type)))
                            .replace("%", "%%"));
        });
    }

    private void findOneWay() {
        BitSet open = new BitSet();
        edgesOfType.keySet().stream()
                .filter(type -> !doubted.contains(type) && prepared.source().direction(type) == Direction.OPEN)
                .forEach(type -> prepared.source()
                        .doubtAboutDirection(type)
                        .ifPresentOrElse(
                                cause -> note(type, cause.replace("%", "%%")),
                                () -> open.set(
                                        type, prepared.returned().areCounted(type) && couldBeReturned(edges(type)))));
        int[] scratch = new int[graph.nodeCount()];
        open.stream().forEach(type -> {
            int mutual = prepared.returned().mutualPairs(type);
            double predicted = predictedMutualPairs(edges(type), scratch);
            if (mutual == 0) {
                note(type, "no edge%s is returned, as if each were undirected and listed once.");
            } else if (predicted >= LEAST_PREDICTED && mutual < SHARE_OF_PREDICTED * predicted) {
                note(
                        type,
                        String.format(
                                Locale.ROOT,
                                "the edges%%s form %,d mutual %s where their degrees predict %,.0f, as if they were undirected and listed once.",
                                mutual,
                                mutual == 1 ? "pair" : "pairs",
                                predicted));
            }
        });
    }

    /** Labels or groups can rule that out, as where shops lie in towns and towns in countries. */
    private boolean couldBeReturned(int[] edges) {
        LongNumbering groupPairs = new LongNumbering();
        for (int edge : edges) {
            long from = prepared.sampler().groupOf(graph.source(edge));
            long to = prepared.sampler().groupOf(graph.target(edge));
            groupPairs.add(from << 32 | to);
            if (groupPairs.find(to << 32 | from) != LongNumbering.ABSENT) {
                return true;
            }
        }
        return false;
    }

    /** Returns r^2 / 2, where r is the sum over nodes of in-degree times out-degree, over the edges. It leaves the degrees at zero for the next type. */
    private double predictedMutualPairs(int[] edges, int[] outDegrees) {
        int count = 0;
        for (int edge : edges) {
            int moves = graph.source(edge) == graph.target(edge) ? 0 : 1;
            outDegrees[graph.source(edge)] += moves;
            count += moves;
        }
        long paths = 0;
        for (int edge : edges) {
            paths += graph.source(edge) == graph.target(edge) ? 0 : outDegrees[graph.target(edge)];
        }
        for (int i = 0; i < edges.length && graph.typeCount() > 1; i++) {
            outDegrees[graph.source(edges[i])] = 0;
        }
        return (double) paths * paths / count / count / 2;
    }

    private void note(int type, String sentence) {
        doubted.add(type);
        findings.computeIfAbsent(sentence, unseen -> new ArrayList<>()).add(type);
    }

    /** Returns the types in doubt; of coupled ones, the first. */
    Set<Integer> types() {
        return doubted;
    }

    int[] edges(int type) {
        return Objects.requireNonNull(edgesOfType.get(type));
    }

    boolean anyBothWays() {
        return anyBothWays;
    }

    /** Returns the findings as sentences, the first without its capital. */
    String inWords() {
        return findings.entrySet().stream()
                .map(finding -> String.format(Locale.ROOT, finding.getKey(), prepared.ofTypes(finding.getValue())))
                .reduce((before, next) -> before + " Also, " + next)
                .orElseThrow();
    }
}
