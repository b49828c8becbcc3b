/** Counts matches by joining sorted lists of neighbours. Internal. */
@NullMarked
package org.curveball.pattern.join;

import org.jspecify.annotations.NullMarked;
