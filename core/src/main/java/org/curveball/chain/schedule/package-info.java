/** Who meets: the rounds, their order and the bands. Internal. */
@NullMarked
package org.curveball.chain.schedule;

import org.jspecify.annotations.NullMarked;
