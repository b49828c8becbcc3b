/** The list of file formats, and the choice among them. Each format is a package below this one. */
@NullMarked
package org.curveball.cli.format;

import org.jspecify.annotations.NullMarked;
