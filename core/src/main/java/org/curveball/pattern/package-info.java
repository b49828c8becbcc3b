/** Counts a pattern in a graph and its samples: what its names mean there, and the keys of its matches. Internal. */
@NullMarked
package org.curveball.pattern;

import org.jspecify.annotations.NullMarked;
