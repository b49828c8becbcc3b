/** Files of node pairs, which are looked up in a graph that has been read. */
@NullMarked
package org.curveball.cli.format.pairs;

import org.jspecify.annotations.NullMarked;
