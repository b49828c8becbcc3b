/** The one entry for Python, R and Spark: arrays and settings in, and named columns out. */
@NullMarked
package org.curveball.bridge;

import org.jspecify.annotations.NullMarked;
