/** What keeps a call from harming the server or other callers: limits on heap and threads, locks and rights. */
@NullMarked
package org.curveball.neo4j.guard;

import org.jspecify.annotations.NullMarked;
