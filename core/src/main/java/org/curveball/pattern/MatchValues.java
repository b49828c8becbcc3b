package org.curveball.pattern;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.curveball.chain.Rng;
import org.curveball.graph.IntGraph;
import org.curveball.option.Message;
import org.curveball.option.Option;
import org.curveball.pattern.join.JoinQuery.Factor;
import org.curveball.pattern.join.Term;
import org.curveball.pattern.syntax.Expression;
import org.curveball.pattern.syntax.GraphPattern;
import org.curveball.pattern.syntax.GraphPattern.Link;
import org.curveball.pattern.syntax.GraphPattern.Role;

/** What a match adds to the result under {@code sum} and {@code damping}. */
final class MatchValues {
    private static final int DRAWS = 4096;

    final List<Factor> factors = new ArrayList<>();

    /** For each variable, what the damping leaves of a match with each node; or nothing. */
    private final List<double[]> ofNodes = new ArrayList<>();

    private final int[] keys;

    /**
     * What one match typically adds, the damping of a key's nodes aside. It is the mean square over the mean, so that sums in this unit vary as
     * counts of rare events do. It follows from what all samples share.
     */
    private double unit = 1;

    /** Takes the edges that count. */
    MatchValues(QueryBuilder builder, int[] edges, OptionalDouble damping, List<String> by) {
        keys = builder.pattern.nodesNamed(by);
        if (damping.isPresent()) {
            builder.variables().forEach(variable -> addDamping(builder, edges, variable, damping.getAsDouble()));
        }
        Expression sum = builder.pattern.sum();
        if (sum != null) {
            addSum(builder, sum, !by.isEmpty());
        }
    }

    /** An end's degree is its number of edges that the link could take there, as in Himmelstein's degree-weighted path count. */
    private void addDamping(QueryBuilder builder, int[] edges, int variable, double damping) {
        IntGraph graph = builder.graph;
        double[] products = new double[graph.nodeCount()];
        Arrays.fill(products, 1);
        for (Link link : builder.pattern.links()) {
            for (int end : link.role() == Role.MATCHED ? new int[] {link.from(), link.to()} : new int[0]) {
                if (end == variable) {
                    long[] degrees = PatternCounter.degrees(graph, IntStream.of(edges), builder.links.codes(link, end));
                    Arrays.setAll(products, node -> products[node] * (double) degrees[node]);
                }
            }
        }
        double[] ofNode = Arrays.stream(products)
                .map(product -> product == 0 ? 0 : StrictMath.pow(product, -damping))
                .toArray();
        ofNodes.add(ofNode);
        BitSet slot = new BitSet();
        slot.set(variable);
        factors.add(new Factor(slot, bound -> ofNode[bound[variable]]));
        if (Arrays.stream(keys).noneMatch(key -> key == variable)) {
            // A node is in matches about in proportion to the product of its degrees.
            BitSet allowed = builder.allowed.get(variable);
            multiplyUnit(
                    allowed.stream()
                            .mapToDouble(node -> products[node] * ofNode[node] * ofNode[node])
                            .sum(),
                    allowed.stream()
                            .mapToDouble(node -> products[node] * ofNode[node])
                            .sum());
        }
    }

    private void multiplyUnit(double squares, double sum) {
        unit *= sum > 0 ? squares / sum : 1;
    }

    /** As in Cypher, a missing value adds nothing. */
    private void addSum(QueryBuilder builder, Expression sum, boolean keyed) {
        Term term = builder.compiler.number(sum);
        ToDoubleFunction<int[]> plain = bound -> term.value(bound) instanceof Number number ? number.doubleValue() : 0;
        BitSet slots = (BitSet) term.slots().clone();
        slots.set(0, slots.isEmpty() || slots.get(0));
        factors.add(new Factor(slots, bound -> {
            double value = plain.applyAsDouble(bound);
            if (Double.isInfinite(value) || (keyed && value < 0)) {
                throw sum.place()
                        .error(
                                "this is %s in a match, but has to be %s. Leave such matches out with WHERE%s.",
                                value,
                                Double.isInfinite(value) ? "finite" : Message.of("0 or more with %s", Option.BY),
                                Double.isInfinite(value) ? "" : ", or use abs");
            }
            return value;
        }));
        Rng random = new Rng(DRAWS);
        int[] bound = new int[slots.length()];
        double[] drawn = DoubleStream.generate(() -> {
                    Arrays.setAll(
                            bound,
                            slot -> random.nextInt(
                                    slot < GraphPattern.MOST_NODES
                                            ? builder.graph.nodeCount()
                                            : builder.graph.edgeCount()));
                    return Math.abs(plain.applyAsDouble(bound));
                })
                .limit(DRAWS)
                .filter(Double::isFinite)
                .toArray();
        multiplyUnit(
                Arrays.stream(drawn).map(value -> value * value).sum(),
                Arrays.stream(drawn).sum());
    }

    /** Returns about how many typical matches a key's sum is worth. */
    long inMatches(int[] nodes, double sum) {
        double ofKey = unit;
        for (int place = 0; place < keys.length && !ofNodes.isEmpty(); place++) {
            ofKey *= ofNodes.get(keys[place])[nodes[place]];
        }
        return sum == 0 ? 0 : Math.max(1, Math.round(sum / ofKey));
    }
}
