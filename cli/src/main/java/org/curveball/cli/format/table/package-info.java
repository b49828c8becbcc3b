/** How a text is read as a table: its delimiter, comments, first rows and column names. */
@NullMarked
package org.curveball.cli.format.table;

import org.jspecify.annotations.NullMarked;
