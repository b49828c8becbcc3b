/** Matrix Market coordinates. */
@NullMarked
package org.curveball.cli.format.mtx;

import org.jspecify.annotations.NullMarked;
