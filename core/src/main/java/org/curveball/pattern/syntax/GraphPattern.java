package org.curveball.pattern.syntax;

import java.util.List;
import java.util.stream.Stream;
import org.curveball.option.InputException;
import org.curveball.option.Option;
import org.curveball.option.Suggestion;

/**
 * A pattern as it was written, before it meets a graph. Its nodes are numbered as they appear.
 *
 * @param variables the name of each node, which is empty if it has none
 */
public record GraphPattern(
        String text, List<String> variables, List<Link> links, List<LabelTest> labels, List<AttributeTest> tests) {
    public static final int MOST_NODES = 6;

    /** A name, and the index in the text at which it starts. */
    public record Word(String text, int at) {}

    /** What a link does to the count. */
    public enum Role {
        /** Each edge that fits is another match. */
        MATCHED,
        REQUIRED,
        FORBIDDEN
    }

    /** A relationship of one of some types, or of any if there are none. */
    public record Link(int from, int to, boolean directed, List<Word> types, Role role, int at) {}

    /** That a node has one of some labels, or none of them. */
    public record LabelTest(int node, List<Word> anyOf, boolean negated) {}

    /** An attribute of one of the pattern's nodes. */
    public record Property(int node, Word name) {}

    /** Compares an attribute with another {@link Property} or with a constant. */
    public record AttributeTest(Property left, AttributeOperator operator, Object right, boolean negated) {}

    /** Reads a pattern, or refuses it with the column of the fault. */
    public static GraphPattern parse(String text) {
        return new PatternParser(text).parse();
    }

    /** Returns the names of the attributes that it reads. */
    public Stream<String> attributes() {
        return tests.stream()
                .flatMap(test ->
                        test.right instanceof Property other ? Stream.of(test.left, other) : Stream.of(test.left))
                .map(property -> property.name.text);
    }

    public boolean namesLabel(String label) {
        return labels.stream().flatMap(test -> test.anyOf.stream()).anyMatch(word -> word.text.equals(label));
    }

    /** Returns the numbers of the nodes with these names, and refuses any other name. */
    public int[] nodesNamed(List<String> names) {
        List<String> known = variables.stream().filter(name -> !name.isEmpty()).toList();
        for (String name : names) {
            if (!known.contains(name)) {
                throw new InputException(
                        "%s names '%s', which is no node of the pattern %s. %s",
                        Option.BY, name, text, Suggestion.among(known, name));
            }
        }
        return names.stream().mapToInt(variables::indexOf).toArray();
    }

    /** Returns the error for what stands at an index of the text. */
    public InputException error(int at, String template, Object... arguments) {
        return PatternScanner.error(text, at, template, arguments);
    }
}
