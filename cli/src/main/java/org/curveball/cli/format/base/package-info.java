/** What a format has to offer, and the parts that several formats share. */
@NullMarked
package org.curveball.cli.format.base;

import org.jspecify.annotations.NullMarked;
