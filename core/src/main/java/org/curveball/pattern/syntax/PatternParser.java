package org.curveball.pattern.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.curveball.option.Option;
import org.curveball.option.Settings;
import org.curveball.option.Suggestion;
import org.curveball.pattern.syntax.Expression.Arrow;
import org.curveball.pattern.syntax.Expression.HasLabel;
import org.curveball.pattern.syntax.Expression.Operation;
import org.curveball.pattern.syntax.Expression.Property;
import org.curveball.pattern.syntax.GraphPattern.Link;
import org.curveball.pattern.syntax.GraphPattern.Role;
import org.curveball.pattern.syntax.GraphPattern.Word;
import org.jspecify.annotations.Nullable;

/** Reads the nodes and arrows of a pattern by recursive descent. The grammar is in docs/questions.md. */
final class PatternParser {
    /** A bracket that opens a node, and not a condition. */
    private static final Pattern NODE_AND_ARROW = Pattern.compile("\\((`[^`]*+`|[^().`])*+\\)\\s*+<?-\\s*+[-\\[>]");

    private final String text;
    private final Settings settings;
    private final List<String> variables = new ArrayList<>();
    private final Map<String, Integer> nodeOfName = new TreeMap<>();
    private final Map<String, Integer> linkOfName = new TreeMap<>();
    private final List<Link> links = new ArrayList<>();
    private final List<Expression> conditions = new ArrayList<>();
    private PatternScanner scanner;
    private int closing = -1;

    PatternParser(String text, Settings settings) {
        this.text = text;
        this.settings = settings;
        scanner = new PatternScanner("the pattern", text);
    }

    /** Makes the node that would get this number the first node. */
    PatternParser closingAt(int node) {
        closing = node;
        return this;
    }

    GraphPattern parse(@Nullable String sum) {
        scanner.takeKeyword("MATCH");
        do {
            for (int node = node(); seesLink(); ) {
                Link link = link(node, Role.MATCHED);
                links.add(link);
                node = link.from() == node ? link.to() : link.from();
            }
        } while (scanner.take(","));
        boolean where = scanner.takeKeyword("WHERE");
        if (where) {
            require(expressions().condition(), true);
        }
        Place end = scanner.place();
        if (scanner.takeKeyword("RETURN")) {
            throw end.error(
                    "a pattern has no RETURN. Its matches are counted; %s counts them for each node, and %s adds up a value. In Neo4j, curveball.testQuery tests any query.",
                    Option.BY, Option.SUM);
        }
        scanner.requireEnd(where ? "AND, OR or the end" : "an arrow such as -->, a comma, WHERE or the end");
        if (links.isEmpty()) {
            throw scanner.expected("an arrow such as -->, since only edges differ between samples");
        }
        return new GraphPattern(
                text,
                List.copyOf(variables),
                List.copyOf(links),
                List.copyOf(conditions),
                sum == null ? null : summand(sum));
    }

    private ExpressionParser expressions() {
        return new ExpressionParser(scanner, settings, this::atom);
    }

    private Expression summand(String sum) {
        scanner = new PatternScanner("the sum", sum);
        Expression value = withoutArrows(expressions().condition());
        scanner.requireEnd("+, -, *, / or the end");
        return value;
    }

    /** Splits a condition into those that each have to hold, so that each can be applied as early as possible. */
    private void require(Expression condition, boolean truth) {
        if (condition instanceof Arrow arrow) {
            links.add(arrow.link().as(truth ? Role.REQUIRED : Role.FORBIDDEN));
        } else if (condition instanceof Operation operation && operation.operator() == Operator.NOT) {
            require(operation.operands().get(0), !truth);
        } else if (condition instanceof Operation operation
                && operation.operator() == (truth ? Operator.AND : Operator.OR)) {
            operation.operands().forEach(part -> require(part, truth));
        } else {
            conditions.add(withoutArrows(
                    truth ? condition : new Operation(Operator.NOT, List.of(condition), condition.place())));
        }
    }

    private static Expression withoutArrows(Expression expression) {
        expression.parts().filter(Arrow.class::isInstance).findFirst().ifPresent(arrow -> {
            throw arrow.place()
                    .outside(
                            "an arrow within OR or a value",
                            "For a choice of types write [:X|Y], and for either direction --.");
        });
        return expression;
    }

    private int node() {
        Place start = scanner.place();
        if (!scanner.take("(")) {
            throw scanner.takeName() != null && (scanner.sees("=") || scanner.sees("("))
                    ? start.outside("a named or shortest path", "")
                    : start.error("expected a node, such as (a).");
        }
        Word name = scanner.takeName();
        int node = name == null ? -1 : nodeOfName.getOrDefault(name.text(), -1);
        if (node < 0) {
            node = variables.size() == closing ? 0 : variables.size();
            if (node == GraphPattern.MOST_NODES) {
                throw start.error("a pattern has at most %s nodes.", GraphPattern.MOST_NODES);
            }
            if (node == variables.size()) {
                variables.add(name == null ? "" : name.text());
            }
            declare(name, nodeOfName, node);
        }
        while (scanner.take(":")) {
            conditions.add(new HasLabel(node, alternatives("a label"), start));
        }
        readMap(node, false);
        scanner.require(")");
        return node;
    }

    private void declare(@Nullable Word name, Map<String, Integer> numbers, int number) {
        if (name != null) {
            if (nodeOfName.containsKey(name.text()) || linkOfName.containsKey(name.text())) {
                throw name.place()
                        .error("'%s' already names a node or a relationship. Choose another name.", name.text());
            }
            numbers.put(name.text(), number);
        }
    }

    private void readMap(int owner, boolean ofLink) {
        if (scanner.take("{") && !scanner.take("}")) {
            do {
                Property property = property(owner, ofLink);
                scanner.require(":");
                conditions.add(new Operation(
                        Operator.EQUAL, List.of(property, expressions().constant()), property.place()));
            } while (scanner.take(","));
            scanner.require("}");
        }
    }

    private Property property(int owner, boolean ofLink) {
        Word name = scanner.requireName("an attribute");
        return new Property(owner, ofLink, name.text(), name.place());
    }

    private List<Word> alternatives(String what) {
        List<Word> names = new ArrayList<>(List.of(scanner.requireName(what)));
        while (scanner.take("|")) {
            scanner.take(":");
            names.add(scanner.requireName(what));
        }
        return List.copyOf(names);
    }

    private boolean seesLink() {
        return scanner.sees("-") || scanner.sees("<");
    }

    /** Reads an arrow and the node after it. */
    private Link link(int left, Role role) {
        Place start = scanner.place();
        boolean leftwards = scanner.take("<");
        scanner.require("-");
        boolean brackets = scanner.take("[");
        Word name = brackets ? scanner.takeName() : null;
        List<Word> types = brackets && scanner.take(":") ? alternatives("a type") : List.of();
        if (brackets) {
            endBrackets(name, role);
        }
        if (!scanner.take("-")) {
            throw scanner.expected("'-'. Arrows are -->, <-- and --, or with a type -[:TYPE]->");
        }
        boolean rightwards = scanner.take(">");
        if (leftwards && rightwards) {
            throw start.error("write -- for either direction, or (a)-->(b)-->(a) for a mutual pair.");
        }
        int right = role == Role.MATCHED ? node() : knownNode();
        return new Link(
                name, leftwards ? right : left, leftwards ? left : right, leftwards || rightwards, types, role, start);
    }

    private void endBrackets(@Nullable Word name, Role role) {
        if (scanner.sees("*")) {
            throw scanner.place()
                    .outside(
                            "a path without a fixed length",
                            "Write out each step, as in (a)-->()-->(b), in a pattern for each length.");
        }
        if (role == Role.MATCHED) {
            declare(name, linkOfName, links.size());
            readMap(links.size(), true);
        } else if (scanner.sees("{")) {
            throw scanner.place().outside("a property of an arrow after WHERE", "");
        }
        scanner.require("]");
    }

    private int knownNode() {
        scanner.require("(");
        int node = variable(scanner.requireName("the name of a node from before WHERE"));
        scanner.require(")");
        return node;
    }

    private int variable(Word name) {
        Integer node = nodeOfName.get(name.text());
        if (node == null) {
            throw name.place()
                    .error(
                            "'%s' is no node from before WHERE. %s",
                            name.text(),
                            Suggestion.among(
                                            Stream.concat(nodeOfName.keySet().stream(), linkOfName.keySet().stream())
                                                    .toList(),
                                            name.text())
                                    + (scanner.sees(".") || scanner.sees(")") ? "" : " Put a string in quotes."));
        }
        return node;
    }

    /** Reads what refers to the pattern's own names: after a name its property or label, and without one an arrow, if that comes next. */
    private @Nullable Expression atom(@Nullable Word name) {
        if (name == null) {
            return scanner.sees(NODE_AND_ARROW) ? arrow() : null;
        }
        Integer link = linkOfName.get(name.text());
        if (link != null) {
            if (!scanner.take(".")) {
                throw scanner.expected(
                        "a property, as in " + name.text() + ".amount. The relationships of a match always differ");
            }
            return property(link, true);
        }
        int node = variable(name);
        if (scanner.take(".")) {
            return property(node, false);
        }
        if (scanner.take(":")) {
            return new HasLabel(node, alternatives("a label"), name.place());
        }
        Word other = scanner.take("<>") ? scanner.takeName() : null;
        if (other == null || other.text().equals(name.text())) {
            throw scanner.expected(
                    "an attribute as in a.name, or a label as in a:Label. The nodes of a match always differ");
        }
        return new Expression.Constant(variable(other) != node, name.place());
    }

    private Arrow arrow() {
        Place start = scanner.place();
        Link link = link(knownNode(), Role.REQUIRED);
        if (seesLink()) {
            throw scanner.place().error("a condition has one arrow. Join several with AND.");
        }
        return new Arrow(link, start);
    }
}
