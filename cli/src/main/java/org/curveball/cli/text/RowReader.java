package org.curveball.cli.text;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The rows of a text, blank ones and comments included. */
public interface RowReader {
    /** Returns the next row, which the following call overwrites, or null at the end. */
    @Nullable
    TextRow next() throws IOException;
}
