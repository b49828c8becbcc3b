/** Presence/absence and adjacency matrices. */
@NullMarked
package org.curveball.cli.format.matrix;

import org.jspecify.annotations.NullMarked;
