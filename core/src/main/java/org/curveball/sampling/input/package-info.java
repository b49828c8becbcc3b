/** The input as the null model sees it: repeats, mirrors, strata and blocked pairs. Internal. */
@NullMarked
package org.curveball.sampling.input;

import org.jspecify.annotations.NullMarked;
