/** What rows exchange, and the arrays that they do it in. Internal. */
@NullMarked
package org.curveball.chain.trade;

import org.jspecify.annotations.NullMarked;
