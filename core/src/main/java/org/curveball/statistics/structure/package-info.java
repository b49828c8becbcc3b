/** What takes a search of a graph's links: subgraphs on four nodes, triangles at each node, and distances. Internal. */
@NullMarked
package org.curveball.statistics.structure;

import org.jspecify.annotations.NullMarked;
