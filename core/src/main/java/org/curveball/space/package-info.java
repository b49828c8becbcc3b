/** Which graphs a null model draws from, and the errors that name an edge or a node. */
@NullMarked
package org.curveball.space;

import org.jspecify.annotations.NullMarked;
