/** The table of {@code --nodes}. */
@NullMarked
package org.curveball.cli.format.nodes;

import org.jspecify.annotations.NullMarked;
