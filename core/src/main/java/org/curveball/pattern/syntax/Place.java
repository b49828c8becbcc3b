package org.curveball.pattern.syntax;

import org.curveball.option.InputException;
import org.curveball.option.Message;

/**
 * An index in what the user wrote.
 *
 * @param subject what a message calls that text
 */
public record Place(String subject, String text, int at) {

    /** Returns the error for what stands here. */
    public InputException error(String template, Object... arguments) {
        return new InputException(
                "Column %s of %s, at ^ in \"%s^%s\": %s",
                text.codePointCount(0, at) + 1,
                subject,
                text.substring(0, at),
                text.substring(at),
                Message.of(template, arguments));
    }

    /** Returns the error for Cypher that a pattern does not have. */
    InputException outside(String what, String remedy) {
        return error(
                "%s is outside the language of patterns. %sIn Neo4j, curveball.testQuery tests any query.",
                what, remedy.isEmpty() ? "" : remedy + " ");
    }
}
