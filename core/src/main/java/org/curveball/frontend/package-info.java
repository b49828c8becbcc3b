/** What the command line and the Neo4j plugin share: the analyses, and the fields of their results. Internal. */
@NullMarked
package org.curveball.frontend;

import org.jspecify.annotations.NullMarked;
