/** Graphs in memory as rows that can trade. Internal. */
@NullMarked
package org.curveball.chain.store;

import org.jspecify.annotations.NullMarked;
