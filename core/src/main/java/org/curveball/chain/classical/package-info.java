/** The published chains. Internal. */
@NullMarked
package org.curveball.chain.classical;

import org.jspecify.annotations.NullMarked;
