package org.curveball.pattern.syntax;

import java.util.List;
import java.util.stream.Stream;
import org.curveball.pattern.syntax.GraphPattern.Link;
import org.curveball.pattern.syntax.GraphPattern.Word;

/** A condition or a value, as it was written. */
public sealed interface Expression {

    Place place();

    /** Returns this expression and all within it. */
    default Stream<Expression> parts() {
        return this instanceof Operation operation
                ? Stream.concat(Stream.of(this), operation.operands.stream().flatMap(Expression::parts))
                : Stream.of(this);
    }

    /** A value in the form that {@code ValueParser} gives, or a list of such. */
    record Constant(Object value, Place place) implements Expression {}

    /** An attribute of the pattern's node or, if {@code ofLink}, of its relationship with this number. */
    record Property(int owner, boolean ofLink, String name, Place place) implements Expression {}

    /** That a node has one of some labels. */
    record HasLabel(int node, List<Word> anyOf, Place place) implements Expression {}

    /** That some edge fits a link. The parser turns these into links of the pattern. */
    record Arrow(Link link, Place place) implements Expression {}

    /** An operator with its one or two operands. */
    record Operation(Operator operator, List<Expression> operands, Place place) implements Expression {}
}
