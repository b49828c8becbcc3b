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
import org.curveball.statistics.EdgeStudy;
import org.jspecify.annotations.Nullable;
import org.neo4j.graphdb.Node;
import org.neo4j.procedure.TerminationGuard;

/** The value of {@code candidates}: lists of a source, a target, perhaps a type, and perhaps a map that the rows repeat. */
public final class CandidatePairs {
    private static final String FORM =
            "collect([source, target]), collect([source, target, 'TYPE']) or collect([source, target, {label: 1}])";

    private record Given(
            Node source,
            Node target,
            @Nullable String type,
            @Nullable Map<?, ?> properties) {}

    private final List<Given> pairs = new ArrayList<>();

    /** Checks the form, which needs no graph. */
    public CandidatePairs(Object given) {
        if (!(given instanceof List<?> items)) {
            throw new InputException(
                    "%s must be a list of node pairs, such as %s, but is %s.",
                    Option.CANDIDATES, FORM, ValueType.describe(given));
        }
        for (Object item : items) {
            Given pair = item instanceof List<?> parts ? parse(parts) : null;
            if (pair == null) {
                throw new InputException(
                        "%s[%s] is not a pair of nodes, but %s. Give %s.",
                        Option.CANDIDATES, String.valueOf(pairs.size()), String.valueOf(item), FORM);
            }
            pairs.add(pair);
        }
    }

    private static @Nullable Given parse(List<?> parts) {
        if (parts.size() < 2 || !(parts.get(0) instanceof Node source && parts.get(1) instanceof Node target)) {
            return null;
        }
        String type = parts.size() > 2 && parts.get(2) instanceof String name ? name : null;
        Map<?, ?> properties = parts.get(parts.size() - 1) instanceof Map<?, ?> map ? map : null;
        return parts.size() == 2 + (type == null ? 0 : 1) + (properties == null ? 0 : 1)
                ? new Given(source, target, type, properties)
                : null;
    }

    /** Returns the study of these pairs. One that names no type stands for a pair of each. */
    public EdgeStudy study(LoadedGraph loaded, int samples, TerminationGuard guard) {
        Map<Object, Integer> nodes = numbered(loaded.selected().nodes());
        List<String> typeNames = loaded.sampler().observed().typeNames();
        Map<Object, Integer> types = numbered(typeNames);
        List<Candidate> candidates = new ArrayList<>();
        List<@Nullable Map<?, ?>> properties = new ArrayList<>();
        for (int index = 0; index < pairs.size(); index++) {
            guard.check();
            Given pair = pairs.get(index);
            int source = numberOf(pair.source, nodes, index);
            int target = numberOf(pair.target, nodes, index);
            for (String name : pair.type == null ? typeNames : List.of(pair.type)) {
                Integer type = types.get(name);
                if (type == null) {
                    throw new InputException(
                            "%s[%s] names '%s', which is not a type of the chosen graph. %s",
                            Option.CANDIDATES, String.valueOf(index), name, Suggestion.among(typeNames, name));
                }
                candidates.add(new Candidate(type, source, target));
                properties.add(pair.properties);
            }
        }
        return new EdgeStudy(
                loaded.sampler(), candidates, List.of(new EdgeStudy.Column("properties", properties)), samples);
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
