/** GraphML, as NetworkX, igraph, Gephi, Cytoscape, yEd and TinkerPop save it. */
@NullMarked
package org.curveball.cli.format.graphml;

import org.jspecify.annotations.NullMarked;
