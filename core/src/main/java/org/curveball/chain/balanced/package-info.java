/** The default chain, for each space of simple graphs. Internal. */
@NullMarked
package org.curveball.chain.balanced;

import org.jspecify.annotations.NullMarked;
