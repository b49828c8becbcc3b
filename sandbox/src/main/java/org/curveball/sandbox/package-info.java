/** A throwaway Neo4j server, for trying the plugin and for the tests of both adapters. */
@NullMarked
package org.curveball.sandbox;

import org.jspecify.annotations.NullMarked;
