package org.curveball.pattern;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.curveball.graph.IntGraph;
import org.curveball.pattern.join.JoinQuery;
import org.curveball.pattern.join.PairRule;
import org.curveball.pattern.join.Term;
import org.curveball.pattern.syntax.GraphPattern;
import org.curveball.pattern.syntax.GraphPattern.Link;
import org.curveball.pattern.syntax.GraphPattern.Role;

/** Gives a pattern's names their meaning in one graph, and puts each condition where it is applied soonest. */
final class QueryBuilder {
    final GraphPattern pattern;
    final IntGraph graph;
    final LinkCodes links;
    final TermCompiler compiler;
    final List<BitSet> allowed;

    /** Those on more than one node, or on an edge. */
    private final List<Term> conditions = new ArrayList<>();

    QueryBuilder(GraphPattern pattern, PatternValues values) {
        this.pattern = pattern;
        graph = values.graph;
        links = new LinkCodes(pattern, graph);
        compiler = new TermCompiler(values);
        allowed = variables().mapToObj(variable -> new BitSet()).toList();
        allowed.forEach(nodes -> nodes.set(0, graph.nodeCount()));
        pattern.conditions().stream().map(compiler::condition).forEach(this::add);
    }

    IntStream variables() {
        return IntStream.range(0, pattern.variables().size());
    }

    private void add(Term condition) {
        int variable = Math.max(0, condition.slots().nextSetBit(0));
        if (condition.slots().cardinality() > 1 || variable >= GraphPattern.MOST_NODES) {
            conditions.add(condition);
            return;
        }
        int[] bound = new int[GraphPattern.MOST_NODES];
        for (int node = 0; node < graph.nodeCount(); node++) {
            bound[variable] = node;
            if (!Boolean.TRUE.equals(condition.value(bound))) {
                allowed.get(variable).clear(node);
            }
        }
    }

    /** Returns whether any condition is on more than one node, or on an edge. */
    boolean compares() {
        return !conditions.isEmpty();
    }

    /**
     * Returns the query.
     *
     * @param edges those that count, of any type
     * @param isRead which links have to be bound edge by edge
     */
    JoinQuery build(
            IntStream edges,
            boolean edgesAreShared,
            IntPredicate isRead,
            List<JoinQuery.Factor> factors,
            List<String> by) {
        List<Link> all = pattern.links();
        List<Link> read =
                IntStream.range(0, all.size()).filter(isRead).mapToObj(all::get).toList();
        BiPredicate<Integer, Integer> oneByOne =
                (first, second) -> read.stream().anyMatch(link -> link.joins(first, second));
        List<Term> staged = new ArrayList<>(conditions);
        List<List<JoinQuery.PairConstraint>> constraints = variables()
                .mapToObj(first -> variables()
                        .mapToObj(second -> constraint(first, second, oneByOne.test(first, second)))
                        .toList())
                .toList();
        constraints.forEach(row -> row.forEach(constraint -> staged.removeAll(constraint.filters())));
        BitSet used = links.usedTypes();
        return new JoinQuery(
                edges.filter(edge -> used.get(graph.type(edge))).toArray(),
                edgesAreShared,
                allowed,
                constraints,
                IntStream.range(0, all.size())
                        .filter(index -> all.get(index).role() == Role.MATCHED
                                && oneByOne.test(
                                        all.get(index).from(), all.get(index).to()))
                        .mapToObj(this::edgeLink)
                        .toList(),
                staged,
                factors,
                pattern.nodesNamed(by),
                by.equals(List.of(GraphPattern.EVERY_NODE)));
    }

    private JoinQuery.EdgeLink edgeLink(int index) {
        Link link = pattern.links().get(index);
        return new JoinQuery.EdgeLink(
                Term.slotOfLink(index, false), link.from(), link.to(), links.codes(link, link.from()));
    }

    private JoinQuery.PairConstraint constraint(int first, int second, boolean oneByOne) {
        PairRule rule = links.rule(first, second, oneByOne);
        return new JoinQuery.PairConstraint(
                rule,
                conditions.stream()
                        .filter(term -> rule.joins()
                                && first != second
                                && term.slots().cardinality() == 2
                                && term.slots().get(first)
                                && term.slots().get(second))
                        .toList());
    }
}
