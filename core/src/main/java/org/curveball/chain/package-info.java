/** What every chain shares: its interface, its edges and mask, random numbers and threads. Internal. */
@NullMarked
package org.curveball.chain;

import org.jspecify.annotations.NullMarked;
