/** Samples and studies on a Spark cluster. It only converts, and hands arms to Spark. */
@NullMarked
package org.curveball.spark;

import org.jspecify.annotations.NullMarked;
