/** One type of one graph, in the forms that statistics count on. Internal. */
@NullMarked
package org.curveball.statistics.view;

import org.jspecify.annotations.NullMarked;
