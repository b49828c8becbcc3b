/** Cytoscape's simple interaction format. */
@NullMarked
package org.curveball.cli.format.sif;

import org.jspecify.annotations.NullMarked;
