/** The text of a pattern, a small part of Cypher's MATCH. Internal. */
@NullMarked
package org.curveball.pattern.syntax;

import org.jspecify.annotations.NullMarked;
