package org.curveball.pattern.syntax;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.option.Suggestion;
import org.jspecify.annotations.Nullable;

/**
 * A pattern as it was written, before it meets a graph. Its nodes and links are numbered as they appear.
 *
 * @param variables the name of each node, which is empty if it has none
 * @param conditions all of which a match has to meet
 * @param sum what a match adds to the result, if not 1
 */
public record GraphPattern(
        String text,
        List<String> variables,
        List<Link> links,
        List<Expression> conditions,
        @Nullable Expression sum) {
    public static final int MOST_NODES = 6;

    /** As the only name of {@code by}, it stands for every node. */
    public static final String EVERY_NODE = "*";

    /** A name, and where it starts. */
    public record Word(String text, Place place) {}

    /** What a link does to the count. */
    public enum Role {
        /** Each edge that fits is another match. */
        MATCHED,
        REQUIRED,
        FORBIDDEN
    }

    /** A relationship of one of some types, or of any if there are none. */
    public record Link(
            @Nullable Word name, int from, int to, boolean directed, List<Word> types, Role role, Place place) {

        Link as(Role other) {
            return new Link(name, from, to, directed, types, other, place);
        }

        public boolean joins(int first, int second) {
            return (from == first && to == second) || (from == second && to == first);
        }
    }

    /** Reads a pattern with the sum and the parameters that the settings give, or refuses it with the column of the fault. */
    public static GraphPattern parse(String text, Settings settings) {
        return new PatternParser(text, settings).parse(settings.text(Option.SUM).orElse(null));
    }

    /** Reads the chain that {@code path} gives, and then the same with its last node as its first. */
    public static List<GraphPattern> parsePath(Settings settings) {
        String text = settings.text(Option.PATH).orElseThrow();
        GraphPattern open = new PatternParser(text, settings).parse(null);
        int last = open.variables.size() - 1;
        List<Link> steps =
                open.links.stream().filter(link -> link.role == Role.MATCHED).toList();
        if (steps.size() != last
                || !IntStream.range(0, last).allMatch(step -> steps.get(step).joins(step, step + 1))) {
            throw new InputException(
                    "%s is one chain of different nodes, such as (a)-[:SENT]->(t)-[:TO]->(b), and %s is not.",
                    Option.PATH, text);
        }
        return List.of(open, new PatternParser(text, settings).closingAt(last).parse(null));
    }

    private Stream<Expression> parts() {
        return Stream.concat(conditions.stream(), Stream.ofNullable(sum)).flatMap(Expression::parts);
    }

    /** Returns the properties that it reads of its links, or of its nodes. */
    public Stream<Expression.Property> properties(boolean ofLinks) {
        return parts().flatMap(part -> part instanceof Expression.Property property && property.ofLink() == ofLinks
                ? Stream.of(property)
                : Stream.empty());
    }

    /** Returns the names of the node attributes that it reads. */
    public Stream<String> attributes() {
        return properties(false).map(Expression.Property::name);
    }

    public boolean reads(int link) {
        return properties(true).anyMatch(property -> property.owner() == link);
    }

    public boolean namesLabel(String label) {
        return parts().anyMatch(part -> part instanceof Expression.HasLabel test
                && test.anyOf().stream().anyMatch(word -> word.text.equals(label)));
    }

    /** Returns the numbers of the nodes with these names, and refuses any other name. {@link #EVERY_NODE} names none in particular. */
    public int[] nodesNamed(List<String> names) {
        if (names.equals(List.of(EVERY_NODE))) {
            return new int[0];
        }
        List<String> known = variables.stream().filter(name -> !name.isEmpty()).toList();
        for (String name : names) {
            if (!known.contains(name)) {
                throw new InputException(
                        "%s names '%s', which is no node of the pattern %s. %s",
                        Option.BY,
                        name,
                        text,
                        name.equals(EVERY_NODE) ? "For every node, give it alone." : Suggestion.among(known, name));
            }
        }
        return names.stream().mapToInt(variables::indexOf).toArray();
    }
}
