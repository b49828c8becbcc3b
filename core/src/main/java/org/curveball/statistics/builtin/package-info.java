/** The built-in statistics, one class each. Internal. */
@NullMarked
package org.curveball.statistics.builtin;

import org.jspecify.annotations.NullMarked;
