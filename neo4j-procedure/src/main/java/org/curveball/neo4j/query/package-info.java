/** Tests a user's own query on samples, and finds the queries for which that would be unsound. */
@NullMarked
package org.curveball.neo4j.query;

import org.jspecify.annotations.NullMarked;
