/** Edge lists: a table with a row for each edge. */
@NullMarked
package org.curveball.cli.format.edges;

import org.jspecify.annotations.NullMarked;
