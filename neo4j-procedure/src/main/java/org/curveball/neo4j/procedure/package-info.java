/** The Cypher procedures: their names and columns. Each only translates and delegates. */
@NullMarked
package org.curveball.neo4j.procedure;

import org.jspecify.annotations.NullMarked;
