/** The parts of a graph that move apart, each with its chain, and how their new edges replace the old. Internal. */
@NullMarked
package org.curveball.sampling.block;

import org.jspecify.annotations.NullMarked;
