/** Gephi's GEXF. */
@NullMarked
package org.curveball.cli.format.gexf;

import org.jspecify.annotations.NullMarked;
