/** A statistic of the user's own, which another program measures on each graph. */
@NullMarked
package org.curveball.cli.program;

import org.jspecify.annotations.NullMarked;
