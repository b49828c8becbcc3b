/** The Graph Modelling Language. */
@NullMarked
package org.curveball.cli.format.gml;

import org.jspecify.annotations.NullMarked;
