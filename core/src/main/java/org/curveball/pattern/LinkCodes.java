package org.curveball.pattern;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.curveball.graph.IntGraph;
import org.curveball.graph.Kind;
import org.curveball.option.Option;
import org.curveball.option.Suggestion;
import org.curveball.pattern.join.PairRule;
import org.curveball.pattern.syntax.GraphPattern;
import org.curveball.pattern.syntax.GraphPattern.Link;
import org.curveball.pattern.syntax.GraphPattern.Role;
import org.curveball.pattern.syntax.GraphPattern.Word;

/** Which edges of a graph each link of a pattern takes, as the arc codes of {@link PairRule}. */
final class LinkCodes {
    /** A longer name that nothing reads is more likely a misspelt type. */
    private static final int LONGEST_IDLE_NAME = 3;

    private final GraphPattern pattern;
    private final IntGraph graph;

    LinkCodes(GraphPattern pattern, IntGraph graph) {
        this.pattern = pattern;
        this.graph = graph;
        IntStream.range(0, pattern.links().size()).forEach(this::requireNoTypeAsName);
    }

    /** Returns the types that any link takes. */
    BitSet usedTypes() {
        BitSet used = new BitSet();
        pattern.links().forEach(link -> types(link).forEach(used::set));
        return used;
    }

    /** Where edges are bound {@code oneByOne}, the rule only asks that there are some. */
    PairRule rule(int first, int second, boolean oneByOne) {
        BitSet forbidden = new BitSet();
        codes(first, second, role -> role == Role.FORBIDDEN).forEach(forbidden::or);
        return new PairRule(
                codes(first, second, role -> role == Role.MATCHED && !oneByOne),
                codes(first, second, role -> role == Role.REQUIRED || (role == Role.MATCHED && oneByOne)),
                forbidden);
    }

    /**
     * Returns each link's set of codes. The sets are sorted, so that equal rules are equal however they were written.
     */
    List<BitSet> codes(int first, int second, Predicate<Role> chosen) {
        return pattern.links().stream()
                .filter(link -> chosen.test(link.role()) && link.joins(first, second))
                .map(link -> codes(link, first))
                .sorted(Comparator.comparing(BitSet::toString))
                .toList();
    }

    /** Returns the codes of the arcs that a link takes, as seen from one of its ends. */
    BitSet codes(Link link, int end) {
        BitSet codes = new BitSet();
        types(link).forEach(type -> {
            codes.set(2 * type, !link.directed() || link.from() == end);
            codes.set(2 * type + 1, !link.directed() || link.to() == end);
        });
        return codes;
    }

    /** Cypher would take {@code [KNOWS]} for a variable, and match every type. */
    private void requireNoTypeAsName(int index) {
        Link link = pattern.links().get(index);
        Word name = link.name();
        if (name != null
                && link.types().isEmpty()
                && !pattern.reads(index)
                && (graph.typeNames().stream().anyMatch(name.text()::equalsIgnoreCase)
                        || name.text().length() > LONGEST_IDLE_NAME)) {
            throw name.place()
                    .error("a type needs a colon, as in [:%s]. For any type, leave out the brackets.", name.text());
        }
    }

    IntStream types(Link link) {
        int[] types = link.types().isEmpty()
                ? IntStream.range(0, graph.typeCount()).toArray()
                : link.types().stream().mapToInt(this::type).toArray();
        for (int type : types) {
            if (link.directed() && graph.kind(type) == Kind.UNDIRECTED) {
                String name = graph.typeNames().get(type);
                throw link.place()
                        .error(
                                "this arrow has a direction, but %s is undirected. Leave out the arrowhead%s.",
                                name.isEmpty() ? "the graph" : "the type '" + name + "'",
                                types.length > 1 ? ", or name only directed types, as in -[:TYPE]->" : "");
            }
        }
        return Arrays.stream(types);
    }

    private int type(Word name) {
        List<String> known = graph.typeNames();
        if (known.equals(List.of(""))) {
            throw name.place()
                    .error(
                            "the graph has no types. Leave out the brackets or, for a file, name its column of types with %s.",
                            Option.TYPE);
        }
        if (!known.contains(name.text())) {
            throw name.place()
                    .error(
                            "'%s' is not among the graph's types. %s",
                            name.text(), Suggestion.among(known, name.text()));
        }
        return known.indexOf(name.text());
    }
}
