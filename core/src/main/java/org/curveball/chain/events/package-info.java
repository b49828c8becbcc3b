/** Chains on repeated pairs: multigraphs and tables of counts. Internal. */
@NullMarked
package org.curveball.chain.events;

import org.jspecify.annotations.NullMarked;
