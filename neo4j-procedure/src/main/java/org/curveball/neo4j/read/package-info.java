/** From a procedure's configuration to a sampler of the chosen graph. */
@NullMarked
package org.curveball.neo4j.read;

import org.jspecify.annotations.NullMarked;
