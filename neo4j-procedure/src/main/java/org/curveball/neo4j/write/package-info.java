/** Stores samples, beside the input or in its place. */
@NullMarked
package org.curveball.neo4j.write;

import org.jspecify.annotations.NullMarked;
