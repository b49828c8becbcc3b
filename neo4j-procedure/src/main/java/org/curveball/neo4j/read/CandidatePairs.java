package org.curveball.neo4j.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Suggestion;
import org.curveball.option.ValueType;
import org.curveball.statistics.Candidate;
import org.neo4j.graphdb.Node;
import org.neo4j.procedure.TerminationGuard;

/** The value of {@code candidates}: lists of a source, a target and perhaps a type. */
public final class CandidatePairs {
    private static final String FORM = "collect([source, target]) or collect([source, target, 'TYPE'])";

    private final List<List<?>> pairs = new ArrayList<>();

    /** Checks the form, which needs no graph. */
    public CandidatePairs(Object given) {
        if (!(given instanceof List<?> items)) {
            throw new InputException(
                    "%s must be a list of node pairs, such as %s, but is %s.",
                    Option.CANDIDATES, FORM, ValueType.describe(given));
        }
        for (Object item : items) {
            if (!(item instanceof List<?> pair
                    && (pair.size() == 2 || (pair.size() == 3 && pair.get(2) instanceof String))
                    && pair.get(0) instanceof Node
                    && pair.get(1) instanceof Node)) {
                throw new InputException(
                        "%s[%s] is not a pair of nodes, but %s. Give %s.",
                        Option.CANDIDATES, String.valueOf(pairs.size()), String.valueOf(item), FORM);
            }
            pairs.add(pair);
        }
    }

    /** Returns the pairs by the graph's numbers. One that names no type stands for a pair of each. */
    public List<Candidate> in(LoadedGraph loaded, TerminationGuard guard) {
        Map<Object, Integer> nodes = numbered(loaded.selected().nodes());
        List<String> typeNames = loaded.selected().selection().types();
        Map<Object, Integer> types = numbered(typeNames);
        List<Candidate> candidates = new ArrayList<>();
        for (int index = 0; index < pairs.size(); index++) {
            guard.check();
            List<?> pair = pairs.get(index);
            int source = numberOf((Node) pair.get(0), nodes, index);
            int target = numberOf((Node) pair.get(1), nodes, index);
            for (Object name : pair.size() == 2 ? typeNames : pair.subList(2, 3)) {
                Integer type = types.get(name);
                if (type == null) {
                    throw new InputException(
                            "%s[%s] names '%s', which is not a type of the chosen graph. %s",
                            Option.CANDIDATES,
                            String.valueOf(index),
                            name,
                            Suggestion.among(typeNames, name.toString()));
                }
                candidates.add(new Candidate(type, source, target));
            }
        }
        return candidates;
    }

    private static Map<Object, Integer> numbered(List<?> items) {
        Map<Object, Integer> numbers = new HashMap<>();
        items.forEach(item -> numbers.put(item, numbers.size()));
        return numbers;
    }

    private static int numberOf(Node node, Map<Object, Integer> nodes, int index) {
        Integer number = nodes.get(node);
        if (number == null) {
            throw new InputException(
                    "%s[%s] holds node %s, which is not in the chosen graph. Leave the pair out or, if the node only"
                            + " lacks a relationship, bring it in with %s.",
                    Option.CANDIDATES, String.valueOf(index), node.getElementId(), Option.NODE_LABELS);
        }
        return number;
    }
}
