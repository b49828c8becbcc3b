package org.curveball.pattern.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.curveball.option.Option;
import org.curveball.option.Suggestion;
import org.curveball.pattern.syntax.GraphPattern.AttributeTest;
import org.curveball.pattern.syntax.GraphPattern.LabelTest;
import org.curveball.pattern.syntax.GraphPattern.Link;
import org.curveball.pattern.syntax.GraphPattern.Property;
import org.curveball.pattern.syntax.GraphPattern.Role;
import org.curveball.pattern.syntax.GraphPattern.Word;

/** Reads a pattern by recursive descent. The grammar is in docs/questions.md. */
final class PatternParser {
    /** A bracket that opens a condition, and not a node. */
    private static final Pattern BRACKETED = Pattern.compile("\\(\\s*(\\(|(?i:NOT)\\b|(`[^`]*`|[^\\s().:{`]+)\\s*\\.)");

    private static final int DEEPEST = 20;

    private final String text;
    private final PatternScanner scanner;
    private final List<String> variables = new ArrayList<>();
    private final List<Link> links = new ArrayList<>();
    private final List<LabelTest> labels = new ArrayList<>();
    private final List<AttributeTest> tests = new ArrayList<>();

    PatternParser(String text) {
        this.text = text;
        scanner = new PatternScanner(text);
    }

    GraphPattern parse() {
        scanner.takeKeyword("MATCH");
        do {
            for (int node = node(); seesLink(); ) {
                node = link(node, Role.MATCHED);
            }
        } while (scanner.take(","));
        boolean conditions = scanner.takeKeyword("WHERE");
        for (boolean more = conditions; more; more = scanner.takeKeyword("AND")) {
            condition(false, 0);
        }
        int end = scanner.position();
        if (scanner.takeKeyword("OR")) {
            throw scanner.error(
                    end,
                    "conditions are joined only by AND. For a choice of values write a.kind IN ['x', 'y'], and of types [:X|Y].");
        }
        if (scanner.takeKeyword("RETURN")) {
            throw scanner.error(
                    end,
                    "a pattern has no RETURN. Its matches are counted, and %s counts them for each node.",
                    Option.BY);
        }
        if (!scanner.isAtEnd()) {
            throw scanner.expected(conditions ? "AND or the end" : "an arrow such as -->, a comma, WHERE or the end");
        }
        if (links.isEmpty()) {
            throw scanner.expected("an arrow such as -->, since only edges differ between samples");
        }
        return new GraphPattern(
                text, List.copyOf(variables), List.copyOf(links), List.copyOf(labels), List.copyOf(tests));
    }

    private int node() {
        int start = scanner.position();
        if (!scanner.take("(")) {
            throw scanner.expected("a node, such as (a)");
        }
        Word name = scanner.takeName();
        int node = name == null ? -1 : variables.indexOf(name.text());
        if (node < 0) {
            if (variables.size() == GraphPattern.MOST_NODES) {
                throw scanner.error(start, "a pattern has at most %s nodes.", GraphPattern.MOST_NODES);
            }
            node = variables.size();
            variables.add(name == null ? "" : name.text());
        }
        while (scanner.take(":")) {
            labels.add(new LabelTest(node, alternatives("a label"), false));
        }
        if (scanner.take("{") && !scanner.take("}")) {
            do {
                Property property = new Property(node, scanner.requireName("an attribute"));
                scanner.require(":");
                tests.add(new AttributeTest(property, AttributeOperator.EQUAL, scanner.requireConstant(), false));
            } while (scanner.take(","));
            scanner.require("}");
        }
        scanner.require(")");
        return node;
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

    /** Reads an arrow and the node after it, which it returns. */
    private int link(int left, Role role) {
        int start = scanner.position();
        boolean leftwards = scanner.take("<");
        scanner.require("-");
        List<Word> types = scanner.take("[") ? types() : List.of();
        if (!scanner.take("-")) {
            throw scanner.expected("'-'. Arrows are -->, <-- and --, or with a type -[:TYPE]->");
        }
        boolean rightwards = scanner.take(">");
        if (leftwards && rightwards) {
            throw scanner.error(start, "write -- for either direction, or (a)-->(b)-->(a) for a mutual pair.");
        }
        int right = role == Role.MATCHED ? node() : knownNode();
        links.add(new Link(
                leftwards ? right : left, leftwards ? left : right, leftwards || rightwards, types, role, start));
        return right;
    }

    private List<Word> types() {
        Word variable = scanner.takeName();
        List<Word> types = scanner.take(":") ? alternatives("a type") : List.of();
        if (variable != null && types.isEmpty()) {
            // Cypher would take it for a variable, and match every type.
            throw scanner.error(
                    variable.at(),
                    "a type needs a colon, as in [:%s]. For any type, leave out the brackets.",
                    variable.text());
        }
        if (scanner.sees("*")) {
            throw scanner.error(
                    scanner.position(), "a path has a fixed length. Write out each step, as in (a)-->()-->(b).");
        }
        if (scanner.sees("{")) {
            throw scanner.error(
                    scanner.position(), "an edge is matched only by its type. Make this property the type.");
        }
        scanner.require("]");
        return types;
    }

    private int knownNode() {
        scanner.require("(");
        int node = variable();
        scanner.require(")");
        return node;
    }

    private int variable() {
        List<String> named = variables.stream().filter(name -> !name.isEmpty()).toList();
        Word name = scanner.takeName();
        if (name == null) {
            throw scanner.expected("the name of a node from before WHERE");
        }
        if (!named.contains(name.text())) {
            throw scanner.error(
                    name.at(),
                    "'%s' is no node from before WHERE. %s",
                    name.text(),
                    scanner.sees("(") ? "A pattern has no functions." : Suggestion.among(named, name.text()));
        }
        return variables.indexOf(name.text());
    }

    private void condition(boolean negated, int depth) {
        if (depth > DEEPEST) {
            throw scanner.expected("a condition, not more brackets");
        } else if (scanner.takeKeyword("NOT")) {
            condition(!negated, depth + 1);
        } else if (scanner.sees(BRACKETED)) {
            scanner.require("(");
            condition(negated, depth + 1);
            scanner.require(")");
        } else if (scanner.sees("(")) {
            link(knownNode(), negated ? Role.FORBIDDEN : Role.REQUIRED);
            if (seesLink()) {
                throw scanner.error(scanner.position(), "a condition has one arrow. Join several with AND.");
            }
        } else {
            onNode(variable(), negated);
        }
    }

    private void onNode(int node, boolean negated) {
        if (scanner.take(":")) {
            labels.add(new LabelTest(node, alternatives("a label"), negated));
        } else if (scanner.take(".")) {
            tests.add(comparison(new Property(node, scanner.requireName("an attribute")), negated));
        } else if (negated || !scanner.take("<>") || variable() == node) {
            throw scanner.expected(
                    "an attribute as in a.name, or a label as in a:Label. The nodes of a match always differ");
        }
    }

    private AttributeTest comparison(Property left, boolean negated) {
        if (scanner.takeKeyword("IS")) {
            boolean not = scanner.takeKeyword("NOT");
            if (!scanner.takeKeyword("NULL")) {
                throw scanner.expected("NULL");
            }
            return new AttributeTest(left, AttributeOperator.IS_NULL, List.of(), negated != not);
        }
        if (scanner.takeKeyword("IN")) {
            List<Object> constants = new ArrayList<>();
            scanner.require("[");
            do {
                constants.add(scanner.requireConstant());
            } while (scanner.take(","));
            scanner.require("]");
            return new AttributeTest(left, AttributeOperator.IN, constants, negated);
        }
        for (AttributeOperator operator : AttributeOperator.values()) {
            if (!operator.symbol.isEmpty() && scanner.take(operator.symbol)) {
                Object constant = scanner.takeConstant();
                return new AttributeTest(left, operator, constant != null ? constant : property(), negated);
            }
        }
        throw scanner.expected("one of =, <>, <, <=, >, >=, IN and IS NULL");
    }

    private Property property() {
        int start = scanner.position();
        Word name = scanner.takeName();
        if (name == null || !variables.contains(name.text()) || !scanner.take(".")) {
            throw scanner.error(
                    start, "expected a node's attribute as in b.name, a number, true, false or a 'string' in quotes.");
        }
        return new Property(variables.indexOf(name.text()), scanner.requireName("an attribute"));
    }
}
